//! The lines that say what is going on, between two buttons.

use games::uno::{Action, UnoState};
use icondata_bs::BsLightbulbFill;

use super::firsts::use_first_line;
use crate::catalogue::{sentences, t};
use crate::prelude::*;
use crate::table::{Names, Table};
use crate::ui::DockButton;
use crate::uno::board_state::BoardState;
use crate::uno::narration::{recap, words};

#[component]
pub fn Narration(
    table: Table<UnoState>,
    state: BoardState,
    buttons: [ViewFn; 2],
    aside: Signal<Option<String>>,
) -> impl IntoView {
    // The last move, and the last thing that it led to.
    let latest = table.select(move |view| {
        let names = table.names();
        let mut told = words::lines(recap::latest_move(view.recent()), &names).into_iter();
        sentences([told.next(), told.next_back()].into_iter().flatten())
    });
    let hint = move || state.hint.get().map(|hint| words::hint(hint, &table.names()));
    let prompt = table.select(move |view| {
        let names = shortened(table.names());
        match state.curtain().filter(|_| view.exposed.is_none()) {
            Some(seat) => t!(uno::turn, player = names.of(seat)),
            None if state.several.is_on() => t!(uno::choose_cards).into(),
            None => words::prompt(view, &names),
        }
    });
    let guidance = move || state.several.is_on().then(|| t!(uno::last_sets_the_colour).into());
    let first_line = use_first_line(table, state);
    let is_urgent = table.select(|view| view.exposed.is_some());
    view! {
        <div class="narration">
            {buttons[0].run()}
            <div
                class="caption"
                class:answering=move || state.hint.read().is_some() || state.reason.read().is_some() || state.several.is_on()
                class:advising=move || state.hint.read().is_some() && state.reason.read().is_none()
            >
                <p class="whose-turn" class:urgent=move || is_urgent.get() data-testid="status"><span>{move || prompt.get()}</span></p>
                <p class="latest" data-testid="latest">{move || aside.get().or_else(|| state.reason.get()).or_else(hint).or_else(guidance).or_else(|| first_line.get().map(String::from)).unwrap_or_else(|| latest.get())}</p>
            </div>
            {buttons[1].run()}
        </div>
    }
}

/// A long name goes by its first word, if that is nobody else's, or it would push the rest out of the prompt's one line.
fn shortened(mut names: Names) -> Names {
    let first_word = |name: &str| name.split(' ').next().unwrap_or_default().to_owned();
    let words: Vec<String> = names.0.iter().map(|person| first_word(&person.name)).collect();
    for (person, word) in names.0.iter_mut().zip(&words) {
        if person.name.chars().count() > 12 && words.iter().filter(|other| *other == word).count() == 1 {
            person.name.clone_from(word);
        }
    }
    names
}

#[component]
pub fn HintButton(table: Table<UnoState>, state: BoardState) -> impl IntoView {
    let disabled = table.select(|view| !view.is_turn() || view.exposed.is_some());
    let ask = move || {
        table.send(Action::Hint);
        state.reason.set(None);
        state.hint_asked.notify();
    };
    view! { <DockButton label=t!(uno::hint) icon=BsLightbulbFill disabled on_press=ask /> }
}

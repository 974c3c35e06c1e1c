//! Picks a wild's colour, or the hand that a 7 swaps with. It is a dialog that leaves the table in play.

use games::uno::{Action, Cards, Move, UnoState, View};
use icondata_bs::BsXLg;
use leptos::ev;

use super::caption::HintButton;
use crate::catalogue::t;
use crate::platform::device;
use crate::prelude::*;
use crate::table::Table;
use crate::ui::{Icon, markup, on_tap};
use crate::uno::board_state::BoardState;
use crate::uno::narration::words;
use crate::uno::seating::cast;
use crate::uno::seating::mood::Mood;
use crate::uno::{art, slugs};

fn choices(view: &View) -> Vec<Move> {
    let is_choice = |chosen: &&Move| view.choosing.is_some() || matches!(chosen, Move::Name(_));
    view.moves.iter().filter(is_choice).copied().collect()
}

#[component]
pub fn Picker(table: Table<UnoState>, state: BoardState) -> impl IntoView {
    let choices = table.select(move |view| match state.several.plays.get() {
        _ if state.is_paused() => Vec::new(),
        plays if plays.is_empty() => choices(view),
        plays => plays,
    });
    changing(move || {
        let choices = choices.get();
        (!choices.is_empty()).then(|| untrack(|| picker(table, state, choices))).into_any()
    })
}

fn picker(table: Table<UnoState>, state: BoardState, choices: Vec<Move>) -> AnyView {
    let is_swap = matches!(choices[0], Move::Play { swap_with: Some(_), .. });
    let is_opening = matches!(choices[0], Move::Name(_));
    let title = if is_swap { t!(uno::swap_hands_with) } else { t!(uno::choose_a_colour) };
    // An opening Wild's colour has to be named, and the picker lies over the table's own Hint.
    let way_out = match is_opening {
        true if table.peek(|view| view.settings.is_apart()) => ().into_any(),
        true => view! { <HintButton table state /> },
        false => view! {
            <button type="button" class="icon-button" aria-label=t!(common::close) on:click=move |_| put_back(table, state)>
                <Icon icon=BsXLg />
            </button>
        },
    };
    state.when_focus_is_due(|| device::focus(".picker .button"));
    let buttons = choices.into_iter().map(|chosen| choice(table, state, chosen)).collect_view();
    view! {
        <dialog open class="picker" class:swap=is_swap class:opening=is_opening aria-label=title>
            <h2>{title}</h2>
            <div on:keydown=step_along>{buttons}</div>
            {way_out}
        </dialog>
    }
}

/// Whatever has been taken up: one card, or several.
pub fn put_back(table: Table<UnoState>, state: BoardState) {
    if untrack(|| state.several.is_on()) { state.several.cancel() } else { table.send(Action::Cancel) }
}

fn choice(table: Table<UnoState>, state: BoardState, chosen: Move) -> AnyView {
    let (colour, picture, name, count) = table.peek(|view| match chosen {
        Move::Play { swap_with: Some(seat), .. } => (
            None,
            cast::face_at(&view.settings, &table.names(), seat).drawn(Mood::Calm),
            table.person(seat).name,
            view.seats[seat].cards,
        ),
        Move::Play { colour, .. } | Move::Name(colour) => {
            let held = (view.hand & Cards::of_colour(colour)).len();
            (Some(slugs::colour(colour)), art::badge(colour), words::colour(colour), held)
        }
        _ => unreachable!("only a play or an opening colour has choices"),
    });
    let pick = move || {
        // To take a focused button out of a changed page would lay that out.
        device::find(".picker :focus")
            .filter(|_| state.by_finger.get_untracked())
            .inspect(|button| _ = button.blur());
        table.send(Action::Move(chosen));
    };
    view! {
        <button
            type="button"
            class="button"
            {..on_tap(f64::INFINITY, pick)}
            class:hinted=move || state.hint.get().is_some_and(|hint| hint.chosen == chosen)
            data-colour=colour
            aria-label=if colour.is_some() { name.clone() } else { t!(uno::swap_choice, name = name.as_str(), count) }
            title=colour.map(|_| t!(uno::you_hold, count))
        >
            <span aria-hidden="true" {..markup(picture)}></span>
            <span class="held">{count.to_string()}</span>
            <small>{name.clone()}</small>
        </button>
    }
}

fn step_along(event: ev::KeyboardEvent) {
    device::focus(match event.key().as_str() {
        "ArrowRight" | "ArrowDown" => ".picker :focus + *",
        "ArrowLeft" | "ArrowUp" => ".picker :has(+ :focus)",
        _ => return,
    });
}

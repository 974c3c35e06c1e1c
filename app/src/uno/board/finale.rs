//! The end of a round, on the table. The figures follow when it has played, or at any tap or key.

use games::model::Control;
use games::uno::{Card, Colour, Rank, UnoState, View};
use leptos::ev;
use leptos::task::spawn_local;

use super::result::heading;
use crate::platform::device;
use crate::platform::paint::animation_of;
use crate::prelude::*;
use crate::table::Table;
use crate::ui::{Confetti, Markup, after_render, markup, use_listener};
use crate::uno::art;
use crate::uno::board_state::BoardState;
use crate::uno::seating::cast;
use crate::uno::seating::mood::Mood;

const CROWN: &str = r##"<svg class="crown" viewBox="0 0 40 24"><path d="M5 23 1 5l11 8 8-12 8 12 11-8-4 18z" fill="#ffd23f" stroke="#a86a00" stroke-width="1.5"/><path d="M12 18h.1M20 17h.1M28 18h.1" stroke="#d9262e" stroke-width="4"/></svg>"##;

/// In milliseconds. A tap that comes sooner after another was meant for the last card.
const STILL_TAPPING: f64 = 500.0;

/// Whether a person has won, who is the viewer or whom the viewer isn't playing against.
pub fn is_cheered(view: &View) -> bool {
    let winners = view.winners();
    let is_rival = view.viewer.is_some_and(|seat| !winners.contains(&seat)) && !view.settings.shares_device();
    winners.iter().any(|&seat| view.seats[seat].control == Control::Person) && !is_rival
}

/// For the eyes only: the announcer tells the same.
#[component]
pub fn Finale(table: Table<UnoState>, state: BoardState) -> impl IntoView {
    let end = move || _ = state.is_in_finale.try_maybe_update(|is_on| (std::mem::take(is_on), ()));
    use_listener(ev::keydown, move |event| {
        if state.is_in_finale.get_untracked() && !event.repeat() {
            // These would go on to press the result's first button.
            if matches!(event.key().as_str(), "Enter" | " ") {
                event.prevent_default();
            }
            end();
        }
    });
    // When the last two presses began.
    let presses = StoredValue::new([0.0; 2]);
    use_listener(ev::pointerdown, move |event| {
        presses.update_value(|presses| *presses = [presses[1], event.time_stamp()])
    });
    let on_click = move |_| {
        if presses.with_value(|[before, last]| last - before > STILL_TAPPING) {
            end();
        }
    };
    let is_on = table.select(move |view| view.result.is_some() && state.is_in_finale.get());
    let is_cheered = table.select(is_cheered);
    let finale = move || {
        let (view, names) = (table.peek(Clone::clone), table.names());
        let card = |number: u8| Card::of(Colour::ALL[usize::from(number) % 4], Rank::Number(number));
        let fanned = (0..10)
            .filter(|_| is_cheered.get())
            .map(|number| Markup::fill("<i>{}</i>", &[art::face(card(number))]));
        let cards = fanned.fold(Markup::default(), |fan, card| fan + card);
        let winner = |seat| {
            let face = cast::face_at(&view.settings, &names, seat).drawn(Mood::Joyful);
            view! { <div class="winner" {..markup(face + CROWN.into())}></div> }
        };
        after_render(move || {
            spawn_local(async move {
                if let Some(finale) = device::find(".round-end") {
                    animation_of(finale).await;
                }
                end();
            })
        });
        view! {
            <div class="round-end" aria-hidden="true" on:click=on_click>
                <div class="burst" {..markup(cards)}></div>
                {view.winners().into_iter().map(winner).collect_view()}
                <div class="headline" data-text=heading(&view, &names)></div>
            </div>
        }
    };
    view! {
        {changing(move || is_on.get().then(|| untrack(finale)).into_any())}
        <Show when=is_cheered><Confetti /></Show>
    }
}

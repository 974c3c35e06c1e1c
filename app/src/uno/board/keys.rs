//! Single keys: for moves, and for having the table read out.

use games::uno::{Action, UnoState, View};
use leptos::ev;

use super::{bar, shelf};
use crate::catalogue::{sentences, t};
use crate::platform::{device, keyboard};
use crate::table::{Names, Table};
use crate::ui::{PreferenceStore, announcer, use_listener};
use crate::uno::board_state::BoardState;
use crate::uno::hand;
use crate::uno::narration::{recap, words};

pub fn connect(table: Table<UnoState>, state: BoardState) {
    let preferences = PreferenceStore::get();
    let say = move |words: fn(&View, &Names) -> String| {
        announcer::say(&table.peek(|view| words(view, &table.names())))
    };
    use_listener(ev::keydown, move |event| {
        let is_plain = !(event.ctrl_key() || event.alt_key() || event.meta_key() || event.repeat());
        if !is_plain || !preferences.current().shortcuts || device::find("dialog:modal").is_some() {
            return;
        }
        match keyboard::shortcut(&event.key(), &event.code()) {
            Some('D') => bar::draw_or_pass(table),
            Some('U') => {
                let can_catch = table.peek(|view| view.catcher().is_some());
                table.send(if can_catch { Action::Catch } else { Action::Call });
            }
            Some('N') if let Some(controls) = state.waiting_bot() => controls.let_bot_move(),
            Some('M') if table.peek(|view| view.table.rules.several) => shelf::go_on(table, state),
            Some('S') => bar::sort(preferences),
            Some('T') => say(top_card),
            Some('P') => say(playable),
            Some('C') => say(counts),
            Some('L') => say(last_moves),
            _ => {}
        }
    });
}

fn top_card(view: &View, _: &Names) -> String {
    let stack = Some(view.table.stack()).filter(|&count| count > 0).map(|count| t!(uno::stack_is, count));
    sentences([t!(uno::top_card, card = words::discard(&view.table))].into_iter().chain(stack))
}

fn playable(view: &View, names: &Names) -> String {
    match view.moves.is_empty() {
        true => t!(common::caption_read_out, caption = words::prompt(view, names)),
        false => words::playable(hand::playable(view)),
    }
}

/// In playing order, from whoever's turn it is.
fn counts(view: &View, names: &Names) -> String {
    let seats = std::iter::successors(Some(view.table.turn), |&seat| Some(view.table.after(seat)));
    let count = |seat| t!(uno::has_cards, player = names.of(seat), count = view.seats[seat].cards);
    sentences(seats.take(view.table.seats_in()).map(count))
}

/// Since the listener's own, or else the latest.
fn last_moves(view: &View, names: &Names) -> String {
    let since = view.viewer.map(|seat| recap::since_move(view.recent(), seat));
    let told = since.map(|events| words::events(events, names)).filter(|told| !told.is_empty());
    told.unwrap_or_else(|| words::events(recap::latest_move(view.recent()), names))
}

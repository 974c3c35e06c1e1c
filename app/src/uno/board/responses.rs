//! The table's response to each event: sound, touch, words and passing effects.

use games::model::{Control, Refusal, Viewer};
use games::uno::{Action, Cause, Event, Objection, Phase, UnoState, WhyNot};
use leptos::prelude::*;

use crate::catalogue::t;
use crate::platform::paint::after_paint;
use crate::platform::timer::Timer;
use crate::table::Table;
use crate::ui::{PreferenceStore, after_render, announcer, effect};
use crate::uno::board_state::BoardState;
use crate::uno::hand::{self, several};
use crate::uno::motion::flights::{DECK, FlightList, HAND, PILE, seat_selector};
use crate::uno::narration::{recap, sounds, words};

/// More than any one move has. So many come at once only when a round is hurried, and only the last move is then told.
const BURST: usize = 24;

fn tell(table: Table<UnoState>, state: BoardState, events: Vec<Event>) {
    if table.peek(|view| view.is_hurried) {
        return;
    }
    let events = if events.len() > BURST { recap::latest_move(&events).to_vec() } else { events };
    let (viewer, seats) = table.peek(|view| (view.viewer, view.seats.len()));
    // First, since it may measure the page, which any change would have to be laid out for.
    for &event in &events {
        match event {
            Event::Dealt { top } => state.flights.slap_from(top, DECK),
            Event::Played { seat, card, together: false, .. } => {
                state.flights.slap_from(card, &seat_selector(seat))
            }
            Event::Won { .. } => state.is_in_finale.set(true),
            // A late press on UNO! is to be expected.
            Event::Drew { cause: Cause::NoCall, .. } => state.is_thumb_on_bar.set_value(true),
            _ => {}
        }
    }
    table.peek(|view| events.iter().for_each(|&event| sounds::play(event, view)));
    announce(table, state, &events);
    state.reason.maybe_update(|reason| reason.take().is_some());
    // The card is seen to leave before anything answers it.
    let deal = untrack(|| table.deal_number());
    after_paint(move || {
        if state.reason.try_get_untracked().is_some() && deal == untrack(|| table.deal_number()) {
            events.iter().for_each(|&event| fly(event, state.flights, viewer, seats));
            state.stamps.show(&events);
        }
    });
}

/// These events, and then what is wanted of the listener. Others' turns go without saying.
fn announce(table: Table<UnoState>, state: BoardState, events: &[Event]) {
    let (names, curtain) = untrack(|| (table.names(), state.curtain()));
    let wanted = table.peek(|view| match curtain {
        Some(seat) => vec![t!(common::caption_read_out, caption = t!(uno::pass_to, player = names.of(seat)))],
        None if view.moves.is_empty() && view.exposed.is_none() => Vec::new(),
        None => {
            let prompt = t!(common::caption_read_out, caption = words::prompt(view, &names));
            let is_choice =
                !view.moves.is_empty() && !matches!(view.table.phase, Phase::Drawn | Phase::Naming);
            let playable = is_choice.then(|| words::playable(hand::playable(view)));
            let several = (!several::openers(view).is_empty()).then(|| t!(uno::may_play_several).into());
            [prompt].into_iter().chain(playable).chain(several).collect()
        }
    });
    announcer::say_all(words::lines(events, &names).into_iter().chain(wanted));
}

pub fn connect(table: Table<UnoState>, state: BoardState) {
    table.on_events(move |events| tell(table, state, events));
    table.on_refusal(move |(action, refusal)| explain(table, state, action, refusal));
    effect(move || {
        state.hint_asked.track();
        if let Some(hint) = state.hint.get().filter(|_| !untrack(|| state.is_paused())) {
            announcer::say(&words::hint(hint, &untrack(|| table.names())));
        }
    });

    // A new game's deal comes with the game, and not as events.
    effect(move || {
        state.stamps.clear();
        if table.deal_number() > 0 && !untrack(|| state.is_paused()) {
            let opening = table.peek(|view| view.recent().to_vec());
            // Someone who comes to a table in mid-round has missed it.
            if opening.iter().any(|event| matches!(event, Event::Played { .. })) {
                return;
            }
            after_render(move || {
                if state.reason.try_get_untracked().is_some() {
                    tell(table, state, opening);
                }
            });
        }
    });

    // Nothing that was said of one person's hand may stay for the next to hear.
    let holder = table.select(move |view| (view.settings.shares_device(), view.viewer, state.is_paused()));
    effect(move || {
        let (true, viewer, is_paused) = holder.get() else { return };
        state.reason.set(None);
        announcer::say("");
        if !is_paused {
            let news = table.peek(|view| match viewer {
                Some(seat) => recap::since_move(view.recent(), seat).to_vec(),
                None => recap::latest_move(view.recent()).to_vec(),
            });
            announce(table, state, &news);
        }
    });

    call_and_catch(table, state);
}

/// For a player who has asked for it to be done automatically.
fn call_and_catch(table: Table<UnoState>, state: BoardState) {
    let answer = table.select(|view| {
        let (seat, is_person) = (view.exposed?, |seat: usize| view.seats[seat].control == Control::Person);
        let (action, wait) = match view.viewer {
            // Acting would take the seat back from its stand-in.
            Some(viewer) if !is_person(viewer) => return None,
            Some(viewer) if viewer == seat => (Action::Call, 0),
            _ if view.catcher().is_none() => return None,
            _ if !is_person(seat) => (Action::Catch, 0),
            // A person has time to call, and the catch has time to reach the room.
            _ => (Action::Catch, view.settings.window() * 2 / 3),
        };
        Some((seat, action, wait))
    });
    let preferences = PreferenceStore::get();
    effect(move || {
        match answer.get().filter(|_| preferences.current().automatic_uno && !state.is_paused()) {
            Some((_, action, 0)) => table.send(action),
            Some((_, action, wait)) => {
                let timer = Timer::after(wait, move || table.send(action));
                on_cleanup(move || timer.cancel());
            }
            None => {}
        }
    });
}

/// A card that can't be played says why, and so does a draw that the house rules forbid.
fn explain(table: Table<UnoState>, state: BoardState, action: Action, refusal: Refusal<WhyNot>) {
    let card = action.card();
    let objection = |objection| table.peek(|view| words::objection(objection, &view.table));
    let reason = match refusal {
        Refusal::Rules(WhyNot::MustPlay) => t!(uno::must_play_if_able).into(),
        _ if card.is_none() => return,
        Refusal::Rules(WhyNot::CallFirst) => t!(uno::call_first).into(),
        Refusal::Rules(WhyNot::Card(against)) => objection(against),
        Refusal::NotYourTurn | Refusal::Rules(WhyNot::PlayWaits) => objection(Objection::NotYourTurn),
        _ => return,
    };
    state.refuse(card, reason);
}

fn fly(event: Event, flights: FlightList, viewer: Viewer, seats: usize) {
    let hand = |seat| if Some(seat) == viewer { HAND.into() } else { seat_selector(seat) };
    match event {
        Event::Dealt { .. } => (0..seats).for_each(|seat| flights.send(DECK, &hand(seat), 28 / seats)),
        Event::Drew { seat, count, cause: Cause::DrawCard, .. } => {
            flights.send(PILE, &hand(seat), count.into())
        }
        Event::Drew { seat, count, .. } => flights.send(DECK, &hand(seat), count.into()),
        Event::Gave { seat, to, .. } => flights.send(&hand(seat), &hand(to), 3),
        Event::Refilled => flights.send(PILE, DECK, 5),
        _ => {}
    }
}

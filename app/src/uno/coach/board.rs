//! The table at one moment of a replay, and the way through it.

use games::uno::review::{Review, turning_points};
use games::uno::{Event, Seat, UnoState};
use icondata_bs::{BsCaretLeftFill, BsCaretRightFill};

use super::chances::Chances;
use super::study::Study;
use super::verdict::advice;
use crate::catalogue::t;
use crate::prelude::*;
use crate::table::Table;
use crate::ui::{Icon, Toggle, effect, markup};
use crate::uno::art;
use crate::uno::board::felt::Felt;
use crate::uno::board_state::BoardState;
use crate::uno::card_list::small_cards;
use crate::uno::narration::words;
use crate::uno::seating::cast;

/// Each card of it shows its corner on the smallest phone.
const LONGEST_ROW: usize = 11;

#[component]
fn Stepper(study: Study) -> impl IntoView {
    let (frame, last) = (study.frame, study.last_frame());
    let stepper = move |label: &'static str, icon, by: isize| {
        let target = move || frame.get().checked_add_signed(by).filter(|&target| target <= last);
        view! {
            <button type="button" class="button" aria-label=label aria-disabled=move || target().is_none().then_some("true") on:click=move |_| target().into_iter().for_each(|to| frame.set(to))>
                <Icon icon />
            </button>
        }
    };
    view! {
        <div class="steps">
            {stepper(t!(coach::previous_move), BsCaretLeftFill, -1)}
            <input
                type="range"
                min="0"
                max=last.to_string()
                aria-label=t!(coach::move_slider)
                aria-valuetext=move || t!(coach::move_of, number = frame.get(), last)
                prop:value=move || frame.get().to_string()
                on:input=move |event| frame.set(event_target_value(&event).parse().unwrap_or(0))
            />
            {stepper(t!(coach::next_move), BsCaretRightFill, 1)}
        </div>
    }
}

#[component]
pub fn Board(study: Study, review: ReadSignal<Option<Review>>) -> impl IntoView {
    let is_face_up = RwSignal::new(false);
    let view = move || {
        let mut view = study.replay.read_value().view(study.frame.get(), study.seat);
        // A frame has none of its match's scores, and doesn't know who has called.
        view.table.rules.is_match = false;
        view.seats.iter_mut().for_each(|seat| seat.called = false);
        view
    };
    let table = Table::<UnoState>::new(untrack(view), study.names.get_value());
    effect(move || table.view.set(view()));
    let lesson = Memo::new(move |_| {
        let points = turning_points(&review.read().as_ref()?.moves);
        points.into_iter().find(|point| point.0 == study.frame.get())
    });
    let told = move || {
        let seen = |event: &Event| if is_face_up.get() { *event } else { event.seen_by(study.seat) };
        let events: Vec<_> = study.replay.read_value().events(study.frame.get()).iter().map(seen).collect();
        view! {
            <p>
                <small>{t!(coach::move_of, number = study.frame.get(), last = study.last_frame())}</small>
                " "
                {words::events(&events, &study.names.read_value())}
            </p>
        }
    };
    let moment = move || lesson.get().map_or_else(told, |(frame, judgement)| advice(study, frame, judgement));
    let hand = move || {
        let judgement = lesson.get().map(|lesson| lesson.1).filter(|one| one.hint.chosen != one.played);
        let [better, played] =
            judgement.map(|one| [one.hint.chosen.cards(), one.played.cards()]).unwrap_or_default();
        let card = |card| {
            view! { <span class:better=better.contains(card) class:played=played.contains(card) role="img" aria-label=words::card(card) {..markup(art::face(card))}></span> }
        };
        let cards = study.replay.read_value().hands(study.frame.get())[study.seat];
        let count = cards.len();
        let columns = count.div_ceil(count.div_ceil(LONGEST_ROW).max(1));
        view! {
            <div role="group" data-testid="held" aria-label=t!(uno::your_hand, count) style=("--columns", columns.to_string())>
                {cards.iter().map(card).collect_view()}
            </div>
        }
    };
    view! {
        // First, so that no hand moves it under a finger.
        <Stepper study />
        <div class="position" translate="no">
            <Felt table state=BoardState::new(table, None) />
            <div class="held-cards">{changing(hand)}</div>
        </div>
        <div class="commentary">
            <div class="moment" role="status" data-testid="move" translate="no">{changing(moment)}</div>
            <Chances study review />
            <Toggle label=t!(coach::face_up) on=is_face_up.into() on_change=move |on| is_face_up.set(on) />
            {changing(move || is_face_up.get().then(|| other_hands(study)).into_any())}
        </div>
    }
}

fn other_hands(study: Study) -> AnyView {
    let (replay, names) = (study.replay.read_value(), study.names.read_value());
    let hands = replay.hands(study.frame.get());
    let row = |seat: Seat| {
        view! {
            <li>
                {cast::portrait(&replay.settings(), &names, seat)}
                <b dir="auto">{names.of(seat).name}</b>
                {small_cards(hands[seat])}
            </li>
        }
    };
    let rows = (1..hands.len()).map(|step| row((study.seat + step) % hands.len())).collect_view();
    view! { <ul class="hands" translate="no" aria-label=t!(coach::face_up)>{rows}</ul> }
}

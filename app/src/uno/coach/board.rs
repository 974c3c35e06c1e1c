//! The table at one moment of a replay, and the way through it.

use games::uno::{Seat, Tableau};
use icondata_bs::{BsCaretLeftFill, BsCaretRightFill};

use super::study::Study;
use crate::catalogue::t;
use crate::prelude::*;
use crate::ui::{Icon, Toggle, markup};
use crate::uno::card_list::{backs, row_of_cards};
use crate::uno::narration::words;
use crate::uno::seating::cast;
use crate::uno::{art, slugs};

pub fn top_card(table: &Tableau) -> AnyView {
    let colour = table.colour_in_force();
    view! {
        <div class="top-card" role="img" aria-label=t!(uno::top_card, card = words::discard(table))>
            <span {..markup(art::face(table.top))}></span>
            {colour.map(|colour| view! { <span class="badge" data-colour=slugs::colour(colour) {..markup(art::badge(colour))}></span> })}
        </div>
    }
}

#[component]
pub fn Stepper(study: Study) -> impl IntoView {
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
pub fn Board(study: Study) -> impl IntoView {
    let is_face_up = RwSignal::new(false);
    let view = Memo::new(move |_| study.replay.read_value().view(study.frame.get(), study.seat));
    let told = move || {
        let replay = study.replay.read_value();
        let seen =
            |event: &games::uno::Event| if is_face_up.get() { *event } else { event.seen_by(study.seat) };
        words::events(
            &replay.events(study.frame.get()).iter().map(seen).collect::<Vec<_>>(),
            &study.names.read_value(),
        )
    };
    let row = move |seat: Seat| {
        let cards = move || {
            let hand = study.replay.read_value().hands(study.frame.get())[seat];
            match is_face_up.get() || seat == study.seat {
                true => row_of_cards("held-cards", hand, |_| ""),
                false => {
                    view! { <div class="held-cards" {..markup(backs(hand.len()))}></div> }
                }
            }
        };
        let count = move || view.read().seats[seat].cards;
        let is_turn = move || view.with(|view| view.result.is_none() && view.table.turn == seat);
        view! {
            <li class:own=seat == study.seat aria-current=move || is_turn().then_some("true")>
                {cast::portrait(&study.replay.read_value().settings(), &study.names.read_value(), seat)}
                <b dir="auto">{study.names.read_value().of(seat).name}</b>
                {changing(cards)}
                <span role="img" aria-label=move || t!(uno::holds, count = count())>{move || count().to_string()}</span>
            </li>
        }
    };
    let seats = view.read_untracked().seats.len();
    view! {
        <div class="moment" translate="no">
            {changing(move || top_card(&view.read().table))}
            <p role="status" data-testid="move">
                <small>{move || t!(coach::move_of, number = study.frame.get(), last = study.last_frame())}</small>
                " "
                {told}
            </p>
        </div>
        <ul class="hands" translate="no" aria-label=t!(uno::seats)>{(0..seats).map(|step| row((study.seat + step) % seats)).collect_view()}</ul>
        <Toggle label=t!(coach::face_up) on=is_face_up.into() on_change=move |on| is_face_up.set(on) />
    }
}

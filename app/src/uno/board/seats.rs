//! The seats, around the piles.

use games::uno::{Action, Length, Rank, Seat, SeatStatus, UnoState, View};

use crate::catalogue::{Person, sentences, t};
use crate::prelude::*;
use crate::table::Table;
use crate::ui::{Markup, changing_markup, markup, memo};
use crate::uno::art;
use crate::uno::narration::recap::{self, Turn};
use crate::uno::narration::words;
use crate::uno::seating::mood::Mood;
use crate::uno::seating::ring::Ring;
use crate::uno::seating::{badges, cast};

/// More would only blur.
const WIDEST_FAN: usize = 20;

/// All that a seat shows.
#[derive(Clone, Copy, Default, PartialEq)]
struct Shown {
    cards: usize,
    has_called: bool,
    score: u32,
    /// How far that is towards winning the match, in per cent.
    race: u32,
    /// Of a seat that has gone out.
    place: Option<u8>,
    is_viewer: bool,
    has_stand_in: bool,
    is_turn: bool,
    is_next: bool,
    can_be_caught: bool,
    last: Option<Turn>,
    mood: Mood,
}

impl Shown {
    fn at(view: &View, seat: Seat) -> Option<Self> {
        let SeatStatus { cards, called, score, control, .. } = *view.seats.get(seat)?;
        let is_on = view.result.is_none();
        let is_turn = is_on && view.table.turn == seat;
        Some(Self {
            cards,
            has_called: called && cards == 1,
            score,
            race: race_share(view, score),
            place: Some(view.table.places[seat]).filter(|&place| place > 0 && cards == 0),
            is_viewer: view.is_viewer(seat),
            has_stand_in: control != view.settings.seats()[seat],
            is_turn,
            is_next: is_on && view.table.after(view.table.turn) == seat,
            can_be_caught: view.exposed == Some(seat) && view.catcher().is_some(),
            last: recap::last_turn(&view.history, seat).filter(|_| !is_turn),
            mood: Mood::of(view, seat),
        })
    }

    fn in_words(self, partner: Option<Person>) -> String {
        let facts = [
            partner.map(|player| t!(uno::partner_of, player)),
            Some(self.place.map_or(t!(uno::holds, count = self.cards), |place| t!(uno::has_place, place))),
            self.has_called.then(|| t!(uno::call).into()),
            self.has_stand_in.then(|| t!(uno::has_stand_in).into()),
            self.last.map(words::last_turn),
            self.is_next.then(|| t!(uno::is_next).into()),
        ];
        sentences(facts.into_iter().flatten())
    }
}

#[component]
pub fn Seats(table: Table<UnoState>) -> impl IntoView {
    let seats = move || {
        let count = table.peek(|view| view.seats.len());
        let seats = (0..count).map(|place| seat(table, place)).collect_view();
        view! { <ul class="places" aria-label=t!(uno::seats)>{seats}</ul> }
    };
    table.for_each_deal(seats)
}

fn seat(table: Table<UnoState>, seat: Seat) -> AnyView {
    // A seat of the last game has none, while its element goes.
    let shown = table.select(move |view| Shown::at(view, seat).unwrap_or_default());
    let (cards, last) = (memo(move || shown.get().cards), memo(move || shown.get().last));
    let (can_be_caught, mood) = (memo(move || shown.get().can_be_caught), memo(move || shown.get().mood));
    let settings = table.peek(|view| view.settings);
    let face = cast::face_at(&settings, &untrack(|| table.names()), seat);
    // Its cards are the hand, so it needs less of the table.
    let is_own = table.peek(|view| view.is_viewer(seat)) && !settings.shares_device();
    let fanned = memo(move || if is_own { 0 } else { cards.get().min(WIDEST_FAN) });
    let tableau = table.peek(|view| view.table);
    let catch = move || {
        view! {
            <button
                type="button"
                class="button catch timed"
                aria-label=t!(uno::catch_player, player = table.person(seat))
                on:click=move |_| table.send(Action::Catch)
            >
                {t!(uno::catch)}
            </button>
        }
    };
    view! {
        <li
            data-seat=seat.to_string()
            data-testid=move || (!shown.get().is_viewer).then_some("seat")
            aria-current=move || shown.get().is_turn.then_some("true")
            data-spot=table.peek(Ring::of).spot(seat)
            class:own=is_own
            class:next=move || shown.get().is_next
            class:stood-in=move || shown.get().has_stand_in
            class:is-out=move || shown.get().place.is_some()
            class:one-card=move || cards.get() == 1
        >
            <span class="portrait" aria-hidden="true" data-mood=move || mood.get().slug() {..changing_markup(move || face.drawn(mood.get()))}></span>
            <b dir="auto">{move || table.person(seat).name}</b>
            " "
            <span class="backs" style=("--cards", move || fanned.get().to_string()) {..changing_markup(move || Markup::from("<i></i>").repeat(fanned.get()))}></span>
            <span class="count" aria-hidden="true" data-count=move || shown.get().place.map_or(cards.get(), usize::from).to_string()></span>
            {tableau.rules.teams.then(|| view! { <span class="team-mark" aria-hidden="true" {..markup(badges::at(&tableau, seat))}></span> })}
            <span class="last" aria-hidden="true" data-drew=move || last.get().and_then(drawn) {..changing_markup(move || picture(last.get()))}></span>
            <span class="visually-hidden">{move || shown.get().in_words(tableau.partner_of(seat).map(|partner| table.person(partner)))}</span>
            {tableau.rules.is_match.then(|| view! {
                " "
                <small
                    data-testid=move || shown.get().is_viewer.then_some("score")
                    style=("--race", move || shown.get().race.to_string())
                >
                    {move || words::points(shown.get().score)}
                </small>
            })}
            {move || can_be_caught.get().then(catch)}
        </li>
    }
}

fn drawn(turn: Turn) -> Option<String> {
    if let Turn::Drew(count) = turn { Some(format!("+{count}")) } else { None }
}

fn picture(turn: Option<Turn>) -> Markup {
    match turn {
        Some(Turn::Played(card, colour)) => art::token(card, Some(colour)),
        Some(Turn::Skipped) => art::sign(Rank::Skip),
        _ => Markup::default(),
    }
}

/// How far a score is towards winning the match, in per cent. In a match of so many rounds, that is towards the lead.
pub fn race_share(view: &View, score: u32) -> u32 {
    let goal = match view.table.rules.length {
        Length::Points(points) => points.into(),
        Length::Rounds(_) => view.seats.iter().map(|seat| seat.score).max().unwrap_or(0),
    };
    (u64::from(score.min(goal)) * 100 / u64::from(goal.max(1))) as u32
}

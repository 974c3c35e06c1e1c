//! Cards on their way between deck, hands and pile. They only show what has already happened.

use games::uno::{Action, Card, Move, Seat};

use crate::platform::geometry::centre;
use crate::prelude::*;
use crate::ui::markup;
use crate::uno::{art, slugs};

pub type Point = (f64, f64);

#[derive(Clone, Copy)]
struct Flight {
    id: u32,
    from: Point,
    to: Point,
    /// Its place in a stream of cards.
    order: usize,
}

#[derive(Clone, Copy, Default)]
pub struct FlightList {
    under_way: RwSignal<Vec<Flight>>,
    launched: StoredValue<u32>,
    /// Where the top card came from, as seen from the pile.
    pub slap: StoredValue<Point>,
    /// The same, for the card that a pointer last took hold of.
    aimed: StoredValue<Option<(Card, Point)>>,
}

pub const DECK: &str = ".deck";
pub const PILE: &str = ".discard";
pub const HAND: &str = ".hand";
/// More would only blur.
const LONGEST_STREAM: usize = 7;
/// As many cards of a stream set off while one lands.
const LANDING: usize = 4;

pub fn seat_selector(seat: Seat) -> String {
    format!("[data-seat='{seat}']")
}

pub fn card_selector(card: Card) -> String {
    format!("#card-{}", card.id())
}

/// The control by which a player does this. `is_picking` is whether the choice of colours is open.
pub fn control_selector(action: Action, is_picking: bool) -> Option<String> {
    Some(match action {
        Action::Move(Move::Play { colour, swap_with: None, .. } | Move::Name(colour)) if is_picking => {
            format!(".picker .button[data-colour={}]", slugs::colour(colour))
        }
        Action::Move(chosen) if chosen.cards().len() > 1 && !is_picking => ".lay-down".into(),
        Action::Move(Move::Draw | Move::Pass) => ".draw".into(),
        Action::Move(Move::Challenge) => ".challenge-it".into(),
        Action::Call => ".call".into(),
        Action::Catch => ".catch".into(),
        _ => card_selector(action.card()?),
    })
}

pub fn pixels(length: f64) -> String {
    // Whole numbers, because printing a float would cost the bundle many kilobytes.
    format!("calc({}px/10)", (length * 10.0).round() as i32)
}

impl FlightList {
    pub fn send(self, from: &str, to: &str, count: usize) {
        // What leaves the pile waits for the card that is landing there.
        let first = if from == PILE { LANDING } else { 0 };
        let (Some(from), Some(to)) = (centre(from), centre(to)) else { return };
        for order in first..first + count.min(LONGEST_STREAM) {
            self.launched.update_value(|id| *id = id.wrapping_add(1));
            self.under_way.write().push(Flight { id: self.launched.get_value(), from, to, order });
        }
    }

    /// Measures a card's way ahead of its play, which then needn't lay the page out. `from` is where it was dragged to.
    pub fn aim(self, card: Card, from: Option<Point>) {
        self.aimed.set_value(Some((card, seen_from_pile(from.or_else(|| centre(&card_selector(card)))))));
    }

    /// The card comes from the hand if it is there, and else from `source`.
    pub fn slap_from(self, card: Card, source: &str) {
        let aimed = self.aimed.write_value().take().filter(|aimed| aimed.0 == card);
        let measure = || seen_from_pile(centre(&card_selector(card)).or_else(|| centre(source)));
        self.slap.set_value(aimed.map_or_else(measure, |aimed| aimed.1));
    }
}

fn seen_from_pile(point: Option<Point>) -> Point {
    point.zip(centre(PILE)).map(|(from, to)| (from.0 - to.0, from.1 - to.1)).unwrap_or_default()
}

#[component]
pub fn Flights(flights: FlightList) -> impl IntoView {
    let keys = move || flights.under_way.read().iter().map(|flight| flight.id).collect::<Vec<_>>();
    let item = move |id: u32| {
        let under_way = flights.under_way.read_untracked();
        let &Flight { from, to, order, .. } =
            under_way.iter().find(|flight| flight.id == id).expect("a key's flight");
        view! {
            <div
                style=("--from", format!("{} {}", pixels(from.0), pixels(from.1)))
                style=("--to", format!("{} {}", pixels(to.0), pixels(to.1)))
                style=("--order", order.to_string())
                {..markup(art::back())}
                on:animationend=move |_| flights.under_way.write().retain(|flight| flight.id != id)
            ></div>
        }
    };
    view! { <div class="flights"><For keys item /></div> }
}

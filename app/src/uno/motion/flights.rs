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
    /// Where the card that is being played was let go, if it was dragged.
    pub dropped_at: StoredValue<Option<Point>>,
}

pub const DECK: &str = ".deck";
pub const PILE: &str = ".discard";
pub const HAND: &str = ".hand";
/// More would only blur.
const LONGEST_STREAM: usize = 7;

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
        let (Some(from), Some(to)) = (centre(from), centre(to)) else { return };
        for order in 0..count.min(LONGEST_STREAM) {
            self.launched.update_value(|id| *id = id.wrapping_add(1));
            self.under_way.write().push(Flight { id: self.launched.get_value(), from, to, order });
        }
    }

    pub fn slap_from(self, source: &str) {
        let offset = self
            .dropped_at
            .write_value()
            .take()
            .or_else(|| centre(source))
            .zip(centre(PILE))
            .map(|(from, to)| (from.0 - to.0, from.1 - to.1));
        self.slap.set_value(offset.unwrap_or_default());
    }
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

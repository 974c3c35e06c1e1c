//! What one seat, or a spectator, sees of a match.

use serde::{Deserialize, Serialize};

use super::sight::counts;
use super::{Card, Cards, Colour, Event, Move, Phase, Settings, Sight, Tableau};
use crate::model::{Control, Seat, Viewer};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct View {
    pub settings: Settings,
    pub viewer: Viewer,
    pub table: Tableau,
    pub seats: Vec<SeatStatus>,
    pub deck: usize,
    /// Empty for a spectator.
    pub hand: Cards,
    /// The card that the viewer has just drawn.
    pub drawn: Option<Card>,
    /// Empty while play waits for something else.
    pub moves: Vec<Move>,
    /// The card for which the viewer is picking a colour or a hand.
    pub choosing: Option<Card>,
    pub may_call: bool,
    /// Down to one card without a call, and open to a catch.
    pub exposed: Option<Seat>,
    pub reveal: Option<Reveal>,
    /// The viewer has asked for a hint at this move. [`Hint::for_view`](super::bots::Hint::for_view) gives it.
    pub wants_hint: bool,
    /// The viewer has asked for one at some time in the match.
    pub hinted: bool,
    /// From 1.
    pub round: u32,
    pub result: Option<RoundResult>,
    /// The round's events, oldest first. Once it is over they hide nothing.
    pub history: Vec<Event>,
}

/// What everyone knows of a seat.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SeatStatus {
    pub control: Control,
    pub cards: usize,
    pub score: u32,
    pub called: bool,
    /// For the next round.
    pub is_ready: bool,
}

impl View {
    pub fn is_viewer(&self, seat: Seat) -> bool {
        self.viewer == Some(seat)
    }

    pub fn is_turn(&self) -> bool {
        self.is_viewer(self.table.turn) && !matches!(self.table.phase, Phase::Over { .. })
    }

    pub fn is_viewer_exposed(&self) -> bool {
        self.exposed.is_some_and(|seat| self.is_viewer(seat))
    }

    /// The viewer's, in the match so far.
    pub fn own_score(&self) -> Option<u32> {
        self.viewer.map(|seat| self.seats[seat].score)
    }

    /// A spectator has none.
    pub fn sight(&self) -> Option<Sight> {
        let Self { table, hand, drawn, deck, .. } = *self;
        let counts = counts(self.seats.iter().map(|seat| seat.cards));
        Some(Sight { table, seat: self.viewer?, hand, drawn, counts, deck })
    }

    /// The round's latest events, oldest first.
    pub fn recent(&self) -> &[Event] {
        recent(&self.history)
    }
}

pub(super) fn recent(history: &[Event]) -> &[Event] {
    &history[history.len().saturating_sub(40)..]
}

/// A challenged hand, as its challenger is shown it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Reveal {
    pub suspect: Seat,
    pub bluffed: bool,
    /// The colour that was in force.
    pub colour: Colour,
    /// As it was when the card was played.
    pub hand: Cards,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct RoundResult {
    pub winner: Seat,
    pub points: u32,
    /// For each seat.
    pub hands: Vec<Cards>,
    pub ends_match: bool,
}

//! What one seat, or a spectator, sees of a match.

use serde::{Deserialize, Serialize};

use super::sight::{counts, is_none};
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
    /// Empty unless partners see each other's.
    #[serde(default, skip_serializing_if = "is_none")]
    pub partners_hand: Cards,
    /// The card that the viewer has just drawn.
    pub drawn: Option<Card>,
    /// Empty while play waits for something else. [`Sight::mates`] says which cards could join these.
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
    /// The bots are finishing the round at once.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_hurried: bool,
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

    /// Who could catch the seat that is exposed: the viewer, or with none anyone who shares the device. There a person's
    /// forgotten call is the table's to fine.
    pub fn catcher(&self) -> Option<Seat> {
        let (exposed, is_shared) = (self.exposed?, self.settings.shares_device());
        let is_person = |seat: Seat| self.seats[seat].control == Control::Person;
        let is_at_hand = |seat| self.viewer.map_or(is_shared && is_person(seat), |viewer| viewer == seat);
        let may = |&seat: &Seat| is_at_hand(seat) && self.table.may_catch(seat, exposed);
        (0..self.seats.len()).find(may).filter(|_| !(is_shared && is_person(exposed)))
    }

    /// Whether only bots are left in a round that the viewer, or all who share the device, have gone out of.
    pub fn may_hurry(&self) -> bool {
        let is_person_in =
            |(seat, status): (Seat, &SeatStatus)| status.control == Control::Person && self.table.is_in(seat);
        self.viewer.map_or(self.settings.shares_device(), |seat| !self.table.is_in(seat))
            && self.result.is_none()
            && !self.is_hurried
            && !self.seats.iter().enumerate().any(is_person_in)
    }

    /// Of the match if it is over, and else of the round if that is. Of two partners, the viewer comes first.
    pub fn winners(&self) -> Vec<Seat> {
        let scores: Vec<_> = self.seats.iter().map(|seat| seat.score).collect();
        let Some(result) = &self.result else { return Vec::new() };
        let winner = self.table.match_winner(&scores, self.round).unwrap_or(result.winner);
        match self.table.partner_of(winner) {
            Some(partner) if self.is_viewer(partner) => vec![partner, winner],
            partner => [winner].into_iter().chain(partner).collect(),
        }
    }

    /// The viewer's, in the match so far.
    pub fn own_score(&self) -> Option<u32> {
        self.viewer.map(|seat| self.seats[seat].score)
    }

    /// A spectator has none.
    pub fn sight(&self) -> Option<Sight> {
        let Self { table, hand, partners_hand, drawn, deck, .. } = *self;
        let counts = counts(self.seats.iter().map(|seat| seat.cards));
        Some(Sight { table, seat: self.viewer?, hand, partners_hand, drawn, counts, deck })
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

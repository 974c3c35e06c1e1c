//! What one seat sees of a match, during it and afterwards.

use serde::{Deserialize, Serialize};

use super::bots::Hint;
use super::{Card, Cards, Colour, Event, Move, Seat, Settings, Sight};
use crate::Seed;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct View {
    pub settings: Settings,
    pub sight: Sight,
    /// Empty while play waits for something else.
    pub moves: Vec<Move>,
    /// The card for which this seat is picking a colour or a hand.
    pub choosing: Option<Card>,
    pub may_call: bool,
    /// For each seat.
    pub called: Vec<bool>,
    /// Down to one card without a call, and play waits.
    pub exposed: Option<Seat>,
    pub reveal: Option<Reveal>,
    pub hint: Option<Hint>,
    pub hinted: bool,
    /// From 1.
    pub round: u32,
    /// For each seat.
    pub scores: Vec<u32>,
    pub result: Option<RoundResult>,
    /// The round's latest events, oldest first.
    pub recent: Vec<Event>,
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

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Outcome {
    pub settings: Settings,
    pub seed: Seed,
    pub winner: Seat,
    pub scores: Vec<u32>,
    pub hinted: bool,
}

//! The table as everyone sees it: whose turn it is, who is still in, and who is on whose side.

use serde::{Deserialize, Serialize};

use super::{Card, Cards, Colour, HouseRules, Length};
use crate::model::Seat;

pub const MOST_SEATS: usize = 10;
/// Where play goes on, each scores this for everyone who finishes behind them. That is about what a round's cards give.
const POINTS_FOR_A_PLACE: u32 = 20;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Phase {
    /// The opening card is a Wild, and no colour is in force yet.
    Naming,
    Turn,
    /// The card just drawn may be played if it fits. Other seats see [`Self::Turn`].
    Drawn,
    /// So many cards are waiting to be drawn. A lone Draw Four's player may be open to challenge.
    Stack {
        cards: u8,
        suspect: Option<Seat>,
    },
    Over {
        winner: Seat,
    },
}

/// All that is in plain view.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tableau {
    pub rules: HouseRules,
    pub seats: usize,
    pub top: Card,
    /// Under the top card.
    pub discards: Cards,
    pub colour: Colour,
    pub turn: Seat,
    pub clockwise: bool,
    pub phase: Phase,
    /// Where play goes on, each seat's from 1, and 0 while it is still in.
    #[serde(default, skip_serializing_if = "is_nobody_out")]
    pub places: [u8; MOST_SEATS],
}

fn is_nobody_out(places: &[u8; MOST_SEATS]) -> bool {
    *places == [0; MOST_SEATS]
}

impl Tableau {
    /// None while a wild that opened the round waits for its colour.
    pub fn colour_in_force(&self) -> Option<Colour> {
        (self.phase != Phase::Naming).then_some(self.colour)
    }

    pub fn is_in(&self, seat: Seat) -> bool {
        self.places[seat] == 0
    }

    pub fn seats_in(&self) -> usize {
        self.seats - self.places.iter().filter(|&&place| place > 0).count()
    }

    /// The others that are still in, in the order of play.
    pub fn onwards_from(self, seat: Seat) -> impl Iterator<Item = Seat> {
        let step = if self.clockwise { 1 } else { self.seats - 1 };
        (1..self.seats)
            .map(move |steps| (seat + steps * step) % self.seats)
            .filter(move |&other| self.is_in(other))
    }

    /// The next that is still in.
    pub fn after(&self, seat: Seat) -> Seat {
        self.onwards_from(seat).next().unwrap_or(seat)
    }

    pub fn before(&self, seat: Seat) -> Seat {
        self.onwards_from(seat).last().unwrap_or(seat)
    }

    pub fn partner_of(&self, seat: Seat) -> Option<Seat> {
        self.rules.teams.then(|| (seat + self.seats / 2) % self.seats)
    }

    /// Whether they are one seat, or partners.
    pub fn are_on_a_side(&self, one: Seat, other: Seat) -> bool {
        one == other || self.partner_of(one) == Some(other)
    }

    pub fn may_catch(&self, seat: Seat, exposed: Seat) -> bool {
        self.is_in(seat) && !self.are_on_a_side(seat, exposed)
    }

    /// Once the round is over, with these hands left. Partners each have all of theirs.
    pub fn points_for(&self, seat: Seat, hands: &[Cards]) -> u32 {
        match self.phase {
            Phase::Over { .. } if self.rules.play_on => {
                POINTS_FOR_A_PLACE * (self.seats as u32 - u32::from(self.places[seat]))
            }
            Phase::Over { winner } if self.are_on_a_side(winner, seat) => {
                let losers = (0..self.seats).filter(|&other| !self.are_on_a_side(winner, other));
                losers.map(|loser| hands[loser].points()).sum()
            }
            _ => 0,
        }
    }

    /// Of the match, if this round has ended it. It is one of two partners. `round` counts from 1.
    pub fn match_winner(&self, scores: &[u32], round: u32) -> Option<Seat> {
        let Phase::Over { winner } = self.phase else { return None };
        let best = scores.iter().copied().max()?;
        let is_long_enough = match self.rules.match_length() {
            None => return Some(winner),
            Some(Length::Points(points)) => best >= points.into(),
            Some(Length::Rounds(rounds)) => round >= rounds.into(),
        };
        let mut leaders = [winner].into_iter().chain(0..self.seats).filter(|&seat| scores[seat] == best);
        leaders
            .next()
            .filter(|&first| is_long_enough && leaders.all(|other| self.are_on_a_side(first, other)))
    }

    pub fn stack(&self) -> u8 {
        match self.phase {
            Phase::Stack { cards, .. } => cards,
            _ => 0,
        }
    }
}

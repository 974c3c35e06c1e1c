//! What one seat can see of a round. Its legal moves follow from that alone.

use serde::{Deserialize, Serialize};

use super::{Card, Cards, Colour, HouseRules, Rank, Stacking};
use crate::model::Seat;

pub const MOST_SEATS: usize = 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Move {
    /// `colour` is the one in force afterwards. A 7 that swaps hands names a seat.
    Play {
        card: Card,
        colour: Colour,
        swap_with: Option<Seat>,
    },
    /// One card by choice, or the whole of a stack.
    Draw,
    /// Keeps the card just drawn.
    Pass,
    Challenge,
    /// For an opening Wild.
    Name(Colour),
}

impl Move {
    /// The card that it plays.
    pub fn card(self) -> Option<Card> {
        if let Self::Play { card, .. } = self { Some(card) } else { None }
    }
}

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
}

impl Tableau {
    /// None while a wild that opened the round waits for its colour.
    pub fn colour_in_force(&self) -> Option<Colour> {
        (self.phase != Phase::Naming).then_some(self.colour)
    }

    pub fn after(&self, seat: Seat) -> Seat {
        (seat + if self.clockwise { 1 } else { self.seats - 1 }) % self.seats
    }

    pub fn stack(&self) -> u8 {
        match self.phase {
            Phase::Stack { cards, .. } => cards,
            _ => 0,
        }
    }
}

/// Hand sizes for each seat, with 0 for seats that aren't there.
pub(super) fn counts(sizes: impl IntoIterator<Item = usize>) -> [usize; MOST_SEATS] {
    let mut sizes = sizes.into_iter();
    std::array::from_fn(|_| sizes.next().unwrap_or(0))
}

/// The cards, wilds aside, that go on this one.
pub(super) fn followers(top: Card, colour: Colour) -> Cards {
    (Cards::of_colour(colour) | Cards::of_rank(top.rank())) - Cards::WILDS
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Sight {
    pub table: Tableau,
    pub seat: Seat,
    pub hand: Cards,
    /// The card that this seat has just drawn.
    pub drawn: Option<Card>,
    pub counts: [usize; MOST_SEATS],
    pub deck: usize,
}

/// Why a card can't be played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Objection {
    NotYourTurn,
    OnlyTheDrawnCard,
    DoesNotStack,
    HoldsTheColour,
    DoesNotMatch,
}

impl Sight {
    pub fn is_turn(&self) -> bool {
        self.table.turn == self.seat && !matches!(self.table.phase, Phase::Over { .. })
    }

    pub fn playable(&self) -> Cards {
        let Tableau { rules, top, colour, phase, .. } = self.table;
        let (same_rank, draw_fours) = (Cards::of_rank(top.rank()), Cards::of_rank(Rank::WildDrawFour));
        let on_a_turn = (followers(top, colour) | Cards::WILDS)
            - if rules.challenges { Cards::NONE } else { self.bluffs() };
        let allowed = match phase {
            Phase::Naming | Phase::Over { .. } => Cards::NONE,
            _ if !self.is_turn() && rules.jump_in => same_rank & Cards::of_colour(colour),
            _ if !self.is_turn() => Cards::NONE,
            Phase::Turn => on_a_turn,
            Phase::Drawn => self.drawn.map_or(Cards::NONE, |card| on_a_turn & card),
            Phase::Stack { .. } => match rules.stacking {
                Stacking::Off => Cards::NONE,
                Stacking::SameType => same_rank,
                Stacking::Mixed => same_rank | draw_fours,
            },
        };
        self.hand & allowed
    }

    /// The Draw Fours that it would be a bluff to play now.
    pub fn bluffs(&self) -> Cards {
        let is_bluff = self.table.stack() == 0 && self.hand.meets(Cards::of_colour(self.table.colour));
        if is_bluff { self.hand & Cards::of_rank(Rank::WildDrawFour) } else { Cards::NONE }
    }

    pub fn objection(&self, card: Card) -> Option<Objection> {
        Some(match self.table.phase {
            _ if self.playable().contains(card) => return None,
            _ if !self.is_turn() => Objection::NotYourTurn,
            Phase::Drawn => Objection::OnlyTheDrawnCard,
            Phase::Stack { .. } => Objection::DoesNotStack,
            _ if self.bluffs().contains(card) => Objection::HoldsTheColour,
            _ => Objection::DoesNotMatch,
        })
    }

    /// The ways to play one card: several for a wild, and for a 7 with a choice of hands.
    pub fn plays(&self, card: Card) -> impl Iterator<Item = Move> + use<> {
        let swaps = self.table.rules.seven_zero && card.rank() == Rank::Number(7) && self.hand.len() > 1;
        let (me, seats) = (self.seat, self.table.seats);
        let partners = move || {
            (0..seats).filter(move |&seat| swaps != (seat == me)).map(move |seat| swaps.then_some(seat))
        };
        (Colour::ALL.into_iter())
            .filter(move |&colour| card.colour().is_none_or(|own| own == colour))
            .flat_map(move |colour| partners().map(move |swap_with| Move::Play { card, colour, swap_with }))
    }

    pub fn moves(&self) -> Vec<Move> {
        let playable = self.playable();
        let mut moves = Vec::with_capacity(16);
        playable.iter().for_each(|card| moves.extend(self.plays(card)));
        // Nobody is made to bluff.
        let may_decline = !self.table.rules.must_play || (playable - self.bluffs()).is_empty();
        match self.table.phase {
            _ if !self.is_turn() => {}
            Phase::Naming => moves.extend(Colour::ALL.map(Move::Name)),
            Phase::Turn => moves.extend(may_decline.then_some(Move::Draw)),
            Phase::Drawn => moves.extend(may_decline.then_some(Move::Pass)),
            Phase::Stack { suspect, .. } => {
                moves.extend(may_decline.then_some(Move::Draw));
                moves.extend(suspect.map(|_| Move::Challenge));
            }
            Phase::Over { .. } => {}
        }
        moves
    }

    pub fn opponents(&self) -> impl Iterator<Item = Seat> + use<> {
        let me = self.seat;
        (0..self.table.seats).filter(move |&seat| seat != me)
    }

    /// In the deck or in other hands.
    pub fn unseen(&self) -> Cards {
        Cards::ALL - self.hand - self.table.discards - self.table.top
    }
}

//! What one seat can see of a round. Its legal moves follow from that alone.

use serde::{Deserialize, Serialize};

use super::{Card, Cards, Colour, MOST_SEATS, Phase, Rank, Stacking, Tableau};
use crate::model::Seat;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Move {
    /// `colour` is the one in force afterwards. A 7 that swaps hands names a seat.
    Play {
        card: Card,
        colour: Colour,
        swap_with: Option<Seat>,
        /// Others of its rank, which are laid first. One of those must fit the pile.
        #[serde(default, skip_serializing_if = "is_none")]
        under: Cards,
    },
    /// One card by choice, or the whole of a stack.
    Draw,
    /// Keeps the card just drawn.
    Pass,
    Challenge,
    /// For an opening Wild.
    Name(Colour),
}

pub(super) fn is_none(cards: &Cards) -> bool {
    cards.is_empty()
}

impl Move {
    /// Of one card, that swaps no hands.
    pub fn play(card: Card, colour: Colour) -> Self {
        Self::Play { card, colour, swap_with: None, under: Cards::NONE }
    }

    /// The card that it leaves on top.
    pub fn card(self) -> Option<Card> {
        if let Self::Play { card, .. } = self { Some(card) } else { None }
    }

    /// All that it plays.
    pub fn cards(self) -> Cards {
        if let Self::Play { card, under, .. } = self { under | card } else { Cards::NONE }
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
    /// Empty unless partners see each other's.
    pub partners_hand: Cards,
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
        self.plays_over(Cards::NONE, card)
    }

    /// The same, on top of others.
    pub fn plays_over(&self, under: Cards, card: Card) -> impl Iterator<Item = Move> + use<> {
        let (me, table) = (self.seat, self.table);
        let swaps = table.rules.seven_zero && card.rank() == Rank::Number(7) && self.hand != under | card;
        let takers = move || {
            (0..table.seats)
                .filter(move |&seat| swaps != (seat == me) && table.is_in(seat))
                .map(move |seat| swaps.then_some(seat))
        };
        (Colour::ALL.into_iter())
            .filter(move |&colour| card.colour().is_none_or(|own| own == colour))
            .flat_map(move |colour| {
                takers().map(move |swap_with| Move::Play { card, colour, swap_with, under })
            })
    }

    /// The cards that could be played together with this one, if one of them all is laid first that fits. A card that
    /// has just been drawn, or that jumps in, goes alone.
    pub fn mates(&self, card: Card) -> Cards {
        let mates = self.hand & Cards::of_rank(card.rank());
        let may = self.table.rules.several && self.is_turn() && self.table.phase != Phase::Drawn;
        if may && mates.contains(card) && mates.meets(self.playable()) { mates - card } else { Cards::NONE }
    }

    /// Whether it is a play of several cards that may be made. Those are too many for [`Self::moves`] to list.
    pub fn allows_together(&self, chosen: Move) -> bool {
        let Move::Play { card, under, .. } = chosen else { return false };
        (under - self.mates(card)).is_empty()
            && under.meets(self.playable())
            && self.plays_over(under, card).any(|play| play == chosen)
    }

    /// All but the plays of several cards.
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

    pub fn partner(&self) -> Option<Seat> {
        self.table.partner_of(self.seat)
    }

    /// Those that are still in.
    pub fn opponents(&self) -> impl Iterator<Item = Seat> + use<> {
        let (me, table) = (self.seat, self.table);
        (0..table.seats).filter(move |&seat| table.is_in(seat) && !table.are_on_a_side(me, seat))
    }

    /// In the deck or in hidden hands.
    pub fn unseen(&self) -> Cards {
        Cards::ALL - self.hand - self.partners_hand - self.table.discards - self.table.top
    }
}

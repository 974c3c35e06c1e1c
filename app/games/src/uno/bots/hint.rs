//! Hard's move from a player's seat, and what speaks for it.

use super::{Memory, Reason, hard, with_several};
use crate::uno::{Card, Move, Sight, View};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Hint {
    pub chosen: Move,
    pub reason: Reason,
}

impl Hint {
    /// The hint that the viewer has asked for, if any.
    pub fn for_view(view: &View) -> Option<Self> {
        let sight = view.sight().filter(|_| view.wants_hint && view.is_turn())?;
        Some(Self::new(&sight, &Memory::of(sight.seat, view)))
    }

    /// It must be the seat's turn.
    pub fn new(sight: &Sight, memory: &Memory) -> Self {
        let chosen = hard::choose(sight, memory);
        let others: Vec<Move> =
            with_several(sight).into_iter().filter(|&other| !is_same(other, chosen)).collect();
        let reason = match chosen.card() {
            Some(_) if chosen.cards() == sight.hand => Reason::LastCard,
            Some(card) if sight.bluffs().contains(card) => Reason::Bluff,
            Some(_) if others.is_empty() => Reason::OnlyMove,
            None if others.is_empty() => Reason::NothingToPlay,
            _ => reason_among(chosen, &others, sight, memory),
        };
        Self { chosen, reason }
    }

    /// The same move, with the reason that tells it from the one that was played.
    pub fn instead_of(played: Move, sight: &Sight, memory: &Memory) -> Self {
        let chosen = hard::choose(sight, memory);
        Self { chosen, reason: Reason::between(chosen, played, sight, memory) }
    }
}

/// But for which copy of a card is played.
fn is_same(one: Move, other: Move) -> bool {
    let with_first_copy = |chosen| match chosen {
        Move::Play { card, colour, swap_with, under } => {
            Move::Play { card: Card::of(colour, card.rank()), colour, swap_with, under }
        }
        _ => chosen,
    };
    with_first_copy(one) == with_first_copy(other)
}

/// Against the most tempting move that there is a simple reason against: the best play of another card, or else the
/// best of the rest.
fn reason_among(chosen: Move, others: &[Move], sight: &Sight, memory: &Memory) -> Reason {
    let against = |other| Reason::between(chosen, other, sight, memory);
    let is_another_card = |other: &Move| {
        other.card().is_some_and(|card| chosen.card().is_none_or(|own| !own.copies().contains(card)))
    };
    let (cards, rest) = others
        .iter()
        .copied()
        .filter(|&other| against(other) != Reason::NoSimpleOne)
        .partition(is_another_card);
    let rival = hard::best_of(cards, sight, memory).or_else(|| hard::best_of(rest, sight, memory));
    rival.map_or(Reason::NoSimpleOne, against)
}

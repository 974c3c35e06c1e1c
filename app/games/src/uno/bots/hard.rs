//! Plays the move that a trained network scores highest.

use std::sync::LazyLock;

use super::Memory;
use super::features::Position;
use super::network::Network;
use crate::uno::{Move, Sight};

/// Made by `examples/train`.
static POLICY: LazyLock<Network<1>> = LazyLock::new(|| Network::from_bytes(include_bytes!("policy.weights")));

pub fn choose(sight: &Sight, memory: &Memory) -> Move {
    best_of(candidates(sight, memory), sight, memory).expect("a move to make")
}

pub(super) fn best_of(moves: Vec<Move>, sight: &Sight, memory: &Memory) -> Option<Move> {
    if moves.len() < 2 {
        return moves.first().copied();
    }
    let position = Position::new(sight, memory);
    let scored = moves.into_iter().map(|chosen| (POLICY.run(&position.features(chosen)).out[0], chosen));
    scored.max_by(|one, other| one.0.total_cmp(&other.0)).map(|best| best.1)
}

/// The moves that are worth weighing. Two copies of a card are one choice, a last card is always played, and
/// a bluff isn't tried again once it has been caught.
pub fn candidates(sight: &Sight, memory: &Memory) -> Vec<Move> {
    let (mut moves, playable) = (sight.moves(), sight.playable());
    if sight.hand.len() == 1 && !playable.is_empty() {
        moves.truncate(1);
        return moves;
    }
    let was_caught = memory.challenges[sight.seat].0 > 0;
    moves.retain(|chosen| match *chosen {
        Move::Play { card, .. } if was_caught && sight.bluffs().contains(card) => false,
        Move::Play { card, .. } => (playable & card.copies()).iter().next() == Some(card),
        _ => true,
    });
    moves
}

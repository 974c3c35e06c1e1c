//! Plays the move that a trained network scores highest.

use std::sync::LazyLock;

use super::Memory;
use super::features::Position;
use super::network::Network;
use super::options::options;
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

/// The moves that are worth weighing. Two copies of a card are one choice, a hand is always emptied if it can be, and
/// a bluff isn't tried again once it has been caught.
pub fn candidates(sight: &Sight, memory: &Memory) -> Vec<Move> {
    let (mut moves, playable) = (options(sight), sight.playable());
    if let Some(&last) = moves.iter().find(|chosen| chosen.cards() == sight.hand) {
        return vec![last];
    }
    let is_bluff = |chosen: &Move| chosen.card().is_some_and(|card| sight.bluffs().contains(card));
    // A bluff can be the only way to spare a partner.
    let shuns_bluffs = memory.challenges[sight.seat].0 > 0 && !moves.iter().all(is_bluff);
    moves.retain(|chosen| match *chosen {
        _ if shuns_bluffs && is_bluff(chosen) => false,
        Move::Play { card, under, .. } if under.is_empty() => {
            (playable & card.copies()).iter().next() == Some(card)
        }
        _ => true,
    });
    moves
}

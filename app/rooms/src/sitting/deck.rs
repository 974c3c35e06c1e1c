//! A game of Match Me that is played with a deck.

use std::cmp::Reverse;

use games::deck::Pair;
use games::model::Seat;

use super::Sitting;
use crate::{DeckScene, Missed};

/// How many of the most missed pairs a result names.
const MOST_NAMED: usize = 5;

impl Sitting {
    pub(super) fn is_spread_valid(&self) -> bool {
        let boards = self.game.contest().boards();
        self.spread
            .as_ref()
            .is_none_or(|spread| boards.iter().all(|board| spread.is_valid_for(board.state())))
    }

    pub fn dealt_pairs(&self) -> &[Pair] {
        self.spread.as_ref().map_or(&[], |spread| spread.pairs())
    }

    /// Of this seat's board, or of the one that all share.
    pub(super) fn deck_scene(&self, whose: Seat) -> Option<DeckScene> {
        let (spread, boards) = (self.spread.as_ref()?, self.game.contest().boards());
        let board = boards.get(whose).or(boards.first())?;
        Some(DeckScene { shown: spread.shown(board.state()), missed: self.most_missed.clone() })
    }

    /// For a game that has just ended.
    pub fn fix_most_missed(&mut self) -> Vec<Missed> {
        let Some(spread) = &self.spread else { return Vec::new() };
        let mut missed: Vec<_> =
            spread.pairs().iter().map(|pair| Missed { pair: pair.clone(), count: 0 }).collect();
        for board in self.game.contest().boards() {
            for (missed, times) in missed.iter_mut().zip(spread.misses(&board.clone().into())) {
                missed.count += if self.kind.has_turns() { times } else { times.min(1) };
            }
        }
        missed.retain(|missed| missed.count > 0);
        missed.sort_by_key(|missed| Reverse(missed.count));
        missed.truncate(MOST_NAMED);
        self.most_missed.clone_from(&missed);
        missed
    }
}

//! Which pairs a deck deals next: those that were missed, and then those that have waited longest.

use serde::{Deserialize, Serialize};

use super::{Deck, DeckId, MOST_PAIRS, Pair, Spread, fingerprint};
use crate::Seed;
use crate::random::{Random, Stream};
use crate::save::Saved;

const MOST_DECKS: usize = 200;

/// Of one deck's games. It knows a pair by its fingerprint, so that editing the others changes nothing.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Memory {
    /// The latest last.
    dealt: Vec<u32>,
    missed: Vec<u32>,
}

/// Puts it last, or takes it out.
fn note(list: &mut Vec<u32>, pair: u32, is_in: bool) {
    list.retain(|&other| other != pair);
    list.extend(is_in.then_some(pair));
    list.drain(..list.len().saturating_sub(MOST_PAIRS));
}

impl Memory {
    /// Of a playable deck.
    pub fn choose(&mut self, deck: &Deck, count: usize, seed: &Seed) -> Spread {
        let prints: Vec<_> = deck.pairs.iter().map(fingerprint).collect();
        let mut order: Vec<_> = (0..prints.len()).collect();
        Random::new(seed, Stream::Pairs).shuffle(&mut order);
        order.sort_by_cached_key(|&pair| self.dealt.iter().position(|&print| print == prints[pair]));
        // One place is always left for another pair, so that no game is the last one over again.
        let missed = order.iter().copied().filter(|&pair| self.missed.contains(&prints[pair]));
        let first: Vec<_> = missed.take(count.saturating_sub(1)).collect();
        order.retain(|pair| !first.contains(pair));
        let spread = Spread::choose(deck, count, first.into_iter().chain(order));
        spread.pairs().iter().for_each(|pair| note(&mut self.dealt, fingerprint(pair), true));
        spread
    }

    pub fn note_result(&mut self, pair: &Pair, was_missed: bool) {
        // A link's seed deals without this memory.
        note(&mut self.dealt, fingerprint(pair), true);
        note(&mut self.missed, fingerprint(pair), was_missed);
    }
}

/// Of the decks that were played last, the latest last.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Practice(Vec<(DeckId, Memory)>);

impl Practice {
    pub fn of(&mut self, deck: DeckId) -> &mut Memory {
        let place = self.0.iter().position(|known| known.0 == deck);
        let memory = place.map(|place| self.0.remove(place).1).unwrap_or_default();
        self.0.drain(..self.0.len().saturating_sub(MOST_DECKS - 1));
        &mut self.0.push_mut((deck, memory)).1
    }

    /// A pair that either has missed comes back.
    pub fn merge(&mut self, other: Self) {
        for (deck, theirs) in other.0.into_iter().rev() {
            if let Some((_, own)) = self.0.iter_mut().find(|known| known.0 == deck) {
                let new: Vec<_> =
                    theirs.missed.into_iter().filter(|pair| !own.missed.contains(pair)).collect();
                own.missed.extend(new.into_iter().take(MOST_PAIRS.saturating_sub(own.missed.len())));
            } else if self.0.len() < MOST_DECKS {
                self.0.insert(0, (deck, theirs));
            }
        }
    }
}

impl Saved for Practice {
    const VERSION: u32 = 1;
}

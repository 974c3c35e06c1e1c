//! Random numbers that a seed fixes for good.
//!
//! Only ChaCha's raw words come from a library. Sampling and shuffling are written here because
//! `rand` may change its own between versions, which would change what a shared link deals.

use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

use crate::Seed;

/// What the numbers are for. Streams are independent, and their numbers are part of the format.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Stream {
    Deal = 0,
    Bonus = 1,
    Pads = 2,
    Bots = 3,
    /// Which of a deck's pairs are dealt.
    Pairs = 4,
}

/// One of a seed's streams.
#[derive(Clone, Debug)]
pub struct Random(ChaCha8Rng);

impl Random {
    pub(crate) fn new(seed: &Seed, stream: Stream) -> Self {
        let mut generator = ChaCha8Rng::from_seed(seed.key());
        generator.set_stream(stream as u64);
        Self(generator)
    }

    /// Goes on from an earlier [`Self::position`], so that a save needs only a count.
    pub(crate) fn resumed(seed: &Seed, stream: Stream, position: u32) -> Self {
        let mut random = Self::new(seed, stream);
        random.0.set_word_pos(position.into());
        random
    }

    pub(crate) fn position(&self) -> u32 {
        self.0.get_word_pos() as u32
    }

    /// The stream's coin toss number `index`.
    pub(crate) fn toss(seed: &Seed, stream: Stream, index: u32) -> bool {
        Self::resumed(seed, stream, index).0.next_u32() & 1 == 1
    }

    /// Uniform in `0..bound`. Words past the last whole multiple are redrawn, to leave no bias.
    pub fn below(&mut self, bound: u32) -> u32 {
        let fair_limit = u32::MAX - u32::MAX % bound;
        loop {
            let word = self.0.next_u32();
            if word < fair_limit {
                return word % bound;
            }
        }
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last as u32 + 1) as usize);
        }
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeMap;

    use super::*;
    use crate::contract::chi_square;

    #[test]
    fn every_order_of_a_shuffle_is_equally_likely() {
        let mut counts = BTreeMap::new();
        for deal in 0..24_000 {
            let mut cards = [0, 1, 2, 3];
            Random::new(&Seed::new(&deal.to_string()), Stream::Deal).shuffle(&mut cards);
            *counts.entry(cards).or_insert(0) += 1;
        }
        let counts: Vec<u32> = counts.into_values().collect();
        assert_eq!(counts.len(), 24);
        // The 99.9th percentile for 23 degrees of freedom.
        assert!(chi_square(&counts) < 49.7);
    }

    #[test]
    fn a_huge_bound_does_not_favour_low_numbers() {
        let mut random = Random::new(&Seed::new("bias"), Stream::Deal);
        let mut thirds = [0; 3];
        for _ in 0..3_000 {
            thirds[(random.below(3 << 30) >> 30) as usize] += 1;
        }
        // The 99.9th percentile for 2 degrees of freedom.
        assert!(chi_square(&thirds) < 13.8);
    }
}

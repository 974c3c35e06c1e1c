//! How many real choices a player had, and how many of them were good.

use std::ops::Add;

use super::Judgement;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Choices {
    pub real: u32,
    pub good: u32,
}

impl Choices {
    /// Fewer real choices say nothing about a player.
    const FEWEST: u32 = 2;
    /// The share of them, in per cent, that must be good for one star, two and three.
    const SHARES: [u32; 3] = [60, 80, 90];

    pub fn of(moves: &[(usize, Judgement)]) -> Self {
        let real = || moves.iter().filter(|(_, judgement)| judgement.is_real_choice);
        let good = real().filter(|(_, judgement)| judgement.slip.is_none());
        Self { real: real().count() as u32, good: good.count() as u32 }
    }

    pub fn are_too_few(self) -> bool {
        self.real < Self::FEWEST
    }

    /// Whether the review may say "well played".
    pub fn are_all_good(self) -> bool {
        !self.are_too_few() && self.good == self.real
    }

    /// The good ones that earn one star, two and three. Each star takes one more, so two lucky moves earn no more
    /// than two.
    pub fn needed(self) -> [u32; 3] {
        std::array::from_fn(|star| (Self::SHARES[star] * self.real).div_ceil(100).max(star as u32 + 1))
    }
}

impl Add for Choices {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self { real: self.real + other.real, good: self.good + other.good }
    }
}

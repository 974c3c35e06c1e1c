//! A rating for solo play, on Elo's scale. It is worked out from the records and never stored, so it is the same
//! wherever they are merged.

use super::{Category, Level};
use crate::Seed;
use crate::records::Records;

/// Before any game: as strong as Easy.
const FIRST_RATING: u32 = 1_000;
/// The most that one game moves a rating.
const STEP: f32 = 32.0;
/// A lead of so many multiplies the odds of winning a round for two by e.
const SCALE: f32 = 173.7;
/// How much of a lead tells at a table of 2 seats, 3, and so on. The more seats, the more luck.
const WEIGHTS: [f32; 9] = [1.0, 0.62, 0.47, 0.38, 0.32, 0.28, 0.25, 0.23, 0.21];
/// And the more rounds, the less.
const MATCH_WEIGHT: f32 = 1.5;

impl Level {
    /// From the tournaments in `docs/bots.md`.
    pub fn rating(self) -> u32 {
        match self {
            Self::Easy => FIRST_RATING,
            Self::Medium => 1_085,
            Self::Hard => 1_240,
        }
    }
}

impl Category {
    /// For a player of this rating. None for a game that isn't rated.
    pub fn chance_of_winning(self, rating: f32) -> Option<f32> {
        let alike = self.level.map(|own| Level::ALL.map(|level| if level == own { self.bots } else { 0 }));
        let lineup =
            self.mix.or(alike).filter(|_| self.people == 1 && !self.hinted && !self.has_partners())?;
        let weight = WEIGHTS.get(self.bots.checked_sub(1)?)? * if self.is_match { MATCH_WEIGHT } else { 1.0 };
        let odds_against = |(level, count): (Level, usize)| {
            count as f32 * (weight * (level.rating() as f32 - rating) / SCALE).exp()
        };
        Some(1.0 / (1.0 + Level::ALL.into_iter().zip(lineup).map(odds_against).sum::<f32>()))
    }
}

impl Records<Category> {
    /// Each rated game's deal, and the rating after it. Whoever plays a deal again knows its cards, so it counts once.
    fn rated_games(&self) -> Vec<(u32, u32)> {
        let (mut rating, mut deals, mut rated) = (FIRST_RATING as f32, Vec::new(), Vec::new());
        for (deal, category, won) in self.outcomes() {
            let chance = category.and_then(|category| category.chance_of_winning(rating));
            if let Some(chance) = chance.filter(|_| !deals.contains(&deal)) {
                rating += STEP * (f32::from(u8::from(won)) - chance);
                rated.push((deal, (rating + 0.5) as u32));
            }
            deals.push(deal);
        }
        rated
    }

    /// The first rating, and then the one after each rated game.
    pub fn ratings(&self) -> Vec<u32> {
        [FIRST_RATING].into_iter().chain(self.rated_games().into_iter().map(|game| game.1)).collect()
    }

    /// The ratings before and after the latest game of this deal, if that was rated.
    pub fn rating_change(&self, seed: &Seed) -> Option<[u32; 2]> {
        let (deal, rated) = (seed.fingerprint(), self.rated_games());
        let place = rated.iter().position(|game| game.0 == deal)?;
        let before = place.checked_sub(1).map_or(FIRST_RATING, |before| rated[before].1);
        (self.outcomes().filter(|outcome| outcome.0 == deal).count() == 1).then_some([before, rated[place].1])
    }
}

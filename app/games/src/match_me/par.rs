//! What perfect memory takes on a deal, and the stars for coming near it.

use serde::{Deserialize, Serialize};

/// In moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Par(pub u32);

impl Par {
    /// Perfect memory turns unseen cards in the order of `flips`, so that it has the player's own luck.
    pub(super) fn of(
        cards: usize,
        fit: impl Fn(usize, usize) -> bool,
        flips: impl Iterator<Item = usize>,
    ) -> Self {
        let mut order = Vec::new();
        for card in flips.chain(0..cards) {
            if !order.contains(&card) {
                order.push(card);
            }
        }
        let take_twin = |known: &mut Vec<usize>, card| {
            known.iter().position(|&other| fit(card, other)).map(|place| known.swap_remove(place)).is_some()
        };
        let (mut unseen, mut known, mut moves) = (order.into_iter(), Vec::new(), 0);
        while let Some(first) = unseen.next() {
            moves += 1;
            if !take_twin(&mut known, first)
                && let Some(second) = unseen.next().filter(|&second| !fit(first, second))
            {
                // A twin that turns up second takes a move of its own.
                if take_twin(&mut known, second) {
                    moves += 1
                } else {
                    known.push(second)
                }
                known.push(first);
            }
        }
        Self(moves)
    }

    /// The most moves that earn two stars, and three. Any win earns one.
    pub fn limits(self) -> [u32; 2] {
        [17, 12].map(|tenths| self.0.saturating_mul(tenths) / 10)
    }

    pub fn stars(self, won: bool, moves: u32) -> u8 {
        u8::from(won) * (1 + self.limits().into_iter().filter(|&most| moves <= most).count() as u8)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Seed;
    use crate::match_me::{Difficulty, MatchMeState, Settings};
    use crate::model::Rules;

    /// Velleman and Warrington, "What to expect in a game of memory" (2013): about 1.61 moves for each pair.
    #[test]
    fn its_mean_is_the_known_one() {
        for difficulty in [Difficulty::Classic, Difficulty::Expert] {
            let par = |deal: u32| {
                let game = MatchMeState::deal(
                    Settings { difficulty, ..Settings::default() },
                    Seed::new(&deal.to_string()),
                );
                game.par(std::iter::empty()).0
            };
            let (mean, ln_4) = (f64::from((0..4_000).map(par).sum::<u32>()) / 4_000.0, 4f64.ln());
            let known = (3.0 - ln_4) * difficulty.pairs() as f64 + 7.0 / 8.0 - ln_4;
            assert!((mean - known).abs() < 0.05, "{mean} against {known}");
        }
    }

    #[test]
    fn it_follows_the_players_own_order() {
        let fit = |one, other| one % 3 == other % 3;
        assert_eq!(Par::of(6, fit, [0, 3, 1, 4].into_iter()), Par(3));
        assert_eq!(Par::of(6, fit, [0, 1, 0, 1, 2, 3].into_iter()), Par(5));
    }

    #[test]
    fn stars_go_by_the_moves_of_a_win() {
        assert_eq!([14, 15, 20, 21].map(|moves| Par(12).stars(true, moves)), [3, 2, 2, 1]);
        assert_eq!(Par(12).stars(false, 9), 0);
    }

    #[test]
    fn the_limits_are_the_stated_multiples_of_any_par() {
        for (par, moves) in (1..60).flat_map(|par| (par..2 * par).map(move |moves| (par, moves))) {
            let stated = 1 + u8::from(10 * moves <= 17 * par) + u8::from(10 * moves <= 12 * par);
            assert_eq!(Par(par).stars(true, moves), stated, "{moves} moves at par {par}");
        }
    }
}

//! The tables that training is spread over.

use games::uno::arena::{Player, Random};
use games::uno::{HouseRules, Level, Stacking};

#[derive(Clone, Copy)]
pub struct Tableau {
    pub rules: HouseRules,
    pub seats: usize,
    /// Hard is the learner itself.
    pub against: Player,
    /// Where there are teams.
    pub partner: Player,
}

const SWITCHES: [fn(&mut HouseRules); 9] = [
    |rules| rules.is_match = true,
    |rules| rules.stacking = Stacking::Off,
    |rules| rules.stacking = Stacking::Mixed,
    |rules| rules.challenges = true,
    |rules| rules.seven_zero = true,
    |rules| rules.jump_in = true,
    |rules| rules.draw_until_playable = true,
    |rules| rules.must_play = true,
    |rules| rules.several = true,
];

/// Each with its share.
fn weighted<T: Copy>(random: &mut Random, choices: &[(T, u32)]) -> T {
    let mut left = random.below(choices.iter().map(|choice| choice.1).sum());
    let is_it = |&&(_, share): &&(T, u32)| left.checked_sub(share).map(|rest| left = rest).is_none();
    choices.iter().find(is_it).expect("a number below the total").0
}

impl Tableau {
    pub fn pick(random: &mut Random) -> Self {
        let [easy, medium, hard] = Level::ALL.map(Player::Bot);
        let mut rules = HouseRules::QUICK;
        match random.below(20) {
            0..11 => {}
            11 => rules.is_match = true,
            12 => rules.several = true,
            13..17 => SWITCHES[random.below(9) as usize](&mut rules),
            17 => SWITCHES.iter().for_each(|switch| {
                if random.below(8) > 0 {
                    switch(&mut rules)
                }
            }),
            _ => SWITCHES.iter().for_each(|switch| {
                if random.below(3) == 0 {
                    switch(&mut rules)
                }
            }),
        }
        let (large, is_quick) = (5 + random.below(6) as usize, rules == HouseRules::QUICK);
        let seats = match is_quick {
            true => weighted(random, &[(2, 22), (3, 6), (4, 65), (large, 7)]),
            false => weighted(random, &[(2, 40), (3, 6), (4, 49), (large, 5)]),
        };
        // Every seat of a game against itself is learnt from, so few such games are needed.
        let against = match is_quick {
            true => weighted(random, &[(easy, 27), (Player::Rule, 48), (medium, 21), (hard, 4)]),
            false => weighted(random, &[(easy, 14), (Player::Rule, 6), (medium, 75), (hard, 5)]),
        };
        let table = Self {
            rules,
            seats,
            against,
            partner: weighted(random, &[(hard, 50), (Player::Rule, 25), (medium, 25)]),
        };
        let (pairs, open_hands) =
            (weighted(random, &[(2, 82), (3, 12), (4, 3), (5, 3)]), random.below(4) == 0);
        match random.below(100) {
            0..12 => {
                Self { rules: HouseRules { teams: true, open_hands, ..rules }, seats: 2 * pairs, ..table }
            }
            12..17 => Self {
                rules: HouseRules { play_on: true, ..rules },
                seats: weighted(random, &[(3, 30), (4, 50), (large, 20)]),
                ..table
            },
            _ => table,
        }
    }

    /// The output of the value network that has the odds at this table.
    pub fn output(&self) -> usize {
        if let Player::Bot(level) = self.against { level as usize } else { Level::ALL.len() }
    }
}

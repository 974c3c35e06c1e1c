//! The tables that training is spread over.

use games::uno::arena::{Player, Random};
use games::uno::{HouseRules, Level, Stacking};

#[derive(Clone, Copy, PartialEq)]
pub struct Tableau {
    pub rules: HouseRules,
    pub seats: usize,
    /// Hard is the learner itself.
    pub against: Player,
}

const SWITCHES: [fn(&mut HouseRules); 8] = [
    |rules| rules.stacking = Stacking::Off,
    |rules| rules.stacking = Stacking::Mixed,
    |rules| rules.challenges = true,
    |rules| rules.seven_zero = true,
    |rules| rules.jump_in = true,
    |rules| rules.draw_until_playable = true,
    |rules| rules.must_play = true,
    |rules| rules.to_500 = true,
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
            0..12 => {}
            12..17 => SWITCHES[random.below(8) as usize](&mut rules),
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
        Self { rules, seats, against }
    }

    /// The output of the value network that has the odds at this table.
    pub fn output(&self) -> usize {
        if let Player::Bot(level) = self.against { level as usize } else { Level::ALL.len() }
    }
}

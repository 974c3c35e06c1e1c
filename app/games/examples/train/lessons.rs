//! What the two networks take from one seat's round.

use games::uno::arena::{Arena, Random};
use games::uno::bots::features::{Features, Position};
use games::uno::bots::hard::candidates;
use games::uno::bots::network::Pass;
use games::uno::bots::value::{OUTPUTS, logistic};
use games::uno::{Move, Seat};

use crate::learner::{Learner, uniform};
use crate::tables::Tableau;

/// How far a move is judged by what really followed, and not by the next estimate.
const LAMBDA: f32 = 0.5;
/// How far what really happened corrects the value network's word to the policy. All of it would be mostly noise.
const CORRECTION: f32 = 0.6;
/// How often any move at all is tried, so that the review can put a worth on bad ones too.
const WHIM: f32 = 0.03;
/// A move with less chance than this isn't worth the time to value.
const UNLIKELY: f32 = 0.0005;
/// A push that is smaller than this is made at this size, and that much less often.
const SLIGHT: f32 = 0.003;
/// The output for what a match's points add to a round's win or loss.
const POINTS: usize = OUTPUTS - 1;

pub struct Model {
    pub policy: Learner<1>,
    pub value: Learner<OUTPUTS>,
    /// Keeps every move in use early on.
    pub curiosity: f32,
    /// The chance of winning that declining a play must gain, once a round has run for [`LONG`] moves.
    pub impatience: f32,
}

const LONG: f32 = 60.0;

/// One choice, kept until its round has ended.
pub struct Decision {
    candidates: Vec<Candidate>,
    chosen: usize,
    is_whim: bool,
}

struct Candidate {
    action: Move,
    features: Features,
    /// None for a forced move.
    pass: Option<Pass<1>>,
    chance: f32,
    cost: f32,
}

impl Decision {
    pub fn action(&self) -> Move {
        self.candidates[self.chosen].action
    }
}

impl Model {
    pub fn decide(&self, arena: &mut Arena, seat: Seat, random: &mut Random) -> Decision {
        let age = (arena.moves.len() as f32 / LONG).min(2.0);
        let (sight, memory) = arena.knowledge(seat);
        let (position, moves) = (Position::new(&sight, memory), candidates(&sight, memory));
        let could_play = !(sight.playable() - sight.bluffs()).is_empty();
        let cost = self.impatience * age * age * 4.0 / (sight.table.seats * sight.table.seats) as f32;
        let candidate = |&action: &Move| {
            let features = position.features(action);
            let pass = (moves.len() > 1).then(|| self.policy.network.run(&features));
            let declines = could_play && matches!(action, Move::Draw | Move::Pass);
            Candidate { action, features, pass, chance: 0.0, cost: if declines { cost } else { 0.0 } }
        };
        let mut candidates: Vec<Candidate> = moves.iter().map(candidate).collect();
        let score = |candidate: &Candidate| candidate.pass.as_ref().map_or(0.0, |pass| pass.out[0]);
        let best = candidates.iter().map(score).fold(f32::MIN, f32::max);
        candidates
            .iter_mut()
            .for_each(|candidate| candidate.chance = (score(candidate) - best).max(-20.0).exp());
        let total: f32 = candidates.iter().map(|candidate| candidate.chance).sum();
        candidates.iter_mut().for_each(|candidate| candidate.chance /= total);

        let (is_whim, mut left) = (uniform(random) < WHIM, uniform(random));
        let chosen = candidates.iter().position(|candidate| {
            left -= if is_whim { 1.0 / moves.len() as f32 } else { candidate.chance };
            left < 0.0
        });
        Decision { chosen: chosen.unwrap_or(0), candidates, is_whim }
    }

    /// The value network learns what followed each move that was made. The policy is pushed towards each move
    /// by how far the value network, corrected by what really happened, puts it above the others.
    pub fn learn(
        &mut self,
        table: &Tableau,
        decisions: &[Decision],
        won: bool,
        points: f32,
        random: &mut Random,
    ) {
        let counts_points = f32::from(table.rules.to_500);
        let mut targets = [f32::from(won), points];
        for Decision { candidates, chosen, is_whim } in decisions.iter().rev() {
            let read =
                |pass: &Pass<OUTPUTS>| [logistic(pass.out[table.output()]), counts_points * pass.out[POINTS]];
            let pass = self.value.network.run(&candidates[*chosen].features);
            let value = |(place, candidate): (usize, &Candidate)| match place == *chosen
                || candidate.chance < UNLIKELY
            {
                true => read(&pass),
                false => read(&self.value.network.run(&candidate.features)),
            };
            let values: Vec<[f32; 2]> = candidates.iter().enumerate().map(value).collect();
            let mean = |of: &dyn Fn(usize) -> f32| -> f32 {
                candidates.iter().enumerate().map(|(place, candidate)| candidate.chance * of(place)).sum()
            };
            let surprises = [0, 1].map(|part| targets[part] - values[*chosen][part]);
            let mut pushes = [0.0; OUTPUTS];
            (pushes[table.output()], pushes[POINTS]) = (surprises[0], 0.25 * surprises[1]);
            self.value.push(&candidates[*chosen].features, &pass, pushes);

            let worth = |place: usize| {
                let Candidate { chance, cost, .. } = candidates[place];
                values[place][0] + values[place][1] - cost - self.curiosity * chance.ln()
            };
            let (expected, surprise) =
                (mean(&worth), if *is_whim { 0.0 } else { CORRECTION * (surprises[0] + surprises[1]) });
            for (place, Candidate { features, pass, chance, .. }) in candidates.iter().enumerate() {
                let push =
                    chance * (worth(place) - expected) + (f32::from(place == *chosen) - chance) * surprise;
                if let Some(pass) = pass.as_ref().filter(|_| push.abs() > SLIGHT * uniform(random)) {
                    self.policy.push(features, pass, [push.abs().max(SLIGHT).copysign(push)]);
                }
            }
            targets = [0, 1].map(|part| mean(&|place| values[place][part]) + LAMBDA * surprises[part]);
        }
    }
}

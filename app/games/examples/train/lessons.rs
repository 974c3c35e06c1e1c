//! What the two networks take from one seat's round.

use games::uno::arena::{Arena, Random};
use games::uno::bots::features::{Features, Position};
use games::uno::bots::hard::candidates;
use games::uno::bots::network::Pass;
use games::uno::bots::value::{OUTPUTS, logistic, within_reach};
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
    /// The success that a value of 1 stands for.
    reach: f32,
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
        // A match is won by the large hands that a patient round leaves the others with.
        let impatience = if sight.table.rules.is_match { self.impatience / 10.0 } else { self.impatience };
        let cost = impatience * age * age * 4.0 / sight.table.seats_in().pow(2) as f32;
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
        Decision { chosen: chosen.unwrap_or(0), candidates, is_whim, reach: within_reach(&sight.table) }
    }

    /// The value network learns what followed each move that was made. The policy is pushed towards each move
    /// by how far the value network, corrected by what really happened, puts it above the others.
    pub fn learn(&mut self, table: &Tableau, decisions: &[Decision], success: f32, random: &mut Random) {
        let mut target = success;
        for Decision { candidates, chosen, is_whim, reach } in decisions.iter().rev() {
            let read = |pass: &Pass<OUTPUTS>| logistic(pass.out[table.output()]);
            let pass = self.value.network.run(&candidates[*chosen].features);
            let value = |(place, candidate): (usize, &Candidate)| match place == *chosen
                || candidate.chance < UNLIKELY
            {
                true => read(&pass),
                false => read(&self.value.network.run(&candidate.features)),
            };
            let values: Vec<f32> = candidates.iter().enumerate().map(value).collect();
            let mean = |of: &dyn Fn(usize) -> f32| -> f32 {
                candidates.iter().enumerate().map(|(place, candidate)| candidate.chance * of(place)).sum()
            };
            let surprise = target / reach - values[*chosen];
            let mut pushes = [0.0; OUTPUTS];
            pushes[table.output()] = surprise;
            self.value.push(&candidates[*chosen].features, &pass, pushes);

            let worth = |place: usize| {
                let Candidate { chance, cost, .. } = candidates[place];
                values[place] - cost - self.curiosity * chance.ln()
            };
            let (expected, correction) = (mean(&worth), if *is_whim { 0.0 } else { CORRECTION * surprise });
            for (place, Candidate { features, pass, chance, .. }) in candidates.iter().enumerate() {
                let push =
                    chance * (worth(place) - expected) + (f32::from(place == *chosen) - chance) * correction;
                if let Some(pass) = pass.as_ref().filter(|_| push.abs() > SLIGHT * uniform(random)) {
                    self.policy.push(features, pass, [push.abs().max(SLIGHT).copysign(push)]);
                }
            }
            target = reach * (mean(&|place| values[place]) + LAMBDA * surprise);
        }
    }
}

//! Trains Hard's network by policy gradient. `docs/bots.md` has the method and the command.

mod learner;

use std::path::PathBuf;

use clap::Parser;
use games::Seed;
use games::uno::arena::{Arena, Player, Random};
use games::uno::bots::features::{Features, Position};
use games::uno::bots::network::{Network, Pass};
use games::uno::{HouseRules, Level, Move};
use learner::{Learner, uniform};

const GAMES_PER_STEP: u32 = 600;
const RATE: f32 = 0.0025;
/// How far a move is judged by what really followed, and not by the critic's next estimate.
const LAMBDA: f32 = 0.5;
/// What a win is still worth for each move that it takes, with two, three and four seats. Without
/// this, the learner finds that hoarding cards pays, and drags rounds out.
const PATIENCE: [f32; 3] = [0.995, 0.997, 0.999];
/// Keeps every move in use early on.
const CURIOSITY: f32 = 0.002;

/// Trains the Hard UNO bot's weights, on one core.
#[derive(Parser)]
struct Options {
    #[arg(long, default_value_t = 12_000_000)]
    games: u32,
    #[arg(long, default_value = "app/games/src/uno/bots/hard.weights")]
    out: PathBuf,
}

/// One choice, kept until its game has ended.
struct Decision {
    candidates: Vec<Candidate>,
    chosen: usize,
}

struct Candidate {
    action: Move,
    features: Features,
    pass: Pass,
    chance: f32,
}

fn decide(actor: &Network, arena: &mut Arena) -> Decision {
    let (sight, memory) = arena.mover();
    let position = Position::new(&sight, memory);
    let mut candidates: Vec<Candidate> = Vec::new();
    for action in sight.moves() {
        let features = position.features(action);
        // Two copies of a card are one choice.
        if candidates.iter().all(|other| other.features != features) {
            candidates.push(Candidate { action, pass: actor.run(&features), features, chance: 0.0 });
        }
    }
    let best = candidates.iter().map(|candidate| candidate.pass.score).fold(f32::MIN, f32::max);
    let weight = |candidate: &Candidate| (candidate.pass.score - best).max(-20.0).exp();
    let total: f32 = candidates.iter().map(weight).sum();
    candidates.iter_mut().for_each(|candidate| candidate.chance = weight(candidate) / total);
    let mut left = uniform(&mut arena.choices);
    let chosen = candidates.iter().position(|candidate| {
        left -= candidate.chance;
        left < 0.0
    });
    Decision { chosen: chosen.unwrap_or(0), candidates }
}

/// The critic estimates the chance of winning after a move, and learns it from what followed. The
/// actor is pushed towards each move by how far the critic, corrected by what really happened to
/// the move that was made, puts it above the others.
fn learn(
    actor: &mut Learner,
    critic: &mut Learner,
    decisions: &[Decision],
    won: bool,
    curiosity: f32,
    patience: f32,
) {
    let mut target = f32::from(won);
    for Decision { candidates, chosen } in decisions.iter().rev() {
        let passes: Vec<Pass> =
            candidates.iter().map(|candidate| critic.network.run(&candidate.features)).collect();
        let values: Vec<f32> = passes.iter().map(|pass| 1.0 / (1.0 + (-pass.score).exp())).collect();
        let expected: f32 =
            candidates.iter().zip(&values).map(|(candidate, value)| candidate.chance * value).sum();
        let entropy: f32 = candidates.iter().map(|candidate| -candidate.chance * candidate.chance.ln()).sum();
        let surprise = target - values[*chosen];
        critic.push(&candidates[*chosen].features, &passes[*chosen], surprise);
        for (place, (Candidate { features, pass, chance, .. }, value)) in
            candidates.iter().zip(&values).enumerate()
        {
            let push = chance * (value - expected - curiosity * (chance.ln() + entropy))
                + (f32::from(place == *chosen) - chance) * surprise;
            if push.abs() > 1e-5 {
                actor.push(features, pass, push);
            }
        }
        target = patience * (expected + LAMBDA * surprise);
    }
}

/// `None` is the learner itself.
fn pick_table(random: &mut Random) -> (usize, Option<Player>) {
    let seats = [2, 2, 3, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4][random.below(16) as usize];
    let opponent = match random.below(20) {
        0..8 => Some(Player::Random),
        8..17 => Some(Player::Rule),
        17..19 => Some(Player::Bot(Level::Medium)),
        _ => None,
    };
    (seats, opponent)
}

fn main() -> std::io::Result<()> {
    let Options { games, out } = Options::parse();
    let mut random = Arena::new(HouseRules::QUICK, 2, &Seed::new("training")).choices;
    let (mut actor, mut critic) = (Learner::new(&mut random), Learner::new(&mut random));
    // Wins, games and moves against `random`, by the number of seats.
    let mut tally = [(0, 0, 0); 5];

    for game in 1..=games {
        let (seats, opponent) = pick_table(&mut random);
        let me = random.below(seats as u32) as usize;
        let mut arena = Arena::new(HouseRules::QUICK, seats, &Seed::new(&format!("training/{game}")));
        let mut decisions: Vec<Vec<Decision>> = (0..seats).map(|_| Vec::new()).collect();
        // Early on, the learner can draw for ever.
        for _ in 0..1_000 {
            if arena.round.winner().is_some() {
                break;
            }
            let seat = arena.mover().0.seat;
            let action = match opponent.filter(|_| seat != me) {
                Some(player) => arena.choice_of(player),
                None => {
                    let decision = decide(&actor.network, &mut arena);
                    let action = decision.candidates[decision.chosen].action;
                    decisions[seat].push(decision);
                    action
                }
            };
            arena.make(action);
        }

        let left = 1.0 - game as f32 / games as f32;
        for (seat, decisions) in decisions.iter().enumerate() {
            learn(
                &mut actor,
                &mut critic,
                decisions,
                arena.round.winner() == Some(seat),
                CURIOSITY * left * left,
                PATIENCE[seats - 2],
            );
        }
        if game % GAMES_PER_STEP == 0 {
            actor.step(RATE * left);
            critic.step(RATE * left);
        }
        if opponent == Some(Player::Random) {
            let (wins, played, moves) = &mut tally[seats];
            *wins += usize::from(arena.round.winner() == Some(me));
            *played += 1;
            *moves += decisions[me].len();
        }
        if game % games.div_ceil(40) == 0 {
            let [two, four] = [tally[2], tally[4]].map(|(wins, played, moves)| {
                format!("{:.1}% in {} moves", 100.0 * wins as f64 / played as f64, moves / played.max(1))
            });
            eprintln!("{game} games: against random, {two} with two seats and {four} with four");
            tally = [(0, 0, 0); 5];
        }
    }
    std::fs::write(out, actor.to_bytes())
}

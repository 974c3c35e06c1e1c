//! Trains Hard's two networks. `docs/bots.md` has the method and the command.

mod learner;
mod lessons;
mod steps;
mod tables;

use std::fs;
use std::path::PathBuf;

use clap::Parser;
use games::Seed;
use games::uno::arena::{Arena, Player, Random};
use games::uno::bots::network::Network;
use games::uno::{HouseRules, Level, Seat};
use learner::Learner;
use lessons::{Decision, Model};
use tables::Tableau;

const GAMES_PER_STEP: u32 = 600;
const RATE: f32 = 0.007;
/// At the start, and a tenth of it at the end.
const CURIOSITY: f32 = 0.004;
/// Impatience is tuned as training goes, so that one Quick round in twenty, for two against `rule`, is longer than this.
const PACED: usize = 120;
/// Early on, the learner can draw for ever.
const LONGEST: usize = 600;

/// Trains the Hard UNO bot's weights, on one core.
#[derive(Parser)]
struct Options {
    #[arg(long, default_value_t = 16_000_000)]
    games: u32,
    /// The folder for policy.weights and value.weights
    #[arg(long, default_value = "app/games/src/uno/bots")]
    out: PathBuf,
    /// Go on from the weights that are in that folder, on other deals, with steps of this share of the full size
    #[arg(long, value_name = "SHARE")]
    resume: Option<f32>,
}

fn play_and_learn(model: &mut Model, table: &Tableau, seed: &Seed, random: &mut Random) -> (Arena, Seat) {
    let (hard, me) = (Player::Bot(Level::Hard), random.below(table.seats as u32) as usize);
    let mut players = Arena::seating(hard, me, table.against, table.seats);
    if table.rules.teams {
        players[(me + table.seats / 2) % table.seats] = table.partner;
    }
    let mut arena = Arena::new(table.rules, players.clone(), seed);
    let mut decisions: Vec<Vec<Decision>> = players.iter().map(|_| Vec::new()).collect();
    let has_more_to_learn = |arena: &Arena| {
        (0..table.seats).any(|seat| players[seat] == hard && arena.round.table_seen_by(None).is_in(seat))
    };
    while let Some(seat) = arena.mover().filter(|_| arena.moves.len() < LONGEST && has_more_to_learn(&arena))
    {
        let action = match players[seat] == hard {
            true => decisions[seat].push_mut(model.decide(&mut arena, seat, random)).action(),
            false => arena.choice_of(seat),
        };
        arena.make(seat, action);
    }
    for (seat, decisions) in decisions.iter().enumerate() {
        model.learn(table, decisions, arena.round.success_of(seat), random);
    }
    (arena, me)
}

fn main() -> std::io::Result<()> {
    let Options { games, out, resume } = Options::parse();
    let name = &resume.map_or("training".into(), |share| format!("training at {share}"));
    let random = &mut Arena::new(HouseRules::QUICK, vec![Player::Random; 2], &Seed::new(name)).choices;
    let files = ["policy.weights", "value.weights"].map(|file| out.join(file));
    let (policy, value) = match resume {
        Some(_) => (
            Learner::of(Network::from_bytes(&fs::read(&files[0])?)),
            Learner::of(Network::from_bytes(&fs::read(&files[1])?)),
        ),
        None => (Learner::new(random), Learner::new(random)),
    };
    let mut model = Model { policy, value, curiosity: 0.0, impatience: 0.02 };
    let save = |model: &Model| {
        fs::write(&files[0], model.policy.to_bytes())?;
        fs::write(&files[1], model.value.to_bytes())
    };
    // Wins and rounds against `rule`, by the number of seats.
    let mut tally = [(0, 0); 11];
    for game in 1..=games {
        let (table, left) =
            (Tableau::pick(random), (1.0 - game as f32 / games as f32) * resume.unwrap_or(1.0));
        model.curiosity = CURIOSITY * (0.1 + 0.9 * left * left);
        let (arena, me) = play_and_learn(&mut model, &table, &Seed::new(&format!("{name}/{game}")), random);
        if game % GAMES_PER_STEP == 0 {
            model.policy.step(RATE * left);
            model.value.step(RATE * left);
        }
        let is_measured = (table.rules, table.against) == (HouseRules::QUICK, Player::Rule);
        if is_measured && table.seats == 2 {
            let excess = f32::from(arena.moves.len() > PACED) - 0.05;
            model.impatience = (model.impatience * (1.0 + 0.002 * excess)).clamp(0.0005, 0.08);
        }
        if is_measured {
            let (wins, played) = &mut tally[table.seats];
            (*wins, *played) = (*wins + u32::from(arena.round.winner() == Some(me)), *played + 1);
        }
        if game % games.div_ceil(20) == 0 {
            let [two, four] = [tally[2], tally[4]].map(|(wins, played)| 100.0 * wins as f32 / played as f32);
            eprintln!(
                "{game} games: against rule, {two:.1}% at two seats and {four:.1}% at four; impatience {:.4}",
                model.impatience
            );
            tally = [(0, 0); 11];
            save(&model)?;
        }
    }
    save(&model)
}

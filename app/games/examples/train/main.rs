//! Trains Hard's two networks. `docs/bots.md` has the method and the command.

mod learner;
mod lessons;
mod steps;
mod tables;

use std::path::PathBuf;

use clap::Parser;
use games::Seed;
use games::uno::arena::{Arena, Player, Random};
use games::uno::{HouseRules, Level, Seat};
use learner::Learner;
use lessons::{Decision, Model};
use tables::Tableau;

const GAMES_PER_STEP: u32 = 600;
const RATE: f32 = 0.007;
/// At the start, and a tenth of it at the end.
const CURIOSITY: f32 = 0.004;
/// Impatience is tuned as training goes, so that one round in twenty at this table is longer than this.
const PACED: (Tableau, usize) = (Tableau { rules: HouseRules::QUICK, seats: 2, against: Player::Rule }, 125);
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
}

/// What a round's points are worth in a match beyond its win or loss, in wins.
fn worth_of_points(arena: &Arena, seat: Seat) -> f32 {
    const USUAL_HAND: f32 = 45.0;
    let (points, others) = (arena.points(), arena.points().len() as f32 - 1.0);
    let share = |points: u32| (points as f32 / others / USUAL_HAND).min(4.0);
    match arena.round.winner() == Some(seat) {
        true => 0.4 * (share(points.iter().sum()) - 1.0),
        false => -0.4 * share(points[seat]) + 0.4 / others,
    }
}

fn play_and_learn(model: &mut Model, table: &Tableau, game: u32, random: &mut Random) -> (Arena, Seat) {
    let (hard, me) = (Player::Bot(Level::Hard), random.below(table.seats as u32) as usize);
    let players = Arena::seating(hard, me, table.against, table.seats);
    let mut arena = Arena::new(table.rules, players.clone(), &Seed::new(&format!("training/{game}")));
    let mut decisions: Vec<Vec<Decision>> = players.iter().map(|_| Vec::new()).collect();
    while let Some(seat) = arena.mover().filter(|_| arena.moves.len() < LONGEST) {
        let action = match players[seat] == hard {
            true => decisions[seat].push_mut(model.decide(&mut arena, seat, random)).action(),
            false => arena.choice_of(seat),
        };
        arena.make(seat, action);
    }
    for (seat, decisions) in decisions.iter().enumerate() {
        let points = if table.rules.to_500 { worth_of_points(&arena, seat) } else { 0.0 };
        model.learn(table, decisions, arena.round.winner() == Some(seat), points, random);
    }
    (arena, me)
}

fn main() -> std::io::Result<()> {
    let Options { games, out } = Options::parse();
    let random = &mut Arena::new(HouseRules::QUICK, vec![Player::Random; 2], &Seed::new("training")).choices;
    let mut model =
        Model { policy: Learner::new(random), value: Learner::new(random), curiosity: 0.0, impatience: 0.02 };
    // Wins and rounds against `rule`, by the number of seats.
    let mut tally = [(0, 0); 11];
    for game in 1..=games {
        let (table, left) = (Tableau::pick(random), 1.0 - game as f32 / games as f32);
        model.curiosity = CURIOSITY * (0.1 + 0.9 * left * left);
        let (arena, me) = play_and_learn(&mut model, &table, game, random);
        if game % GAMES_PER_STEP == 0 {
            model.policy.step(RATE * left);
            model.value.step(RATE * left);
        }
        if table == PACED.0 {
            let excess = f32::from(arena.moves.len() > PACED.1) - 0.05;
            model.impatience = (model.impatience * (1.0 + 0.002 * excess)).clamp(0.0005, 0.08);
        }
        if (table.rules, table.against) == (HouseRules::QUICK, Player::Rule) {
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
        }
    }
    std::fs::write(out.join("policy.weights"), model.policy.to_bytes())?;
    std::fs::write(out.join("value.weights"), model.value.to_bytes())
}

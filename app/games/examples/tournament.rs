//! Measures a bot on all cores, with the rules and bots that ship.

use std::io::{IsTerminal, Write};
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use clap::error::ErrorKind;
use clap::{CommandFactory, Parser, ValueEnum, value_parser};
use games::uno::arena::{Played, Player, Tournament};
use games::uno::{HouseRules, Level, Stacking};
use rayon::prelude::*;

/// Plays one UNO bot against others, with seats rotated and UNO always called.
#[derive(Parser)]
struct Options {
    /// Who is measured
    #[arg(long, default_value = "hard", ignore_case = true)]
    bot: Name,
    /// Its partner, with `--rules teams` [default: the same]
    #[arg(long, ignore_case = true)]
    partner: Option<Name>,
    /// Who has all the other seats
    #[arg(long, default_value = "random", ignore_case = true)]
    against: Name,
    /// [default: 2, or 4 with `teams` or `play-on`]
    #[arg(long, value_parser = value_parser!(u8).range(2..=10))]
    players: Option<u8>,
    #[arg(long, default_value_t = 10_000, value_parser = value_parser!(u32).range(1..))]
    games: u32,
    /// Any text. The same seed gives the same result on any machine
    #[arg(long, default_value = "1")]
    seed: String,
    /// Changes to the Quick rules, with commas between
    #[arg(long, value_delimiter = ',', ignore_case = true)]
    rules: Vec<Rule>,
}

#[derive(Clone, Copy, ValueEnum)]
enum Rule {
    NoStacking,
    MixedStacking,
    Challenges,
    SevenZero,
    JumpIn,
    DrawUntilPlayable,
    MustPlay,
    /// Each game is a match
    #[value(name = "to-500")]
    To500,
    /// The bot is both partners
    Teams,
    /// Teams that see each other's hands
    OpenHands,
    PlayOn,
    Several,
}

fn with_rule(mut rules: HouseRules, rule: Rule) -> HouseRules {
    match rule {
        Rule::NoStacking => rules.stacking = Stacking::Off,
        Rule::MixedStacking => rules.stacking = Stacking::Mixed,
        Rule::Challenges => rules.challenges = true,
        Rule::SevenZero => rules.seven_zero = true,
        Rule::JumpIn => rules.jump_in = true,
        Rule::DrawUntilPlayable => rules.draw_until_playable = true,
        Rule::MustPlay => rules.must_play = true,
        Rule::To500 => rules.is_match = true,
        Rule::Teams => rules.teams = true,
        Rule::OpenHands => (rules.teams, rules.open_hands) = (true, true),
        Rule::PlayOn => rules.play_on = true,
        Rule::Several => rules.several = true,
    }
    rules
}

#[derive(Clone, Copy, ValueEnum)]
enum Name {
    Easy,
    Medium,
    Hard,
    Random,
    Rule,
    Shedder,
}

impl From<Name> for Player {
    fn from(name: Name) -> Self {
        match name {
            Name::Easy => Self::Bot(Level::Easy),
            Name::Medium => Self::Bot(Level::Medium),
            Name::Hard => Self::Bot(Level::Hard),
            Name::Random => Self::Random,
            Name::Rule => Self::Rule,
            Name::Shedder => Self::Shedder,
        }
    }
}

fn main() {
    let Options { bot, partner, against, players, games, seed, rules } = Options::parse();
    let (games, rules) = (games as usize, rules.into_iter().fold(HouseRules::QUICK, with_rule));
    let seats = players.map_or(if rules.teams || rules.play_on { 4 } else { 2 }, usize::from);
    if rules.at_a_table_of(seats) != rules || partner.is_some() && !rules.teams {
        let reason = "teams need 4, 6, 8 or 10 players, play-on needs 3 or more and no teams, and --partner needs teams";
        Options::command().error(ErrorKind::ArgumentConflict, reason).exit();
    }
    let tournament = Tournament {
        player: bot.into(),
        partner: partner.map(Into::into),
        against: against.into(),
        seats,
        rules,
        seed: &seed,
    };
    let started = AtomicUsize::new(0);
    let play = |game| {
        let done = started.fetch_add(1, Relaxed);
        if done > 0 && done.is_multiple_of(games.div_ceil(10)) {
            let end = if std::io::stderr().is_terminal() { '\r' } else { '\n' };
            let _ = write!(std::io::stderr(), "{done} of {games} games{end}");
        }
        tournament.play(game)
    };
    let played: Vec<Played> = (0..games).into_par_iter().map(play).collect();

    let mut lengths: Vec<usize> = played.iter().flat_map(|game| game.lengths.clone()).collect();
    lengths.sort_unstable();
    let [median, long] = [50, 95].map(|percent| lengths[lengths.len() * percent / 100]);
    println!("moves in a round: median {median}, 95th percentile {long}");
    if rules.play_on {
        let behind: f64 = played.iter().map(|game| f64::from(1.0 - game.success)).sum();
        println!("mean place: {:.2}", 1.0 + (seats - 1) as f64 * behind / games as f64);
    }
    let won = played.iter().filter(|game| game.won).count();
    let [rate, low, high] = with_wilson_interval(won as f64, games as f64).map(|share| 100.0 * share);
    println!("win rate: {rate:.1}% (95% interval {low:.1}% to {high:.1}%; {won} of {games} games)");
}

fn with_wilson_interval(won: f64, games: f64) -> [f64; 3] {
    const Z: f64 = 1.96;
    let middle = (won + Z * Z / 2.0) / (games + Z * Z);
    let spread = Z * (won * (games - won) / games + Z * Z / 4.0).sqrt() / (games + Z * Z);
    [won / games, middle - spread, middle + spread]
}

//! Measures how far UNO's review can be trusted. `docs/bots.md` has the figures.
//!
//! The targets for stars: at most one for the idler; for `random` a mean of 1.3 at most, and three in under 10% of its
//! rounds; for Medium 0.3 more; and each player's means within 0.4 of each other. For the review: no tenth over 3
//! points out, a Brier score under that from card counts, and 128 of 150 turning points that hold up.

use clap::Parser;
use games::Seed;
use games::uno::arena::{Arena, Player, Tournament};
use games::uno::review::{Choices, Grade, Judgement, Record, Replay, Reviewer, turning_points};
use games::uno::{HouseRules, Level, Seat};
use rayon::prelude::*;

const HARD: Player = Player::Bot(Level::Hard);
const MEDIUM: Player = Player::Bot(Level::Medium);

/// Checks the stars, and the review's chances and turning points, on rounds against Medium bots.
#[derive(Parser)]
struct Options {
    /// For each player and table size
    #[arg(long, default_value_t = 2_000)]
    starred_rounds: usize,
    /// For each table size
    #[arg(long, default_value_t = 20_000)]
    rounds: usize,
    /// For each table size
    #[arg(long, default_value_t = 150)]
    turning_points: usize,
    /// Of each of a turning point's two moves
    #[arg(long, default_value_t = 2_000)]
    playouts: usize,
    #[arg(long, default_value = "review")]
    seed: String,
}

/// One player's round, judged.
struct Judged {
    replay: Replay,
    seat: Seat,
    /// See [`games::uno::Round::success_of`].
    success: f32,
    moves: Vec<(usize, Judgement)>,
}

fn judged(tournament: &Tournament, game: usize) -> Judged {
    let (mut arena, seat) = tournament.deal(game, 0);
    arena.play_out();
    let success = arena.round.success_of(seat);
    let replay = Record::of(&arena.logged(seat)).as_ref().and_then(Replay::new).expect("the round is over");
    Judged { moves: Reviewer::new(replay.clone(), seat).judgements(), replay, seat, success }
}

/// The chance that was given at one move, all that card counts alone say of it, and how the round ended.
struct Forecast {
    chance: f64,
    counts: [usize; 3],
    won: f64,
}

fn forecasts(tournament: &Tournament, rounds: usize) -> Vec<Forecast> {
    let of_round = |game| {
        let Judged { replay, seat, success, moves } = judged(tournament, game);
        let forecast = move |(frame, judgement): (usize, Judgement)| {
            let mut sizes: Vec<usize> = replay.hands(frame).iter().map(|hand| hand.len()).collect();
            let own = sizes.remove(seat);
            let (least, mean) =
                (sizes.iter().copied().min().unwrap_or(0), sizes.iter().sum::<usize>() / sizes.len());
            Forecast {
                chance: judgement.chance.into(),
                counts: [own, least, mean].map(|size| size.min(12)),
                won: success.into(),
            }
        };
        moves.into_iter().map(forecast)
    };
    (0..rounds).into_par_iter().flat_map_iter(of_round).collect()
}

fn mean(values: impl Iterator<Item = f64>) -> f64 {
    let (sum, count) = values.fold((0.0, 0.0), |(sum, count), value| (sum + value, count + 1.0));
    sum / count
}

fn calibrate(tournament: &Tournament, rounds: usize) {
    let measured = forecasts(tournament, rounds);
    let mut worst: f64 = 0.0;
    for tenth in 0..10 {
        let within = || measured.iter().filter(|one| ((one.chance * 10.0) as usize).min(9) == tenth);
        let (said, real) =
            (100.0 * mean(within().map(|one| one.chance)), 100.0 * mean(within().map(|one| one.won)));
        if within().next().is_none() {
            continue;
        }
        println!("  said {said:4.1}%, won {real:4.1}% of {} moves", within().count());
        worst = worst.max((said - real).abs());
    }
    println!("  worst tenth: {worst:.1} points out");

    // The win rate for each set of counts, from three times as many other rounds.
    let mut by_counts = std::collections::HashMap::new();
    for one in
        forecasts(&Tournament { seed: &format!("{} counts", tournament.seed), ..*tournament }, 3 * rounds)
    {
        let (wins, moves) = by_counts.entry(one.counts).or_insert((0.0, 0.0));
        (*wins, *moves) = (*wins + one.won, *moves + 1.0);
    }
    let usual = mean(measured.iter().map(|one| one.won));
    let from_counts = |one: &Forecast| {
        by_counts.get(&one.counts).map_or(usual, |(wins, moves)| (wins + usual) / (moves + 1.0))
    };
    let brier =
        |chance: &dyn Fn(&Forecast) -> f64| mean(measured.iter().map(|one| (chance(one) - one.won).powi(2)));
    println!(
        "  Brier score: {:.4}, against {:.4} from card counts",
        brier(&|one| one.chance),
        brier(&from_counts)
    );
}

/// Whether the better move wins more often when Hard plays on from each, on the same deals of the hidden cards.
fn holds_up(tournament: &Tournament, game: usize, frame: usize, point: &Judgement, playouts: usize) -> bool {
    let (mut arena, seat) = tournament.deal(game, 0);
    while arena.moves.len() < frame {
        let mover = arena.mover().expect("the round goes on");
        let chosen = arena.choice_of(mover);
        arena.make(mover, chosen);
    }
    let wins = |mut arena: Arena, chosen| {
        arena.make(seat, chosen);
        arena.play_out();
        arena.round.success_of(seat)
    };
    let gain = |playout| {
        let imagined = arena.imagined(seat, HARD, &Seed::new(&format!("playout {game}/{frame}/{playout}")));
        wins(imagined.clone(), point.hint.chosen) - wins(imagined, point.played)
    };
    (0..playouts).map(gain).sum::<f32>() > 0.0
}

fn check_turning_points(tournament: &Tournament, wanted: usize, playouts: usize) {
    let of_round = |game| {
        let Judged { moves, .. } = judged(tournament, game);
        turning_points(&moves).into_iter().map(move |(frame, point)| (game, frame, point))
    };
    let points: Vec<_> = (0..).flat_map(of_round).take(wanted).collect();
    let held =
        points.par_iter().filter(|(game, frame, point)| holds_up(tournament, *game, *frame, point, playouts));
    println!("  turning points that hold up: {} of {wanted}", held.count());
}

fn mistakes_for_each_move(tournament: &Tournament, rounds: usize) -> f64 {
    let moves: Vec<_> =
        (0..rounds).into_par_iter().flat_map_iter(|game| judged(tournament, game).moves).collect();
    mean(moves.iter().map(|(_, judgement)| f64::from(judgement.slip.is_some())))
}

fn count_stars(name: &str, tournament: &Tournament, rounds: usize) {
    let grade = |game| {
        let Judged { success, moves, .. } = judged(tournament, game);
        Grade { choices: Choices::of(&moves), with_hints: false, won: success == 1.0 }
    };
    let grades: Vec<Grade> = (0..rounds).into_par_iter().map(grade).collect();
    let stars = || grades.iter().filter_map(|grade| grade.stars());
    println!(
        "  {name:6} mean {:.2}, most {}, three stars {:5.1}%, well played {:5.1}%, too few choices {:4.1}%",
        mean(stars().map(f64::from)),
        stars().max().unwrap_or(0),
        100.0 * mean(stars().map(|stars| f64::from(stars == 3))),
        100.0 * mean(grades.iter().map(|grade| f64::from(grade.choices.are_all_good()))),
        100.0 * mean(grades.iter().map(|grade| f64::from(grade.choices.are_too_few()))),
    );
}

fn main() {
    let Options { starred_rounds, rounds, turning_points: points, playouts, seed } = Options::parse();
    let table = |player, seats, rules| Tournament {
        player,
        partner: Some(MEDIUM),
        against: MEDIUM,
        seats,
        rules,
        seed: &seed,
    };
    let quick = HouseRules::QUICK;
    let kinds: [(_, _, &[usize]); 4] = [
        ("", quick, &[2, 3, 4, 6, 10]),
        (", with partners", HouseRules { teams: true, ..quick }, &[4, 6, 10]),
        (", playing on", HouseRules { play_on: true, ..quick }, &[3, 4, 10]),
        (", with several at once", HouseRules { several: true, ..quick }, &[2, 4, 10]),
    ];
    for (kind, rules, &seats) in
        kinds.into_iter().flat_map(|(kind, rules, sizes)| sizes.iter().map(move |seats| (kind, rules, seats)))
    {
        println!("Stars at {seats} seats{kind}");
        for (name, player) in
            [("idler", Player::Idler), ("random", Player::Random), ("Medium", MEDIUM), ("Hard", HARD)]
        {
            count_stars(name, &table(player, seats, rules), starred_rounds);
        }
    }
    for seats in [2, 4, 6, 10] {
        println!("The review at {seats} seats");
        calibrate(&table(HARD, seats, quick), rounds);
        check_turning_points(&table(Player::Random, seats, quick), points, playouts);
        let [random, medium, hard] = [Player::Random, MEDIUM, HARD]
            .map(|player| 100.0 * mistakes_for_each_move(&table(player, seats, quick), rounds / 10));
        println!("  mistakes in 100 moves: random {random:.1}, Medium {medium:.1}, Hard {hard:.1}");
    }
}

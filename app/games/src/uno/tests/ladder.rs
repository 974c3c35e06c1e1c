use super::*;
use crate::daily::Moment;
use crate::records::{Records, Standing};
use crate::save::{decode, encode};
use crate::uno::arena::{Player, Tournament};
use crate::{Score, Unit};

fn against(level: Level, seats: usize) -> Category {
    settings(QUICK, seats, level).category(false)
}

/// The game's number is its deal and its time.
fn finish(records: &mut Records<Category>, device: u32, game: usize, category: Category, won: bool) {
    let standing = Standing {
        seed: Seed::new(&game.to_string()),
        has_default_settings: false,
        score: Score { won, mark: 0, unit: Unit::Points },
        category,
        is_over: true,
    };
    records.finish_as(&standing, Some(game as u32), Moment { time: game as i64, zone: 0 }, device);
}

fn ratings(games: &[(Category, bool)]) -> Vec<u32> {
    let mut records = Records::default();
    games
        .iter()
        .enumerate()
        .for_each(|(game, &(category, won))| finish(&mut records, 1, game, category, won));
    records.ratings()
}

#[test]
fn a_harder_table_gives_more_for_a_win_and_takes_less_for_a_loss() {
    let after = |level, seats| [true, false].map(|won| ratings(&[(against(level, seats), won)])[1]);
    assert_eq!(after(Level::Easy, 2), [1016, 984]);
    assert_eq!(after(Level::Hard, 2), [1026, 994]);
    assert_eq!(after(Level::Easy, 10), [1029, 997]);
}

#[test]
fn hints_a_shared_device_and_a_known_deal_move_nothing() {
    let plain = against(Level::Medium, 2);
    let unrated = [Category { hinted: true, ..plain }, Category { people: 2, ..plain }];
    assert_eq!(ratings(&unrated.map(|category| (category, true))), [1000]);

    let mut records = Records::default();
    finish(&mut records, 1, 7, plain, false);
    assert_eq!(records.rating_change(&Seed::new("7")), Some([1000, 988]));
    finish(&mut records, 1, 7, plain, true);
    assert_eq!((records.ratings(), records.rating_change(&Seed::new("7"))), (vec![1000, 988], None));
}

#[test]
fn two_devices_that_merge_have_the_ratings_of_one_that_played_every_game() {
    let games: Vec<_> =
        (0..300).map(|game| (against(Level::ALL[game % 3], 2 + game % 4), game % 7 < 3)).collect();
    let mut devices = [Records::default(), Records::default()];
    for (game, &(category, won)) in games.iter().enumerate() {
        let device = game / 5 % 2;
        finish(&mut devices[device], device as u32, game, category, won);
    }
    for (own, other) in [(0, 1), (1, 0)] {
        let mut merged = devices[own].clone();
        (0..2).for_each(|_| merged.merge(decode(&encode(&devices[other])).unwrap()));
        assert_eq!(merged.ratings(), ratings(&games));
    }
}

#[test]
fn the_chances_are_those_that_the_bots_really_have() {
    let [easy, medium, hard] = Level::ALL;
    let tables = [
        (hard, medium, 2),
        (hard, easy, 2),
        (easy, medium, 2),
        (medium, easy, 4),
        (hard, medium, 4),
        (hard, easy, 10),
    ];
    for (own, others, seats) in tables {
        let (player, rules) = (Player::Bot(own), QUICK);
        let tournament =
            Tournament { player, partner: None, against: Player::Bot(others), seats, rules, seed: "ladder" };
        let rate = (0..2_000).filter(|&game| tournament.play(game).won).count() as f32 / 2_000.0;
        let chance = against(others, seats).chance_of_winning(own.rating() as f32).unwrap();
        assert!((rate - chance).abs() < 0.04, "{own:?} against {others:?} at {seats}: {rate}, not {chance}");
    }
}

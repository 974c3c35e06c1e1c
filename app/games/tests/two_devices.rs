//! One game that ends on two devices, however much is played in between.

use games::Seed;
use games::daily::Moment;
use games::match_me::{Category, MatchMeState};
use games::model::Rules;
use games::records::{Daily, Device, GameId, OLDER_PLAYS, RECENT_PLAYS, Records, Standing};
use games::save::{decode, encode};
use games::simon::SimonState;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

type MatchRecords = Records<Category>;

const NOON: Moment = Moment { time: 1_798_286_400_000, zone: 0 };

fn game(seed: Seed, mark: u32) -> Standing<Category> {
    let mut game = Standing::of(&MatchMeState::deal(Default::default(), seed));
    (game.score.mark, game.is_over) = (mark, true);
    game
}

fn moved(mark: u32) -> Standing<Category> {
    game(Seed::new("moved"), mark)
}

/// Hands out moments in order, and ids that no test names.
#[derive(Default)]
struct Clock(u32);

impl Clock {
    fn finish(&mut self, records: &mut MatchRecords, device: Device, game: &Standing<Category>, id: GameId) {
        self.0 += 1;
        records.finish_as(game, Some(id), Moment { time: NOON.time + i64::from(self.0), ..NOON }, device);
    }

    fn play(&mut self, records: &mut MatchRecords, device: Device, games: usize, mark: u32) {
        let game = game(Seed::new("another"), mark);
        (0..games).for_each(|_| self.finish(records, device, &game, 1_000 + self.0));
    }
}

/// Each with the other's merged in, through a save.
fn swapped([first, second]: [MatchRecords; 2]) -> [MatchRecords; 2] {
    [(first.clone(), second.clone()), (second, first)].map(|(mut own, other)| {
        own.merge(decode(&encode(&other)).unwrap());
        own
    })
}

fn played_and_best(records: &MatchRecords) -> (usize, u32) {
    (records.played() as usize, records.totals()[0].best.mark)
}

#[test]
fn it_counts_once_and_its_second_ending_sets_no_best() {
    for between in [0, RECENT_PLAYS + 50] {
        let (mut clock, mut here, mut there) = (Clock::default(), Records::default(), Records::default());
        clock.finish(&mut here, 1, &moved(10), 7);
        clock.play(&mut here, 1, between, 1);
        clock.finish(&mut there, 2, &moved(90), 7);
        clock.play(&mut there, 2, 1, 40);
        clock.play(&mut there, 2, between, 1);
        for records in swapped([here, there]) {
            assert_eq!(played_and_best(&records), (2 + 2 * between, 40));
        }
    }
}

#[test]
fn a_best_that_is_no_longer_listed_outlasts_a_second_ending() {
    let (mut clock, mut here, mut there) = (Clock::default(), Records::default(), Records::default());
    clock.play(&mut there, 2, 1, 60);
    clock.play(&mut there, 2, RECENT_PLAYS + OLDER_PLAYS, 1);
    assert!(encode(&there).len() < 200_000);
    clock.finish(&mut here, 1, &moved(10), 7);
    clock.finish(&mut there, 2, &moved(90), 7);
    here.merge(there);
    assert_eq!(played_and_best(&here), (RECENT_PLAYS + OLDER_PLAYS + 2, 60));
}

#[test]
fn so_does_one_from_a_game_that_was_given_up() {
    let game = |mark| {
        let mut game = Standing::of(&SimonState::deal(Default::default(), Seed::default()));
        game.score.mark = mark;
        game
    };
    let (mut here, mut there) = (Records::default(), Records::default());
    here.finish_as(&game(2), Some(7), Moment::default(), 1);
    there.give_up(&game(5), 2);
    there.finish_as(&game(9), Some(7), NOON, 2);
    here.merge(there);
    assert_eq!(here.totals()[0].best.mark, 5);
}

#[test]
fn version_2_loses_a_best_only_if_it_came_from_a_second_ending() {
    let stored = include_str!("fixtures/match.records-2.json");
    assert_eq!(decode::<MatchRecords>(stored), decode(include_str!("fixtures/match.records-3.json")));
    let of_the_repeat = [
        r#""played":1,"won":0,"best":{"won":false,"mark":"#,
        r#"720000,"deal":840490334,"score":{"won":false,"mark":"#,
    ];
    let stored = of_the_repeat.iter().fold(stored.to_owned(), |text, before| {
        text.replace(&format!("{before}0"), &format!("{before}50000"))
    });
    assert_eq!(stored.matches("50000").count(), 2);
    assert_eq!(played_and_best(&decode(&stored).unwrap()), (7, 41_000));
}

#[test]
fn a_backups_game_is_known_to_have_ended_however_long_ago() {
    let (mut clock, mut records) = (Clock::default(), Records::default());
    clock.play(&mut records, 1, 1, 1);
    let backup = records.clone();
    assert!(!records.has_finished(&moved(0), Some(7), &backup));
    clock.finish(&mut records, 1, &moved(10), 7);
    clock.play(&mut records, 1, RECENT_PLAYS + 50, 1);
    assert!(records.has_finished(&moved(0), Some(7), &Records::default()));
    assert!(!records.has_finished(&moved(0), Some(8), &backup));
    assert_eq!(records.finishes_of(&moved(0)), 1);
    clock.play(&mut records, 1, OLDER_PLAYS, 1);
    assert!(records.has_finished(&moved(0), Some(7), &backup));
}

#[test]
fn both_devices_keep_the_first_ending_of_a_daily_attempt() {
    let daily = |mark| game(NOON.day().seed(), mark);
    for (marks, second_id) in [([10, 90], 7), ([90, 10], 7), ([10, 90], 8)] {
        let (mut clock, mut here) = (Clock::default(), Records::default());
        here.begin(&daily(0), NOON);
        let mut there = here.clone();
        clock.finish(&mut here, 2, &daily(marks[0]), 7);
        clock.finish(&mut there, 1, &daily(marks[1]), second_id);
        for records in swapped([here, there]) {
            assert_eq!(records.attempts()[0].score.unwrap().mark, marks[0]);
        }
    }
}

#[test]
fn both_devices_keep_one_result_of_an_attempt_that_each_gave_up() {
    let devices = [10, 90].map(|mark| {
        let (mut records, mut daily) = (Records::default(), game(NOON.day().seed(), mark));
        daily.is_over = false;
        records.begin(&daily, NOON);
        records.give_up(&daily, mark);
        records
    });
    assert_eq!(swapped(devices).map(|records| records.attempts()[0].score.unwrap().mark), [90, 90]);
}

#[test]
fn practice_leaves_an_open_attempt_open() {
    let (mut records, daily) = (MatchRecords::default(), game(NOON.day().seed(), 10));
    records.begin(&daily, NOON);
    let practice = daily.clone().practice_if(true);
    records.give_up(&practice, 1);
    assert_eq!(records.finish(&practice, NOON, 1).daily, Some(Daily::Practice));
    assert!(records.is_attempt(&daily) && !records.is_attempt(&practice));
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 40, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    /// Each step: a device ends one of a few games, plays so many others, and perhaps imports from a device.
    #[test]
    fn the_totals_are_those_of_the_first_endings(
        steps in prop::collection::vec((0..3usize, 0..6u32, 2..100u32, 0..70usize, 0..6usize), 1..12),
    ) {
        let (mut clock, mut devices) = (Clock::default(), [(); 3].map(|()| MatchRecords::default()));
        let (mut first_endings, mut others) = (std::collections::BTreeMap::new(), 0);
        for (on, id, mark, games, from) in steps {
            if !devices[on].has_finished(&moved(0), Some(id), &Records::default()) {
                clock.finish(&mut devices[on], on as Device, &moved(mark), id);
                first_endings.entry(id).or_insert(mark);
            }
            clock.play(&mut devices[on], on as Device, games, 1);
            others += games;
            if let Some(copy) = devices.get(from).cloned() {
                devices[on].merge(copy);
            }
        }
        let mut all = MatchRecords::default();
        devices.into_iter().for_each(|records| all.merge(records));
        let best = *first_endings.values().max().unwrap();
        prop_assert_eq!(played_and_best(&all), (first_endings.len() + others, best));
    }
}

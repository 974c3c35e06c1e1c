use proptest::prelude::*;

use super::*;
use crate::contract::seeded;
use crate::daily::tests::at;
use crate::match_me::{self, Flip, MatchMe};
use crate::{Seed, save};

type MatchRecords = Records<match_me::Category>;

fn begun(seed: Seed, settings: match_me::Settings) -> MatchMe {
    let mut game = MatchMe::start(settings, seed);
    game.apply(Flip(0)).unwrap();
    game
}

fn lost(mut game: MatchMe) -> MatchMe {
    game.advance(600_000);
    game
}

/// Tries every pair, in no time.
fn won(mut game: MatchMe) -> MatchMe {
    for card in (0..16).flat_map(|first| (0..16).flat_map(move |second| [first, second])).cycle() {
        if game.outcome().is_some() {
            break;
        }
        let _ = game.apply(Flip(card));
    }
    game
}

fn daily(moment: Moment) -> MatchMe {
    begun(moment.day().seed(), Default::default())
}

#[test]
fn only_the_first_attempt_at_a_day_counts() {
    let (mut records, noon) = (MatchRecords::default(), at(5, 12, 0));
    for (game, expected) in [(lost(daily(noon)), Daily::Counted), (won(daily(noon)), Daily::Practice)] {
        assert_eq!(records.daily(&game, noon), Some(expected));
        records.begin(&game, noon);
        assert_eq!(records.finish(&game, noon, 1).daily, Some(expected));
    }
    assert_eq!(records.attempt_on(noon).unwrap().score.map(|score| score.won), Some(false));
    assert_eq!(records.played(), 2);
}

#[test]
fn giving_up_uses_the_attempt_and_is_no_play() {
    let (mut records, noon) = (MatchRecords::default(), at(5, 12, 0));
    records.begin(&daily(noon), noon);
    records.give_up(&daily(noon), 1);
    assert_eq!((records.played(), records.totals().len()), (0, 0));
    assert_eq!(records.daily(&daily(noon), noon), Some(Daily::Practice));
}

#[test]
fn an_attempt_that_ends_after_midnight_counts_for_its_own_day() {
    let (mut records, late, early) = (MatchRecords::default(), at(5, 23, 9), at(6, 1, 9));
    records.begin(&daily(late), late);
    assert_eq!(records.finish(&won(daily(late)), early, 1).daily, Some(Daily::Counted));
    assert!(records.attempt_on(late).is_some() && records.attempt_on(early).is_none());
}

#[test]
fn another_days_deal_or_other_settings_are_practice() {
    let (mut records, noon) = (MatchRecords::default(), at(5, 12, 0));
    let easier = match_me::Settings { own_time: 99.try_into().ok(), ..Default::default() };
    for game in [daily(at(4, 12, 0)), daily(at(6, 12, 0)), begun(noon.day().seed(), easier)] {
        records.begin(&game, noon);
        assert_eq!(records.finish(&lost(game), noon, 1).daily, Some(Daily::Practice));
    }
    assert_eq!(records.attempts(), []);
}

#[test]
fn history_is_bounded_and_totals_are_not() {
    let mut records = MatchRecords::default();
    for day in 0..DAILY_ATTEMPTS as i64 + 5 {
        let (noon, game) = (at(day, 12, 0), lost(daily(at(day, 12, 0))));
        records.begin(&game, noon);
        records.finish(&game, noon, 1);
    }
    assert_eq!((records.recent().len(), records.attempts().len()), (RECENT_PLAYS, DAILY_ATTEMPTS));
    assert_eq!(records.played(), 1_505);
    assert!(save::encode(&records).len() < 170_000);
}

#[test]
fn a_run_of_wins_ends_at_a_loss() {
    let mut records = MatchRecords::default();
    for end in [won, won, won, lost, won] {
        records.finish(&end(begun(Seed::default(), Default::default())), Moment::default(), 1);
    }
    assert_eq!((records.run(), records.longest_run(), records.totals()[0].won), (1, 3, 4));
}

#[derive(Clone, Debug)]
enum Step {
    Play { on: usize, wins: bool, day: i64 },
    Import { into: usize, from: usize },
}

fn step() -> impl Strategy<Value = Step> {
    prop_oneof![
        (0..3usize, any::<bool>(), 0..4i64).prop_map(|(on, wins, day)| Step::Play { on, wins, day }),
        (0..3usize, 0..3usize).prop_map(|(into, from)| Step::Import { into, from }),
    ]
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn however_devices_swap_records_each_game_counts_once(steps in prop::collection::vec(step(), 0..40)) {
        let mut devices = [(); 3].map(|()| MatchRecords::default());
        let (mut played, mut wins_in_all, mut days) = (0, 0, std::collections::BTreeSet::new());
        for step in steps {
            match step {
                Step::Play { on, wins, day } => {
                    let noon = at(day, 12, 0);
                    let game = if wins { won(daily(noon)) } else { lost(daily(noon)) };
                    devices[on].begin(&game, noon);
                    devices[on].finish(&game, noon, on as Device);
                    (played, wins_in_all) = (played + 1, wins_in_all + u32::from(wins));
                    days.insert(day);
                }
                Step::Import { into, from } => {
                    let copy = devices[from].clone();
                    devices[into].merge(copy);
                }
            }
        }
        let mut all = MatchRecords::default();
        devices.iter().for_each(|records| all.merge(records.clone()));
        prop_assert_eq!((all.played(), all.recent().len() as u32), (played, played));
        prop_assert_eq!(all.totals().iter().map(|total| total.won).sum::<u32>(), wins_in_all);
        prop_assert_eq!(all.attempts().len(), days.len());

        let once = all.clone();
        devices.into_iter().for_each(|records| all.merge(records));
        prop_assert_eq!(all, once);
    }
}

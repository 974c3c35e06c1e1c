use proptest::prelude::*;

use super::*;
use crate::contract::{InTurn, seeded};
use crate::daily::tests::at;
use crate::match_me::{self, Action::Flip, MatchMeState};
use crate::model::Rules;
use crate::simon::{self, SimonState};
use crate::uno::{self, UnoState};
use crate::{Seed, save};

type MatchRecords = Records<match_me::Category>;

fn begun(seed: Seed, settings: match_me::Settings) -> MatchMeState {
    let mut game = MatchMeState::deal(settings, seed);
    game.play(Flip(0)).unwrap();
    game
}

fn lost(mut game: MatchMeState) -> MatchMeState {
    game.advance(600_000);
    game
}

/// Tries every pair, in no time.
fn won(mut game: MatchMeState) -> MatchMeState {
    for card in (0..16).flat_map(|first| (0..16).flat_map(move |second| [first, second])).cycle() {
        if game.outcome().is_some() {
            break;
        }
        let _ = game.play(Flip(card));
    }
    game
}

fn daily(moment: Moment) -> MatchMeState {
    begun(moment.day().seed(), Default::default())
}

#[test]
fn only_the_first_attempt_at_a_day_counts() {
    let (mut records, noon) = (MatchRecords::default(), at(5, 12, 0));
    for (game, expected) in [(lost(daily(noon)), Daily::Counted), (won(daily(noon)), Daily::Practice)] {
        assert_eq!(records.daily(&Standing::of(&game), noon), Some(expected));
        records.begin(&Standing::of(&game), noon);
        assert_eq!(records.finish(&Standing::of(&game), noon, 1).daily, Some(expected));
    }
    assert_eq!(records.attempt_on(noon).unwrap().score.map(|score| score.won), Some(false));
    assert_eq!(records.played(), 2);
}

#[test]
fn giving_up_uses_the_attempt_and_is_no_play() {
    let (mut records, noon) = (MatchRecords::default(), at(5, 12, 0));
    records.begin(&Standing::of(&daily(noon)), noon);
    records.give_up(&Standing::of(&daily(noon)), 1);
    assert_eq!((records.played(), records.totals().len()), (0, 0));
    assert_eq!(records.daily(&Standing::of(&daily(noon)), noon), Some(Daily::Practice));
    assert!(records.daily_results()[0].given_up);
}

#[test]
fn an_attempt_keeps_its_own_remarks_through_a_merge() {
    let attempt = |moment: Moment, with_hints| {
        let (mut records, mut game) =
            (Records::default(), UnoState::deal(Default::default(), moment.day().seed()));
        if with_hints {
            game.play(uno::Action::Hint).unwrap();
        }
        records.begin(&Standing::of(&game), moment);
        records.give_up(&Standing::of(&game), 1);
        records
    };
    for first_has_hints in [true, false] {
        let (first, second) =
            (attempt(at(6, 9, 0), first_has_hints), attempt(at(6, 10, 0), !first_has_hints));
        for (mut own, other) in [(first.clone(), second.clone()), (second, first)] {
            own.merge(other);
            let marks: Vec<_> = own.daily_results().iter().map(|result| result.with_hints).collect();
            assert_eq!(marks, [first_has_hints]);
        }
    }
}

#[test]
fn an_attempt_given_up_here_and_finished_there_is_finished() {
    let (mut here, noon) = (MatchRecords::default(), at(5, 12, 0));
    here.begin(&Standing::of(&daily(noon)), noon);
    let mut there = here.clone();
    here.give_up(&Standing::of(&daily(noon)), 1);
    there.finish(&Standing::of(&won(daily(noon))), noon, 2);
    here.merge(there.clone());
    assert_eq!(here.daily_results(), there.daily_results());
}

#[test]
fn an_attempt_that_ends_after_midnight_counts_for_its_own_day() {
    let (mut records, late, early) = (MatchRecords::default(), at(5, 23, 9), at(6, 1, 9));
    records.begin(&Standing::of(&daily(late)), late);
    assert_eq!(records.finish(&Standing::of(&won(daily(late))), early, 1).daily, Some(Daily::Counted));
    assert!(records.attempt_on(late).is_some() && records.attempt_on(early).is_none());
}

#[test]
fn another_days_deal_or_other_settings_are_practice() {
    let (mut records, noon) = (MatchRecords::default(), at(5, 12, 0));
    let easier = match_me::Settings { own_time: 99.try_into().ok(), ..Default::default() };
    for game in [daily(at(4, 12, 0)), daily(at(6, 12, 0)), begun(noon.day().seed(), easier)] {
        records.begin(&Standing::of(&game), noon);
        assert_eq!(records.finish(&Standing::of(&lost(game)), noon, 1).daily, Some(Daily::Practice));
    }
    assert_eq!(records.attempts(), []);
}

#[test]
fn history_is_bounded_and_totals_are_not() {
    let mut records = MatchRecords::default();
    for day in 0..DAILY_ATTEMPTS as i64 + 5 {
        let (noon, game) = (at(day, 12, 0), lost(daily(at(day, 12, 0))));
        records.begin(&Standing::of(&game), noon);
        records.finish(&Standing::of(&game), noon, 1);
    }
    assert_eq!((records.recent().len(), records.attempts().len()), (RECENT_PLAYS, DAILY_ATTEMPTS));
    assert_eq!(records.played(), 1_505);
    assert!(save::encode(&records).len() < 170_000);
}

#[test]
fn a_run_of_wins_ends_at_a_loss() {
    let mut records = MatchRecords::default();
    for end in [won, won, won, lost, won] {
        records.finish(&Standing::of(&end(begun(Seed::default(), Default::default()))), Moment::default(), 1);
    }
    assert_eq!((records.run(), records.longest_run(), records.totals()[0].won), (1, 3, 4));
}

fn entered(device: Device, results: impl IntoIterator<Item = (i64, bool)>) -> MatchRecords {
    let (mut records, game) = (MatchRecords::default(), begun(Seed::default(), Default::default()));
    let endings = [lost(game.clone()), won(game)];
    for (time, wins) in results {
        records.finish(&Standing::of(&endings[usize::from(wins)]), Moment { time, zone: 0 }, device);
    }
    records
}

#[test]
fn a_run_of_wins_can_outgrow_the_recent_plays() {
    let mut records = entered(1, (0..130).map(|time| (time, true)));
    assert_eq!((records.run(), records.longest_run()), (130, 130));
    let other = entered(2, [(200, true), (201, false), (202, true)]);
    for _ in 0..2 {
        records.merge(other.clone());
        assert_eq!((records.run(), records.longest_run(), records.played()), (1, 131, 133));
    }
    let mut restored = MatchRecords::default();
    restored.merge(records.clone());
    assert_eq!(restored, Records { device: None, ..records });
}

#[test]
fn pass_and_play_is_no_win_and_ends_no_run() {
    let mut records = entered(1, [(0, true)]);
    let party = match_me::Settings { players: match_me::Players::ALL[1], ..Default::default() };
    let report = records.finish(&Standing::of(&won(begun(Seed::default(), party))), Moment::default(), 1);
    assert_eq!((report.score.won, records.totals()[1].won, records.run()), (false, 0, 1));
}

#[test]
fn of_simons_modes_only_arcade_can_end_a_run() {
    for mode in simon::Mode::ALL {
        let mut records = Records { earlier: Runs { current: 3, longest: 3 }, ..Records::default() };
        let game = SimonState::deal(simon::Settings { mode, ..Default::default() }, Seed::default());
        records.finish(&Standing::of(&game), Moment::default(), 1);
        assert_eq!(records.run(), if mode == simon::Mode::Arcade { 0 } else { 3 }, "{mode:?}");
    }
}

#[test]
fn version_1_keeps_a_longest_run_whose_plays_it_has_forgotten() {
    let fixture = include_str!("../../tests/fixtures/match.records-1.json");
    let older = fixture.replace(r#""played":4,"won":3"#, r#""played":140,"won":90"#);
    let records: MatchRecords =
        save::decode(&older.replace(r#""longest_run":3"#, r#""longest_run":17"#)).unwrap();
    assert_eq!((records.run(), records.longest_run()), (2, 17));
}

#[test]
fn version_1_has_its_run_mended_where_its_tallies_show_that_no_loss_was_in_arcade() {
    for (arcade_plays, runs) in [(2, (2, 2)), (3, (1, 1))] {
        let score = |won| format!(r#"{{"won":{won},"mark":8,"unit":"sequences"}}"#);
        let tally = |mode, played, won| {
            let best = score(won > 0);
            format!(
                r#"{{"device":1,"category":{{"mode":"{mode}","pads":"four"}},"played":{played},"won":{won},"best":{best}}}"#
            )
        };
        let play = |(number, won)| {
            format!(r#"{{"device":1,"number":{number},"time":0,"deal":0,"score":{}}}"#, score(won))
        };
        let tallies = [tally("arcade", arcade_plays, 2), tally("classic", 3 - arcade_plays, 0)].join(",");
        let recent = [(1, true), (2, false), (3, true)].map(play).join(",");
        let data = format!(
            r#"{{"device":1,"tallies":[{tallies}],"recent":[{recent}],"longest_run":1,"attempts":[]}}"#
        );
        let records: Records<simon::Category> =
            save::decode(&format!(r#"{{"version":1,"data":{data}}}"#)).unwrap();
        assert_eq!((records.run(), records.longest_run()), runs);
    }
}

#[derive(Clone, Debug)]
enum Step {
    /// Few enough games that some are finished on several devices.
    Play {
        on: usize,
        wins: bool,
        game: GameId,
    },
    Import {
        into: usize,
        from: usize,
    },
}

fn step() -> impl Strategy<Value = Step> {
    prop_oneof![
        (0..3usize, any::<bool>(), 0..24u32).prop_map(|(on, wins, game)| Step::Play { on, wins, game }),
        (0..3usize, 0..3usize).prop_map(|(into, from)| Step::Import { into, from }),
    ]
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn however_devices_swap_records_each_game_counts_once_and_runs_follow_the_results(
        steps in prop::collection::vec(step(), 0..40),
    ) {
        let mut devices = [(); 3].map(|()| MatchRecords::default());
        let (mut results, mut days) = (Vec::<(GameId, bool)>::new(), std::collections::BTreeSet::new());
        for (time, step) in (0..).zip(steps) {
            match step {
                Step::Play { on, wins, game: id } => {
                    let noon = at((id % 4).into(), 12, 0);
                    let easy = match_me::Settings { difficulty: match_me::Difficulty::Easy, ..Default::default() };
                    let game = if id < 16 { daily(noon) } else { begun(Seed::default(), easy) };
                    if devices[on].has_finished(&Standing::of(&game), Some(id), &Records::default()) {
                        continue;
                    }
                    let game = if wins { won(game) } else { lost(game) };
                    devices[on].begin(&Standing::of(&game), noon);
                    devices[on].finish_as(&Standing::of(&game), Some(id), Moment { time, zone: 0 }, on as Device);
                    if results.iter().all(|result| result.0 != id) {
                        results.push((id, wins));
                    }
                    days.extend((id < 16).then(|| noon.day()));
                }
                Step::Import { into, from } => {
                    let copy = devices[from].clone();
                    devices[into].merge(copy);
                }
            }
        }
        let mut all = MatchRecords::default();
        devices.iter().for_each(|records| all.merge(records.clone()));
        let wins: Vec<bool> = results.iter().map(|result| result.1).collect();
        let runs: Vec<u32> = wins.split(|won| !won).map(|run| run.len() as u32).collect();
        prop_assert_eq!(all.recent().iter().map(|play| play.score.won).collect::<Vec<_>>(), &wins[..]);
        prop_assert_eq!(all.played() as usize, wins.len());
        prop_assert_eq!(all.totals().iter().map(|total| total.played).sum::<u32>(), all.played());
        prop_assert_eq!(all.totals().iter().map(|total| total.won).sum::<u32>(), runs.iter().sum::<u32>());
        prop_assert_eq!((Some(&all.run()), Some(&all.longest_run())), (runs.last(), runs.iter().max()));
        prop_assert_eq!(all.attempts().len(), days.len());

        let once = all.clone();
        devices.into_iter().for_each(|records| all.merge(records));
        prop_assert_eq!(all, once);
    }
}

//! Stars in the records.

use games::Seed;
use games::daily::Moment;
use games::model::Logged;
use games::records::{Diary, Records, Report, Standing};
use games::save::{decode, encode};
use games::simon::{Action, Category, Mode, Pad, Settings, SimonState};

const NOW: Moment = Moment { time: 1_798_156_800_000, zone: 0 };

fn finish(records: &mut Records<Category>, seed: &Seed, device: u32) -> Report {
    let mut game = Logged::<SimonState>::deal(Settings::default(), seed.clone());
    game.act(0, Action::Start).unwrap();
    records.begin(&Standing::of(game.state()), NOW);
    game.advance(10_000, &());
    game.act(0, Action::Press(if game.state().sequence()[0] == Pad::Red { Pad::Green } else { Pad::Red }))
        .unwrap();
    records.finish(&Standing::of(game.state()), NOW, device)
}

fn stars(records: &Records<Category>) -> Vec<Option<u8>> {
    records.recent().iter().map(|play| play.stars).collect()
}

#[test]
fn old_records_have_none() {
    let text = include_str!("fixtures/simon.records-1.json");
    let (records, diary): (Records<Category>, Diary) = (decode(text).unwrap(), decode(text).unwrap());
    assert!(!records.recent().is_empty() && stars(&records).iter().all(Option::is_none));
    assert_eq!((records.trend(), diary.results()), (None, records.daily_results()));
}

#[test]
fn a_day_keeps_those_of_its_first_attempt_through_a_save_and_a_merge_either_way() {
    let (mut records, seed) = (Records::default(), NOW.day().seed());
    let first = finish(&mut records, &seed, 1);
    let before_the_stars = records.clone();
    records.award(&seed, &first, 1);
    let practice = finish(&mut records, &seed, 1);
    records.award(&seed, &practice, 3);
    for (mut own, other) in [(before_the_stars.clone(), records.clone()), (records, before_the_stars)] {
        own.merge(other);
        assert_eq!(stars(&decode(&encode(&own)).unwrap()), [Some(1), Some(3)]);
        assert_eq!(decode::<Diary>(&encode(&own)).unwrap().results()[0].stars, Some(1));
    }
}

#[test]
fn the_trend_sets_the_latest_games_beside_as_many_before() {
    let mut records = Records::default();
    for (game, earned) in [3, 0, 1, 1, 2, 3, 2].into_iter().enumerate() {
        assert_eq!(records.trend().is_some(), game == 6);
        let seed = Seed::new(&game.to_string());
        let report = finish(&mut records, &seed, 1);
        records.award(&seed, &report, earned);
    }
    assert_eq!(records.trend().map(|trend| (trend.games, trend.lately, trend.before)), Some((3, 7, 2)));
}

#[test]
fn simons_are_at_stated_lengths() {
    let stars =
        |mode, scores: [u32; 4]| scores.map(|score| Settings { mode, ..Settings::default() }.stars(score));
    assert_eq!(stars(Mode::Classic, [4, 5, 13, 14]), [0, 1, 2, 3].map(Some));
    assert_eq!(stars(Mode::Arcade, [3, 4, 7, 8]), [0, 1, 2, 3].map(Some));
    assert_eq!(stars(Mode::AddOne, [0, 5, 9, 99]), [None; 4]);
}

//! What a best, a chart and a trend may compare.

use games::Seed;
use games::daily::Moment;
use games::model::{Control, Level, Logged, Rules};
use games::records::{Category, Records, Report, Standing};
use games::save::{decode, encode};
use games::simon::{self, Goal, Group, Mode, PadCount, Settings, SimonState, Speed};
use games::uno::{self, HouseRules, Stacking, UnoState};

fn finish<R: Rules>(records: &mut Records<R::Category>, settings: R::Settings, mark: u32) -> Report {
    let mut game = Standing::of(&R::deal(settings, Seed::new(&mark.to_string())));
    game.score.mark = mark;
    records.finish_as(&game, Some(mark), Moment::default(), 1)
}

fn assert_apart<R: Rules>(each: &[R::Settings]) {
    let mut records = Records::default();
    for (mark, settings) in (1..).zip(each) {
        assert_eq!(finish::<R>(&mut records, settings.clone(), mark).previous_best, None, "{settings:?}");
    }
    let mut records = decode(&encode(&records)).unwrap();
    for (mark, settings) in (1..).zip(each) {
        assert_eq!(finish::<R>(&mut records, settings.clone(), 0).previous_best, Some(mark), "{settings:?}");
    }
}

fn bests<C: Category>(records: &Records<C>) -> Vec<u32> {
    records.totals().iter().map(|total| total.best.mark).collect()
}

#[test]
fn simon_has_a_best_for_whatever_changes_the_game() {
    let [classic, arcade, add_one] =
        [Mode::Classic, Mode::Arcade, Mode::AddOne].map(|mode| Settings { mode, ..Settings::default() });
    assert_apart::<SimonState>(&[
        classic,
        Settings { speed: Speed::Slow, ..classic },
        Settings { speed: Speed::Fast, ..classic },
        Settings { pads: PadCount::Six, ..classic },
        arcade,
        Settings { goal: Goal::ALL[1], ..arcade },
        Settings { untimed: true, ..arcade },
        add_one,
        Settings { group: Group::ALL[1], ..add_one },
    ]);
    let left_over = Settings { goal: Goal::ALL[1], untimed: true, group: Group::ALL[1], ..classic };
    assert_eq!(left_over.category(), classic.category());
}

#[test]
fn uno_has_a_best_for_each_set_of_rules_and_each_mix_of_bots() {
    let quick = HouseRules::QUICK;
    let rules = [
        quick,
        HouseRules::OFFICIAL,
        HouseRules { is_match: true, ..quick },
        HouseRules { stacking: Stacking::Off, ..quick },
        HouseRules { stacking: Stacking::Mixed, ..quick },
        HouseRules { challenges: true, ..quick },
        HouseRules { seven_zero: true, ..quick },
        HouseRules { jump_in: true, ..quick },
        HouseRules { draw_until_playable: true, ..quick },
        HouseRules { must_play: true, ..quick },
    ];
    assert_apart::<UnoState>(&rules.map(|rules| uno::Settings::of(1, 2, Level::Medium, rules).unwrap()));
    let beside_easy =
        |level| uno::Settings::new(&[Control::Person, Control::Bot(Level::Easy), Control::Bot(level)], quick);
    assert_apart::<UnoState>(&Level::ALL.map(|level| beside_easy(level).unwrap()));

    let shared = |rules| uno::Settings::of(2, 1, Level::Easy, rules).unwrap().category(false);
    assert_eq!(shared(HouseRules { jump_in: true, ..quick }), shared(quick));
}

#[test]
fn older_bests_stay_as_they_were_beside_the_new_ones() {
    let mut records = decode(include_str!("fixtures/simon.records-2.json")).unwrap();
    assert_eq!(finish::<SimonState>(&mut records, Settings::default(), 9).previous_best, None);
    assert_eq!((bests(&records), records.played()), (vec![2, 9], 3));

    let mut records = decode(include_str!("fixtures/uno.records-2.json")).unwrap();
    let table = uno::Settings::of(1, 1, Level::Hard, HouseRules::QUICK).unwrap();
    assert_eq!(finish::<UnoState>(&mut records, table, 12).previous_best, None);
    assert_eq!(bests(&records), [87, 12]);
    assert_eq!(records.won_and_played_against(table.category(false)), (2, 6));
    assert_eq!(records.won_and_played_against(table.category(true)), (0, 0));
}

#[test]
fn version_3_keeps_its_categories_and_its_older_plays() {
    let records: Records<simon::Category> = decode(include_str!("fixtures/simon.records-3.json")).unwrap();
    let arcade = Settings {
        mode: Mode::Arcade,
        speed: Speed::Fast,
        goal: Goal::ALL[1],
        untimed: true,
        ..Settings::default()
    };
    assert_eq!(records.total(arcade.category()).unwrap().best.mark, 14);
    let long_ago = Logged::<SimonState>::deal(arcade, Seed::new("long ago"));
    assert!(records.has_finished(&Standing::of(long_ago.state()), Some(101), &Records::default()));
}

#[test]
fn only_scores_of_the_latest_category_are_charted_together() {
    let mut records = decode(include_str!("fixtures/simon.records-1.json")).unwrap();
    let marks = |records: &Records<simon::Category>| {
        let (category, scores) = records.latest_scores().unwrap();
        (category.mode, scores.iter().map(|score| score.mark).collect::<Vec<_>>())
    };
    assert_eq!(marks(&records), (Mode::Classic, vec![2, 0]));
    for (mode, mark) in [(Mode::Reverse, 3), (Mode::Classic, 12), (Mode::Reverse, 4)] {
        finish::<SimonState>(&mut records, Settings { mode, ..Settings::default() }, mark);
    }
    assert_eq!(marks(&records), (Mode::Reverse, vec![3, 4]));
}

#[test]
fn the_trend_never_sets_stars_beside_those_of_the_earlier_scale() {
    let old: Records<uno::Category> = decode(include_str!("fixtures/uno.records-2-stars.json")).unwrap();
    let mut records = old.clone();
    let report = Report { score: old.recent()[5].score, previous_best: None, daily: None, to_beat: None };
    records.award(&Seed::new("old 5"), &report, 0);
    assert_eq!(records, old);
    let trend = |records: &Records<_>| records.trend().map(|trend| (trend.games, trend.lately, trend.before));
    assert_eq!(trend(&records), Some((3, 9, 4)));

    for (mark, stars) in (1..).zip([Some(0), Some(0), Some(1), None, Some(2), Some(1), Some(1)]) {
        let mut game = Standing::of(&UnoState::deal(uno::Settings::default(), Seed::default()));
        game.score.mark = mark;
        let report = records.finish(&game, Moment { time: i64::MAX, zone: 0 }, 1);
        let without_stars = records.clone();
        stars.into_iter().for_each(|stars| records.award(&game.seed, &report, stars));
        let with_stars = std::mem::replace(&mut records, without_stars);
        records.merge(decode(&encode(&with_stars)).unwrap());
        assert_eq!(trend(&records), (mark == 7).then_some((3, 4, 1)));
    }
    let stored: Vec<_> = records.recent()[..6].iter().filter_map(|play| play.stars).collect();
    assert_eq!(stored, [1, 1, 2, 3, 3, 3]);
}

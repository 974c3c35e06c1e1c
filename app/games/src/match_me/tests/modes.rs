use super::*;
use crate::daily::Moment;
use crate::records::{Records, Standing};

fn party(players: u8) -> Settings {
    Settings { players: players.try_into().unwrap(), ..Settings::default() }
}

fn relaxed() -> Settings {
    Settings { relaxed: true, ..Settings::default() }
}

/// A win after some misses, with a wait before the first match.
fn win(settings: Settings, misses: usize, wait: u64) -> Standing<Category> {
    let mut game = deal(settings, "records");
    let pairs = pairs(&game);
    for _ in 0..misses {
        flip(&mut game, [pairs[0][0], pairs[1][0]]);
        game.advance(game.now() + 700);
    }
    flip(&mut game, [pairs[0][0]]);
    game.advance(game.now() + wait);
    flip(&mut game, pairs.concat().into_iter().skip(1));
    Standing::of(&game)
}

#[test]
fn each_difficulty_has_its_grid_and_time() {
    let expected = [(3, 4, 30), (4, 4, 30), (4, 6, 45), (6, 6, 60)];
    for (difficulty, (columns, rows, seconds)) in Difficulty::ALL.into_iter().zip(expected) {
        let view = deal(Settings { difficulty, ..Settings::default() }, "size").view(None);
        assert_eq!((difficulty.columns(), difficulty.rows()), (columns, rows));
        assert_eq!((view.cards.len(), view.seconds_left), (columns * rows, Some(seconds)));
    }
}

#[test]
fn a_starting_time_is_read_as_people_type_it() {
    for (text, seconds) in
        [("10", 10), (" 600\n", 600), ("045", 45), ("90s", 90), ("20 Seconds", 20), ("４５", 45), ("٤٥", 45)]
    {
        let settings = Settings { own_time: Some(text.parse().unwrap()), ..Settings::default() };
        assert_eq!(deal(settings, "time").view(None).seconds_left, Some(seconds), "{text}");
    }
}

#[test]
fn any_other_starting_time_is_refused_with_its_reason() {
    use StartingTimeError::*;
    let refusal = |text: &str| text.parse::<StartingTime>().unwrap_err();
    assert_eq!(
        ["9", "0", "601", "99999999999999999999"].map(refusal),
        [TooShort, TooShort, TooLong, TooLong]
    );
    assert_eq!(["", "s", "-20", "12.5", "1e2", "ten", "1 0"].map(refusal), [NotWholeSeconds; 7]);
}

#[test]
fn relaxed_and_party_games_have_no_clock_bonus_or_points() {
    for settings in [relaxed(), party(2)] {
        let mut game = deal(settings, "calm");
        let [first, second] = pairs(&game)[0];
        flip(&mut game, [first]);
        assert_eq!(game.next_deadline(), None);
        assert_eq!(game.advance(86_400_000), []);
        assert_eq!(flip(&mut game, [second])[1], Event::Matched { card: second, points: None });
        assert_eq!((game.view(None).seconds_left, game.view(None).score), (None, 0));
    }
}

#[test]
fn a_match_keeps_the_turn_and_a_miss_passes_it_round() {
    let mut game = deal(party(3), "turns");
    let pairs = pairs(&game);
    flip(&mut game, pairs[0]);
    assert_eq!((game.view(None).turn, game.view(None).pairs), (0, vec![1, 0, 0]));
    for (side, to) in [(0, 1), (1, 2), (0, 0)] {
        let events = flip(&mut game, [pairs[1][side], pairs[2][side]]);
        assert_eq!(events.last(), Some(&Event::TurnPassed { to }));
        assert_eq!(game.view(None).turn, to);
    }
}

#[test]
fn most_pairs_wins_and_a_tie_names_everyone_in_it() {
    for (first_takes, leaders) in [(5, vec![0]), (3, vec![1]), (4, vec![0, 1])] {
        let mut game = deal(party(3), "tie");
        let pairs = pairs(&game);
        flip(&mut game, pairs[..first_takes].concat());
        flip(&mut game, [pairs[6][0], pairs[7][0]]);
        flip(&mut game, pairs[first_takes..].concat());
        assert_eq!(game.outcome().unwrap().winners, leaders);
    }
}

#[test]
fn a_best_score_falls_only_to_a_higher_one() {
    let mut records = Records::default();
    let mut enter = |wait| {
        let report = records.finish(&win(Settings::default(), 0, wait), Moment::default(), 1);
        (report.best().mark, report.is_new_best())
    };
    assert_eq!(enter(2_000), (50_400, true));
    assert_eq!(enter(2_000), (50_400, false));
    assert_eq!(enter(3_000), (50_400, false));
    assert_eq!(enter(0), (52_000, true));
}

#[test]
fn relaxed_games_are_ranked_by_fewest_moves() {
    let mut records = Records::default();
    let mut enter = |misses| {
        let report = records.finish(&win(relaxed(), misses, 0), Moment::default(), 1);
        (report.best().mark, report.is_new_best())
    };
    assert_eq!([enter(3), enter(5), enter(1)], [(11, true), (11, false), (9, true)]);
}

#[test]
fn a_first_loss_is_not_celebrated() {
    let mut game = classic("loss");
    flip(&mut game, [0]);
    game.advance(30_000);
    assert!(!Records::default().finish(&Standing::of(&game), Moment::default(), 1).is_new_best());
}

#[test]
fn bests_are_kept_for_each_combination_that_takes_effect() {
    let classic = Settings::default();
    let mut records = Records::default();
    let mut has_best =
        |settings| records.finish(&win(settings, 0, 0), Moment::default(), 1).previous_best.is_some();
    for settings in [
        classic,
        Settings { difficulty: Difficulty::Easy, ..classic },
        Settings { own_time: 31.try_into().ok(), ..classic },
        Settings { card_set: Pictures::Snacks, ..classic },
        relaxed(),
        party(2),
        party(3),
    ] {
        assert!(!has_best(settings), "{settings:?}");
    }
    assert!(has_best(Settings { own_time: 30.try_into().ok(), ..classic }));
    assert!(has_best(Settings { own_time: 99.try_into().ok(), ..relaxed() }));
}

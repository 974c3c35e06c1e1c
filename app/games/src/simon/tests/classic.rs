use super::*;
use crate::contract::chi_square;
use crate::records::{Records, Standing};

#[test]
fn nothing_happens_until_the_start_which_is_not_a_move() {
    let mut game = SimonState::deal(Settings::default(), Seed::new("idle"));
    assert_eq!((game.next_deadline(), game.is_under_way()), (None, false));
    assert_eq!(game.play(Action::Press(Pad::Red)), Err(Refusal::Rules(WhyNot::NotStarted)));
    game.play(Action::Start).unwrap();
    assert_eq!(
        (game.view(None).stage, game.view(None).level, game.view(None).lit),
        (Stage::Showing, 1, None)
    );
    assert_eq!(game.play(Action::Start), Err(Refusal::Rules(WhyNot::AlreadyStarted)));
}

#[test]
fn each_level_adds_one_pad_and_plays_the_whole_sequence() {
    let mut game = in_mode(Mode::Classic);
    let mut before = Vec::new();
    for level in 1..=40 {
        let sequence = clear_levels(&mut game, 1);
        assert_eq!(sequence[..level - 1], before);
        assert_eq!((sequence.len(), game.view(None).score as usize), (level, level));
        before = sequence;
    }
}

#[test]
fn every_pad_is_equally_likely_whatever_came_before() {
    // The 99.9th percentiles for 15 and 35 degrees of freedom.
    for (pads, limit) in [(PadCount::Four, 37.7), (PadCount::Six, 66.6)] {
        let place = |pad| pads.pads().iter().position(|&other| other == pad).unwrap();
        let mut counts = vec![0; pads.pads().len().pow(2)];
        for seed in 0..1_500 {
            let sequence =
                clear_levels(&mut started(Settings { pads, ..Settings::default() }, &seed.to_string()), 8);
            sequence.chunks(2).for_each(|two| counts[place(two[0]) * pads.pads().len() + place(two[1])] += 1);
        }
        assert!(chi_square(&counts) < limit, "{pads:?}");
    }
}

#[test]
fn there_are_800_ms_of_quiet_after_the_last_press_comes_up() {
    for (held_for, quiet_from) in [(0, 0), (300, 300), (LONGEST_HOLD + 100, LONGEST_HOLD)] {
        let mut game = in_mode(Mode::Classic);
        let pad = watch(&mut game)[0];
        let pressed_at = game.now();
        game.play(Action::Press(pad)).unwrap();
        assert_eq!(game.view(None).lit, Some(pad));
        game.advance(pressed_at + held_for);
        let _ = game.play(Action::Release(pad));
        assert_eq!(watch_flashes(&mut game)[0].1, pressed_at + quiet_from + 800);
    }
}

#[test]
fn presses_count_only_on_the_players_turn_and_only_on_the_board() {
    let mut game = in_mode(Mode::Classic);
    game.advance(900);
    assert_eq!(game.play(Action::Press(game.view(None).lit.unwrap())), Err(Refusal::Rules(WhyNot::TooEarly)));
    watch(&mut game);
    assert_eq!(game.play(Action::Press(Pad::Blue)), Err(Refusal::Rules(WhyNot::NoSuchPad)));
}

/// Goes to this long before the turn opens, and returns what is being shown.
fn nearly_watch(game: &mut SimonState, early: Millis) -> Vec<Pad> {
    let mut later = game.clone();
    let sequence = watch(&mut later);
    game.advance(later.now() - early);
    sequence
}

#[test]
fn an_answer_that_begins_during_the_last_flash_counts() {
    for (mode, speed, early) in Mode::ALL.into_iter().flat_map(|mode| {
        Speed::ALL.into_iter().flat_map(move |speed| [1, 70, 150].map(|early| (mode, speed, early)))
    }) {
        let mut game = started(Settings { mode, speed, ..Settings::default() }, "picnic");
        for level in 1..=5 {
            nearly_watch(&mut game, early);
            let mut answer = game.sequence().to_vec();
            match mode {
                Mode::Reverse => answer.reverse(),
                Mode::AddOne => answer.push(Pad::Yellow),
                _ => {}
            }
            assert_eq!(tap(&mut game, &answer)[0], Event::TurnBegan);
            assert_eq!(game.view(None).score, level, "{mode:?}, {speed:?}, {early} ms early");
        }
    }
}

#[test]
fn a_finger_that_follows_the_last_light_is_not_punished() {
    let modes = [Mode::Classic, Mode::Arcade, Mode::NewestOnly, Mode::Reverse];
    for (seed, mode) in (0..160).zip(modes.into_iter().cycle()) {
        let mut game = started(Settings { mode, ..Settings::default() }, &seed.to_string());
        for level in 1..=6 {
            let echo = *nearly_watch(&mut game, 70).last().unwrap();
            let mut sequence = game.sequence().to_vec();
            if mode == Mode::Reverse {
                sequence.reverse();
            }
            assert_eq!(game.play(Action::Press(echo)).is_ok(), echo == sequence[0]);
            game.advance(game.now() + 70);
            for pad in sequence {
                let _ = [Action::Press(pad), Action::Release(pad)].map(|action| game.play(action));
            }
            assert_eq!(game.view(None).score, level, "seed {seed}");
        }
    }
}

#[test]
fn a_head_start_excuses_one_press_and_no_other_mistake() {
    for presses in [&[Pad::Green, Pad::Yellow][..], &[Pad::Green; 3], &[Pad::Green, Pad::Red, Pad::Green]] {
        let mut game = started(Settings::default(), "picnic");
        clear_levels(&mut game, 2);
        assert_eq!(nearly_watch(&mut game, 70), [Pad::Green, Pad::Red, Pad::Red]);
        assert_eq!(tap(&mut game, presses).last(), Some(&Event::Ended(Ending::Mistake)));
    }
}

#[test]
fn overlapping_presses_all_count_and_there_is_no_time_limit() {
    let mut game = in_mode(Mode::Classic);
    clear_levels(&mut game, 5);
    let sequence = watch(&mut game);
    assert_eq!(game.advance(86_400_000), []);
    for (done, &pad) in sequence.iter().enumerate() {
        assert_eq!(game.view(None).stage, Stage::Input { done });
        game.play(Action::Press(pad)).unwrap();
    }
    assert_eq!(game.view(None).score, 6);
}

#[test]
fn a_mistake_ends_the_game_shows_the_right_pad_and_guards_the_result() {
    let mut game = in_mode(Mode::Classic);
    let right = clear_levels(&mut game, 3)[0];
    assert_eq!(slip(&mut game), [Event::Missed { right }, Event::Ended(Ending::Mistake)]);
    assert_eq!((game.view(None).missed, game.score(0).mark), (Some(right), 3));
    assert_eq!(game.play(Action::Press(right)), Err(Refusal::GameOver));
    let ended = game.now();
    for (wait, guarded) in [(999, true), (1_000, false)] {
        game.advance(ended + wait);
        assert_eq!(game.view(None).stage, Stage::Over { ending: Ending::Mistake, guarded });
    }
}

#[test]
fn resuming_plays_the_sequence_again_from_its_start() {
    let mut game = in_mode(Mode::Classic);
    clear_levels(&mut game, 2);
    let sequence = watch(&mut game);
    tap(&mut game, &sequence[..2]);
    game.resume();
    assert_eq!(watch(&mut game), sequence);
    assert_eq!(game.view(None).stage, Stage::Input { done: 0 });

    tap(&mut game, &sequence[..2]);
    game.play(Action::Press(sequence[2])).unwrap();
    game.resume();
    assert_eq!((watch(&mut game).len(), game.view(None).score), (4, 3));
}

#[test]
fn records_are_kept_for_each_mode_and_pad_count() {
    let classic = Settings::default();
    let (mut records, mut sequences) = (Records::default(), Sequences::default());
    for (settings, levels) in [(classic, 4), (Settings { speed: Speed::Fast, ..classic }, 2)] {
        let mut game = started(settings, &levels.to_string());
        clear_levels(&mut game, levels);
        slip(&mut game);
        records.finish(&Standing::of(&game), Default::default(), 1);
        sequences.enter(&settings, game.sequence().to_vec());
    }
    let (replays, best) = (sequences.get(&classic), records.total(classic.category()).unwrap().best);
    assert_eq!((best.mark, replays.last.len(), replays.longest.len()), (4, 3, 5));
    for other in [Settings { pads: PadCount::Six, ..classic }, Settings { mode: Mode::Reverse, ..classic }] {
        assert_eq!((records.total(other.category()), sequences.get(&other)), Default::default());
    }
}

#[test]
fn a_sequence_can_be_replayed_between_games_and_changes_no_result() {
    let replay = Action::Replay(vec![Pad::Green, Pad::Green, Pad::Red]);
    let mut game = in_mode(Mode::Classic);
    assert_eq!(game.play(replay.clone()), Err(Refusal::Rules(WhyNot::AlreadyStarted)));
    slip(&mut game);
    let result = |game: &SimonState| (game.outcome().unwrap(), game.score(0), game.sequence().to_vec());
    let before = result(&game);
    game.advance(game.now() + 1_000);
    game.play(replay).unwrap();
    assert_eq!(watch(&mut game), [Pad::Green, Pad::Green, Pad::Red]);
    assert_eq!(result(&game), before);
}

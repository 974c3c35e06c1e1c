use super::*;
use crate::model::Logged;
use crate::save;

fn arcade(goal: u8) -> Settings {
    Settings { mode: Mode::Arcade, goal: goal.try_into().unwrap(), ..Settings::default() }
}

/// The time from one flash to the next, at levels 2 to 20.
fn beats(settings: Settings) -> Vec<Millis> {
    let mut game = started(settings, "tempo");
    clear_levels(&mut game, 1);
    let beat = |_| {
        let flashes = watch_flashes(&mut game);
        assert!(flashes.windows(2).all(|two| two[1].1 - two[0].2 >= 110), "too short a gap to see");
        tap(&mut game, &flashes.iter().map(|flash| flash.0).collect::<Vec<_>>());
        flashes[1].1 - flashes[0].1
    };
    (2..=20).map(beat).collect()
}

#[test]
fn the_speeds_differ_and_none_passes_three_flashes_a_second() {
    for settings in [Settings::default(), arcade(31)] {
        let [slow, normal, fast] = Speed::ALL.map(|speed| beats(Settings { speed, ..settings }));
        assert!(
            (0..19)
                .all(|level| slow[level] > normal[level] && normal[level] > fast[level] && fast[level] > 333)
        );
    }
}

#[test]
fn the_arcade_tempo_rises_after_5_and_after_13_signals() {
    for speed in Speed::ALL {
        let beats = beats(Settings { speed, ..arcade(31) });
        let faster: Vec<usize> = (3..=20).filter(|level| beats[level - 2] < beats[level - 3]).collect();
        assert_eq!(faster, [6, 14]);
    }
}

#[test]
fn arcade_allows_three_seconds_for_each_press_unless_untimed() {
    let mut game = started(arcade(8), "slow");
    clear_levels(&mut game, 1);
    let sequence = watch(&mut game);
    game.advance(game.now() + 2_999);
    tap(&mut game, &sequence[..1]);
    assert_eq!(game.advance(game.now() + 2_999), []);
    assert_eq!(
        game.advance(game.now() + 1),
        [Event::Missed { right: sequence[1] }, Event::Ended(Ending::TooSlow)]
    );

    let mut game = started(Settings { untimed: true, ..arcade(8) }, "slow");
    watch(&mut game);
    assert_eq!(game.next_deadline(), None);
}

#[test]
fn arcade_is_won_at_its_goal() {
    for goal in [8, 14, 20, 31] {
        let mut game = started(arcade(goal), "goal");
        clear_levels(&mut game, usize::from(goal));
        assert!(matches!(game.view(None).stage, Stage::Over { ending: Ending::GoalReached, .. }));
        assert_eq!((game.outcome().unwrap().winners, game.score(0).mark), (vec![0], goal.into()));
    }
}

#[test]
fn newest_only_shows_one_pad_and_wants_them_all() {
    let mut game = in_mode(Mode::NewestOnly);
    let mut sequence = Vec::new();
    for level in 1..=6 {
        sequence.extend(watch(&mut game));
        assert_eq!(sequence.len(), level);
        tap(&mut game, &sequence);
    }
    game.resume();
    assert_eq!(watch(&mut game)[..6], sequence);
}

#[test]
fn reverse_wants_the_sequence_backwards() {
    let mut game = in_mode(Mode::Reverse);
    loop {
        let mut sequence = watch(&mut game);
        if sequence.len() > 4 && sequence.first() != sequence.last() {
            assert_eq!(tap(&mut game, &sequence[..1])[1], Event::Missed { right: *sequence.last().unwrap() });
            break;
        }
        sequence.reverse();
        tap(&mut game, &sequence);
    }
}

#[test]
fn in_add_one_each_player_repeats_and_adds_until_one_is_left() {
    let settings = Settings { mode: Mode::AddOne, group: Group::ALL[1], ..Settings::default() };
    let mut game = started(settings, "party");
    let take_turn = |game: &mut SimonState, player, added| {
        assert_eq!(game.view(None).turn, player);
        let sequence = clear_levels(game, 1);
        assert_eq!(game.view(None).stage, Stage::Adding);
        tap(game, &[added]);
        sequence
    };
    let first = take_turn(&mut game, 0, Pad::Purple)[0];
    assert_eq!(slip(&mut game)[..2], [Event::Missed { right: first }, Event::PlayerOut(1)]);
    assert_eq!((game.view(None).missed, game.view(None).out), (Some(first), vec![false, true, false]));
    assert_eq!(take_turn(&mut game, 2, Pad::Yellow), [first, Pad::Purple]);
    assert_eq!(take_turn(&mut game, 0, Pad::Red), [first, Pad::Purple, Pad::Yellow]);
    assert_eq!(game.view(None).turn, 2);
    assert_eq!(slip(&mut game).last(), Some(&Event::Ended(Ending::LastOneIn { player: 0 })));
    assert_eq!(game.view(None).score, 3);
}

#[test]
fn a_pause_after_a_finished_repeat_keeps_it_and_asks_only_for_the_added_pad() {
    let mut game = in_mode(Mode::AddOne);
    let first = watch(&mut game)[0];
    game.play(Action::Press(first)).unwrap();
    assert_eq!(game.resume(), [Event::AddNow]);
    let view = game.view(None);
    assert_eq!((view.stage, view.score, view.turn, view.lit), (Stage::Adding, 1, 0, None));
    tap(&mut game, &[Pad::Purple]);
    assert_eq!((watch(&mut game), game.view(None).turn), (vec![first, Pad::Purple], 1));
}

#[test]
fn a_save_knows_who_was_put_out_last() {
    let settings = Settings { mode: Mode::AddOne, group: Group::ALL[2], ..Settings::default() };
    let mut game = started(settings, "party");
    let version_1 = |game: &SimonState| {
        let mut snapshot = serde_json::json!({ "version": 1, "data": game });
        snapshot["data"]
            .as_object_mut()
            .unwrap()
            .retain(|name, _| !["last_out", "head_start", "controls"].contains(&name.as_str()));
        save::decode::<Logged<SimonState>>(&snapshot.to_string()).unwrap()
    };
    clear_levels(&mut game, 1);
    tap(&mut game, &[Pad::Red]);
    for (player, known_from_version_1) in [(1, Some(1)), (2, None)] {
        slip(&mut game);
        assert_eq!(
            crate::contract::restored(&Logged::from_snapshot(game.clone(), 0)).view(None).last_out,
            Some(player)
        );
        assert_eq!(version_1(&game).view(None).last_out, known_from_version_1);
    }
}

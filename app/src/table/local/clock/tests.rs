use games::Seed;
use games::match_me::{Action::Flip, Event, MatchMeState, Settings};
use games::model::Rules;
use games::uno::{self, Action, HouseRules, Level, Move, UnoState};

use super::*;

fn after_flips(settings: Settings, cards: &[usize]) -> Clock<MatchMeState> {
    let mut clock = Clock::running(Logged::deal(settings, Seed::new("picnic")), 1_000);
    cards.iter().for_each(|&card| assert_eq!(clock.act(Flip(card), 1_000).1, None));
    clock
}

#[test]
fn game_time_stops_while_paused() {
    let mut clock = after_flips(Settings::default(), &[0]);
    clock.pause(3_250);
    clock.act(Flip(1), 90_000);
    assert_eq!((clock.wait(), clock.game().log().entries().len()), (None, 1));
    clock.resume(100_000);
    clock.catch_up(100_500);
    assert_eq!((clock.game().state().now(), clock.wait()), (2_750, Some(250)));
}

#[test]
fn an_action_after_the_deadline_is_late_though_no_timer_fired() {
    let (events, refusal) = after_flips(Settings::default(), &[0]).act(Flip(1), 31_000);
    assert_eq!((events.seen_by(None).pop(), refusal), (Some(Event::Lost), Some(Refusal::GameOver)));
}

#[test]
fn resuming_a_running_game_loses_no_time() {
    let mut clock = after_flips(Settings::default(), &[0]);
    clock.resume(5_000);
    clock.catch_up(5_000);
    assert_eq!(clock.game().state().now(), 4_000);
}

#[test]
fn a_pause_after_the_deadline_ends_the_game_instead() {
    let mut clock = after_flips(Settings::default(), &[0]);
    assert_eq!((clock.pause(32_000).seen_by(None).pop(), clock.is_paused()), (Some(Event::Lost), false));
}

#[test]
fn a_clock_that_steps_back_adds_no_time() {
    let mut clock = after_flips(Settings::default(), &[0]);
    clock.catch_up(0);
    clock.catch_up(1_100);
    assert_eq!(clock.game().state().now(), 100);
}

#[test]
fn pace_changes_waits_that_are_for_show_and_never_a_time_limit() {
    for (pace, shown) in [(Pace::Slow, 1_190), (Pace::Normal, 700), (Pace::Fast, 420)] {
        let timed = Clock { pace, ..after_flips(Settings::default(), &[0, 1]) };
        let mut relaxed =
            Clock { pace, ..after_flips(Settings { relaxed: true, ..Settings::default() }, &[0, 1]) };
        assert_eq!([timed.wait(), relaxed.wait()], [Some(700), Some(shown)]);
        relaxed.catch_up(1_000 + shown);
        assert_eq!(relaxed.wait(), None);
    }
}

/// A deal that opens on the first seat's turn.
fn uno(people: usize, bots: usize) -> Clock<UnoState> {
    let setup = uno::Settings::of(people, bots, Level::Medium, HouseRules::QUICK).unwrap();
    let deals = (0..).map(|seed| Logged::<UnoState>::deal(setup, Seed::new(&seed.to_string())));
    let opens_plainly = |game: &Logged<UnoState>| game.view(Some(0)).moves.contains(&Move::Draw);
    Clock::running(deals.take(20).find(opens_plainly).unwrap(), 0)
}

fn draw_and_pass(clock: &mut Clock<UnoState>, now: Millis) {
    [Move::Draw, Move::Pass].into_iter().for_each(|chosen| _ = clock.act(Action::Move(chosen), now));
}

#[test]
fn behind_the_curtain_nobody_sees_or_plays_a_hand_and_no_time_passes() {
    let mut clock = uno(2, 0);
    draw_and_pass(&mut clock, 5_000);
    assert_eq!((clock.curtain(), clock.viewer(), clock.game().log().entries()), (Some(0), None, &[][..]));
    clock.lift_curtain(9_000);
    assert_eq!((clock.curtain(), clock.viewer(), clock.game().state().now()), (None, Some(0), 0));
    draw_and_pass(&mut clock, 9_000);
    assert_eq!((clock.curtain(), clock.viewer()), (Some(1), None));
}

#[test]
fn a_pause_drops_the_curtain() {
    let mut clock = uno(2, 1);
    clock.lift_curtain(0);
    clock.pause(10);
    clock.lift_curtain(20);
    clock.resume(30);
    assert_eq!((clock.curtain(), clock.viewer()), (Some(0), None));
}

#[test]
fn a_bot_that_is_held_moves_only_when_it_is_told_to() {
    let mut clock = Clock { holds_bots: true, ..uno(1, 3) };
    draw_and_pass(&mut clock, 0);
    assert_eq!(
        (clock.catch_up(60_000), clock.wait(), clock.is_bot_waiting()),
        (Events::default(), None, true)
    );
    clock.let_bot_move(61_000);
    assert_eq!(clock.game().state().now(), 1_150);
    assert!(matches!(clock.game().log().entries().last(), Some((_, games::model::Input::Act(1, _)))));
}

use super::*;
use crate::uno::lesson::{self, Step};

/// The learner's view at each step, and the game at its end.
fn followed() -> (Vec<(View, Step)>, Logged<UnoState>) {
    let (mut game, mut steps) = (lesson::deal(), Vec::new());
    while game.state().outcome().is_none() {
        let view = game.view(Some(0));
        match lesson::step(&view) {
            Some(step) => {
                game.act(0, step.action).unwrap();
                steps.push((view, step));
            }
            None => _ = game.advance(game.next_deadline().unwrap(), &Bots::WITHOUT_HARD),
        }
        assert_eq!(game.state().check(), Ok(()));
    }
    (steps, game)
}

#[test]
fn the_lesson_takes_each_topic_in_turn_and_is_won_with_nobody_caught() {
    let (steps, game) = followed();
    assert!(steps.iter().map(|(_, step)| step.number()).eq(1..=Step::COUNT));
    assert_eq!(game.state().outcome().unwrap().winners, [0]);
    assert!(!game.view(None).history.iter().any(|event| matches!(event, Event::Exposed { .. })));
    // The bots' pauses, which leave most of two minutes for reading.
    assert!(game.state().now() < 30_000);
}

#[test]
fn what_its_lines_say_of_the_table_is_so() {
    let (steps, _) = followed();
    let view = |topic| &steps.iter().find(|(_, step)| step.topic == topic).unwrap().0;
    assert_eq!(view(lesson::Topic::Number).table.top.rank(), Rank::Number(4));
    assert_eq!(view(lesson::Topic::Draw).moves, [Move::Draw]);
    let hit = view(lesson::Topic::DrawTwo);
    assert_eq!(hit.seats[hit.table.after(0)].cards, 2);
}

#[test]
fn every_other_move_that_the_rules_would_take_strays() {
    for (view, step) in followed().0 {
        let plays = view.moves.iter().map(|&chosen| Action::Move(chosen));
        plays.for_each(|action| assert_eq!(lesson::strays(&view, action), action != step.action));
        assert!(!lesson::strays(&view, Action::Cancel));
    }
}

//! The children's games.

use games::Seed;
use games::match_me::{Action::Flip, Face, MatchMeState};
use games::model::{Logged, Rules};
use games::save::{decode, encode};
use games::simon::{Action, Ending, Little, Pad, SimonState, Stage};
use games::uno::bots::Bots;
use games::uno::{self, Cards, Event, UnoState};

fn assert_keeps<R: Rules>(game: &Logged<R>) {
    assert_eq!(decode(&encode(game)).as_ref(), Ok(game));
    assert_eq!(game.log().replay(game.state().now()).as_ref(), Ok(game.state()));
}

#[test]
fn match_me_has_small_boards_and_cannot_be_lost() {
    for (pairs, grid) in MatchMeState::LITTLE_SIZES.into_iter().zip([(2, 2), (2, 3), (2, 4), (3, 4)]) {
        let mut game = MatchMeState::little(pairs, Default::default(), Seed::new("picnic"));
        assert_eq!(game.view(None).grid(), grid);
        for (first, second) in (0..2 * pairs).flat_map(|first| (0..first).map(move |second| (first, second)))
        {
            game.advance(game.state().now() + 3_600_000, &());
            if [first, second].iter().all(|&card| game.view(None).cards[card] == Face::Down) {
                [first, second].into_iter().for_each(|card| _ = game.act(0, Flip(card)).unwrap());
                assert_keeps(&game);
            }
        }
        assert_eq!(game.state().outcome().unwrap().winners, [0]);
    }
}

/// Returns how many pads were shown first.
fn answer(game: &mut Logged<SimonState>, is_right: bool) -> usize {
    let shown = game.state().playback().unwrap().pads.clone();
    game.advance(game.state().now() + 60_000, &());
    let wrong = [if shown[0] == Pad::Red { Pad::Green } else { Pad::Red }];
    for &pad in if is_right { &shown[..] } else { &wrong } {
        game.act(0, Action::Press(pad)).unwrap();
        let _ = game.act(0, Action::Release(pad));
    }
    assert_keeps(game);
    shown.len()
}

#[test]
fn simon_shows_a_sequence_again_for_a_heart_and_is_won_at_five() {
    let ending = |answers: &[bool]| {
        let mut game = SimonState::little(Little::GOALS[0], Seed::new("picnic"));
        game.act(0, Action::Start).unwrap();
        let lengths: Vec<_> = answers.iter().map(|&is_right| answer(&mut game, is_right)).collect();
        let view = game.view(None);
        let Stage::Over { ending, .. } = view.stage else { panic!("{view:?}") };
        (lengths, view.little.unwrap().hearts, ending)
    };
    assert_eq!(
        ending(&[true, false, false, true, true, true, true]),
        (vec![1, 2, 2, 2, 3, 4, 5], 1, Ending::GoalReached)
    );
    assert_eq!(ending(&[false, true, false, false]), (vec![1, 1, 2, 2], 0, Ending::Mistake));
}

#[test]
fn uno_has_five_numbers_no_call_and_a_bot_that_a_child_mostly_beats() {
    let wins = (0..500).filter(|seed: &u32| {
        let mut game = UnoState::little(false, Seed::new(&seed.to_string()));
        assert!(game.view(None).seats.iter().map(|seat| seat.cards).eq([5, 5]));
        while game.state().outcome().is_none() {
            let view = game.view(Some(0));
            assert!(!view.may_call && (view.hand | view.table.top) - Cards::numbers() == Cards::NONE);
            match view.moves.first() {
                Some(&chosen) => _ = game.act(0, uno::Action::Move(chosen)).unwrap(),
                None => _ = game.advance(game.next_deadline().unwrap(), &Bots::WITHOUT_HARD),
            }
        }
        assert_keeps(&game);
        assert!(
            !game
                .view(None)
                .history
                .iter()
                .any(|event| matches!(event, Event::Exposed { .. } | Event::Called { .. }))
        );
        game.state().score(0).won
    });
    assert!((360..450).contains(&wins.count()));
}

#[test]
fn two_people_play_uno_to_its_end_with_no_call_to_forget() {
    for seed in 0..100 {
        let mut game = UnoState::little(true, Seed::new(&seed.to_string()));
        while game.state().outcome().is_none() {
            let seat = game.state().seat_at_device();
            let view = game.view(Some(seat));
            assert!(!view.may_call && view.exposed.is_none());
            game.act(seat, uno::Action::Move(view.moves[0])).unwrap();
        }
        assert_keeps(&game);
    }
}

use games::match_me::{Flip, View};
use games::uno::review::{Record, Replay};
use games::uno::{Event, HouseRules, Move, SeatAction, SeatView};

use super::agent::{Agent, Dice};
use super::*;

#[test]
fn racers_have_boards_of_one_size_that_tell_nothing_of_each_other() {
    let mut alike = 0;
    for secret in 0..360 {
        let mut party =
            Party::with_secret(2, Choice { kind: Kind::Race, ..Choice::default() }, &secret.to_string());
        party.ask(1, Command::Start).unwrap();
        let [one, other] = [1, 2].map(|member| {
            party.act(member, Flip(0)).unwrap();
            party.board::<View>(member).cards
        });
        assert_eq!(one.len(), other.len());
        alike += u32::from(one[0] == other[0]);
    }
    // One in 18 by chance.
    assert!((8..=35).contains(&alike), "{alike}");
}

/// A game of UNO for three, played until it is as wanted.
fn uno_until(is_wanted: impl Fn(&Party) -> bool) -> Party {
    let choice = Choice { rules: HouseRules { jump_in: true, ..HouseRules::QUICK }, ..Choice::default() };
    for secret in 0.. {
        let (mut party, mut dice) = (Party::with_secret(3, choice, &secret.to_string()), Dice::new(secret));
        party.ask(1, Command::Start).unwrap();
        for member in [1, 2, 3].repeat(100) {
            if is_wanted(&party) {
                return party;
            }
            if let Some(command) = Agent::default().choose(&party.game(member), &mut dice) {
                party.ask(member, command).unwrap();
            }
        }
    }
    unreachable!()
}

#[test]
fn of_two_catches_the_second_is_too_late() {
    let mut party = uno_until(|party| party.board::<SeatView>(1).exposed == Some(0));
    let late = answer(&party.game(3), SeatAction::Catch);
    party.act(2, SeatAction::Catch).unwrap();
    assert_eq!(party.ask(3, late), Err(Refusal::TooLate));
    assert_eq!(party.board::<SeatView>(1).hand.len(), 3);
}

#[test]
fn a_jump_in_that_the_turn_overtakes_is_too_late() {
    let moves = |party: &Party, member| party.board::<SeatView>(member).moves;
    let plain_play = |party: &Party| {
        let top = party.board::<SeatView>(1).table.top;
        let is_plain = |card: games::uno::Card| {
            matches!(card.rank(), games::uno::Rank::Number(_)) && card.rank() != top.rank()
        };
        moves(party, 1).into_iter().find(|one| matches!(one, Move::Play { card, .. } if is_plain(*card)))
    };
    let mut party = uno_until(|party| {
        let view = party.board::<SeatView>(1);
        view.is_turn() && view.table.clockwise && plain_play(party).is_some() && !moves(party, 3).is_empty()
    });
    let late = answer(&party.game(3), SeatAction::Move(moves(&party, 3)[0]));
    party.act(1, SeatAction::MoveAndCall(plain_play(&party).unwrap())).unwrap();
    assert_eq!(party.ask(3, late), Err(Refusal::TooLate));
}

#[test]
fn nobody_gets_a_hint() {
    let mut party = uno_until(|party| party.board::<SeatView>(1).is_turn());
    assert!(matches!(party.act(1, SeatAction::Hint), Err(Refusal::Rules(_))));
}

#[test]
fn a_round_is_sent_whole_for_its_review_unless_it_is_very_long() {
    let can_be_replayed = |idle_turns: usize| {
        let mut party = Party::playing(2, Kind::Uno);
        // Each keeps a few cards in hand, so that nobody wins and the deck goes round.
        for member in [1, 2].repeat(idle_turns) {
            let SeatView { moves, hand, .. } = party.board(member);
            let wanted = moves.iter().find(|one| matches!(one, Move::Play { .. }) == (hand.len() > 4));
            if let Some(&chosen) = wanted.or(moves.first()) {
                party.act(member, SeatAction::Move(chosen)).unwrap();
            }
        }
        party.play_out(&[1, 2]);
        let view: SeatView = party.board(1);
        let replays = Replay::new(Record::of(&view).unwrap()).is_some();
        assert_eq!(matches!(view.history[0], Event::Dealt { .. }), replays, "a page tells by the deal");
        replays
    };
    assert_eq!([0, 1_600].map(can_be_replayed), [true, false]);
}

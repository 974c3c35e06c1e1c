use games::match_me::{self, Action::Flip};
use games::uno::review::Replay;
use games::uno::{Action, Event, HouseRules, Move, View};

use super::agent::{Agent, Dice};
use super::*;

#[test]
fn racers_have_boards_of_one_size_that_tell_nothing_of_each_other() {
    let mut alike = 0;
    for secret in 0..360 {
        let mut party =
            Party::with_secret(2, Choice { kind: Kind::Race, ..Choice::default() }, &secret.to_string());
        party.start();
        let [one, other] = [1, 2].map(|member| {
            party.act(member, Flip(0)).unwrap();
            party.board::<match_me::View>(member).cards
        });
        assert_eq!(one.len(), other.len());
        alike += u32::from(one[0] == other[0]);
    }
    // One in 18 by chance.
    assert!((8..=35).contains(&alike), "{alike}");
}

/// A game of UNO for three, played until it is as wanted.
fn uno_until(is_wanted: impl Fn(&Party) -> bool) -> Party {
    let choice = under(HouseRules { jump_in: true, ..HouseRules::QUICK });
    for secret in 0.. {
        let (mut party, mut dice) = (Party::with_secret(3, choice, &secret.to_string()), Dice::new(secret));
        party.start();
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
    let mut party = uno_until(|party| party.board::<View>(1).exposed == Some(0));
    let late = answer(&party.game(3), Action::Catch);
    party.act(2, Action::Catch).unwrap();
    assert_eq!(party.ask(3, late), Err(Refusal::TooLate));
    assert_eq!(party.board::<View>(1).hand.len(), 3);
}

#[test]
fn a_jump_in_that_the_turn_overtakes_is_too_late() {
    let moves = |party: &Party, member| party.board::<View>(member).moves;
    let plain_play = |party: &Party| {
        let top = party.board::<View>(1).table.top;
        let is_plain = |card: games::uno::Card| {
            matches!(card.rank(), games::uno::Rank::Number(_)) && card.rank() != top.rank()
        };
        moves(party, 1).into_iter().find(|one| matches!(one, Move::Play { card, .. } if is_plain(*card)))
    };
    let mut party = uno_until(|party| {
        let view = party.board::<View>(1);
        view.is_turn() && view.table.clockwise && plain_play(party).is_some() && !moves(party, 3).is_empty()
    });
    let late = answer(&party.game(3), Action::Move(moves(&party, 3)[0]));
    party.act(1, Action::MoveAndCall(plain_play(&party).unwrap())).unwrap();
    assert_eq!(party.ask(3, late), Err(Refusal::TooLate));
}

#[test]
fn nobody_gets_a_hint() {
    let mut party = uno_until(|party| party.board::<View>(1).is_turn());
    assert!(matches!(party.act(1, Action::Hint), Err(Refusal::Rules(_))));
}

#[test]
fn a_round_is_sent_whole_for_its_review_unless_it_is_very_long() {
    let can_be_replayed = |idle_turns: usize| {
        let mut party = Party::playing(2, Kind::Uno);
        // Each keeps a few cards in hand, so that nobody wins and the deck goes round.
        for member in [1, 2].repeat(idle_turns) {
            let View { moves, hand, .. } = party.board(member);
            let wanted = moves.iter().find(|one| matches!(one, Move::Play { .. }) == (hand.len() > 4));
            if let Some(&chosen) = wanted.or(moves.first()) {
                party.act(member, Action::Move(chosen)).unwrap();
            }
        }
        party.play_out(&[1, 2]);
        let view: View = party.board(1);
        let replays = party.game(1).record.is_some_and(|record| Replay::new(&record).is_some());
        assert_eq!(matches!(view.history[0], Event::Dealt { .. }), replays);
        replays
    };
    assert_eq!([0, 1_600].map(can_be_replayed), [true, false]);
}

#[test]
fn each_round_of_a_match_has_its_own_record_and_only_once_it_is_over() {
    let mut party =
        Party::with_secret(2, under(HouseRules { is_match: true, ..HouseRules::QUICK }), "picnic");
    party.start();
    for round in 1..=2 {
        party.play_until(&[1, 2], |party| party.board::<View>(1).round == round);
        assert_eq!(party.game(1).record, None);
        party.play_until(&[1, 2], |party| party.board::<View>(1).result.is_some());
        let replay = Replay::new(&party.game(2).record.unwrap()).unwrap();
        assert_eq!(replay.view(replay.frames().len() - 1, 0).history, party.board::<View>(1).history);
    }
}

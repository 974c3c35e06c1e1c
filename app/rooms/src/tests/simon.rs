use games::model::LAG;
use games::simon::{Action, Pad, Stage, View as Toy};

use super::*;

const KINDS: [Kind; 2] = [Kind::LastOneStanding, Kind::AddOne];

/// Lets Simon's sequence be shown, and returns it.
fn watch(party: &mut Party, member: MemberId) -> Vec<Pad> {
    while party.game(member).scene.showing.is_none() {
        party.pass(100);
    }
    let pads = party.game(member).scene.showing.unwrap().playback.pads;
    while party.game(member).scene.showing.is_some() {
        party.pass(100);
    }
    pads
}

fn press(party: &mut Party, member: MemberId, pads: &[Pad]) {
    pads.iter().for_each(|&pad| party.act(member, Action::Press(pad)).unwrap());
}

fn other_than(pad: Pad) -> [Pad; 1] {
    [if pad == Pad::Red { Pad::Green } else { Pad::Red }]
}

#[test]
fn the_last_one_standing_must_finish_the_round_and_the_tally_counts_them() {
    let mut party = Party::playing(3, Kind::LastOneStanding);
    let first = watch(&mut party, 1);
    press(&mut party, 1, &first);
    press(&mut party, 2, &first);
    party.pass(20_000);
    assert_eq!(party.board::<Toy>(1).level, 1, "the round waits for the third");
    press(&mut party, 3, &other_than(first[0]));

    assert_eq!(party.game(1).scene.showing, party.game(2).scene.showing);
    assert_eq!(party.game(3).scene.whose, 0, "whoever is out watches");
    let second = watch(&mut party, 1);
    press(&mut party, 1, &other_than(second[0]));
    assert_eq!(party.game(1).winners, None);
    press(&mut party, 2, &second);
    assert_eq!(party.game(1).winners, Some(vec![1]));
    party.pass(5_000);
    assert_eq!(party.room.view(1).members.iter().map(|member| member.wins).collect::<Vec<_>>(), [0, 1, 0]);
}

#[test]
fn those_who_go_out_together_tie_and_a_rematch_needs_them_all() {
    let mut party = Party::playing(2, Kind::LastOneStanding);
    assert_eq!(party.ask(1, Command::Rematch), Err(Refusal::GameUnderWay));
    let wrong = other_than(watch(&mut party, 1)[0]);
    [1, 2].into_iter().for_each(|member| press(&mut party, member, &wrong));
    assert_eq!(party.game(1).winners, Some(vec![0, 1]));
    party.ask(2, Command::Rematch).unwrap();
    assert_eq!(party.game(1).number, 1);
    party.ask(1, Command::Rematch).unwrap();
    assert_eq!((party.game(1).number, party.game(2).seat), (2, Some(0)));
}

#[test]
fn a_player_who_reconnects_sees_the_sequence_again_unless_they_have_begun_it() {
    let mut party = Party::playing(2, Kind::AddOne);
    let first = watch(&mut party, 1);
    party.arrive(2);
    assert_eq!(party.game(1).scene.showing, None);
    party.arrive(1);
    assert_eq!(watch(&mut party, 1), first);
    press(&mut party, 1, &first);
    party.arrive(1);
    assert_eq!(party.board::<Toy>(1).stage, Stage::Adding);
}

/// A game in which it is the second member's turn to repeat two pads, which are returned.
fn at_two_pads(kind: Kind) -> (Party, Vec<Pad>) {
    let mut party = Party::playing(2, kind);
    let first = watch(&mut party, 1);
    press(&mut party, 1, &first);
    press(&mut party, if kind == Kind::AddOne { 1 } else { 2 }, &first);
    let pads = watch(&mut party, 2);
    (party, pads)
}

#[test]
fn a_player_who_has_lost_their_place_starts_over_on_their_own_time() {
    for kind in KINDS {
        let (mut party, pads) = at_two_pads(kind);
        press(&mut party, 2, &pads[..1]);
        party.pass(10_000);
        party.arrive(2);
        assert_eq!(party.board::<Toy>(2).stage, Stage::Input { done: 1 }, "{kind:?}");

        let stale = answer(&party.game(2), Action::Press(pads[1]));
        party.ask(2, Command::ShowAgain).unwrap();
        assert_eq!(party.game(2).seats[1].time_left, Some(20_000), "{kind:?}");
        assert_eq!(watch(&mut party, 2), pads, "{kind:?}");
        assert!(party.game(2).seats[1].time_left < Some(19_000), "{kind:?}");
        assert_eq!(party.ask(2, stale), Err(Refusal::TooLate), "{kind:?}");
        press(&mut party, 2, &pads);
        assert!(!party.game(2).scene.progress[1].out, "{kind:?}");
    }
}

#[test]
fn nobody_can_start_another_players_turn_over() {
    let (mut party, pads) = at_two_pads(Kind::AddOne);
    press(&mut party, 2, &pads[..1]);
    party.ask(1, Command::ShowAgain).unwrap();
    assert_eq!(party.board::<Toy>(2).stage, Stage::Input { done: 1 });
}

#[test]
fn reloading_however_often_holds_a_game_up_for_two_turns_at_most() {
    for (kind, between_reloads) in KINDS.into_iter().flat_map(|kind| [(kind, 500), (kind, 20_000)]) {
        let mut party = Party::playing(2, kind);
        let first = watch(&mut party, 1);
        if kind == Kind::LastOneStanding {
            press(&mut party, 2, &first);
        }
        for _ in 0..=(2 * (30_000 + LAG) + 2_000) / between_reloads {
            party.arrive(1);
            party.pass(between_reloads);
        }
        assert_eq!(party.game(2).winners, Some(vec![1]), "{kind:?} {between_reloads}");
    }
}

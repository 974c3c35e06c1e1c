use games::model::{Control, LAG};
use games::uno::{Action, HouseRules, Move, View};

use super::*;
use crate::TurnClock;

const TURN: Millis = 30_000 + LAG;

/// The member whom play is waiting for, and their seat.
fn awaited(party: &Party) -> (MemberId, usize) {
    let game = party.game(1);
    let seat = game.seats.iter().position(|seat| seat.time_left.is_some()).expect("a running clock");
    (game.seats[seat].member.unwrap(), seat)
}

#[test]
fn at_the_clocks_end_a_card_is_drawn_and_the_late_move_is_refused() {
    let mut party = Party::playing(2, Kind::Uno);
    let (member, seat) = awaited(&party);
    let (late, cards) =
        (answer(&party.game(member), Action::Move(Move::Draw)), party.board::<View>(member).hand.len());
    party.pass(TURN - 1);
    assert_eq!(party.game(1).seats[seat].time_left, Some(0));
    party.pass(1);
    assert_eq!(party.board::<View>(member).hand.len(), cards + 1);
    party.pass(TURN);
    assert_eq!(awaited(&party), (member, seat));
    assert_eq!(party.ask(member, late), Err(Refusal::TooLate));
}

#[test]
fn after_two_missed_turns_a_bot_has_the_seat_until_it_is_asked_for() {
    let mut party = Party::playing(2, Kind::Uno);
    let (member, seat) = awaited(&party);
    let is_bots = |party: &Party| party.board::<View>(member).seats[seat].control != Control::Person;
    party.pass(TURN * 3 - 1);
    assert!(!is_bots(&party));
    party.pass(1);
    assert!(is_bots(&party) && party.game(member).is_viewer_stood_in());
    assert_eq!(party.act(member, Action::Call), Err(Refusal::StoodIn));
    party.ask(member, Command::Return).unwrap();
    assert!(!is_bots(&party));
}

#[test]
fn the_wait_between_rounds_is_no_missed_turn() {
    let rules = HouseRules { is_match: true, ..HouseRules::QUICK };
    let mut party = Party::with_secret(2, under(rules), "picnic");
    party.start();
    party.play_until(&[1, 2], |party| party.board::<View>(1).result.is_some());
    assert!(party.game(1).seats.iter().all(|seat| seat.awaited && seat.time_left == Some(30_000)));
    party.pass(TURN);
    assert_eq!(party.board::<View>(1).round, 2);
    party.pass(TURN * 2);
    assert!(party.game(1).seats.iter().all(|seat| !seat.stood_in));
}

#[test]
fn no_game_waits_more_than_30_seconds_for_someone_who_has_gone() {
    for kind in Kind::ALL {
        let mut party =
            Party::with_secret(3, Choice { kind, clock: TurnClock::Off, ..Choice::default() }, "picnic");
        party.start();
        party.room.depart(1);
        party.pass(29_999);
        assert!(!party.game(2).seats[0].stood_in, "{kind:?}");
        party.pass(1);
        assert!(party.game(2).seats[0].stood_in, "{kind:?}");
        party.arrive(1);
        assert!(!party.game(2).seats[0].stood_in, "{kind:?}");
    }
}

#[test]
fn a_game_without_bots_is_put_away_when_all_its_players_have_gone() {
    let mut party = Party::playing(2, Kind::Race);
    party.join(3);
    [1, 2].into_iter().for_each(|member| party.room.depart(member));
    party.pass(30_000);
    assert_eq!(party.room.view(3).game, None);
}

#[test]
fn an_outage_costs_no_time() {
    let mut party = Party::playing(2, Kind::Turns);
    party.pass(10_000);
    party.room = games::save::decode(&games::save::encode(&party.room)).unwrap();
    party.room.cut_off(|_| false).into_iter().for_each(|member| party.room.depart(member));
    assert_eq!(party.room.wait(), None);
    party.pass(3_600_000);
    party.arrive(2);
    assert_eq!(party.game(2).seats[0].time_left, Some(20_000));
}

#[test]
fn the_host_can_lengthen_the_clock_or_turn_it_off_in_mid_game() {
    let mut party = Party::playing(2, Kind::Turns);
    party.pass(25_000);
    let mut time_left = |clock| {
        party.ask(1, Command::Choose(Choice { kind: Kind::Turns, clock, ..Choice::default() })).unwrap();
        party.game(2).seats[0].time_left
    };
    assert_eq!([TurnClock::Long, TurnClock::Off].map(&mut time_left), [Some(120_000), None]);
}

#[test]
fn one_long_wait_equals_many_short_ones() {
    for kind in Kind::ALL {
        let mut at_once = Party::playing(3, kind);
        at_once.room.depart(3);
        let mut in_steps = at_once.clone();
        at_once.pass(200_000);
        (0..1_000).for_each(|_| in_steps.pass(200));
        assert_eq!(at_once.room, in_steps.room, "{kind:?}");
    }
}

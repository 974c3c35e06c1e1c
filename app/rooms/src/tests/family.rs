//! Pauses, clocks of one's own, faces, and games that end early.

use games::uno::{HouseRules, View};

use super::*;
use crate::{COUNTDOWN, Face, PutAway, TurnClock};

#[test]
fn nothing_happens_in_a_pause_though_every_phone_but_one_sleeps() {
    for kind in Kind::ALL {
        let mut party = Party::of(3, kind);
        _ = party.ask(1, Command::AddBot);
        party.start();
        party.pass(10_000);
        party.ask(1, Command::Pause(true)).unwrap();
        let paused = party.game(1);
        [2, 3].into_iter().for_each(|member| party.room.depart(member));
        party.pass(3_600_000);
        assert_eq!((party.game(1).scene, party.game(1).step), (paused.scene, paused.step), "{kind:?}");
        assert!(paused.paused && party.act(1, 0).is_err());

        party.ask(1, Command::Pause(false)).unwrap();
        assert_eq!(party.game(1).starts_in, kind.is_for_all().then_some(COUNTDOWN));
        party.pass(29_000);
        [2, 3].into_iter().for_each(|member| party.arrive(member));
        let game = party.game(1);
        assert!(
            game.seats.iter().all(|seat| !seat.stood_in) && game.scene.progress.iter().all(|one| !one.out)
        );
        party.play_out(&[1, 2, 3]);
        assert!(party.room.replays(), "{kind:?}");
    }
}

#[test]
fn a_pause_is_no_part_of_a_racer_s_time() {
    let time = |pause| {
        let mut party = Party::playing(2, Kind::Race);
        party.pass(4_000);
        party.ask(1, Command::Pause(true)).unwrap();
        party.pass(pause);
        party.ask(1, Command::Pause(false)).unwrap();
        party.pass(COUNTDOWN);
        party.play_until(&[1], |party| party.game(1).mark.is_some());
        party.game(1).mark.unwrap().time
    };
    assert_eq!([time(0), time(60_000)], [Some(4_000); 2]);
}

#[test]
fn after_a_pause_the_sequence_is_shown_again() {
    let mut party = Party::playing(2, Kind::AddOne);
    party.pass(10_000);
    [true, false].into_iter().for_each(|is_paused| party.ask(1, Command::Pause(is_paused)).unwrap());
    let game = party.game(1);
    assert!(game.scene.showing.is_some() && game.seats[0].time_left.is_none());
}

#[test]
fn one_person_can_have_a_longer_clock_or_none_but_never_a_shorter() {
    let mut party = Party::with_secret(
        2,
        Choice { kind: Kind::Turns, clock: TurnClock::Medium, ..Choice::default() },
        "",
    );
    party.start();
    party.pass(50_000);
    let mut time_left = |clock| {
        party.ask(1, Command::SetClock { member: 1, clock: Some(clock) }).unwrap();
        party.game(2).seats[0].time_left
    };
    let times = [TurnClock::Long, TurnClock::Short, TurnClock::Off].map(&mut time_left);
    assert_eq!(times, [Some(120_000), Some(60_000), None]);
    party.pass(3_600_000);
    assert!(party.game(2).seats[0].awaited);

    party.ask(1, Command::EndGame(1)).unwrap();
    party.start();
    assert_eq!(party.game(2).seats[0].time_left, Some(60_000));
    party.pass(3_600_000);
    assert!(party.game(2).seats[1].awaited);
}

#[test]
fn a_face_is_the_one_that_was_chosen_or_else_one_that_is_free() {
    let mut party = Party::of(1, Kind::Uno);
    party.room.join(key(2), "Bo", Some(Face::nth(1)), &mut News::default()).unwrap();
    party.room.join(key(3), "Cy", Some(Face::nth(1)), &mut News::default()).unwrap();
    party.join(4);
    party.start();
    party.ask(3, Command::Leave).unwrap();
    let faces: Vec<_> = party.game(1).seats.iter().map(|seat| seat.face.unwrap().index()).collect();
    assert_eq!(faces, [0, 1, 1, 2]);
}

#[test]
fn someone_who_only_watches_does_so_until_they_say_otherwise() {
    let mut party = Party::of(3, Kind::Race);
    party.ask(1, Command::OnlyWatch(true)).unwrap();
    let seat_in_next_game = |party: &mut Party| {
        party.start();
        let game = party.game(1);
        party.ask(1, Command::EndGame(game.number)).unwrap();
        game.seat
    };
    assert_eq!([(); 2].map(|()| seat_in_next_game(&mut party)), [None; 2]);
    party.ask(1, Command::OnlyWatch(false)).unwrap();
    assert!(seat_in_next_game(&mut party).is_some());
}

#[test]
fn a_match_that_the_host_ends_is_won_by_its_leader() {
    let mut party =
        Party::with_secret(3, under(HouseRules { is_match: true, ..HouseRules::QUICK }), "picnic");
    party.start();
    let mut unscored = party.clone();
    unscored.ask(1, Command::EndGame(1)).unwrap();
    assert_eq!(unscored.room.view(2).put_away, Some(PutAway::EndedBy("Guest 1".into())));

    party.play_until(&[1, 2, 3], |party| party.board::<View>(1).round == 2);
    let leader = party.board::<View>(1).seats.iter().position(|seat| seat.score > 0).unwrap();
    party.ask(1, Command::Pause(true)).unwrap();
    party.ask(1, Command::EndGame(1)).unwrap();
    let game = party.game(1);
    assert_eq!((game.winners, game.ended_early, game.paused), (Some(vec![leader]), true, false));
    party.ask(1, Command::EndGame(1)).unwrap();
    let view = party.room.view(1);
    assert_eq!((view.game, view.put_away, view.members[leader].wins), (None, None, 1));
}

#[test]
fn add_one_places_its_players_by_how_long_they_lasted() {
    let mut party = Party::playing(4, Kind::AddOne);
    let mut order = Vec::new();
    for out in 1..=3 {
        party.play_until(&[1, 2, 3, 4], |party| {
            party.game(1).scene.progress.iter().filter(|one| one.out).count() == out
        });
        order.extend(party.board::<games::simon::View>(1).last_out);
    }
    let progress = party.game(1).scene.progress;
    assert!(order.iter().map(|&seat| progress[seat].place).eq([4, 3, 2].map(Some)));
}

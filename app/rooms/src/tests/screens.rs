//! Screens, which show a room and take no part in it.

use super::*;
use crate::{Closed, MOST_MEMBERS, MOST_SCREENS, ScreenView};

/// Its screen is member 1, and its host.
fn made_from_a_screen(people: u32) -> Party {
    let mut party = Party { room: Room::new(Kind::Race, Some(key(100)), Seed::new("picnic")), last_id: 0 };
    party.add_screen(100);
    (2..2 + people).for_each(|number| party.join(number));
    party
}

#[test]
fn a_screen_takes_no_place_no_name_and_no_seat() {
    let mut party = Party::of(MOST_MEMBERS as u32, Kind::Race);
    let screen = party.add_screen(100);
    party.start();
    let view = party.room.view(screen);
    assert_eq!(
        (view.members.len(), &view.screens),
        (MOST_MEMBERS, &vec![ScreenView { id: screen, away: false }])
    );
    assert_eq!((party.game(screen).seat, party.game(screen).seats.len()), (None, MOST_MEMBERS));
    assert_eq!(party.act(screen, 0), Err(Refusal::NotSeated));
    assert_eq!(party.ask(screen, Command::DealIn(screen)), Err(Refusal::NoSuchMember));
    assert!(!party.room.takes_reactions_from(screen));
}

#[test]
fn a_screen_sees_just_what_a_watcher_does() {
    for kind in Kind::ALL {
        let mut party = Party::playing(2, kind);
        party.join(3);
        let screen = party.add_screen(100);
        party.play_until(&[1, 2], |party| party.game(1).step > 5 || party.game(1).winners.is_some());
        assert_eq!(party.room.view(screen), crate::RoomView { you: screen, ..party.room.view(3) });
    }
}

#[test]
fn one_token_is_two_members_as_a_person_and_as_a_screen() {
    let token = Token::from_entropy([7; 16]);
    assert_ne!(token.key(true), token.key(false));
}

#[test]
fn the_lock_and_the_host_keep_screens_out_and_one_that_is_away_makes_way() {
    let mut party = Party::of(1, Kind::Uno);
    let screens: Vec<_> = (100..).take(MOST_SCREENS).map(|number| party.add_screen(number)).collect();
    assert_eq!(party.room.admits(&key(200), true), Err(Closed::Full));
    party.room.depart(screens[1]);
    party.add_screen(200);
    assert_eq!(party.room.member_with(&key(101)), None);

    party.ask(1, Command::Remove(screens[0])).unwrap();
    assert_eq!(
        [100, 201].map(|number| party.room.admits(&key(number), true)),
        [Err(Closed::Removed), Ok(())]
    );
    party.ask(1, Command::Lock(true)).unwrap();
    assert_eq!(party.room.admits(&key(201), true), Err(Closed::Locked));
}

#[test]
fn the_screen_that_made_a_room_hosts_it_until_it_hands_that_on() {
    let mut party = made_from_a_screen(2);
    assert_eq!(party.ask(2, Command::Start), Err(Refusal::NotHost));
    party.start();
    party.ask(1, Command::MakeHost(3)).unwrap();
    assert_eq!(party.ask(1, Command::Pause(true)), Err(Refusal::NotHost));
    party.room.depart(2);
    assert_eq!(party.ask(3, Command::MakeHost(2)), Err(Refusal::NoSuchMember));
}

#[test]
fn a_hosting_screen_that_was_away_has_the_role_back() {
    let mut party = made_from_a_screen(2);
    party.room.depart(1);
    party.pass(120_000);
    assert_eq!(party.room.view(2).host, 2);
    party.arrive(1);
    assert_eq!(party.room.view(2).host, 1);
}

#[test]
fn the_role_never_falls_to_a_screen() {
    let mut party = Party::of(1, Kind::Uno);
    let screen = party.add_screen(100);
    party.ask(1, Command::Lock(true)).unwrap();
    party.ask(1, Command::Leave).unwrap();
    assert!(!party.room.view(screen).is_host());
    party.join(2);
    assert_eq!(party.room.view(0).host, party.room.member_with(&key(2)).unwrap());
}

#[test]
fn a_screen_alone_keeps_no_clock_running() {
    let mut party = made_from_a_screen(2);
    party.start();
    [2, 3].into_iter().for_each(|member| party.room.depart(member));
    party.pass(600_000);
    assert!(party.game(1).seats.iter().all(|seat| !seat.stood_in));
}

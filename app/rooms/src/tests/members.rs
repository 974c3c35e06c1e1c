use super::*;
use crate::{Closed, Input, MOST_MEMBERS};

#[test]
fn the_founder_is_host_even_when_a_guest_is_quicker() {
    let mut party = Party { room: Room::new(Kind::Uno, Some(key(2)), Seed::default()), last_id: 0 };
    party.join(1);
    assert!(party.room.view(1).is_host());
    party.join(2);
    assert!(party.room.view(2).is_host());
}

#[test]
fn only_the_host_may_do_what_a_host_does() {
    let mut party = Party::playing(3, Kind::Uno);
    let before = party.room.clone();
    for command in [
        Command::Choose(Choice::default()),
        Command::AddBot,
        Command::RemoveBot,
        Command::Remove(3),
        Command::GiveSeat { seat: 0, to: 2 },
        Command::Lock(true),
        Command::MakeHost(2),
        Command::Rename { member: 2, name: "Bo".into() },
        Command::MakeUpNames(Vec::new()),
        Command::AllowReactions(false),
        Command::SetClock { member: 2, clock: None },
        Command::Start,
        Command::Pause(true),
        Command::EndGame(1),
    ] {
        assert_eq!(party.ask(2, command), Err(Refusal::NotHost));
    }
    assert_eq!(party.room, before);
}

#[test]
fn the_role_passes_on_when_the_host_leaves_or_stays_away_two_minutes() {
    let mut party = Party::of(3, Kind::Uno);
    party.ask(1, Command::Leave).unwrap();
    party.room.depart(2);
    party.pass(119_999);
    assert_eq!(party.room.view(3).host, 2);
    party.pass(1);
    assert_eq!(party.room.view(3).host, 3);
}

#[test]
fn a_room_turns_away_the_removed_and_anyone_when_locked_or_full() {
    let mut party = Party::of(MOST_MEMBERS as u32, Kind::Uno);
    assert_eq!(party.room.admits(&key(99), false), Err(Closed::Full));
    party.room.depart(7);
    party.pass(120_000);
    party.join(99);
    assert_eq!(party.room.member_with(&key(7)), None);

    party.ask(1, Command::Remove(2)).unwrap();
    assert_eq!([2, 100].map(|number| party.room.admits(&key(number), false)), [Err(Closed::Removed), Ok(())]);
    party.ask(1, Command::Lock(true)).unwrap();
    assert_eq!(party.room.admits(&key(100), false), Err(Closed::Locked));
}

#[test]
fn a_game_needs_two_and_bots_make_way_for_people() {
    let mut party = Party::of(1, Kind::Uno);
    assert_eq!(party.ask(1, Command::Start), Err(Refusal::TooFewPlayers));
    (0..9).for_each(|_| party.ask(1, Command::AddBot).unwrap());
    assert_eq!(party.ask(1, Command::AddBot), Err(Refusal::NoRoomForBot));
    party.join(2);
    party.ask(1, Command::RemoveBot).unwrap();
    assert_eq!(party.room.view(1).bots, 7);
    party.ask(1, Command::Choose(Choice { kind: Kind::Race, ..Choice::default() })).unwrap();
    assert_eq!(party.room.view(1).bots, 0);
}

#[test]
fn those_who_watched_have_seats_in_the_next_game() {
    let mut party = Party::playing(5, Kind::Turns);
    party.join(6);
    let seated =
        |party: &Party| party.game(1).seats.iter().map(|seat| seat.member.unwrap()).collect::<Vec<_>>();
    assert_eq!(seated(&party), [1, 2, 3, 4]);
    assert_eq!(party.act(6, 0), Err(Refusal::NotSeated));
    party.ask(1, Command::EndGame(1)).unwrap();
    party.start();
    assert_eq!(seated(&party), [2, 5, 6, 1]);
}

#[test]
fn a_room_that_everyone_left_long_ago_has_places_for_as_many_newcomers() {
    let mut party = Party::of(MOST_MEMBERS as u32, Kind::Uno);
    let mut take = |input| _ = party.room.step(0, &input, &mut News::default()).unwrap();
    take(Input::Depart((1..=MOST_MEMBERS as u32).collect()));
    take(Input::Deserted);
    party.arrive(7);
    (101..100 + MOST_MEMBERS as u32).for_each(|number| party.join(number));
    assert_eq!(
        (party.room.admits(&key(200), false), party.room.member_with(&key(7))),
        (Err(Closed::Full), Some(7))
    );
}

#[test]
fn a_command_that_is_sent_again_counts_once() {
    let mut party = Party::of(1, Kind::Uno);
    for id in [7, 7, 6] {
        party.room.obey(1, id, &Command::AddBot, &mut News::default()).unwrap();
    }
    assert_eq!(party.room.view(1).bots, 1);
}

#[test]
fn the_bot_that_is_named_goes_and_the_others_keep_their_numbers() {
    let mut party = Party::of(1, Kind::Uno);
    let mut ids_after = |command| {
        party.ask(1, command)?;
        Ok(party.room.view(1).bot_ids)
    };
    (0..4).for_each(|_| _ = ids_after(Command::AddBot));
    assert_eq!(ids_after(Command::DismissBot(0)), Ok(vec![1, 2, 3]));
    assert_eq!(ids_after(Command::DismissBot(0)), Err(Refusal::NoBot));
    assert_eq!(ids_after(Command::DismissBot(2)), Ok(vec![1, 3]));
    assert_eq!(ids_after(Command::AddBot), Ok(vec![0, 1, 3]));
    assert_eq!(ids_after(Command::RemoveBot), Ok(vec![0, 1]));
    assert_eq!(ids_after(Command::DismissBot(0)), Ok(vec![1]));
    party.start();
    assert_eq!(party.game(1).seats.iter().map(|seat| seat.bot).collect::<Vec<_>>(), [None, Some(1)]);
}

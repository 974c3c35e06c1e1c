//! The host giving an absent player's seat to a watcher.

use games::uno::{Cards, View};

use super::*;

const GIVE: Command = Command::GiveSeat { seat: 1, to: 3 };

fn hand(party: &Party, member: MemberId) -> Cards {
    party.board::<View>(member).hand
}

/// Member 3 has the seat of member 2.
fn given_away() -> Party {
    let mut party = Party::playing(2, Kind::Uno);
    party.join(3);
    party.room.depart(2);
    party.pass(30_000);
    party.ask(1, GIVE).unwrap();
    party
}

#[test]
fn a_seat_can_be_given_only_after_its_players_grace() {
    let mut party = Party::playing(2, Kind::Uno);
    party.join(3);
    assert_eq!(party.ask(1, GIVE), Err(Refusal::SeatTaken));
    party.room.depart(2);
    party.pass(29_999);
    assert_eq!((party.game(1).seats[1].vacant, party.ask(1, GIVE)), (false, Err(Refusal::SeatTaken)));
    party.pass(1);
    let cards = hand(&party, 2);
    assert_eq!((party.game(1).seats[1].vacant, party.ask(1, GIVE)), (true, Ok(())));
    assert_eq!((hand(&party, 3), party.game(2).seat), (cards, None));
}

#[test]
fn its_owner_has_it_back_on_returning_whatever_its_holders_have_done() {
    let pass_it_on = |party: &mut Party| {
        party.join(4);
        party.room.depart(3);
        party.pass(30_000);
        party.ask(1, Command::GiveSeat { seat: 1, to: 4 }).unwrap();
    };
    let meanwhile: [fn(&mut Party); 4] = [
        |_| (),
        |party| party.ask(3, Command::Leave).unwrap(),
        |party| party.ask(1, Command::Remove(3)).unwrap(),
        pass_it_on,
    ];
    for happen in meanwhile {
        let mut party = given_away();
        happen(&mut party);
        party.arrive(2);
        let seat = party.game(2).seats.remove(1);
        assert_eq!((seat.member, seat.name.as_deref(), seat.stood_in), (Some(2), Some("Guest 2"), false));
        assert_eq!((party.game(3).seat, hand(&party, 3)), (None, Cards::NONE));
    }
}

#[test]
fn it_stays_given_once_its_owner_is_out_of_the_room() {
    let mut party = given_away();
    party.ask(1, Command::Remove(2)).unwrap();
    assert_eq!(party.game(3).seat, Some(1));
    party.ask(3, Command::Leave).unwrap();
    assert_eq!(party.game(1).seats[1].member, None);
}

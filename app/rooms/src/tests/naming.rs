//! Names that the host gives.

use games::save;

use super::*;
use crate::{Connection, Input};

fn names(party: &Party) -> Vec<String> {
    party.room.view(0).members.into_iter().map(|member| member.name).collect()
}

fn make_up(names: &[&str]) -> Command {
    Command::MakeUpNames(names.iter().map(|&name| name.into()).collect())
}

#[test]
fn a_new_name_is_checked_like_any_other_and_goes_on_the_seat_and_the_standings() {
    let mut party = Party::playing(2, Kind::Turns);
    party.play_out(&[1, 2]);
    let mut rename = |name: &str| party.ask(1, Command::Rename { member: 2, name: name.into() });
    assert_eq!(
        [rename(" "), rename("guest 2"), rename("GUEST 1")],
        [Err(Refusal::NameEmpty), Ok(()), Ok(())]
    );
    assert_eq!(party.game(1).seats[1].name.as_deref(), Some("GUEST 1 2"));
    assert!(!save::encode(&party.room).to_lowercase().contains("guest 2"));
}

#[test]
fn once_names_are_made_up_none_that_was_typed_is_stored() {
    let mut party = Party::playing(3, Kind::Turns);
    party.play_out(&[1, 2, 3]);
    party.ask(3, Command::Leave).unwrap();
    party.ask(1, make_up(&["Comet", "Maple", "River", "Tulip"])).unwrap();
    let line = Connection { server: 0, socket: 0 };
    let join = Input::Join { key: key(4), name: "Guest 4".into(), face: None, line };
    let (before, step) =
        (save::encode(&party.room), party.room.step(0, &join, &mut News::default()).unwrap());
    assert_eq!(names(&party), ["Comet", "Maple", "Tulip"]);
    assert_eq!(Room::restore(&before, &[save::encode(&step)]).as_ref(), Ok(&party.room));
    assert!(!(before + &save::encode(&step)).contains("Guest"));
}

#[test]
fn too_few_made_up_names_get_numbers_and_with_none_people_name_themselves() {
    let mut party = Party::of(2, Kind::Uno);
    assert_eq!(party.ask(1, make_up(&["Comet", ""])), Err(Refusal::NameEmpty));
    party.ask(1, make_up(&["Comet"])).unwrap();
    party.join(3);
    party.ask(1, make_up(&[])).unwrap();
    party.join(4);
    assert_eq!(names(&party), ["Comet", "Comet 2", "Comet 3", "Guest 4"]);
}

#[test]
fn the_host_can_turn_reactions_off() {
    let mut party = Party::of(2, Kind::Uno);
    assert!(party.room.takes_reactions_from(2));
    party.ask(1, Command::AllowReactions(false)).unwrap();
    assert!(!party.room.takes_reactions_from(2) && !party.room.view(2).reactions);
}

//! Steps as they are stored, and one server following another.

use games::save::{self, LoadError};
use serde_json::{Value, json};

use super::*;
use crate::{Connection, Input};

fn arrive(room: &mut Room, member: MemberId, server: i32) {
    let line = Connection { server, socket: member.into() };
    room.step(0, &Input::Arrive { member, line }, &mut News::default()).unwrap();
}

fn flip(room: &mut Room, card: u32, news: &mut News) -> String {
    let command = answer(&room.view(1).game.unwrap(), card);
    save::encode(&room.step(250, &Input::Obey { member: 1, id: 100 + card, command }, news).unwrap())
}

fn race_on(servers: [i32; 2]) -> Room {
    let mut room = Party::playing(2, Kind::Race).room;
    (1..).zip(servers).for_each(|(member, server)| arrive(&mut room, member, server));
    room
}

#[test]
fn a_server_that_is_behind_gets_the_room_and_its_events_from_the_steps() {
    let mut behind = race_on([1, 2]);
    let (mut ahead, mut told, mut heard) = (behind.clone(), News::default(), News::default());
    let steps: Vec<_> = (0..7).map(|card| flip(&mut ahead, card, &mut told)).collect();
    behind.follow(&steps, &mut heard).unwrap();
    assert!(told.len() >= 7);
    assert_eq!((behind, heard.seen_by(Some(0))), (ahead, told.seen_by(Some(0))));
}

#[test]
fn a_step_is_done_again_with_the_moves_that_its_bots_made_then() {
    let mut party = Party::of(1, Kind::Uno);
    party.ask(1, Command::AddBot).unwrap();
    party.start();
    let bot_will_play = |party: &Party| {
        let mut later = party.room.clone();
        let step = later.wait().and_then(|wait| later.step(wait, &Input::Wait, &mut News::default()).ok());
        let moves = step.map(|step| json!(step)["bots"][0]["actions"][0].to_string());
        moves.is_some_and(|moves| moves.contains("play"))
    };
    party.play_until(&[1], bot_will_play);
    let snapshot = save::encode(&party.room);
    let wait = party.room.wait().unwrap();
    let step = save::encode(&party.room.step(wait, &Input::Wait, &mut News::default()).unwrap());
    let with_move = |action: Value| {
        let mut step: Value = serde_json::from_str(&step).unwrap();
        step["data"]["bots"][0]["actions"] = json!([[1, action]]);
        Room::restore(&snapshot, &[step.to_string()])
    };
    assert_eq!(Room::restore(&snapshot, std::slice::from_ref(&step)).as_ref(), Ok(&party.room));

    let cards = |room: &Room| json!(room.view(1).game.unwrap().scene.board)["seats"][1]["cards"].as_u64();
    assert!(cards(&with_move(json!({ "move": "draw" })).unwrap()) > cards(&party.room));
    assert_eq!(with_move(json!("catch")), Err(LoadError::Damaged));
}

#[test]
fn the_newest_line_has_the_seat_and_a_dead_servers_members_are_cut_off() {
    let mut room = race_on([1, 2]);
    assert_eq!((room.servers(), room.cut_off(|line| line.server == 1)), (vec![1, 2], vec![2]));
    arrive(&mut room, 2, 1);
    assert_eq!((room.servers(), room.cut_off(|line| line.server == 1)), (vec![1], vec![]));
    room.step(0, &Input::Depart(vec![1, 2]), &mut News::default()).unwrap();
    assert_eq!((room.servers(), room.cut_off(|_| false)), (vec![], vec![]));
}

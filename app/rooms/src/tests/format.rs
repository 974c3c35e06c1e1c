//! Rooms as each version stored them.

use games::save::{self, Saved};
use serde_json::{Value, json};

use super::*;

const VERSION_1: &str = include_str!("../../fixtures/rooms-1.jsonl");
const VERSION_2: &str = include_str!("../../fixtures/rooms-2.jsonl");
/// Each line is a snapshot, steps, and the snapshot that they led to.
const STEPS_2: &str = include_str!("../../fixtures/steps-2.jsonl");
const VERSION_3: &str = include_str!("../../fixtures/rooms-3.jsonl");
const STEPS_3: &str = include_str!("../../fixtures/steps-3.jsonl");

/// Whether `now` has all that `before` had, and in the same places.
fn holds(now: &Value, before: &Value) -> bool {
    match (now, before) {
        // A race was only its boards.
        (Value::Object(race), Value::Array(boards)) => {
            boards.iter().enumerate().all(|(seat, board)| holds(&race["lanes"][seat]["board"], board))
        }
        (Value::Object(_), Value::Object(fields)) => {
            fields.iter().all(|(name, field)| holds(&now[name], field))
        }
        (Value::Array(now), Value::Array(before)) => {
            now.len() == before.len() && now.iter().zip(before).all(|(now, before)| holds(now, before))
        }
        _ => now == before,
    }
}

fn open_whole(line: &str) -> Room {
    let room: Room = save::decode(line).unwrap();
    assert!(holds(&json!(room), &line.parse::<Value>().unwrap()["data"]), "{line}");
    room
}

/// The room that a line's steps lead to, and the one that was stored after them.
fn followed(line: &str) -> [Room; 2] {
    let texts: Vec<Value> = serde_json::from_str(line).unwrap();
    let texts: Vec<_> = texts.iter().map(ToString::to_string).collect();
    let [before, steps @ .., after] = &texts[..] else { panic!("two snapshots") };
    [Room::restore(before, steps).unwrap(), save::decode(after).unwrap()]
}

#[test]
fn version_1_opens_whole_and_plays_to_its_end() {
    assert_eq!(VERSION_1.lines().count(), Kind::ALL.len());
    for (line, kind) in VERSION_1.lines().zip(Kind::ALL) {
        let mut party = Party { room: open_whole(line), last_id: 1_000 };
        assert_eq!((party.game(1).kind, party.room.member_with(&key(2))), (kind, Some(2)));
        party.play_out(&[1, 2]);
        assert!(party.room.replays(), "{kind:?}");
    }
}

#[test]
fn version_2_keeps_bots_numbers_awards_results_and_reasons() {
    let views: Vec<_> = VERSION_2.lines().map(|line| open_whole(line).view(1)).collect();
    let game = |place: usize| views[place].game.as_ref().unwrap();
    assert_eq!((&views[0].bot_ids, game(0).seats[2].bot), (&vec![1], Some(1)));
    assert_eq!((&game(1).winners, views[1].results.len()), (&Some(vec![0]), 1));
    assert!(game(2).scene.showing.is_some() && game(2).seats[0].time_left.is_some());
    assert_eq!(views[3].put_away, Some(crate::PutAway::EndedBy("Guest 1".into())));
}

#[test]
fn version_2s_steps_lead_to_the_boards_that_were_stored_after_them() {
    assert_eq!(STEPS_2.lines().count(), Kind::ALL.len());
    for line in STEPS_2.lines() {
        let [reached, stored] =
            followed(line).map(|room| [1, 2].map(|you| room.view(you).game.unwrap().scene.board));
        assert_eq!(reached, stored);
    }
}

#[test]
fn version_3_keeps_screens_faces_clocks_pauses_and_standings() {
    assert_eq!(Room::VERSION, 3);
    let room: Room = save::decode(VERSION_3).unwrap();
    assert_eq!(save::encode(&room), VERSION_3.trim_end(), "a change of format needs a new version");
    let view = room.view(1);
    assert_eq!((view.screens.len(), view.reactions, view.made_up_names), (1, false, true));
    assert_eq!((view.members[1].clock, view.members[2].only_watches), (Some(crate::TurnClock::Off), true));
    assert!(view.game.unwrap().paused && view.choice.podium);
    assert_eq!(room.standings(&key(1)).unwrap()[0].players[0].mark.pairs, Some(8));
}

#[test]
fn version_3s_steps_lead_to_the_room_that_was_stored_after_them() {
    assert_eq!(STEPS_3.lines().count(), Kind::ALL.len());
    for [reached, stored] in STEPS_3.lines().map(followed) {
        assert_eq!(reached, stored);
    }
}

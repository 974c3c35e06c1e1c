//! Rooms as earlier versions stored them. Those lack only fields that have defaults, but for faces and races.

use games::save::{self, LoadError};
use serde_json::{Value, json};

use super::Room;
use crate::Face;

pub fn from_version_1_or_2(mut data: Value) -> Result<Room, LoadError> {
    if let Some(sitting) = data.get_mut("sitting").filter(|sitting| sitting["game"]["race"].is_array()) {
        sitting["game"]["race"] = race(sitting);
    }
    let mut room: Room = save::read(&data)?;
    for id in room.people().map(|person| person.id).collect::<Vec<_>>() {
        _ = room.change_person(id, |person| person.face = Face::nth(id as usize));
    }
    Ok(room)
}

/// It was a list of boards, and over as soon as one was clear.
fn race(sitting: &Value) -> Value {
    let boards = sitting["game"]["race"].as_array().into_iter().flatten();
    let now = boards.clone().filter_map(|board| board["state"]["now"].as_u64()).max();
    let lane = |(seat, board): (usize, &Value)| json!({ "board": board, "is_away": sitting["places"][seat]["stood_in"] });
    json!({ "lanes": boards.enumerate().map(lane).collect::<Vec<_>>(), "now": now, "is_over": sitting["is_counted"] })
}

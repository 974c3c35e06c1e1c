//! The server's messages as a page reads them. A game's own parts stay unread until that game's code has come,
//! so that a guest downloads only the game that is played.

use games::save;
use rooms::{Scene, SeatView};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

pub type GameView = rooms::GameView<Scene<Unread>, Vec<SeatView>, Unread, Unread>;
pub type RoomView = rooms::RoomView<GameView>;
pub type Reply = rooms::Reply<RoomView, Vec<Unread>>;

#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Unread(serde_json::Value);

impl Unread {
    /// `None` if the server no longer speaks this page's protocol.
    pub fn read<T: DeserializeOwned>(&self) -> Option<T> {
        save::read(&self.0).ok()
    }

    /// Whether the field at the end of this path is `true`.
    pub fn is_set(&self, path: &[&str]) -> bool {
        path.iter().fold(&self.0, |value, field| &value[field]) == true
    }
}

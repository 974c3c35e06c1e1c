//! What this device remembers of the rooms that it has been in.

use games::save::Saved;
use rooms::{Code, Face, Token};
use serde::{Deserialize, Serialize};

use crate::platform::device;
use crate::platform::storage::Slot;
use crate::stored::online::SEATS_KEY;

pub const SEATS: Slot<Seats> = Slot::new(SEATS_KEY);
const REMOVED_FROM: Slot<RemovedFrom> = Slot::new("parlour.scratch.removed-from");
const SCREEN_ROOM: Slot<ScreenRoom> = Slot::new("parlour.scratch.screen-room");
const MOST_ROOMS: usize = 20;
/// A long one, in milliseconds.
const A_LESSON: i64 = 2 * 3_600_000;

#[derive(Default, Serialize, Deserialize)]
pub struct Seats {
    /// The last that was typed.
    pub name: String,
    /// The last that was chosen.
    #[serde(default)]
    pub face: Option<Face>,
    /// Oldest first.
    tokens: Vec<(Code, Token)>,
    pub hides_reactions: bool,
    /// At UNO, in a room that has a screen.
    #[serde(default)]
    pub hand_only: bool,
}

impl Saved for Seats {
    const VERSION: u32 = 1;
}

/// Their tokens are kept, since it is by those that the rooms know whom to keep out.
#[derive(Default, Serialize, Deserialize)]
struct RemovedFrom(Vec<Code>);

impl Saved for RemovedFrom {
    const VERSION: u32 = 1;
}

pub fn note_removal(code: Code) {
    REMOVED_FROM.update(|RemovedFrom(codes)| {
        codes.retain(|&other| other != code);
        codes.push(code);
        codes.drain(..codes.len().saturating_sub(MOST_ROOMS));
    });
}

/// The last that was visited, of those that would have this device back.
pub fn latest_room() -> Option<Code> {
    let RemovedFrom(removed) = REMOVED_FROM.read().unwrap_or_default();
    SEATS.read()?.tokens.iter().map(|kept| kept.0).rfind(|code| !removed.contains(code))
}

/// The last that this device made as a big screen.
#[derive(Serialize, Deserialize)]
struct ScreenRoom {
    code: Code,
    /// By the calendar's clock.
    made_at: i64,
}

impl Saved for ScreenRoom {
    const VERSION: u32 = 1;
}

pub fn note_screen_room(code: Code) {
    SCREEN_ROOM.replace(Some(&ScreenRoom { code, made_at: device::moment().time }));
}

/// The [`latest_room`], if this device made it as a screen so lately that people may still be in it.
pub fn latest_screen_room() -> Option<Code> {
    let room = SCREEN_ROOM.read().filter(|room| device::moment().time - room.made_at < A_LESSON)?;
    latest_room().filter(|&latest| latest == room.code)
}

pub fn fresh_token() -> Token {
    Token::from_entropy(device::entropy())
}

impl Seats {
    /// This room's, which is `fresh` if there was none.
    pub fn token(&mut self, code: Code, fresh: Token) -> Token {
        let known = self.tokens.iter().position(|kept| kept.0 == code);
        let token = known.map_or(fresh, |place| self.tokens.remove(place).1);
        self.tokens.push((code, token.clone()));
        self.tokens.drain(..self.tokens.len().saturating_sub(MOST_ROOMS));
        token
    }

    pub fn forget(&mut self, code: Code) {
        self.tokens.retain(|kept| kept.0 != code);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn version_1_opens_with_its_seat() {
        let mut seats: Seats =
            games::save::decode(include_str!("../../../games/tests/fixtures/room.seats-1.json")).unwrap();
        let token = seats.token("CFHJ2346".parse().unwrap(), Token::from_entropy([0; 16]));
        assert_eq!(
            (seats.name.as_str(), token),
            ("Zoë", Token::from_entropy(std::array::from_fn(|byte| byte as u8)))
        );
    }
}

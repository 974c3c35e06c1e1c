//! What this device keeps of online games. They are counted apart from all others.

use games::save::{self, Saved};
use leptos::prelude::*;
use leptos::task::spawn_local;
use rooms::{Code, Played, Results, Token, Whose};
use serde::{Deserialize, Serialize};

use crate::platform::intl;
use crate::platform::network;
use crate::platform::storage::Slot;

pub const ONLINE_RESULTS: Slot<OnlineResults> = Slot::new("parlour.room.results");
/// Holds the tokens of seats, and so belongs in no backup.
pub const SEATS_KEY: &str = "parlour.room.seats";
const MOST_RESULTS: usize = 2_000;
const UNFINISHED: Slot<Unfinished> = Slot::new("parlour.scratch.unfinished-online");
const MOST_UNFINISHED: usize = 20;
/// From a room's tab, for a review in another.
pub const ROOM_PLAY: Slot<RoomPlay> = Slot::new("parlour.scratch.room-play");

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct RoomPlay {
    /// Of the room's page.
    pub path: String,
    pub pace: Pace,
}

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Pace {
    /// Until everyone is ready, or until this time by the calendar's clock.
    BetweenRounds(Option<i64>),
    Playing,
    YourTurn,
}

impl Saved for RoomPlay {
    const VERSION: u32 = 1;
}

/// This device's seats in games whose end it hasn't seen, oldest first.
#[derive(Default, Serialize, Deserialize)]
struct Unfinished(Vec<(Code, Token)>);

impl Saved for Unfinished {
    const VERSION: u32 = 1;
}

/// Counts what a room has told the holder of this token.
pub fn note_results(code: Code, token: &Token, Results { results, playing }: &Results) {
    for &Played { game, kind, won } in results {
        let number = intl::seed(&format!("{code} {game}")).fingerprint();
        ONLINE_RESULTS.update(|known| known.enter(number, kind.game().id(), won));
    }
    let mut seats = UNFINISHED.read().unwrap_or_default().0;
    seats.retain(|seat| seat.0 != code);
    seats.extend(playing.then(|| (code, token.clone())));
    seats.drain(..seats.len().saturating_sub(MOST_UNFINISHED));
    UNFINISHED.replace((!seats.is_empty()).then_some(&Unfinished(seats)));
}

/// Asks after the games that went on when their page was left. `then` follows each answer, unless the caller has gone.
pub fn fetch_missed_results(then: impl Fn() + Copy + 'static) {
    let caller = StoredValue::new(());
    for (code, token) in UNFINISHED.read().unwrap_or_default().0 {
        spawn_local(async move {
            let body = serde_json::to_string(&Whose { token: token.clone() }).expect("plain data");
            let answer = network::post(&format!("/api/rooms/{code}/results"), &body).await;
            if let Some(results) = answer.and_then(|(_, text)| save::read(&text.parse().ok()?).ok()) {
                note_results(code, &token, &results);
                caller.try_with_value(|()| then());
            }
        });
    }
}

/// Oldest first: a number for the room and its game, the game's id, and whether it was won.
#[derive(Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct OnlineResults(Vec<(u32, String, bool)>);

impl Saved for OnlineResults {
    const VERSION: u32 = 1;
}

impl OnlineResults {
    /// Once, however often its result is seen.
    pub fn enter(&mut self, number: u32, game: &str, won: bool) {
        if self.0.iter().all(|result| result.0 != number) {
            self.0.push((number, game.into(), won));
            self.0.drain(..self.0.len().saturating_sub(MOST_RESULTS));
        }
    }

    pub fn merge(&mut self, other: Self) {
        other.0.into_iter().for_each(|(number, game, won)| self.enter(number, &game, won));
    }

    pub fn played_and_won(&self, game: &str) -> (usize, usize) {
        let results = || self.0.iter().filter(|result| result.1 == game);
        (results().count(), results().filter(|result| result.2).count())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn version_1_opens_and_a_game_counts_once() {
        let stored =
            || games::save::decode(include_str!("../../games/tests/fixtures/room.results-1.json")).unwrap();
        let mut results: OnlineResults = stored();
        results.merge(stored());
        results.enter(7, "uno", true);
        assert_eq!(
            ["uno", "simon", "match"].map(|game| results.played_and_won(game)),
            [(3, 2), (1, 0), (0, 0)]
        );
    }
}

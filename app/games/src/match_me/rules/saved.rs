//! A game as it comes out of a save.

use serde_json::Value;

use super::MatchMeState;
use crate::match_me::{Difficulty, Face, Symbol};
use crate::model::{Control, Flaw, LONGEST_GAME, people_only};
use crate::save::{self, LoadError};

pub fn from_unlogged(version: u32, data: &Value) -> Result<MatchMeState, LoadError> {
    let game: MatchMeState = if version == 1 { save::read(data)? } else { return Err(LoadError::Damaged) };
    Ok(MatchMeState { controls: vec![Control::Person; game.settings.players.count()], ..game })
}

pub fn check(game: &MatchMeState) -> Result<(), Flaw> {
    let (seats, now) = (game.settings.players.count(), game.now);
    let copies = |symbol: Symbol| game.cards.iter().filter(|&&card| card == symbol).count();
    let finds = |symbol: Symbol| game.found.iter().filter(|found| found.symbol == symbol).count();

    let is_little = game.settings.relaxed
        && MatchMeState::LITTLE_SIZES.map(|pairs| 2 * pairs).contains(&game.cards.len());
    let (size, is_decks) = (game.cards.len(), game.reading_time.is_some());
    Flaw::Pieces.unless(match is_decks {
        true => size == game.kinds.len() && size > 0 && size % 2 == 0,
        false => {
            size == 2 * game.settings.difficulty.pairs()
                || is_little && game.settings.difficulty == Difficulty::Easy
        }
    })?;
    let is_dealt = |symbol: Symbol| match symbol.in_deck() {
        Some(number) => is_decks && number < size && copies(symbol) == 1,
        None => !is_decks && copies(symbol) == 2,
    };
    Flaw::Pieces.unless(game.cards.iter().all(|&symbol| is_dealt(symbol)))?;
    Flaw::Pieces.unless(game.found.iter().all(|found| is_dealt(found.symbol) && finds(found.symbol) == 1))?;
    Flaw::Seats
        .unless(people_only(&game.controls, seats) && game.found.iter().all(|found| found.by < seats))?;
    Flaw::Turn.unless(game.turn < seats)?;
    Flaw::Phase
        .unless(game.open.cards().iter().all(|&card| matches!(game.face(card), Some(Face::Open(_)))))?;
    Flaw::Time.unless(now <= LONGEST_GAME && game.first_flip_at.is_none_or(|start| start <= now))?;
    Flaw::Time.unless(game.allowance().is_none_or(|allowance| game.elapsed() <= allowance))?;
    Flaw::Time
        .unless(game.flip_back_at().is_none_or(|until| until > now && until - now <= game.mismatch_shown()))
}

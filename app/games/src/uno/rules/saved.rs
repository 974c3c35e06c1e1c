//! A match as it comes out of a save.

use serde::Deserialize;
use serde_json::Value;

use super::{DEALING, Player, UnoState};
use crate::model::{Flaw, LONGEST_GAME, Rules, Seat};
use crate::save::{LoadError, field};
use crate::uno::{Card, Reveal, Round, Settings};

/// In version 1, the one thing that play could wait for besides a move.
#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
enum Wait {
    Nothing,
    Choice { seat: Seat, card: Card },
    Call { seat: Seat },
    Reveal { seat: Seat, reveal: Reveal },
}

pub fn from_unlogged(version: u32, data: &Value) -> Result<(UnoState, u32), LoadError> {
    let settings: Settings = field(data, "settings")?;
    let (scores, called): (Vec<u32>, Vec<bool>) = (field(data, "scores")?, field(data, "called")?);
    let controls = settings.seats();
    if version != 1 || [scores.len(), called.len()] != [controls.len(); 2] {
        return Err(LoadError::Damaged);
    }
    let (hinted, wants_hint) = (field(data, "hinted")?, !data["hint"].is_null());
    let players = controls.iter().enumerate().map(|(seat, &control)| {
        let player = Player { score: scores[seat], called: called[seat], ..Player::new(control) };
        if player.is_person() { Player { hinted, wants_hint, ..player } } else { player }
    });
    let [deal_position, bot_position] = field(data, "streams")?;
    let mut round: Round = field(data, "round")?;
    round.hands.truncate(scores.len());
    let mut game = UnoState {
        settings,
        seed: field(data, "seed")?,
        deal_position,
        now: field(data, "now")?,
        since: field(data, "since")?,
        round,
        round_number: field(data, "round_number")?,
        players: players.collect(),
        exposure: None,
        reveal: None,
        history: field(data, "history")?,
        touched: field(data, "touched")?,
        is_hurried: false,
    };
    match field(data, "wait")? {
        Wait::Nothing => {}
        Wait::Choice { seat, card } => {
            game.players.get_mut(seat).ok_or(LoadError::Damaged)?.choosing = Some(card)
        }
        Wait::Call { seat } => game.exposure = Some((seat, game.since)),
        Wait::Reveal { seat, reveal } => game.reveal = Some((seat, reveal)),
    }
    Ok((game, bot_position))
}

pub fn check(game: &UnoState) -> Result<(), Flaw> {
    let (seats, round, now) = (game.players.len(), &game.round, game.now);
    round.check()?;
    Flaw::Seats.unless(seats == game.settings.seats().len() && seats == round.table.seats)?;
    Flaw::Seats.unless(round.table.rules == game.settings.rules_in_play())?;
    Flaw::Seats.unless(game.history.iter().all(|event| event.highest_seat() < seats))?;
    for (seat, player) in game.players.iter().enumerate() {
        Flaw::Phase
            .unless(player.choosing.is_none_or(|card| round.seen_from(seat).playable().contains(card)))?;
    }
    Flaw::Phase.unless(game.exposed().is_none_or(|seat| seat < seats && round.winner().is_none()))?;
    Flaw::Phase.unless(game.reveal.is_none_or(|(seat, reveal)| seat.max(reveal.suspect) < seats))?;
    Flaw::Time.unless(now <= LONGEST_GAME && game.since <= now + DEALING)?;
    Flaw::Time.unless(game.exposure.is_none_or(|(_, since)| since <= now + DEALING))?;
    Flaw::Time
        .unless([game.next_deadline(), game.bot_deadline()].into_iter().flatten().all(|time| time > now))
}

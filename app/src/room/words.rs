//! How a room's games, refusals and news are written.

use std::num::NonZeroU8;

use games::Millis;
use rooms::{Game, Kind, LONGEST_NAME, PutAway, Ranking, Reaction, Refusal, TurnClock};

use super::wire::{GameView, RoomView};
use crate::catalogue::{Person, all_of, t};

/// More names than this are only counted.
const MOST_LISTED: usize = 4;

pub fn game(kind: Kind) -> &'static str {
    match kind.game() {
        Game::Uno => t!(common::uno_name),
        Game::MatchMe => t!(common::match_name),
        Game::Simon => t!(common::simon_name),
    }
}

/// The way's name, for a game that can be played in more than one, and how it goes.
fn describe(kind: Kind) -> (Option<&'static str>, &'static str) {
    match kind {
        Kind::Uno => (None, t!(room::about_uno)),
        Kind::Turns => (Some(t!(room::turns)), t!(room::about_turns)),
        Kind::Race => (Some(t!(room::race)), t!(room::about_race)),
        Kind::LastOneStanding => (Some(t!(room::last_one_standing)), t!(room::about_last_one_standing)),
        Kind::AddOne => (Some(t!(common::simon_add_one)), t!(room::about_add_one)),
    }
}

pub fn way(kind: Kind) -> Option<&'static str> {
    describe(kind).0
}

pub fn about(kind: Kind) -> &'static str {
    describe(kind).1
}

pub fn kind(kind: Kind) -> String {
    way(kind).map_or(game(kind).into(), |way| t!(room::game_and_way, game = game(kind), way))
}

pub fn clock(clock: TurnClock) -> String {
    clock.limit().map_or(t!(room::no_clock).into(), |limit| t!(room::seconds, seconds = limit / 1_000))
}

pub fn time_limit(minutes: Option<NonZeroU8>) -> String {
    minutes.map_or(t!(room::no_clock).into(), |minutes| t!(room::minutes, minutes = minutes.get()))
}

/// To a tenth of a second, since racers come that close.
pub fn race_time(time: Millis) -> String {
    t!(room::race_time, clock = crate::stored::words::clock((time / 1_000) as u32), tenths = time / 100 % 10)
}

pub fn ranking(ranking: Ranking) -> &'static str {
    match ranking {
        Ranking::Time => t!(room::by_time),
        Ranking::Moves => t!(room::by_moves),
    }
}

/// `are_away` is whether all of them have lost their connections.
pub fn waiting_for(names: Vec<String>, are_away: bool) -> Option<String> {
    Some(match names.len() {
        0 => return None,
        count if count > MOST_LISTED => t!(room::waiting_for_many, count),
        _ if are_away => t!(room::waiting_for_return, names = all_of(names)),
        _ => t!(room::waiting_for, names = all_of(names)),
    })
}

pub fn reaction(reaction: Reaction) -> &'static str {
    match reaction {
        Reaction::WellPlayed => t!(room::well_played),
        Reaction::Laugh => t!(room::laugh),
        Reaction::Wow => t!(room::wow),
        Reaction::Oops => t!(room::oops),
        Reaction::Love => t!(room::love),
        Reaction::GoodGame => t!(room::good_game),
    }
}

/// `None` where the game explains it, or the room has only changed under a button.
pub fn refusal(refusal: &Refusal, kind: Kind) -> Option<String> {
    Some(match refusal {
        Refusal::NameEmpty => t!(room::name_empty).into(),
        Refusal::NameTooLong => t!(room::name_too_long, most = LONGEST_NAME),
        Refusal::TooFewPlayers => t!(room::too_few_players).into(),
        Refusal::NoRoomForBot | Refusal::SeatTaken => t!(room::table_full).into(),
        Refusal::NotSeated => t!(room::only_watching).into(),
        Refusal::TooLate if kind.game() == Game::Simon => t!(room::pad_lost).into(),
        Refusal::TooLate => t!(room::too_late).into(),
        Refusal::TooFast => t!(room::too_fast).into(),
        Refusal::NotSaved => t!(room::not_saved).into(),
        _ => return None,
    })
}

/// To someone who has no seat in the game.
pub fn watching(view: &RoomView) -> &'static str {
    // A race takes latecomers.
    let must_wait = view.game.as_ref().is_some_and(|game| game.kind != Kind::Race);
    if must_wait && view.member(view.you).is_some_and(|you| !you.only_watches) {
        t!(room::watching)
    } else {
        t!(room::only_watching)
    }
}

pub fn person(game: &GameView, seat: usize) -> Person {
    Person { name: game.seats[seat].name.clone().unwrap_or_default(), is_reader: game.seat == Some(seat) }
}

/// Whether two who win this game do so as partners.
fn are_partners(game: &GameView) -> bool {
    game.scene.board.is_set(&["table", "rules", "teams"])
}

pub fn result(game: &GameView) -> String {
    match game.winners.as_deref().unwrap_or_default() {
        [] => t!(room::nobody_wins).into(),
        &[winner] => t!(room::wins, player = person(game, winner)),
        &[one, other] if are_partners(game) => {
            t!(room::win_together, name = person(game, one).name, partner = person(game, other).name)
        }
        winners if winners.len() > MOST_LISTED => t!(room::tie_of_many, count = winners.len()),
        winners => t!(room::tie, names = all_of(winners.iter().map(|&seat| person(game, seat).name))),
    }
}

/// Why the last game came to no result. The host who ended it knows.
pub fn put_away(view: &RoomView) -> Option<String> {
    match view.put_away.clone()? {
        PutAway::EndedBy(name) if name.is_empty() => {
            (!view.is_host()).then(|| t!(room::ended_on_screen).into())
        }
        PutAway::EndedBy(name) => (name != view.name_of(view.you)).then(|| t!(room::ended_by, name)),
        PutAway::Abandoned => Some(t!(room::abandoned).into()),
    }
}

/// The one change between two views that is most worth a remark.
pub fn news(before: &RoomView, now: &RoomView) -> Option<String> {
    let only_in = |one: &RoomView, other: &RoomView| {
        one.members.iter().find(|member| other.member(member.id).is_none()).map(|member| member.name.clone())
    };
    let same_game =
        before.game.as_ref().zip(now.game.as_ref()).filter(|(one, other)| one.number == other.number);
    let changed_hands = || {
        let (before, now) = same_game?;
        let (last, next) = before
            .seats
            .iter()
            .zip(&now.seats)
            .find(|(last, next)| last.member != next.member && last.name != next.name)?;
        Some(t!(room::takes_over, name = next.name.clone()?, holder = last.name.clone()?))
    };
    let stood_in = || {
        let (before, now) = same_game?;
        let seat =
            before.seats.iter().zip(&now.seats).position(|(last, next)| next.stood_in && !last.stood_in)?;
        Some(match now.seat == Some(seat) {
            true => t!(room::you_are_stood_in, bot = now.kind.has_bots()),
            false => t!(room::is_stood_in, name = person(now, seat).name, bot = now.kind.has_bots()),
        })
    };
    let renamed = || {
        let name = now.name_of(now.you);
        (name != before.name_of(now.you)).then(|| t!(room::you_are_called, name))
    };
    (now.is_host() && !before.is_host())
        .then(|| t!(room::you_are_host).into())
        .or_else(|| only_in(before, now).map(|name| t!(room::is_gone, name)))
        .or_else(renamed)
        .or_else(changed_hands)
        .or_else(stood_in)
        .or_else(|| only_in(now, before).map(|name| t!(room::has_joined, name)))
}

/// While play waits only for people who are away, which their seats don't show.
pub fn absent_awaited(view: &RoomView) -> Option<String> {
    let awaited = view.game.as_ref()?.seats.iter().filter(|seat| seat.awaited);
    let absent =
        awaited.map(|seat| Some(view.member(seat.member?).filter(|member| member.away)?.name.clone()));
    waiting_for(absent.collect::<Option<_>>()?, true)
}

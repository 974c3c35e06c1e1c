//! One game in a room: who holds each seat, and how long play has waited for them.

mod deck;
mod holding;
mod outcome;
mod seats;
mod viewing;

use std::sync::Arc;

use games::deck::Spread;
use games::model::{LAG, Seat, Viewer};
use games::{Millis, Seed};
use serde::{Deserialize, Serialize};

pub use self::holding::COUNTDOWN;
pub use self::outcome::most_inputs;
use crate::contest::{AnyContest, Contest};
use crate::member::Member;
use crate::{AnyAction, Choice, Face, Kind, MemberId, Missed, News, Refusal, Sitter, TurnClock};

/// In a row, after which a seat is stood in for.
const MOST_MISSED_TURNS: u8 = 2;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Sitting {
    pub kind: Kind,
    /// The room's time at the game's time 0. It moves on while the game is held.
    began: Millis,
    places: Vec<Place>,
    game: AnyContest,
    step: u32,
    /// Who brought the latest step about, if a person did.
    last_mover: Viewer,
    is_counted: bool,
    /// The winners, in the place of the game's own, if someone left before its end or it was cut short.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    awarded: Option<Vec<Seat>>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    is_cut_short: bool,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    was_ended_early: bool,
    /// Each seat's, as they were when the result was counted.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    final_places: Option<Vec<Option<usize>>>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    hold: Option<Hold>,
    /// The part of a deck that Match Me is played with.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    spread: Option<Arc<Spread>>,
    /// Of its pairs, once the result has been counted.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    most_missed: Vec<Missed>,
}

/// Why the game's time stands.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Hold {
    Paused,
    /// With the time that is left of it.
    Countdown(Millis),
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
struct Place {
    holder: Option<MemberId>,
    /// `None` for a bot.
    name: Option<String>,
    #[serde(default)]
    face: Face,
    /// Its holder's own.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    clock: Option<TurnClock>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    was_removed: bool,
    /// Who was dealt in here, and their name, while the host has given the seat to another.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    owner: Option<(MemberId, String)>,
    /// A bot's number. Without one, it has that of its place among the bots.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    bot: Option<usize>,
    stood_in: bool,
    missed_turns: u8,
    waiting_since: Option<Millis>,
    /// The seat is being shown its sequence again at its own wish, and so on its own time.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    watches_again: bool,
    /// The step at which the seat's turn was last played for it, or begun again. An action from before is stale.
    stale_before: u32,
}

impl Sitting {
    pub fn deal(
        choice: &Choice,
        spread: Option<Spread>,
        order: &[Sitter],
        people: &[&Member],
        seed: Seed,
        now: Millis,
    ) -> Self {
        let game = AnyContest::deal(choice, spread.as_ref(), order, seed);
        let place = |sitter: &Sitter| match *sitter {
            Sitter::Member(id) => people.iter().copied().find(|person| person.id == id).map(Place::held_by),
            Sitter::Bot(id) => Some(Place { bot: Some(id), ..Place::default() }),
        };
        let places = order.iter().filter_map(place).collect();
        let mut sitting = Self {
            kind: choice.kind,
            began: now,
            places,
            game,
            step: 0,
            last_mover: None,
            is_counted: false,
            awarded: None,
            is_cut_short: false,
            was_ended_early: false,
            final_places: None,
            hold: Hold::before_play(choice.kind),
            spread: spread.map(Arc::new),
            most_missed: Vec::new(),
        };
        sitting.wind_clocks(now);
        sitting
    }

    pub fn is_valid(&self, now: Millis) -> bool {
        self.began <= now
            && self.game.contest().is_valid(self.places.len())
            && self.is_spread_valid()
            && self.awarded.iter().flatten().all(|&seat| seat < self.places.len())
            && self.final_places.as_ref().is_none_or(|places| places.len() == self.places.len())
    }

    pub fn replays(&self) -> bool {
        self.game.contest().replays()
    }

    pub fn act(
        &mut self,
        seat: Seat,
        seen: u32,
        action: &AnyAction,
        now: Millis,
        news: &mut News,
    ) -> Result<(), Refusal> {
        if self.awarded.is_some() {
            return Err(Refusal::Rules(games::model::Refusal::GameOver));
        }
        if self.is_held() {
            return Err(Refusal::Rules(games::model::Refusal::NotYourTurn));
        }
        if seen < self.places[seat].stale_before {
            return Err(Refusal::TooLate);
        }
        if self.places[seat].stood_in {
            return Err(Refusal::StoodIn);
        }
        let was_overtaken =
            seen < self.step && self.last_mover != Some(seat) && self.game.contest().is_a_race(action);
        match self.change(Some(seat), now, news, |game, news| game.act(seat, action, news)) {
            Err(Refusal::Rules(_)) if was_overtaken => return Err(Refusal::TooLate),
            verdict => verdict?,
        }
        self.places[seat].missed_turns = 0;
        Ok(())
    }

    pub fn next_deadline(&self, clock: TurnClock, now: Millis) -> Option<Millis> {
        if let Some(hold) = self.hold {
            return hold.time_left().map(|left| now + left);
        }
        let turns = self.places.iter().filter_map(|place| Some(place.turn_ends(clock)? + LAG));
        let game = self.game.contest().next_deadline().filter(|_| self.awarded.is_none());
        turns.chain(game.map(|deadline| self.began + deadline)).min()
    }

    /// No further than the next deadline.
    pub fn advance(&mut self, now: Millis, elapsed: Millis, clock: TurnClock, news: &mut News) {
        if self.awarded.is_some() {
            return;
        }
        if self.is_held() {
            return self.stand_still(now, elapsed, news);
        }
        let game_time = now - self.began;
        self.change(None, now, news, |game, news| game.advance(game_time, news));
        for seat in 0..self.places.len() {
            if self.places[seat].turn_ends(clock).is_some_and(|end| end + LAG <= now) {
                let place = &mut self.places[seat];
                (place.waiting_since, place.watches_again) = (None, false);
                place.missed_turns += u8::from(!self.game.contest().is_at_a_break());
                self.change(None, now, news, |game, news| game.move_safely(seat, news));
                self.outdate_actions(seat);
                if self.places[seat].missed_turns >= MOST_MISSED_TURNS {
                    self.stand_in(seat, now, news);
                }
            }
        }
    }

    pub fn restart_clocks(&mut self, now: Millis) {
        self.places.iter_mut().for_each(|place| place.waiting_since = None);
        self.wind_clocks(now);
    }

    /// It buys no time, or a reload now and then would hold the game up for ever.
    pub fn start_turn_over(&mut self, seat: Seat, now: Millis, news: &mut News) {
        if self.winners().is_none() && !self.is_held() && self.game.contest_mut().show_again(seat, news) {
            (self.last_mover, self.places[seat].watches_again) = (None, true);
            self.outdate_actions(seat);
            self.award();
            self.wind_clocks(now);
        }
    }

    fn outdate_actions(&mut self, seat: Seat) {
        self.step += 1;
        self.places[seat].stale_before = self.step;
    }

    /// Only what has events is a step, and gives its mover a fresh clock. Taking up a card doesn't.
    fn change<T>(
        &mut self,
        mover: Viewer,
        now: Millis,
        news: &mut News,
        change: impl FnOnce(&mut dyn Contest, &mut News) -> T,
    ) -> T {
        let before = news.len();
        let result = change(self.game.contest_mut(), news);
        if news.len() > before {
            (self.step, self.last_mover) = (self.step + 1, mover);
            if let Some(seat) = mover {
                self.places[seat].waiting_since = None;
            }
        }
        self.award();
        self.wind_clocks(now);
        result
    }

    fn wind_clocks(&mut self, now: Millis) {
        let (game, is_over) = (self.game.contest(), self.winners().is_some());
        self.hold.take_if(|_| is_over);
        for (seat, place) in self.places.iter_mut().enumerate() {
            let is_playing = !is_over && place.name.is_some() && !place.stood_in;
            place.watches_again &= is_playing && !game.waits_for(seat);
            let is_awaited = place.watches_again || is_playing && game.waits_for(seat);
            place.waiting_since = is_awaited.then(|| place.waiting_since.unwrap_or(now));
        }
    }
}

impl Place {
    fn held_by(member: &Member) -> Self {
        let mut place = Self { holder: Some(member.id), ..Self::default() };
        place.take_after(member);
        place
    }

    fn take_after(&mut self, member: &Member) {
        (self.name, self.face, self.clock) = (Some(member.name.clone()), member.face, member.clock);
    }

    /// `clock` is the room's.
    fn turn_ends(&self, clock: TurnClock) -> Option<Millis> {
        Some(self.waiting_since? + self.clock.unwrap_or(clock).max(clock).limit()?)
    }
}

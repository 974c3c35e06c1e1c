//! One game in a room: who holds each seat, and how long play has waited for them.

mod seats;

use games::model::{LAG, Seat, Viewer};
use games::uno::review::Record;
use games::{Millis, Seed};
use serde::{Deserialize, Serialize};

use crate::contest::{AnyContest, Contest};
use crate::{
    AnyAction, AnyView, Choice, GameView, Kind, MemberId, News, Progress, Refusal, Scene, SeatView, TurnClock,
};

/// In a row, after which a seat is stood in for.
const MOST_MISSED_TURNS: u8 = 2;
/// In a game's logs. It then goes to whoever is ahead.
pub const MOST_INPUTS: usize = 20_000;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Sitting {
    pub kind: Kind,
    /// The room's time at the game's time 0.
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
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
struct Place {
    holder: Option<MemberId>,
    /// `None` for a bot.
    name: Option<String>,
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
        people: Vec<(MemberId, String)>,
        bots: &[usize],
        seed: Seed,
        now: Millis,
    ) -> Self {
        let game = AnyContest::deal(choice, people.len(), bots.len(), seed);
        let people = people.into_iter().map(|(id, name)| Place {
            holder: Some(id),
            name: Some(name),
            ..Place::default()
        });
        let bots = bots.iter().map(|&id| Place { bot: Some(id), ..Place::default() });
        let places = people.chain(bots).collect();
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
        };
        sitting.wind_clocks(now);
        sitting
    }

    pub fn is_valid(&self, now: Millis) -> bool {
        self.began <= now
            && self.game.contest().is_valid(self.places.len())
            && self.awarded.iter().flatten().all(|&seat| seat < self.places.len())
    }

    pub fn replays(&self) -> bool {
        self.game.contest().replays()
    }

    pub fn winners(&self) -> Option<Vec<Seat>> {
        self.awarded.clone().or_else(|| self.game.contest().winners())
    }

    pub fn take_uncounted_winners(&mut self) -> Option<Vec<Seat>> {
        self.winners().filter(|_| !std::mem::replace(&mut self.is_counted, true))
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

    pub fn next_deadline(&self, clock: TurnClock) -> Option<Millis> {
        let turns = self.places.iter().filter_map(|place| Some(place.turn_ends(clock)? + LAG));
        let game = self.game.contest().next_deadline().filter(|_| self.awarded.is_none());
        turns.chain(game.map(|deadline| self.began + deadline)).min()
    }

    /// No further than the next deadline.
    pub fn advance(&mut self, now: Millis, clock: TurnClock, news: &mut News) {
        if self.awarded.is_some() {
            return;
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
        if self.winners().is_none() && self.game.contest_mut().show_again(seat, news) {
            (self.last_mover, self.places[seat].watches_again) = (None, true);
            self.outdate_actions(seat);
            self.award();
            self.wind_clocks(now);
        }
    }

    /// `is_gone` says whether a member's grace is over.
    pub fn seats(&self, clock: TurnClock, now: Millis, is_gone: impl Fn(MemberId) -> bool) -> Vec<SeatView> {
        let people = self.places.iter().filter(|place| place.name.is_some()).count();
        let is_under_way = self.winners().is_none();
        let seats = self.places.iter().enumerate().map(|(seat, place)| SeatView {
            member: place.holder,
            name: place.name.clone(),
            bot: place.bot.or(seat.checked_sub(people)),
            stood_in: place.stood_in,
            vacant: is_under_way && place.name.is_some() && place.holder.is_none_or(&is_gone),
            awaited: place.waiting_since.is_some(),
            time_left: place.turn_ends(clock).map(|end| end.saturating_sub(now)),
        });
        seats.collect()
    }

    pub fn progress(&self) -> Vec<Progress> {
        self.game.contest().progress()
    }

    /// Around [`Self::seats`] and [`Self::progress`], in whatever form.
    pub fn view<S, P>(
        &self,
        number: u32,
        seat: Viewer,
        seats: S,
        progress: P,
    ) -> GameView<Scene<AnyView, P>, S, &Record> {
        let Scene { board, whose, showing, progress: () } = self.game.contest().scene(seat);
        let showing = showing.filter(|_| self.awarded.is_none());
        GameView {
            number,
            kind: self.kind,
            step: self.step,
            seat,
            seats,
            scene: Scene { board, whose, showing, progress },
            winners: self.winners(),
            cut_short: self.is_cut_short,
            record: self.game.contest().record(),
        }
    }

    /// Only those still in the room can win, and one alone has nobody to play. Where there are bots, one plays on
    /// for whoever has left.
    fn award(&mut self) {
        if self.is_counted {
            return;
        }
        let has_stayed = |&seat: &Seat| self.holder(seat).is_some() || self.places[seat].name.is_none();
        let stayed: Vec<Seat> = (0..self.places.len()).filter(has_stayed).collect();
        let (game, has_lost_some) =
            (self.game.contest(), !self.kind.has_bots() && stayed.len() < self.places.len());
        if has_lost_some && (stayed.len() < 2 || game.winners().is_some()) {
            self.awarded = Some(game.best_of(stayed));
        } else if game.inputs() >= MOST_INPUTS && game.winners().is_none() {
            (self.awarded, self.is_cut_short) = (Some(game.leaders(stayed)), true);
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
        for (seat, place) in self.places.iter_mut().enumerate() {
            let is_playing = !is_over && place.name.is_some() && !place.stood_in;
            place.watches_again &= is_playing && !game.waits_for(seat);
            let is_awaited = place.watches_again || is_playing && game.waits_for(seat);
            place.waiting_since = is_awaited.then(|| place.waiting_since.unwrap_or(now));
        }
    }
}

impl Place {
    fn turn_ends(&self, clock: TurnClock) -> Option<Millis> {
        Some(self.waiting_since? + clock.limit()?)
    }
}

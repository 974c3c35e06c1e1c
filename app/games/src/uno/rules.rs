//! A match: its seats, its rounds and its deadlines.

mod acting;
mod bot_turns;
mod saved;
mod viewing;

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::bots::Bots;
use super::round::Dealer;
use super::{Action, Card, Category, Event, HouseRules, Reveal, Round, Settings, View, WhyNot};
use crate::model::{Control, Flaw, Level, Logged, Millis, Outcome, Refusal, Rules, Seat, Verdict, Viewer};
use crate::random::{Random, Stream};
use crate::save::LoadError;
use crate::{Score, Seed, Unit};

/// Time to see the cards dealt.
const DEALING: Millis = 900;
/// Each pause, in a round that is hurried to its end.
const AT_ONCE: Millis = 1;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct UnoState {
    settings: Settings,
    pub(super) seed: Seed,
    /// How far the stream for dealing has been read.
    pub(super) deal_position: u32,
    now: Millis,
    /// A bot's pause counts from here.
    since: Millis,
    pub(super) round: Round,
    pub(super) round_number: u32,
    pub(super) players: Vec<Player>,
    /// A seat that is down to one card without a call, and since when.
    exposure: Option<(Seat, Millis)>,
    /// A challenger, and the hand that it is being shown while play waits.
    pub(super) reveal: Option<(Seat, Reveal)>,
    /// What the table has seen of this round, with nothing hidden, for views to tell and bots to remember.
    /// Moves are never worked out from it: the log has those.
    pub(super) history: Vec<Event>,
    touched: bool,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    is_hurried: bool,
}

/// What a seat has besides its cards.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Player {
    pub control: Control,
    pub score: u32,
    pub called: bool,
    pub choosing: Option<Card>,
    pub is_ready: bool,
    pub wants_hint: bool,
    pub hinted: bool,
}

impl Player {
    fn new(control: Control) -> Self {
        Self {
            control,
            score: 0,
            called: false,
            choosing: None,
            is_ready: false,
            wants_hint: false,
            hinted: false,
        }
    }

    fn is_person(&self) -> bool {
        self.control == Control::Person
    }
}

impl UnoState {
    /// A single round that goes on from a position. `history` is how it came about.
    pub(super) fn arranged(
        settings: Settings,
        seed: Seed,
        round: Round,
        history: Vec<Event>,
        number: u32,
    ) -> Self {
        let mut game = Self { round, history, round_number: number, ..Self::deal(settings, seed) };
        for (player, hand) in game.players.iter_mut().zip(&game.round.hands) {
            player.called = hand.len() == 1;
        }
        game
    }

    /// A child against one gentle bot or a grown-up, with five number cards each.
    pub fn little(with_a_grown_up: bool, seed: Seed) -> Logged<Self> {
        let people = 1 + usize::from(with_a_grown_up);
        let settings = Settings::of(people, 2 - people, Level::Easy, HouseRules::QUICK).expect("two seats");
        let (mut random, mut history) = (Random::new(&seed, Stream::Deal), Vec::new());
        let round = Round::little(settings.rules, &mut Dealer { random: &mut random, events: &mut history });
        Logged::from_snapshot(
            Self { deal_position: random.position(), ..Self::arranged(settings, seed, round, history, 1) },
            0,
        )
    }

    pub fn is_little(&self) -> bool {
        self.round.is_little
    }

    /// Whether a person has done anything yet.
    pub fn is_touched(&self) -> bool {
        self.touched
    }

    /// The person whom play is waiting for: to call, to put a challenged hand away, or to move.
    pub fn awaited_person(&self) -> Option<Seat> {
        let seats = [self.exposed(), self.reveal.map(|(challenger, _)| challenger), Some(self.turn())];
        let person = seats.into_iter().flatten().find(|&seat| self.players[seat].is_person());
        person.filter(|_| self.round.winner().is_none())
    }

    /// Whether play could stand still for as long as this seat does nothing.
    pub fn waits_for(&self, seat: Seat) -> bool {
        let player = self.players[seat];
        match self.reveal {
            _ if self.round.winner().is_some() => !player.is_ready && self.match_winner().is_none(),
            _ if self.exposed().is_some_and(|exposed| self.players[exposed].is_person()) => false,
            Some((challenger, _)) => challenger == seat,
            None => seat == self.turn() || player.choosing.is_some(),
        }
    }

    pub fn is_between_rounds(&self) -> bool {
        self.round.winner().is_some()
    }

    pub fn is_showing_a_hand(&self) -> bool {
        self.reveal.is_some()
    }

    fn exposed(&self) -> Option<Seat> {
        self.exposure.map(|(seat, _)| seat)
    }

    fn match_winner(&self) -> Option<Seat> {
        self.round.winner()?;
        let scores: Vec<_> = self.players.iter().map(|player| player.score).collect();
        self.round.table.match_winner(&scores, self.round_number)
    }
}

impl Rules for UnoState {
    type Settings = Settings;
    type Action = Action;
    type Event = Event;
    type View = View;
    type WhyNot = WhyNot;
    type Category = Category;
    type Bots = Bots;

    const VERSION: u32 = 2;

    fn from_unlogged(version: u32, data: &Value) -> Result<(Self, u32), LoadError> {
        saved::from_unlogged(version, data)
    }

    fn check(&self) -> Result<(), Flaw> {
        saved::check(self)
    }

    fn deal(settings: Settings, seed: Seed) -> Self {
        let players: Vec<Player> = settings.seats().iter().copied().map(Player::new).collect();
        let (mut random, mut history) = (Random::new(&seed, Stream::Deal), Vec::new());
        let dealer = &mut Dealer { random: &mut random, events: &mut history };
        Self {
            round: Round::deal(settings.rules_in_play(), players.len(), 0, dealer),
            settings,
            seed,
            deal_position: random.position(),
            now: 0,
            since: DEALING,
            round_number: 1,
            players,
            exposure: None,
            reveal: None,
            history,
            touched: false,
            is_hurried: false,
        }
    }

    fn act(&mut self, seat: Seat, action: Action) -> Verdict<Self> {
        self.allow(seat, action)?;
        let mut events = Vec::new();
        self.perform(seat, action, &mut events);
        self.touched |= self.players[seat].is_person();
        self.history.extend(&events);
        Ok(events)
    }

    fn hand_over(&mut self, seat: Seat, control: Control) -> Verdict<Self> {
        if control == Control::Absent {
            return Err(Refusal::NoSuchControl);
        }
        let player = &mut self.players[seat];
        player.control = control;
        // Play mustn't wait for a bot to answer a dialog.
        if !player.is_person() {
            player.choosing = None;
            self.reveal.take_if(|(challenger, _)| *challenger == seat);
        }
        self.since = self.since.max(self.now);
        Ok(Vec::new())
    }

    /// A bot's pause or an UNO window starts again, in full.
    fn resume(&mut self) -> Vec<Event> {
        self.since = self.now;
        self.exposure = self.exposed().map(|seat| (seat, self.now));
        Vec::new()
    }

    fn advance(&mut self, to: Millis) -> Vec<Event> {
        let mut events = Vec::new();
        if let Some(deadline) = self.next_deadline().filter(|&deadline| deadline <= to) {
            self.now = deadline;
            self.close_window(&mut events);
            self.history.extend(&events);
        }
        self.now = self.now.max(to);
        events
    }

    fn now(&self) -> Millis {
        self.now
    }

    fn next_deadline(&self) -> Option<Millis> {
        self.exposure.map(|(_, since)| since + if self.is_hurried { AT_ONCE } else { self.settings.window() })
    }

    fn bot_deadline(&self) -> Option<Millis> {
        self.next_bot().map(|turn| self.since + if self.is_hurried { AT_ONCE } else { turn.pause })
    }

    fn bot_actions(&self, bots: &Bots, random: &mut Random) -> Vec<(Seat, Action)> {
        self.next_bot().map(|turn| turn.actions(self, bots, random)).unwrap_or_default()
    }

    fn is_paced(&self) -> bool {
        self.exposure.is_none() && !self.is_hurried
    }

    fn view(&self, viewer: Viewer) -> View {
        self.seen_by(viewer, usize::MAX)
    }

    fn conceal(event: &Event, viewer: Viewer) -> Event {
        event.concealed_from(viewer)
    }

    fn controls(&self) -> Vec<Control> {
        self.players.iter().map(|player| player.control).collect()
    }

    fn turn(&self) -> Seat {
        self.round.table.turn
    }

    fn outcome(&self) -> Option<Outcome> {
        self.match_winner().map(|winner| Outcome {
            winners: [winner].into_iter().chain(self.round.table.partner_of(winner)).collect(),
        })
    }

    fn score(&self, seat: Seat) -> Score {
        // People who share a device have one record between them, of the best score at the table.
        let (won, mark) = match self.settings.shares_device() {
            true => (false, self.players.iter().map(|player| player.score).max().unwrap_or(0)),
            false => (
                self.match_winner().is_some_and(|winner| self.round.table.are_on_a_side(winner, seat)),
                self.players[seat].score,
            ),
        };
        Score { won, mark, unit: Unit::Points }
    }

    fn category(&self) -> Category {
        self.settings.category(self.players.iter().any(|player| player.hinted))
    }

    fn is_under_way(&self) -> bool {
        self.match_winner().is_none()
    }

    fn settings(&self) -> &Settings {
        &self.settings
    }

    fn seed(&self) -> &Seed {
        &self.seed
    }
}

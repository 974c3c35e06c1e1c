//! The state of a game and every way that it changes.

mod saved;

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::{
    Action, Category, Difficulty, Event, Face, Mode, Par, Pictures, Players, Settings, Summary, Symbol, View,
    WhyNot,
};
use crate::model::{
    self, Category as _, Control, Flaw, Logged, Millis, Refusal, Rules, Seat, Verdict, Viewer, next_present,
};
use crate::random::{Random, Stream};
use crate::save::LoadError;
use crate::{Score, Seed, Unit};

pub const POINTS_PER_SECOND: u32 = 100;
pub const BONUS_POINTS_PER_SECOND: u32 = 200;
pub const SECONDS_PER_MATCH: u32 = 10;
const SECOND: Millis = 1_000;
const MISMATCH_SHOWN: Millis = 700;
const BONUS_PERIOD: Millis = 5 * SECOND;
const TICKING_SECONDS: u32 = 5;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct MatchMeState {
    settings: Settings,
    pub(super) seed: Seed,
    pub(crate) cards: Vec<Symbol>,
    now: Millis,
    first_flip_at: Option<Millis>,
    open: Open,
    found: Vec<Found>,
    moves: u32,
    score: u32,
    bonus: bool,
    turn: Seat,
    #[serde(default)]
    controls: Vec<Control>,
    /// For each of a deck's cards, by its number. Those of one kind are interchangeable.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    kinds: Vec<Symbol>,
    /// How much longer than usual a missed pair is shown.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    reading_time: Option<Millis>,
}

/// The unmatched cards that are face up.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Open {
    None,
    One(usize),
    Mismatch { cards: [usize; 2], until: Millis },
}

impl Open {
    fn cards(&self) -> &[usize] {
        match self {
            Self::None => &[],
            Self::One(card) => std::slice::from_ref(card),
            Self::Mismatch { cards, .. } => cards,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct Found {
    symbol: Symbol,
    /// The other card's, if that differs.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    twin: Option<Symbol>,
    by: Seat,
}

impl MatchMeState {
    /// The boards that a child can have, in pairs.
    pub const LITTLE_SIZES: [usize; 4] = [2, 3, 4, 6];

    /// Animals, with no clock. `pairs` is one of [`Self::LITTLE_SIZES`].
    pub fn little(pairs: usize, players: Players, seed: Seed) -> Logged<Self> {
        let settings = Settings {
            players,
            difficulty: Difficulty::Easy,
            relaxed: true,
            card_set: Pictures::Animals,
            ..Settings::default()
        };
        Logged::from_snapshot(Self { cards: deal(pairs, &seed), ..Self::deal(settings, seed) }, 0)
    }

    /// One card for each of `kinds`, whatever the difficulty.
    pub(crate) fn of_deck(
        kinds: Vec<Symbol>,
        reading_time: Millis,
        settings: Settings,
        seed: Seed,
    ) -> Logged<Self> {
        let mut cards: Vec<_> = (0..kinds.len()).map(Symbol::of_deck).collect();
        Random::new(&seed, Stream::Deal).shuffle(&mut cards);
        let reading_time = Some(reading_time);
        Logged::from_snapshot(Self { cards, kinds, reading_time, ..Self::deal(settings, seed) }, 0)
    }

    /// A fresh game with the same settings, and the same cards if they are a deck's.
    pub fn deal_again(&self, seed: Seed) -> Logged<Self> {
        match self.reading_time {
            Some(reading_time) => Self::of_deck(self.kinds.clone(), reading_time, self.settings, seed),
            None => Logged::deal(self.settings, seed),
        }
    }

    /// On the board, found or not.
    pub fn pairs(&self) -> usize {
        self.cards.len() / 2
    }

    /// Whether the cards at these two places make a pair.
    pub(crate) fn fit(&self, one: usize, other: usize) -> bool {
        let (one, other) = (self.cards[one], self.cards[other]);
        match one.in_deck().zip(other.in_deck()) {
            Some((one, other)) => self.kinds[one] == self.kinds[other ^ 1],
            None => one == other,
        }
    }

    pub(crate) fn is_found(&self, card: usize) -> bool {
        let symbol = self.cards[card];
        self.found.iter().any(|found| found.symbol == symbol || found.twin == Some(symbol))
    }

    /// By all the players together.
    pub fn pairs_found(&self) -> u32 {
        self.found.len() as u32
    }

    pub fn moves(&self) -> u32 {
        self.moves
    }

    /// For one player, who has turned these cards in this order.
    pub fn par(&self, flips: impl Iterator<Item = usize>) -> Par {
        Par::of(self.cards.len(), |one, other| self.fit(one, other), flips)
    }

    /// For the game-over page.
    pub fn summary(&self) -> Summary {
        Summary {
            settings: self.settings,
            seed: self.seed.clone(),
            won: self.is_won(),
            score: self.score,
            moves: self.moves,
            seconds_left: self.seconds_left(),
            pairs: self.pairs_by_seat(),
        }
    }

    pub(crate) fn face(&self, card: usize) -> Option<Face> {
        let symbol = *self.cards.get(card)?;
        Some(if self.is_found(card) {
            Face::Matched(symbol)
        } else if self.open.cards().contains(&card) {
            Face::Open(symbol)
        } else {
            Face::Down
        })
    }

    /// Time since the first flip.
    fn elapsed(&self) -> Millis {
        self.first_flip_at.map_or(0, |start| self.now - start)
    }

    /// The starting time plus all that matches have added. `None` when there is no clock.
    fn allowance(&self) -> Option<Millis> {
        let Mode::Timed(start) = self.settings.mode() else { return None };
        let seconds = start.seconds() + self.found.len() as u32 * SECONDS_PER_MATCH;
        Some(Millis::from(seconds) * SECOND)
    }

    fn seconds_left(&self) -> Option<u32> {
        Some((self.allowance()? - self.elapsed()).div_ceil(SECOND) as u32)
    }

    fn is_won(&self) -> bool {
        2 * self.found.len() == self.cards.len()
    }

    fn is_over(&self) -> bool {
        self.is_won() || self.seconds_left() == Some(0)
    }

    /// The countdown only gains whole seconds, so it and the bonus both change on this one beat.
    fn next_second(&self) -> Option<Millis> {
        self.allowance().and(self.first_flip_at)?;
        Some(self.now + SECOND - self.elapsed() % SECOND)
    }

    fn flip_back_at(&self) -> Option<Millis> {
        match self.open {
            Open::Mismatch { until, .. } => Some(until),
            _ => None,
        }
    }

    fn on_second(&mut self, seconds_left: u32, events: &mut Vec<Event>) {
        if seconds_left == 0 {
            return events.push(Event::Lost);
        }
        let elapsed = self.elapsed();
        if elapsed.is_multiple_of(BONUS_PERIOD)
            && Random::toss(&self.seed, Stream::Bonus, (elapsed / BONUS_PERIOD) as u32)
        {
            self.bonus = !self.bonus;
            events.push(Event::Bonus { on: self.bonus });
        }
        if seconds_left <= TICKING_SECONDS {
            events.push(Event::Tick { seconds_left });
        }
    }

    fn take_pair(&mut self, [first, card]: [usize; 2], events: &mut Vec<Event>) {
        let rate = if self.bonus { BONUS_POINTS_PER_SECOND } else { POINTS_PER_SECOND };
        let points = self.seconds_left().map(|seconds| seconds * rate);
        self.score = self.score.saturating_add(points.unwrap_or(0));
        let (symbol, twin) = (self.cards[card], self.cards[first]);
        self.found.push(Found { symbol, twin: (twin != symbol).then_some(twin), by: self.turn });
        self.open = Open::None;
        events.push(Event::Matched { card, points });
        if self.is_won() {
            events.push(Event::Won);
        }
    }

    fn mismatch_shown(&self) -> Millis {
        MISMATCH_SHOWN + self.reading_time.unwrap_or(0)
    }

    fn miss(&mut self, cards: [usize; 2], events: &mut Vec<Event>) {
        self.open = Open::Mismatch { cards, until: self.now + self.mismatch_shown() };
        events.push(Event::Missed);
        self.pass_turn(events);
    }

    fn pass_turn(&mut self, events: &mut Vec<Event>) {
        if let Some(to) = next_present(&self.controls, self.turn, |seat| seat != self.turn) {
            self.turn = to;
            events.push(Event::TurnPassed { to });
        }
    }

    fn pairs_by_seat(&self) -> Vec<u32> {
        let mut pairs = vec![0; self.settings.players.count()];
        for found in &self.found {
            pairs[found.by] += 1;
        }
        pairs
    }
}

fn deal(pairs: usize, seed: &Seed) -> Vec<Symbol> {
    let mut random = Random::new(seed, Stream::Deal);
    let mut symbols: Vec<Symbol> = Symbol::pictures().collect();
    random.shuffle(&mut symbols);
    let mut cards = symbols[..pairs].repeat(2);
    random.shuffle(&mut cards);
    cards
}

impl Rules for MatchMeState {
    type Settings = Settings;
    type Action = Action;
    type Event = Event;
    type View = View;
    type WhyNot = WhyNot;
    type Category = Category;
    type Bots = ();

    const VERSION: u32 = 2;

    fn from_unlogged(version: u32, data: &Value) -> Result<(Self, u32), LoadError> {
        Ok((saved::from_unlogged(version, data)?, 0))
    }

    fn check(&self) -> Result<(), Flaw> {
        saved::check(self)
    }

    fn deal(settings: Settings, seed: Seed) -> Self {
        Self {
            cards: deal(settings.difficulty.pairs(), &seed),
            settings,
            seed,
            now: 0,
            first_flip_at: None,
            open: Open::None,
            found: Vec::new(),
            moves: 0,
            score: 0,
            bonus: false,
            turn: 0,
            controls: vec![Control::Person; settings.players.count()],
            kinds: Vec::new(),
            reading_time: None,
        }
    }

    fn act(&mut self, seat: Seat, Action::Flip(card): Action) -> Verdict<Self> {
        let was_just_missed = matches!(self.open, Open::Mismatch { cards, .. } if cards.contains(&card));
        match self.face(card) {
            _ if self.is_over() => return Err(Refusal::GameOver),
            _ if seat != self.turn => return Err(Refusal::NotYourTurn),
            None => return Err(Refusal::Rules(WhyNot::NoSuchCard)),
            Some(face) if face != Face::Down && !was_just_missed => {
                return Err(Refusal::Rules(WhyNot::AlreadyFaceUp));
            }
            Some(_) => {}
        }
        self.first_flip_at.get_or_insert(self.now);
        let mut events = vec![Event::Flipped { card, symbol: self.cards[card] }];
        match self.open {
            Open::None | Open::Mismatch { .. } => self.open = Open::One(card),
            Open::One(first) => {
                self.moves = self.moves.saturating_add(1);
                if self.fit(first, card) {
                    self.take_pair([first, card], &mut events);
                } else {
                    self.miss([first, card], &mut events);
                }
            }
        }
        Ok(events)
    }

    fn hand_over(&mut self, seat: Seat, control: Control) -> Verdict<Self> {
        if matches!(control, Control::Bot(_)) {
            return Err(Refusal::NoSuchControl);
        }
        self.controls[seat] = control;
        let (turn, mut events) = (self.turn, Vec::new());
        if self.controls[turn] == Control::Absent {
            self.pass_turn(&mut events);
        }
        // Half a move isn't left to the next player.
        if self.turn != turn && matches!(self.open, Open::One(_)) {
            self.open = Open::None;
        }
        Ok(events)
    }

    fn advance(&mut self, to: Millis) -> Vec<Event> {
        let mut events = Vec::new();
        while let Some(deadline) = self.next_deadline().filter(|&deadline| deadline <= to) {
            let seconds_before = self.seconds_left();
            self.now = deadline;
            if self.flip_back_at() == Some(deadline) {
                self.open = Open::None;
            }
            if let Some(seconds_left) = self.seconds_left().filter(|&left| Some(left) != seconds_before) {
                self.on_second(seconds_left, &mut events);
            }
        }
        if !self.is_over() {
            self.now = self.now.max(to);
        }
        events
    }

    fn now(&self) -> Millis {
        self.now
    }

    fn next_deadline(&self) -> Option<Millis> {
        let deadlines = [self.next_second(), self.flip_back_at()];
        deadlines.into_iter().flatten().min().filter(|_| !self.is_over())
    }

    fn is_paced(&self) -> bool {
        self.allowance().is_none()
    }

    fn view(&self, _: Viewer) -> View {
        View {
            settings: self.settings,
            cards: (0..self.cards.len()).filter_map(|card| self.face(card)).collect(),
            seconds_left: self.seconds_left(),
            score: self.score,
            bonus: self.bonus,
            moves: self.moves,
            pairs: self.pairs_by_seat(),
            turn: self.turn,
        }
    }

    fn controls(&self) -> Vec<Control> {
        self.controls.clone()
    }

    fn turn(&self) -> Seat {
        self.turn
    }

    fn outcome(&self) -> Option<model::Outcome> {
        let winners = || if self.is_won() { self.summary().leaders() } else { Vec::new() };
        self.is_over().then(|| model::Outcome { winners: winners() })
    }

    /// People who play one another set a record together: the winner's pairs.
    fn score(&self, _: Seat) -> Score {
        let (mark, unit) = match self.settings.mode() {
            Mode::Timed(_) => (self.score, Unit::Points),
            Mode::Relaxed => (self.moves, Unit::Moves),
            Mode::Party(_) => (self.pairs_by_seat().into_iter().max().unwrap_or(0), Unit::Pairs),
        };
        Score { won: self.is_won() && self.category().can_be_won(), mark, unit }
    }

    fn category(&self) -> Category {
        self.settings.category()
    }

    fn is_under_way(&self) -> bool {
        self.first_flip_at.is_some() && !self.is_over()
    }

    fn settings(&self) -> &Settings {
        &self.settings
    }

    fn seed(&self) -> &Seed {
        &self.seed
    }
}

//! The state of a game and every way that it changes.

mod saved;

use std::mem::take;

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::playback::Playback;
use super::{Action, Category, Ending, Event, Little, Mode, Pad, Settings, Speed, Stage, View, WhyNot};
use crate::model::{
    Control, Flaw, Logged, Millis, Outcome, Refusal, Rules, Seat, Verdict, Viewer, next_present,
};
use crate::random::{Random, Stream};
use crate::save::LoadError;
use crate::{Score, Seed, Unit};

/// A pad lets go by itself after this, so that a lost release can't stall the game.
pub const LONGEST_HOLD: Millis = 10_000;
const QUIET: Millis = 800;
/// Time to see what went wrong, and to pass the device on.
const QUIET_AFTER_A_MISTAKE: Millis = 2_000;
const ARCADE_PATIENCE: Millis = 3_000;
const GUARD: Millis = 1_000;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SimonState {
    settings: Settings,
    pub(super) seed: Seed,
    now: Millis,
    sequence: Vec<Pad>,
    phase: Phase,
    score: u32,
    turn: Seat,
    #[serde(default)]
    controls: Vec<Control>,
    out: Vec<bool>,
    missed: Option<Pad>,
    replay: Option<Playback>,
    last_out: Option<Seat>,
    /// This turn's first press came while the last pad was still lit.
    #[serde(default)]
    head_start: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    little: Option<Little>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Phase {
    Idle,
    Showing(Playback),
    /// `since` is the last press or release, or the start of the turn.
    Input {
        done: usize,
        held: Option<Pad>,
        since: Millis,
    },
    /// The turn's last pad is still down. The quiet begins when it comes up.
    Closing {
        held: Pad,
        since: Millis,
    },
    Over {
        ending: Ending,
        at: Millis,
    },
}

impl SimonState {
    /// A child's game: slow, with hearts to lose, and won at a sequence of `goal`.
    pub fn little(goal: usize, seed: Seed) -> Logged<Self> {
        let settings = Settings { speed: Speed::Slow, ..Settings::default() };
        Logged::from_snapshot(
            Self { little: Some(Little { hearts: Little::HEARTS, goal }), ..Self::deal(settings, seed) },
            0,
        )
    }

    /// As far as it has grown.
    pub fn sequence(&self) -> &[Pad] {
        &self.sequence
    }

    fn random_pad(&self) -> Pad {
        let pads = self.settings.pads.pads();
        let mut random = Random::new(&self.seed, Stream::Pads);
        let draws = (0..=self.sequence.len()).map(|_| random.below(pads.len() as u32));
        pads[draws.fold(0, |_, last| last) as usize]
    }

    /// The pad that is right after `done` presses; `None` when the whole sequence is repeated.
    pub(super) fn expected(&self, done: usize) -> Option<Pad> {
        let mut pads = self.sequence.iter().copied();
        if self.settings.mode == Mode::Reverse { pads.nth_back(done) } else { pads.nth(done) }
    }

    fn show(&mut self, first: usize, quiet: Millis, events: &mut Vec<Event>) {
        let pads = self.sequence[first..].to_vec();
        events.push(Event::Playback(pads.clone()));
        self.phase = Phase::Showing(Playback::new(pads, self.now + quiet, &self.settings));
    }

    fn next_round(&mut self, events: &mut Vec<Event>) {
        if self.settings.mode == Mode::AddOne && !self.sequence.is_empty() {
            self.pass_turn();
        } else {
            self.sequence.push(self.random_pad());
        }
        let first = if self.settings.mode == Mode::NewestOnly { self.sequence.len() - 1 } else { 0 };
        self.show(first, QUIET, events);
    }

    fn pass_turn(&mut self) {
        self.turn = next_present(&self.controls, self.turn, |seat| !self.out[seat])
            .or_else(|| self.out.iter().position(|&out| !out).filter(|_| self.out[self.turn]))
            .unwrap_or(self.turn);
    }

    fn begin_turn(&mut self, head_start: bool, events: &mut Vec<Event>) {
        self.phase = Phase::Input { done: 0, held: None, since: self.now };
        (self.missed, self.head_start) = (None, head_start);
        events.push(Event::TurnBegan);
    }

    fn press(&mut self, pad: Pad, done: usize, events: &mut Vec<Event>) {
        let Some(right) = self.expected(done) else {
            self.sequence.push(pad);
            self.phase = Phase::Closing { held: pad, since: self.now };
            return events.push(Event::Pressed(pad));
        };
        if pad != right {
            // The early press may only have echoed the light, and the answer begun after it.
            if take(&mut self.head_start) && (0..done).all(|place| self.expected(place) == Some(pad)) {
                self.phase = Phase::Input { done, held: Some(pad), since: self.now };
                return events.push(Event::Pressed(pad));
            }
            events.push(Event::PressedWrong(pad));
            return self.fail(right, Ending::Mistake, events);
        }
        events.push(Event::Pressed(pad));
        self.phase = Phase::Input { done: done + 1, held: Some(pad), since: self.now };
        if done + 1 < self.sequence.len() {
            return;
        }
        self.score = self.score.saturating_add(1);
        match self.settings.mode {
            Mode::AddOne => events.push(Event::AddNow),
            Mode::Arcade if self.sequence.len() >= self.settings.goal.signals() => {
                self.end(Ending::GoalReached, events)
            }
            _ if self.little.is_some_and(|little| self.sequence.len() >= little.goal) => {
                self.end(Ending::GoalReached, events)
            }
            _ => self.phase = Phase::Closing { held: pad, since: self.now },
        }
    }

    fn release(&mut self, events: &mut Vec<Event>) {
        events.push(Event::Released);
        match self.phase {
            Phase::Input { done, .. } => self.phase = Phase::Input { done, held: None, since: self.now },
            _ => self.next_round(events),
        }
    }

    fn held(&self) -> Option<Pad> {
        match self.phase {
            Phase::Input { held, .. } => held,
            Phase::Closing { held, .. } => Some(held),
            _ => None,
        }
    }

    fn fail(&mut self, right: Pad, ending: Ending, events: &mut Vec<Event>) {
        self.missed = Some(right);
        events.push(Event::Missed { right });
        if let Some(little) = &mut self.little {
            little.hearts = little.hearts.saturating_sub(1);
            if little.hearts > 0 {
                return self.show(0, QUIET_AFTER_A_MISTAKE, events);
            }
        }
        if self.settings.mode != Mode::AddOne {
            return self.end(ending, events);
        }
        self.out[self.turn] = true;
        self.last_out = Some(self.turn);
        events.push(Event::PlayerOut(self.turn));
        self.pass_turn();
        if self.contenders() <= 1 {
            self.end(Ending::LastOneIn { player: self.turn }, events);
        } else {
            self.show(0, QUIET_AFTER_A_MISTAKE, events);
        }
    }

    /// How many seats are neither out nor absent.
    fn contenders(&self) -> usize {
        self.controls
            .iter()
            .zip(&self.out)
            .filter(|&(&control, &out)| control == Control::Person && !out)
            .count()
    }

    /// Why an action that [`Rules::act`] has no use for is refused.
    fn refusal(&self, action: &Action) -> Refusal<WhyNot> {
        Refusal::Rules(match (action, &self.phase) {
            (Action::Replay(_), Phase::Over { .. }) if self.is_guarded() => WhyNot::JustEnded,
            (Action::Replay(_), Phase::Idle | Phase::Over { .. }) => WhyNot::NoSuchPad,
            (_, Phase::Over { .. }) => return Refusal::GameOver,
            (Action::Start | Action::Replay(_), _) => WhyNot::AlreadyStarted,
            (_, Phase::Idle) => WhyNot::NotStarted,
            (Action::Release(_), _) => WhyNot::NotHeld,
            (Action::Press(_), Phase::Input { .. }) => WhyNot::NoSuchPad,
            (Action::Press(_), _) => WhyNot::TooEarly,
        })
    }

    fn end(&mut self, ending: Ending, events: &mut Vec<Event>) {
        self.phase = Phase::Over { ending, at: self.now };
        events.push(Event::Ended(ending));
    }

    fn is_guarded(&self) -> bool {
        matches!(self.phase, Phase::Over { at, .. } if self.now < at + GUARD)
    }

    /// The pads that are flashing, or are about to.
    pub fn playback(&self) -> Option<&Playback> {
        match &self.phase {
            Phase::Showing(playback) => Some(playback),
            _ => self.replay.as_ref(),
        }
    }

    fn on_deadline(&mut self, events: &mut Vec<Event>) {
        if let Some(playback) = self.playback() {
            if let Some(pad) = playback.lit(self.now) {
                events.push(Event::Flashed { pad, length: playback.flash_length() });
            } else if self.now == playback.end() && self.replay.take().is_none() {
                self.begin_turn(false, events);
            }
        } else if self.held().is_some() {
            self.release(events);
        } else if let Phase::Input { done, .. } = self.phase
            && let Some(right) = self.expected(done)
        {
            self.fail(right, Ending::TooSlow, events);
        }
    }
}

impl Rules for SimonState {
    type Settings = Settings;
    type Action = Action;
    type Event = Event;
    type View = View;
    type WhyNot = WhyNot;
    type Category = Category;
    type Bots = ();

    const VERSION: u32 = 3;

    fn from_unlogged(version: u32, data: &Value) -> Result<(Self, u32), LoadError> {
        Ok((saved::from_unlogged(version, data)?, 0))
    }

    fn check(&self) -> Result<(), Flaw> {
        saved::check(self)
    }

    fn deal(settings: Settings, seed: Seed) -> Self {
        Self {
            out: vec![false; settings.players()],
            settings,
            seed,
            now: 0,
            sequence: Vec::new(),
            phase: Phase::Idle,
            score: 0,
            turn: 0,
            controls: vec![Control::Person; settings.players()],
            missed: None,
            replay: None,
            last_out: None,
            head_start: false,
            little: None,
        }
    }

    fn act(&mut self, seat: Seat, action: Action) -> Verdict<Self> {
        let mut events = Vec::new();
        let board = self.settings.pads;
        match (action, &self.phase) {
            (Action::Press(_) | Action::Release(_), _) if seat != self.turn && self.is_under_way() => {
                return Err(Refusal::NotYourTurn);
            }
            (Action::Start, Phase::Idle) => {
                self.replay = None;
                self.next_round(&mut events);
            }
            (Action::Press(pad), &Phase::Input { done, .. }) if board.can_play(&[pad]) => {
                self.press(pad, done, &mut events)
            }
            // Only the right pad: any other may be a finger that follows the lights.
            (Action::Press(pad), Phase::Showing(playback))
                if playback.is_all_seen(self.now) && self.expected(0) == Some(pad) =>
            {
                self.begin_turn(true, &mut events);
                self.press(pad, 0, &mut events);
            }
            (Action::Release(pad), _) if self.held() == Some(pad) => self.release(&mut events),
            (Action::Replay(pads), Phase::Idle | Phase::Over { .. })
                if !pads.is_empty() && board.can_play(&pads) && !self.is_guarded() =>
            {
                events.push(Event::Playback(pads.clone()));
                self.replay = Some(Playback::new(pads, self.now + QUIET / 2, &self.settings));
            }
            (action, _) => return Err(self.refusal(&action)),
        }
        Ok(events)
    }

    fn hand_over(&mut self, seat: Seat, control: Control) -> Verdict<Self> {
        if matches!(control, Control::Bot(_)) {
            return Err(Refusal::NoSuchControl);
        }
        let (turn, had_contenders, mut events) = (self.turn, self.contenders(), Vec::new());
        self.controls[seat] = control;
        if self.controls[turn] == Control::Absent {
            self.pass_turn();
        }
        if self.is_under_way() && (had_contenders, self.contenders()) == (2, 1) {
            self.end(Ending::LastOneIn { player: self.turn }, &mut events);
        } else if self.is_under_way() && self.turn != turn {
            events.extend(self.held().map(|_| Event::Released));
            self.show(0, QUIET, &mut events);
        }
        Ok(events)
    }

    fn advance(&mut self, to: Millis) -> Vec<Event> {
        let mut events = Vec::new();
        while let Some(deadline) = self.next_deadline().filter(|&deadline| deadline <= to) {
            self.now = deadline;
            self.on_deadline(&mut events);
        }
        self.now = self.now.max(to);
        events
    }

    /// The whole sequence is played again and the turn starts over, unless its repeat is done.
    fn resume(&mut self) -> Vec<Event> {
        let mut events = Vec::new();
        match self.phase {
            Phase::Idle | Phase::Over { .. } => return events,
            Phase::Closing { .. } => self.next_round(&mut Vec::new()),
            Phase::Input { done, .. } if done == self.sequence.len() => {
                self.phase = Phase::Input { done, held: None, since: self.now };
                return vec![Event::AddNow];
            }
            Phase::Showing(_) | Phase::Input { .. } => {}
        }
        self.missed = None;
        self.show(0, QUIET, &mut events);
        events
    }

    fn now(&self) -> Millis {
        self.now
    }

    fn next_deadline(&self) -> Option<Millis> {
        if let Some(playback) = self.playback() {
            return Some(playback.next_change(self.now));
        }
        let has_limit = self.settings.mode == Mode::Arcade && !self.settings.untimed;
        match self.phase {
            // Holding a pad buys no more time than there is between presses.
            Phase::Input { held: Some(_), since, .. } if has_limit => Some(since + ARCADE_PATIENCE),
            Phase::Input { held: Some(_), since, .. } | Phase::Closing { since, .. } => {
                Some(since + LONGEST_HOLD)
            }
            Phase::Input { since, .. } if has_limit => Some(since + ARCADE_PATIENCE),
            Phase::Over { at, .. } if self.is_guarded() => Some(at + GUARD),
            _ => None,
        }
    }

    fn view(&self, _: Viewer) -> View {
        let level = self.sequence.len();
        let is_about_to_show =
            self.playback().is_none_or(|playback| self.replay.is_none() && self.now < playback.from);
        View {
            settings: self.settings,
            stage: match self.phase {
                Phase::Idle => Stage::Idle,
                Phase::Showing(_) => Stage::Showing,
                Phase::Input { done, .. } if done == level => Stage::Adding,
                Phase::Input { done, .. } => Stage::Input { done },
                Phase::Closing { .. } => Stage::Input { done: level },
                Phase::Over { ending, .. } => Stage::Over { ending, guarded: self.is_guarded() },
            },
            level,
            score: self.score,
            lit: self.held().or_else(|| self.playback()?.lit(self.now)),
            missed: self.missed.filter(|_| is_about_to_show),
            replaying: self.replay.is_some(),
            turn: self.turn,
            out: self.out.clone(),
            last_out: self.last_out,
            little: self.little,
        }
    }

    fn controls(&self) -> Vec<Control> {
        self.controls.clone()
    }

    fn turn(&self) -> Seat {
        self.turn
    }

    fn outcome(&self) -> Option<Outcome> {
        let Phase::Over { ending, .. } = self.phase else { return None };
        Some(Outcome { winners: ending.has_winner().then_some(self.turn).into_iter().collect() })
    }

    /// In Add one, the sequences that all have made together.
    fn score(&self, _: Seat) -> Score {
        let won = matches!(self.phase, Phase::Over { ending: Ending::GoalReached, .. });
        Score { won, mark: self.score, unit: Unit::Sequences }
    }

    fn category(&self) -> Category {
        self.settings.category()
    }

    fn is_under_way(&self) -> bool {
        !matches!(self.phase, Phase::Idle | Phase::Over { .. })
    }

    fn settings(&self) -> &Settings {
        &self.settings
    }

    fn seed(&self) -> &Seed {
        &self.seed
    }
}

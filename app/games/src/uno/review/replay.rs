//! A round's positions, had again by putting its record through the rules.

use super::Record;
use crate::Seed;
use crate::model::{Control, Entry, Input, Logged, Rules, follow};
use crate::uno::{Action, Cards, Event, Level, Move, Round, Seat, Settings, UnoState, View};

/// The table after the deal, a move or a fine.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Frame {
    /// Its stock has the cards that are yet to be drawn.
    pub(in crate::uno) round: Round,
    /// What led here, if it was a move.
    pub moved: Option<(Seat, Move)>,
    /// A stand-in or a room's clock made that move for a person.
    is_unchosen: bool,
    /// How much of the history has happened.
    told: usize,
}

impl Frame {
    fn new(game: &UnoState, moved: Option<(Seat, Move)>) -> Self {
        let is_stood_in = |(seat, _): (Seat, Move)| {
            game.settings().seats()[seat] == Control::Person && game.controls()[seat] != Control::Person
        };
        let is_unchosen = moved.is_some_and(is_stood_in);
        Self { round: game.round.clone(), moved, is_unchosen, told: game.history.len() }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Replay {
    settings: Settings,
    number: u32,
    pub(in crate::uno) history: Vec<Event>,
    pub(in crate::uno) frames: Vec<Frame>,
}

impl Replay {
    /// None if the rules wouldn't have played it so, or not to its end.
    pub fn new(record: &Record) -> Option<Self> {
        let start = record.start()?;
        let mut frames = vec![Frame::new(&start, None)];
        let mut note = |game: &UnoState, entry: Option<&Entry<Action>>, _: &[Event]| {
            let moved = match entry {
                Some(&(_, Input::Act(seat, Action::Move(chosen) | Action::MoveAndCall(chosen)))) => {
                    Some((seat, chosen))
                }
                _ => None,
            };
            let last = frames.last_mut().expect("the deal");
            // Among people, a drawn card that doesn't fit waits for its pass. That is still one move.
            let was_stuck =
                matches!(moved, Some((seat, Move::Pass)) if last.round.seen_from(seat).playable().is_empty());
            if was_stuck || moved.is_none() && last.round == game.round {
                (last.round, last.told) = (game.round.clone(), game.history.len());
            } else {
                frames.push(Frame::new(game, moved));
            }
        };
        let end = follow(start, &record.entries, record.entries.last()?.0, &mut note).ok()?;
        let Record { settings, number, .. } = *record;
        end.is_between_rounds().then_some(Self { settings, number, history: end.history, frames })
    }

    /// The deal first, and the end last.
    pub fn frames(&self) -> &[Frame] {
        &self.frames
    }

    pub fn settings(&self) -> Settings {
        self.settings
    }

    /// What happened between the frame before and this one.
    pub fn events(&self, frame: usize) -> &[Event] {
        let from = frame.checked_sub(1).map_or(0, |before| self.frames[before].told);
        &self.history[from..self.frames[frame].told]
    }

    /// Whether the move after this frame was made for a person, and not by them.
    pub(super) fn is_unchosen(&self, frame: usize) -> bool {
        self.frames[frame + 1].is_unchosen
    }

    /// Each seat's.
    pub fn hands(&self, frame: usize) -> &[Cards] {
        &self.frames[frame].round.hands
    }

    fn state(&self, frame: usize, settings: Settings, seed: Seed) -> UnoState {
        let Frame { mut round, told, .. } = self.frames[frame].clone();
        round.table.rules = settings.rules_in_play();
        UnoState::arranged(settings, seed, round, self.history[..told].to_vec(), self.number)
    }

    pub fn view(&self, frame: usize, seat: Seat) -> View {
        self.state(frame, self.settings, Seed::default()).view(Some(seat))
    }

    /// One round that goes on from a frame, with the deck in the same order as far as that is known. Medium bots
    /// have the seats of any other people.
    pub fn again(&self, frame: usize, seat: Seat, seed: Seed) -> Logged<UnoState> {
        let control = |(place, &level)| if place == seat { Control::Person } else { Control::Bot(level) };
        let seats: Vec<Control> = self.levels().iter().enumerate().map(control).collect();
        let rules = self.settings.rules_in_play().with_match_length(None);
        let settings = Settings::new(&seats, rules).expect("as many seats as before");
        Logged::from_snapshot(self.state(frame, settings, seed), 0)
    }

    /// How each seat is taken to play.
    pub(super) fn levels(&self) -> Vec<Level> {
        let level =
            |control: &Control| if let Control::Bot(level) = *control { level } else { Level::Medium };
        self.settings.seats().iter().map(level).collect()
    }
}

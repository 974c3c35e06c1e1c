//! Everything that went into a game, from which any moment of it can be had again.

use serde::{Deserialize, Serialize};

use super::{Control, Flaw, LONGEST_GAME, Millis, Refusal, Rules, Seat, Verdict};
use crate::Seed;

/// It has the seed, and so gives away every hidden card: keep it from players while they play.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(bound = "")]
pub struct Log<R: Rules> {
    origin: Origin<R>,
    pub(super) entries: Vec<Entry<R::Action>>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(bound = "", rename_all = "snake_case")]
enum Origin<R: Rules> {
    Deal(R::Settings, Seed),
    /// Where a game stood that was saved without a log.
    Snapshot(Box<R>),
}

/// An input and its game time.
pub type Entry<Action> = (Millis, Input<Action>);

/// Bots' moves are inputs too, so that a better bot never alters a replay.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Input<Action> {
    Act(Seat, Action),
    HandOver(Seat, Control),
    Resume,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ReplayError {
    #[error("the game that it starts from is damaged: {0}")]
    Origin(Flaw),
    #[error("entry {0} has a time that the game can't reach")]
    OutOfOrder(usize),
    #[error("the rules refuse entry {0}")]
    Refused(usize),
}

impl<R: Rules> Log<R> {
    pub(super) fn from_deal(settings: R::Settings, seed: Seed) -> Self {
        Self { origin: Origin::Deal(settings, seed), entries: Vec::new() }
    }

    pub(super) fn from_snapshot(state: R) -> Self {
        Self { origin: Origin::Snapshot(Box::new(state)), entries: Vec::new() }
    }

    /// Oldest first.
    pub fn entries(&self) -> &[Entry<R::Action>] {
        &self.entries
    }

    /// Gives the input to the state, and notes it if it is accepted.
    pub(super) fn enter(&mut self, state: &mut R, input: Input<R::Action>) -> Verdict<R> {
        let events = apply(state, input.clone())?;
        self.entries.push((state.now(), input));
        Ok(events)
    }

    /// The state at a game time, after every input up to and at that time. A log is checked only
    /// here, since a save must still open if a rule that it was played by has been corrected.
    pub fn replay(&self, to: Millis) -> Result<R, ReplayError> {
        self.walk(to, &mut |_, _| {})
    }

    /// As [`Self::replay`], showing `visit` the state after each input, and what came of that input.
    pub(crate) fn walk(&self, to: Millis, visit: &mut dyn FnMut(&R, &[R::Event])) -> Result<R, ReplayError> {
        follow(self.start(), &self.entries, to, &mut |state, entry, events| {
            if entry.is_some() {
                visit(state, events);
            }
        })
    }

    /// Before the first entry.
    pub(crate) fn start(&self) -> R {
        match &self.origin {
            Origin::Deal(settings, seed) => R::deal(settings.clone(), seed.clone()),
            Origin::Snapshot(state) => R::clone(state),
        }
    }
}

/// Is shown the state after an entry, or after the wait before one, and what came of that.
type Visitor<'a, R> = dyn FnMut(&R, Option<&Entry<<R as Rules>::Action>>, &[<R as Rules>::Event]) + 'a;

/// Takes a state through the entries up to a game time.
pub(crate) fn follow<R: Rules>(
    mut state: R,
    entries: &[Entry<R::Action>],
    to: Millis,
    visit: &mut Visitor<R>,
) -> Result<R, ReplayError> {
    state.check().map_err(ReplayError::Origin)?;
    let to = to.min(LONGEST_GAME);
    for (place, entry @ (time, input)) in entries.iter().take_while(|entry| entry.0 <= to).enumerate() {
        let events = state.advance(*time);
        if state.now() != *time {
            return Err(ReplayError::OutOfOrder(place));
        }
        visit(&state, None, &events);
        let events = apply(&mut state, input.clone()).map_err(|_| ReplayError::Refused(place))?;
        visit(&state, Some(entry), &events);
    }
    state.advance(to);
    Ok(state)
}

pub(super) fn apply<R: Rules>(state: &mut R, input: Input<R::Action>) -> Verdict<R> {
    match input {
        Input::Act(seat, _) | Input::HandOver(seat, _) if seat >= state.controls().len() => {
            Err(Refusal::NoSuchSeat)
        }
        Input::Act(seat, action) => state.act(seat, action),
        Input::HandOver(..) if state.outcome().is_some() => Err(Refusal::GameOver),
        Input::HandOver(seat, control) => state.hand_over(seat, control),
        Input::Resume => Ok(state.resume()),
    }
}

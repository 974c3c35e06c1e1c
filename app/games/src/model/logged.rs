//! A game in play: its state, its log and its bots' luck.

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::log::apply;
use super::{Control, Entry, Input, Log, Millis, Refusal, Rules, Seat, Viewer};
use crate::Seed;
use crate::random::{Random, Stream};
use crate::save::{LoadError, Saved};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(bound = "")]
pub struct Logged<R: Rules> {
    state: R,
    log: Log<R>,
    /// How far the bots have read their stream. No replay needs it, so it isn't in the state.
    bot_position: u32,
}

/// What the bots do at one deadline.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct BotMoves<Action> {
    actions: Vec<(Seat, Action)>,
    /// How far they had read their stream once they had decided.
    position: u32,
}

/// What happened. It can be read only as someone's who is watching.
#[derive(Debug, PartialEq)]
pub struct Events<R: Rules>(Vec<R::Event>);

impl<R: Rules> Events<R> {
    pub fn seen_by(&self, viewer: Viewer) -> Vec<R::Event> {
        self.0.iter().map(|event| R::conceal(event, viewer)).collect()
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn extend(&mut self, later: Self) {
        self.0.extend(later.0);
    }

    #[cfg(test)]
    pub(crate) fn unconcealed(self) -> Vec<R::Event> {
        self.0
    }
}

impl<R: Rules> Default for Events<R> {
    fn default() -> Self {
        Self(Vec::new())
    }
}

impl<R: Rules> Logged<R> {
    pub fn deal(settings: R::Settings, seed: Seed) -> Self {
        let log = Log::from_deal(settings.clone(), seed.clone());
        Self { state: R::deal(settings, seed), log, bot_position: 0 }
    }

    /// Plays on from a state, with a log that begins there.
    pub(crate) fn from_snapshot(state: R, bot_position: u32) -> Self {
        Self { log: Log::from_snapshot(state.clone()), state, bot_position }
    }

    /// With nothing hidden. For whatever runs the game, and not for players.
    pub fn state(&self) -> &R {
        &self.state
    }

    pub fn log(&self) -> &Log<R> {
        &self.log
    }

    /// The game goes on with a gap in its log, until [`Self::put_back`].
    pub fn take_entries(&mut self) -> Vec<Entry<R::Action>> {
        std::mem::take(&mut self.log.entries)
    }

    pub fn put_back(&mut self, earlier: Vec<Entry<R::Action>>) {
        let later = std::mem::replace(&mut self.log.entries, earlier);
        self.log.entries.extend(later);
    }

    /// A seat that doesn't exist sees what a spectator does.
    pub fn view(&self, viewer: Viewer) -> R::View {
        self.state.view(viewer.filter(|&seat| seat < self.state.controls().len()))
    }

    pub fn act(&mut self, seat: Seat, action: R::Action) -> Result<Events<R>, Refusal<R::WhyNot>> {
        self.enter(Input::Act(seat, action))
    }

    pub fn hand_over(&mut self, seat: Seat, control: Control) -> Result<Events<R>, Refusal<R::WhyNot>> {
        self.enter(Input::HandOver(seat, control))
    }

    /// Picks the game up after a pause or a reload.
    pub fn resume(&mut self) -> Events<R> {
        self.enter(Input::Resume).unwrap_or_default()
    }

    fn enter(&mut self, input: Input<R::Action>) -> Result<Events<R>, Refusal<R::WhyNot>> {
        self.log.enter(&mut self.state, input).map(Events)
    }

    /// The next time, later than now, at which a view can change with no person acting.
    pub fn next_deadline(&self) -> Option<Millis> {
        [self.state.next_deadline(), self.state.bot_deadline()].into_iter().flatten().min()
    }

    /// Moves time forward to `to`, with the bots playing. One large advance equals many small ones,
    /// and an earlier time changes nothing.
    pub fn advance(&mut self, to: Millis, bots: &R::Bots) -> Events<R> {
        self.advance_with(to, |game| game.ask_bots(bots))
    }

    /// The same, with the bots' moves from elsewhere. The game must [`Self::allows`] them.
    pub fn advance_with(
        &mut self,
        to: Millis,
        mut bot_moves: impl FnMut(&Self) -> BotMoves<R::Action>,
    ) -> Events<R> {
        let mut events = Events::default();
        while let Some(deadline) = self.next_deadline().filter(|&deadline| deadline <= to) {
            events.0.extend(self.state.advance(deadline));
            if self.state.bot_deadline() == Some(deadline) {
                let BotMoves { actions, position } = bot_moves(self);
                self.bot_position = position;
                for (seat, action) in actions {
                    events.extend(self.act(seat, action).expect("bots pick from what their view offers"));
                }
            }
        }
        events.0.extend(self.state.advance(to));
        events
    }

    pub fn ask_bots(&self, bots: &R::Bots) -> BotMoves<R::Action> {
        let mut random = Random::resumed(self.state.seed(), Stream::Bots, self.bot_position);
        BotMoves { actions: self.state.bot_actions(bots, &mut random), position: random.position() }
    }

    pub fn allows(&self, BotMoves { actions, .. }: &BotMoves<R::Action>) -> bool {
        let mut trial = self.state.clone();
        let mut inputs = actions.iter().map(|(seat, action)| Input::Act(*seat, action.clone()));
        !actions.is_empty() && inputs.all(|input| apply(&mut trial, input).is_ok())
    }
}

impl<R: Rules> Saved for Logged<R> {
    const VERSION: u32 = R::VERSION;

    fn upgrade(version: u32, data: &Value) -> Result<Self, LoadError> {
        let (state, bot_position) = R::from_unlogged(version, data)?;
        Ok(Self::from_snapshot(state, bot_position))
    }

    fn is_valid(&self) -> bool {
        self.state.check().is_ok()
    }
}

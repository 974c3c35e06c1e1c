//! Simon Says as the first release offered it.

#![allow(deprecated)]

use super::{Action, Category, Ending, Pad, SeatView, Settings, SimonState, Stage};
use crate::Seed;
use crate::model::Rules;
use crate::released::{Released, Solo};

#[deprecated = "use `Logged<SimonState>`"]
pub type Simon = Solo<SimonState>;

#[deprecated = "use `SeatView`"]
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct View {
    pub settings: Settings,
    pub stage: Stage,
    /// The length of the sequence.
    pub level: usize,
    /// Sequences completed.
    pub score: u32,
    pub lit: Option<Pad>,
    /// The pad that would have been right, just after a mistake.
    pub missed: Option<Pad>,
    /// An earlier sequence is being played back, between games.
    pub replaying: bool,
    pub turn: usize,
    /// For each player.
    pub out: Vec<bool>,
}

#[deprecated = "use `model::Outcome`, and the last view"]
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Outcome {
    pub settings: Settings,
    pub seed: Seed,
    pub ending: Ending,
    pub score: u32,
    pub sequence: Vec<Pad>,
}

impl Released for SimonState {
    type SoloSettings = Settings;
    type SoloCategory = Category;
    type SoloAction = Action;
    type SoloView = View;
    type SoloOutcome = Outcome;

    fn solo_settings(&self) -> Option<Settings> {
        Some(*self.settings())
    }

    fn solo_category(Solo(game, _): &Solo<Self>) -> Category {
        game.state().settings().category()
    }

    fn solo_view(Solo(game, _): &Solo<Self>) -> View {
        let SeatView { settings, stage, level, score, lit, missed, replaying, turn, out, .. } =
            game.view(Some(game.seat_at_device()));
        View { settings, stage, level, score, lit, missed, replaying, turn, out }
    }

    fn solo_outcome(Solo(game, _): &Solo<Self>) -> Outcome {
        let SeatView { settings, stage, score, .. } = game.view(None);
        let Stage::Over { ending, .. } = stage else { unreachable!("the game is over") };
        let (seed, sequence) = (game.state().seed().clone(), game.state().sequence().to_vec());
        Outcome { settings, seed, ending, score, sequence }
    }
}

//! A game that has ended, kept whole.

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::Report;
use crate::model::{Logged, Rules};
use crate::save::{self, LoadError, Saved};

/// Its version is that of the game's save.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(bound = "")]
pub struct Finished<R: Rules> {
    pub game: Logged<R>,
    pub report: Report,
}

impl<R: Rules> Finished<R> {
    pub fn new(game: Logged<R>, report: Report) -> Self {
        Self { game, report }
    }
}

impl<R: Rules> Saved for Finished<R> {
    const VERSION: u32 = R::VERSION;

    fn upgrade(version: u32, data: &Value) -> Result<Self, LoadError> {
        Ok(Self::new(Logged::upgrade(version, &data["game"])?, save::field(data, "report")?))
    }

    fn is_valid(&self) -> bool {
        self.game.is_valid() && self.game.state().outcome().is_some()
    }
}

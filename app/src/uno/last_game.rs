//! The last game that was finished here, with whoever played it.

use games::model::Logged;
use games::model::Rules;
use games::records::{Finished, Report};
use games::save::{LoadError, Saved};
use games::uno::UnoState;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::seating::people::{PEOPLE, People};

#[derive(Serialize, Deserialize)]
pub struct LastGame {
    pub game: Logged<UnoState>,
    pub report: Report,
    /// As they were then, since they may be renamed or seated anew. Older results don't have them.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    people: Option<People>,
}

impl LastGame {
    pub fn new(game: Logged<UnoState>, report: Report) -> Self {
        Self { game, report, people: Some(PEOPLE.read().unwrap_or_default()) }
    }

    pub fn people(&self) -> People {
        self.people.clone().or_else(|| PEOPLE.read()).unwrap_or_default()
    }
}

impl Saved for LastGame {
    const VERSION: u32 = <UnoState as Rules>::VERSION;

    fn upgrade(version: u32, data: &Value) -> Result<Self, LoadError> {
        let Finished { game, report, .. } = Finished::upgrade(version, data)?;
        Ok(Self { game, report, people: None })
    }

    fn is_valid(&self) -> bool {
        self.game.is_valid()
            && self.game.state().outcome().is_some()
            && self.people.iter().all(People::is_valid)
    }
}

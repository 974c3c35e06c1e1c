//! A game that is as quick to copy at its end as at its start. A server tries each step on a copy.

use std::ops::{Deref, DerefMut};
use std::sync::Arc;

use games::Millis;
use games::model::{Entry, Input, Logged, Rules, Seat};
use serde::{Deserialize, Serialize};

const ENTRIES_IN_A_VOLUME: usize = 32;

/// Stands for its [`Logged`], whose own log has only the latest entries. It is stored whole.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(bound = "", from = "Logged<R>", into = "Logged<R>")]
pub(crate) struct Shelved<R: Rules> {
    game: Logged<R>,
    /// The earlier entries, which all copies share.
    volumes: Arc<Vec<Volume<R>>>,
    shelved: usize,
}

type Volume<R> = Arc<[Entry<<R as Rules>::Action>]>;

impl<R: Rules> Shelved<R> {
    pub fn inputs(&self) -> usize {
        self.shelved + self.game.log().entries().len()
    }

    /// What this seat has done, and when.
    pub fn actions_of(&self, seat: Seat) -> impl DoubleEndedIterator<Item = (Millis, &R::Action)> {
        let entries = self.volumes.iter().flat_map(|volume| volume.iter()).chain(self.game.log().entries());
        entries.filter_map(move |(time, input)| match input {
            Input::Act(by, action) if *by == seat => Some((*time, action)),
            _ => None,
        })
    }

    /// Whether its log leads to its state.
    pub fn replays(&self) -> bool {
        let whole = Logged::from(self.clone());
        whole.log().replay(whole.state().now()).as_ref() == Ok(whole.state())
    }

    fn shelve(&mut self) {
        if self.game.log().entries().len() >= ENTRIES_IN_A_VOLUME {
            let volume = self.game.take_entries();
            self.shelved += volume.len();
            Arc::make_mut(&mut self.volumes).push(volume.into());
        }
    }
}

impl<R: Rules> From<Logged<R>> for Shelved<R> {
    fn from(game: Logged<R>) -> Self {
        let mut this = Self { game, volumes: Arc::default(), shelved: 0 };
        this.shelve();
        this
    }
}

impl<R: Rules> From<Shelved<R>> for Logged<R> {
    fn from(Shelved { mut game, volumes, .. }: Shelved<R>) -> Self {
        game.put_back(volumes.concat());
        game
    }
}

impl<R: Rules> PartialEq for Shelved<R> {
    fn eq(&self, other: &Self) -> bool {
        Logged::from(self.clone()) == Logged::from(other.clone())
    }
}

impl<R: Rules> Deref for Shelved<R> {
    type Target = Logged<R>;

    fn deref(&self) -> &Logged<R> {
        &self.game
    }
}

impl<R: Rules> DerefMut for Shelved<R> {
    /// Every input comes this way.
    fn deref_mut(&mut self) -> &mut Logged<R> {
        self.shelve();
        &mut self.game
    }
}

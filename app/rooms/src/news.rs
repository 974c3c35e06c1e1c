//! What has happened in a game during a step.

use games::model::{BotMoves, Events, Logged, Rules, Viewer};
use games::uno::bots::Bots;
use games::uno::{Action, UnoState};

use crate::AnyEvent;

type Story = Box<dyn Fn(Viewer) -> Vec<AnyEvent> + Send + Sync>;

/// It can be read only as someone's who is watching.
#[derive(Default)]
pub struct News {
    stories: Vec<Story>,
    pub(crate) bots: Script,
}

impl News {
    /// Through the game's own filter, to those who have this board before them.
    pub(crate) fn add<R>(
        &mut self,
        events: Events<R>,
        is_watching: impl Fn(Viewer) -> bool + Send + Sync + 'static,
    ) where
        R: Rules<Event: Into<AnyEvent> + Send + Sync> + 'static,
    {
        if !events.is_empty() {
            let story = move |viewer| match is_watching(viewer) {
                true => events.seen_by(viewer).into_iter().map(Into::into).collect(),
                false => Vec::new(),
            };
            self.stories.push(Box::new(story));
        }
    }

    pub(crate) fn add_for_all<R: Rules<Event: Into<AnyEvent> + Send + Sync> + 'static>(
        &mut self,
        events: Events<R>,
    ) {
        self.add(events, |_| true);
    }

    pub(crate) fn len(&self) -> usize {
        self.stories.len()
    }

    pub(crate) fn forget_events(&mut self) {
        self.stories.clear();
    }

    pub(crate) fn seen_by(&self, viewer: Viewer) -> Vec<AnyEvent> {
        self.stories.iter().flat_map(|story| story(viewer)).collect()
    }
}

/// The bots' moves. A step is stored with them, so that a better bot never alters what was played.
#[derive(Default)]
pub(crate) struct Script {
    pub made: Vec<BotMoves<Action>>,
    /// Of a step that is being done again.
    pub given: Vec<BotMoves<Action>>,
}

impl Script {
    pub fn next(&mut self, game: &Logged<UnoState>) -> BotMoves<Action> {
        let given = self.given.get(self.made.len()).filter(|moves| game.allows(moves));
        let moves = given.cloned().unwrap_or_else(|| game.ask_bots(&Bots::default()));
        self.made.push(moves.clone());
        moves
    }
}

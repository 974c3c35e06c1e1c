//! A game's way into the records.

use games::daily::Moment;
use games::model::Logged;
use games::records::{Daily, Report, Standing};

use super::saving::{self, Notes};
use crate::links::Linkable;
use crate::links::{invitation, today};
use crate::platform::{device, storage};

#[derive(Default)]
pub struct Recording {
    opened: Moment,
    has_begun: bool,
    /// Of this deal, when it was opened.
    finishes: usize,
    pub daily: Option<Daily>,
    /// Once the game is in the records.
    pub report: Option<Report>,
}

impl Recording {
    /// Notes as practice a game that has had no move, if its deal's attempt has begun without it.
    pub fn new<G: Linkable>(game: &Logged<G>, notes: &mut Notes) -> Self {
        let (records, opened) = (G::RECORDS.read().unwrap_or_default(), device::moment());
        let (standing, has_moved) =
            (Standing::of(game.state()), game.state().is_under_way() && !game.state().is_untouched());
        notes.is_practice |= !has_moved && records.is_attempt(&standing);
        let standing = standing.practice_if(notes.is_practice);
        Self {
            opened,
            finishes: records.finishes_of(&standing),
            daily: records.daily(&standing, opened),
            ..Self::default()
        }
    }

    /// Whether this game is a daily attempt that has begun.
    pub fn is_attempt(&self) -> bool {
        self.has_begun && self.daily == Some(Daily::Counted)
    }

    /// To go on with such a game would count it twice.
    pub fn has_ended_elsewhere<G: Linkable>(&self, game: &Logged<G>) -> bool {
        G::RECORDS.read().unwrap_or_default().finishes_of(&Standing::of(game.state())) > self.finishes
    }

    /// A daily attempt counts from the player's first move.
    pub fn note_progress<G: Linkable>(&mut self, game: &Logged<G>) {
        if !self.has_begun && !game.state().is_untouched() {
            self.has_begun = true;
            if self.is_attempt() {
                G::RECORDS.update(|records| records.begin(&Standing::of(game.state()), self.opened));
            }
        }
    }

    pub fn finish<G: Linkable>(&mut self, game: &Logged<G>, notes: &Notes) {
        let standing = Standing::of(game.state()).practice_if(notes.is_practice);
        let report = G::RECORDS.update(|records| {
            records.finish_as(&standing, Some(notes.id), device::moment(), device::random_number())
        });
        let report = *self.report.insert(Report { to_beat: notes.to_beat, ..report });
        let last = G::last_game(game, report);
        G::LAST_GAME.replace(Some(&last));
        if let Some(stars) = G::stars(&last) {
            G::RECORDS.update(|records| records.award(game.state().seed(), &report, stars));
        }
        game.state().keep_extras();
        if invitation::to(game).is_some() {
            invitation::forget::<G>();
        }
        storage::ask_to_persist();
    }
}

/// Gives up the saved game, so that the play page deals a new one.
pub fn abandon<G: Linkable>() {
    if let Some(game) = G::SAVE.read() {
        let standing = today::standing(&game, G::IDENTITY.read().as_ref());
        G::RECORDS.update(|records| records.give_up(&standing, device::random_number()));
        game.state().keep_extras();
    }
    saving::remove::<G>();
}

//! A game's dealings with storage: its save, its entry in the records, and other tabs' saves.

use games::daily::Moment;
use games::records::{Daily, Report};
use games::save::Saved;
use serde::{Deserialize, Serialize};

use super::Playable;
use crate::platform::{device, storage};

/// The mark in the link that began the saved game, for when the game is continued without it.
#[derive(PartialEq, Serialize, Deserialize)]
pub struct Challenge {
    /// The seed's fingerprint.
    deal: u32,
    mark: u32,
}

impl Saved for Challenge {
    const VERSION: u32 = 1;
}

/// What another tab has done to this game's save.
pub(super) enum Conflict {
    Replaced,
    Ended,
}

#[derive(Default)]
pub(super) struct Keeper {
    /// The save as this tab last saw it. Anything else there now is another tab's work.
    known_save: Option<String>,
    opened: Moment,
    has_begun: bool,
    /// Of this deal, when it was opened.
    finishes: usize,
    pub daily: Option<Daily>,
    pub to_beat: Option<u32>,
    /// Once the game is in the records.
    pub report: Option<Report>,
}

impl Keeper {
    pub fn new<G: Playable>(game: &G, to_beat: Option<u32>) -> Self {
        let (known_save, opened) = (storage::text(G::LISTING.save_key), device::moment());
        let records = G::RECORDS.read().unwrap_or_default();
        let stored = known_save.as_ref().and_then(|_| G::CHALLENGE.read());
        let stored = stored.filter(|challenge| challenge.deal == game.seed().fingerprint());
        Self {
            known_save,
            opened,
            finishes: records.finishes_of(game),
            daily: records.daily(game, opened),
            to_beat: to_beat.or(stored.map(|challenge| challenge.mark)),
            ..Self::default()
        }
    }

    pub fn has_save(&self) -> bool {
        self.known_save.is_some()
    }

    pub fn has_foreign_save<G: Playable>(&self) -> bool {
        storage::text(G::LISTING.save_key).is_some_and(|save| Some(save) != self.known_save)
    }

    pub fn conflict<G: Playable>(&self, game: &G) -> Option<Conflict> {
        match storage::text(G::LISTING.save_key) {
            stored if self.report.is_some() || stored == self.known_save => None,
            // To go on with a game that has been recorded would count it twice.
            Some(_) if G::RECORDS.read().unwrap_or_default().finishes_of(game) <= self.finishes => {
                Some(Conflict::Replaced)
            }
            _ => Some(Conflict::Ended),
        }
    }

    /// Saves a game that is under way, and moves a finished one from the save to the records.
    pub fn keep<G: Playable>(&mut self, game: &G) {
        if self.report.is_some() {
            return;
        }
        if game.is_under_way() {
            G::SAVE.write(game);
            if !self.has_begun {
                self.begin(game);
            }
        } else if let Some(outcome) = game.outcome() {
            let report = G::RECORDS.update(|records| records.finish(game, device::moment(), new_device()));
            let report = Report { to_beat: self.to_beat, ..report };
            self.report = Some(report);
            G::keep_result(outcome, report);
            forget_game::<G>();
            storage::ask_to_persist();
        }
        self.known_save = storage::text(G::LISTING.save_key);
    }

    /// The mark to beat is kept with the first save, and a daily attempt only from the first move.
    fn begin<G: Playable>(&mut self, game: &G) {
        self.has_begun = !game.is_untouched();
        if self.has_begun && self.daily == Some(Daily::Counted) {
            G::RECORDS.update(|records| records.begin(game, self.opened));
        }
        if let Some(mark) = self.to_beat {
            G::CHALLENGE.replace(Some(&Challenge { deal: game.seed().fingerprint(), mark }));
        }
    }
}

fn new_device() -> games::records::Device {
    device::fresh_seed().fingerprint()
}

fn forget_game<G: Playable>() {
    G::SAVE.replace(None);
    G::CHALLENGE.replace(None);
}

/// Gives up the saved game, so that the play page deals a new one.
pub fn abandon<G: Playable>() {
    if let Some(game) = G::SAVE.read() {
        G::RECORDS.update(|records| records.give_up(&game, new_device()));
    }
    forget_game::<G>();
}

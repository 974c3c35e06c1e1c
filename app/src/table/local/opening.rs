//! Which game a play page opens: the link's, the saved one or a new one.

use games::model::Logged;
use leptos::prelude::*;

use super::Playable;
use super::backing::Backing;
use super::clock::Clock;
use super::questions::Question;
use super::recording::abandon;
use super::running::Local;
use super::saving::Notes;
use crate::links::punctuation::{self, Reading};
use crate::links::{Link, invitation};
use crate::platform::{address, device};

impl<G: Playable> Local<G> {
    pub fn open_as_asked(self) {
        if let Err(question) = self.try_open() {
            self.question.set(Some(question));
        }
    }

    fn try_open(self) -> Result<(), Question> {
        let saved = G::SAVE.try_read().map_err(Question::UnreadableSave)?;
        let link = match punctuation::read::<G>(&address::parameters()).map_err(Question::BadLink)? {
            Reading::AsWritten(link) => link,
            Reading::Mended(link) => {
                address::show(&link.address());
                Some(link)
            }
            Reading::Either { written, .. } if saved.as_ref().is_some_and(|saved| written.is_for(saved)) => {
                Some(written)
            }
            Reading::Either { written, mended } => {
                let choice = |link: Link<G>| (link.address(), link.seed.unwrap_or_default());
                return Err(Question::WhichSeed([mended, written].map(choice)));
            }
        };
        link.iter().for_each(invitation::remember);
        match (link, saved) {
            (Some(link), Some(saved)) if !link.is_for(&saved) && !saved.state().is_untouched() => {
                return Err(Question::LinkOrSave);
            }
            (link, Some(saved)) if link.as_ref().is_none_or(|link| link.is_for(&saved)) => {
                self.pick_up(saved, link)
            }
            (None, None) if let Some(offer) = invitation::offer::<G>() => {
                return Err(Question::Challenge(offer));
            }
            _ => self.deal_as_asked(),
        }
        Ok(())
    }

    /// Deals what the link asks for, or else a fresh game with the remembered settings.
    pub fn deal_as_asked(self) {
        let link = self.run.write_value().wanted.take().or_else(Link::in_address);
        self.deal(link.unwrap_or_else(Self::as_remembered));
    }

    fn as_remembered() -> Link<G> {
        Link::new(None, G::SETTINGS.read().unwrap_or_default())
    }

    /// Sets the link aside, and opens the saved game if there is one.
    pub fn open_without_link(self) {
        match G::SAVE.read() {
            Some(saved) => {
                Self::drop_query();
                self.pick_up(saved, None);
            }
            None => self.deal(Self::as_remembered()),
        }
    }

    fn pick_up(self, saved: Logged<G>, link: Option<Link<G>>) {
        let mut notes = Notes::of_saved(&saved);
        if let Some(link) = link.filter(|link| link.to_beat.is_some()) {
            (notes.to_beat, notes.run) = (link.to_beat, link.run);
        }
        self.begin(Clock::paused(saved), notes);
    }

    /// Whether the save is of another game, and not of this tab's at a later move. To go back to the deal
    /// is to begin another.
    pub fn is_another_game_saved(self) -> bool {
        let run = self.run.read_value();
        run.clock.game().state().is_untouched()
            || G::SAVE.read().is_some_and(|saved| Notes::of_saved(&saved).id != run.autosave.notes.id)
    }

    /// Goes on with this tab's game, in place of the one that another tab saved.
    pub fn keep_this_game(self) {
        let (game, notes) = self.run.with_value(|run| (run.clock.game().clone(), run.autosave.notes.clone()));
        if self.is_another_game_saved() {
            abandon::<G>();
        }
        self.begin(Clock::paused(game), notes);
    }

    fn deal(self, link: Link<G>) {
        let seed = link.seed.unwrap_or_else(|| {
            // A reload mustn't deal the link's game again.
            if Link::<G>::in_address().is_none_or(|link| link.seed.is_some()) {
                Self::drop_query();
            }
            device::fresh_seed()
        });
        abandon::<G>();
        self.begin(
            Clock::running(Logged::deal(link.settings, seed), device::now()),
            Notes::fresh(link.to_beat, link.run),
        );
        if device::is_hidden() {
            self.interrupt();
        }
    }

    fn drop_query() {
        address::show(&G::LISTING.path("/play"));
    }
}

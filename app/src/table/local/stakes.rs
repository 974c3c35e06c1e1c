//! What rides on a game that counts.

use games::records::Report;
use leptos::prelude::*;

use crate::links::{Link, Linkable, next_daily};

pub struct Stakes<G: Linkable> {
    pub(super) occasion: RwSignal<Option<String>>,
    pub(super) challenge: RwSignal<Option<Link<G>>>,
    pub(super) ended: RwSignal<Option<(Link<G>, Report)>>,
}

impl<G: Linkable> Clone for Stakes<G> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<G: Linkable> Copy for Stakes<G> {}

impl<G: Linkable> Stakes<G> {
    pub fn none() -> Self {
        Self { occasion: RwSignal::new(None), challenge: RwSignal::new(None), ended: RwSignal::new(None) }
    }

    /// For a daily deal or a score to beat: what is at stake, and afterwards how it went.
    pub fn occasion(self) -> Option<String> {
        self.occasion.get()
    }

    /// The link that set this game a score to beat.
    pub fn challenge(self) -> Option<Link<G>> {
        self.challenge.get()
    }

    /// Once the game has ended: a link to its deal, and its result.
    pub fn ended(self) -> Option<(Link<G>, Report)> {
        self.ended.get()
    }

    /// [`next_daily`], once the game has ended.
    pub fn next_daily(self) -> Option<(&'static str, String)> {
        self.ended().and_then(|(link, report)| next_daily(link.seed.as_ref(), &report))
    }
}

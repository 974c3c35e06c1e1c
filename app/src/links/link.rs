//! Links that ask for a particular game: a seed, settings, a score to beat.

use games::Seed;
use games::model::Logged;

use super::{Parameters, Query};
use crate::catalogue::t;
use crate::platform::intl;
use crate::platform::{address, sharing};
use crate::stored::Storable;

/// A game whose settings a link can name.
pub trait Linkable: Storable {
    /// The default settings, but for those that a link names. An error says what is wrong with it.
    fn read_link(query: &Query) -> Result<Self::Settings, String>;

    /// What [`Self::read_link`] reads back: slugs, and never none. Links that have been shared carry a check of
    /// this, so a new setting must write nothing while it has its default.
    fn write_link(settings: &Self::Settings) -> Parameters;

    /// A finished game, as a challenge link carries it. Match Me's is in its last game, and its result adds it.
    fn run(_game: &Logged<Self>) -> Option<String> {
        None
    }
}

#[derive(Clone)]
pub struct Link<G: Linkable> {
    /// Without one, the deal is a fresh one.
    pub seed: Option<Seed>,
    pub settings: G::Settings,
    pub to_beat: Option<u32>,
    /// How that score came about. The check leaves it out: each game replays it, and does without one that is wrong.
    pub run: Option<String>,
}

impl<G: Linkable> Link<G> {
    pub fn new(seed: Option<Seed>, settings: G::Settings) -> Self {
        Self { seed, settings, to_beat: None, run: None }
    }

    /// To this game's deal.
    pub fn to(game: &Logged<G>) -> Self {
        Self {
            run: G::run(game),
            ..Self::new(Some(game.state().seed().clone()), game.state().settings().clone())
        }
    }

    pub fn in_address() -> Option<Self> {
        Self::read(&Query::of(&address::parameters())).ok().flatten()
    }

    /// `None` when the address asks for nothing in particular.
    pub fn read(query: &Query) -> Result<Option<Self>, String> {
        let to_beat = query.get("beat").map(str::parse).transpose();
        let link = Self {
            settings: G::read_link(query)?,
            seed: query.get("seed").map(intl::seed),
            to_beat: to_beat.map_err(|_| t!(common::bad_link_beat))?,
            run: query.get("run").map(Into::into),
        };
        if query.get("check").is_some_and(|check| !check.eq_ignore_ascii_case(&link.check())) {
            return Err(t!(common::bad_link_check).into());
        }
        if link.to_beat.is_some() && link.seed.is_none() {
            return Err(t!(common::bad_link_seed).into());
        }
        // Links have been shared with a score of 0, which is no challenge.
        let link = Self { to_beat: link.to_beat.filter(|&mark| mark > 0), ..link };
        Ok((link.seed.is_some() || query.named_a_setting()).then_some(link))
    }

    pub fn parameters(&self) -> Parameters {
        // First, so that a link cut off anywhere still has it.
        let check = self.seed.as_ref().map(|_| ("check", self.check()));
        let run =
            self.run.clone().filter(|run| !run.is_empty() && self.to_beat.is_some()).map(|run| ("run", run));
        check.into_iter().chain(run).chain(self.checked_parameters()).collect()
    }

    fn checked_parameters(&self) -> Parameters {
        let mut parameters = G::write_link(&self.settings);
        parameters.extend(self.to_beat.map(|mark| ("beat", mark.to_string())));
        parameters.extend(self.seed.as_ref().map(|seed| ("seed", seed.as_str().into())));
        parameters
    }

    /// Any text is a seed, so without this a mangled link would quietly deal another game.
    fn check(&self) -> String {
        let text: String =
            self.checked_parameters().iter().map(|(name, value)| format!("{name}={value}&")).collect();
        (intl::seed(&text).fingerprint() % 1_000_000).to_string()
    }

    pub fn address(&self) -> String {
        let mut address = G::LISTING.path("/play");
        for (place, (name, value)) in self.parameters().iter().enumerate() {
            address += &format!("{}{name}={}", if place == 0 { '?' } else { '&' }, sharing::escape(value));
        }
        address
    }

    pub fn is_for(&self, game: &Logged<G>) -> bool {
        self.seed.as_ref() == Some(game.state().seed()) && self.settings == *game.state().settings()
    }
}

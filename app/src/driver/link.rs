//! Links that ask for a particular game: `?seed=TEXT`, settings, or both.

use std::cell::Cell;

use games::Seed;
use leptos_router::params::ParamsMap;

use super::Playable;
use crate::platform::device;

/// A link's parameters, whatever their letter case and spacing. An empty one counts as absent.
pub struct Query {
    parameters: Vec<(String, String)>,
    named_a_setting: Cell<bool>,
}

impl Query {
    pub fn new<'a>(parameters: impl IntoIterator<Item = (&'a str, &'a str)>) -> Self {
        let parameters = (parameters.into_iter())
            .map(|(name, value)| (name.trim().to_ascii_lowercase(), value.trim().to_owned()))
            .filter(|(_, value)| !value.is_empty())
            .collect();
        Self { parameters, named_a_setting: Cell::new(false) }
    }

    fn get(&self, name: &str) -> Option<&str> {
        self.parameters.iter().find(|parameter| parameter.0 == name).map(|parameter| parameter.1.as_str())
    }

    pub fn setting(&self, name: &str) -> Option<&str> {
        self.get(name).inspect(|_| self.named_a_setting.set(true))
    }

    pub fn switch(&self, name: &str) -> Result<Option<bool>, String> {
        self.choice(name, &[true, false], |on| if on { "on" } else { "off" })
    }

    /// The choice whose `word` the link gives for `name`.
    pub fn choice<T: Copy, W: AsRef<str>>(
        &self,
        name: &str,
        choices: &[T],
        word: impl Fn(T) -> W,
    ) -> Result<Option<T>, String> {
        let Some(given) = self.setting(name) else { return Ok(None) };
        let words: Vec<String> =
            choices.iter().map(|&choice| word(choice).as_ref().to_ascii_lowercase()).collect();
        match words.iter().position(|word| word.eq_ignore_ascii_case(given)) {
            Some(place) => Ok(Some(choices[place])),
            None => Err(format!("Its “{name}” must be one of: {}.", words.join(", "))),
        }
    }
}

pub(super) struct Link<G: Playable> {
    /// Without one, the deal is a fresh one.
    pub seed: Option<Seed>,
    pub settings: G::Settings,
}

impl<G: Playable> Link<G> {
    /// `None` when the address asks for nothing in particular.
    pub(super) fn read(parameters: &ParamsMap) -> Result<Option<Self>, String> {
        let query = Query::new(parameters.latest_values().map(|(name, value)| (name.as_ref(), value)));
        let settings = G::read_link(&query)?;
        let seed = query.get("seed").map(|text| Seed::new(&device::compose_accents(text)));
        Ok((seed.is_some() || query.named_a_setting.get()).then_some(Self { seed, settings }))
    }

    pub(super) fn is_for(&self, game: &G) -> bool {
        self.seed.as_ref() == Some(game.seed()) && self.settings == *game.settings()
    }
}

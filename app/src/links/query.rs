//! The parameters of a link.

use std::cell::Cell;

use crate::catalogue::{list, t};

pub type Parameters = Vec<(&'static str, String)>;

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

    pub(super) fn of(parameters: &[(String, String)]) -> Self {
        Self::new(parameters.iter().map(|(name, value)| (name.as_str(), value.as_str())))
    }

    pub(super) fn get(&self, name: &str) -> Option<&str> {
        self.parameters.iter().find(|parameter| parameter.0 == name).map(|parameter| parameter.1.as_str())
    }

    /// Whether any setting that has been asked for was there.
    pub(super) fn named_a_setting(&self) -> bool {
        self.named_a_setting.get()
    }

    pub fn setting(&self, name: &str) -> Option<&str> {
        self.get(name).inspect(|_| self.named_a_setting.set(true))
    }

    pub fn switch(&self, name: &str) -> Result<Option<bool>, String> {
        self.choice(name, &[true, false], |on| if on { "on" } else { "off" })
    }

    /// The choice whose `slug` the link gives for `name`.
    pub fn choice<T: Copy, S: Into<String>>(
        &self,
        name: &str,
        choices: &[T],
        slug: impl Fn(T) -> S,
    ) -> Result<Option<T>, String> {
        let Some(given) = self.setting(name) else { return Ok(None) };
        let slugs: Vec<String> = choices.iter().map(|&choice| slug(choice).into()).collect();
        match slugs.iter().position(|slug| slug.eq_ignore_ascii_case(given)) {
            Some(place) => Ok(Some(choices[place])),
            None => Err(t!(common::bad_link_choice, name, choices = list(slugs))),
        }
    }
}

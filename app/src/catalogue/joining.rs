//! Putting whole things in a row. What goes between them is the language's business.

use super::direction::isolated;
use super::t;
use crate::platform::intl;

fn join(items: impl IntoIterator<Item: Into<String>>, pair: fn(String, String) -> String) -> String {
    items.into_iter().map(Into::into).reduce(pair).unwrap_or_default()
}

/// As in "Red, Green, Red".
pub fn list(items: impl IntoIterator<Item: Into<String>>) -> String {
    join(items, |first, second| t!(common::list, first, second))
}

/// As in "Ann, Bo, and Cy".
pub fn all_of(items: impl IntoIterator<Item = String>) -> String {
    intl::list(items.into_iter().map(isolated), "conjunction")
}

/// As in "Red 7 or Wild".
pub fn one_of(items: impl IntoIterator<Item = String>) -> String {
    intl::list(items.into_iter(), "disjunction")
}

pub fn sentences(sentences: impl IntoIterator<Item: Into<String>>) -> String {
    join(sentences, |first, second| t!(common::sentences, first, second))
}

/// Labels that each stand alone, as in "Easy · Relaxed".
pub fn side_by_side(labels: impl IntoIterator<Item: Into<String>>) -> String {
    join(labels, |first, second| t!(common::side_by_side, first, second))
}

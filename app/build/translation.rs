//! Holds a translation to the English catalogue.

use std::collections::BTreeSet;

use crate::compiler::{Catalogue, Message};

/// Unicode's plural categories. Each language has those that it needs.
const PLURALS: [&str; 6] = ["zero", "one", "two", "few", "many", "*other"];
/// The messages that the program reads, with all that it understands in each.
const FACTS: [(&str, &[&str]); 3] = [
    ("direction", &["ltr", "rtl"]),
    ("first-weekday", &["monday", "saturday", "sunday"]),
    ("fonts", &["latin", "arabic", "devanagari", "none"]),
];

pub fn problems(translation: &Catalogue, english: &Catalogue) -> Vec<String> {
    let mut problems = Vec::new();
    for (part, id, original) in english.messages() {
        let found = match translation.get(part, id) {
            Some(message) => differences(id, message, original),
            None => vec!["is missing".into()],
        };
        problems.extend(found.into_iter().map(|problem| format!("{id} in {part} {problem}")));
    }
    let unused = translation
        .messages()
        .filter(|(part, id, _)| english.get(part, id).is_none() && !translation.is_included(part, id));
    problems.extend(unused.map(|(part, id, _)| format!("{id} in {part} is unused")));
    problems
}

fn differences(id: &str, message: &Message, original: &Message) -> Vec<String> {
    let unknown =
        message.arguments[original.arguments.len()..].iter().map(|name| format!("isn't given ${name}"));
    let dropped = original.shown.difference(&message.shown).map(|name| format!("leaves out ${name}"));
    let slugs = (message.shown.difference(&original.shown))
        .filter(|&name| original.choices.iter().any(|(on, key)| on == name && !is_grammar(key)))
        .map(|name| format!("writes out ${name}, which is only for choosing"));
    let (own, wanted) = (meanings(message), meanings(original));
    let lacking = wanted.difference(&own).map(|(name, key)| format!("has no variant [{key}] of ${name}"));
    let odd =
        own.difference(&wanted).map(|(name, key)| format!("has the unknown variant [{key}] of ${name}"));
    let mut found: Vec<_> = unknown.chain(dropped).chain(slugs).chain(lacking).chain(odd).collect();
    if id.ends_with("-html") && tags(&message.text) != tags(&original.text) {
        found.push("has other HTML tags than the English".into());
    }
    if let Some((_, values)) =
        FACTS.iter().find(|fact| fact.0 == id && !fact.1.contains(&message.text.as_str()))
    {
        found.push(format!("must be one of: {}", values.join(", ")));
    }
    found
}

/// Whether it is for each language to say if it needs such a variant.
fn is_grammar(key: &str) -> bool {
    PLURALS.contains(&key) || key == "you" || key.trim_start_matches('*').parse::<u64>().is_ok()
}

/// The variants that differ in what they say.
fn meanings(message: &Message) -> BTreeSet<&(String, String)> {
    message.choices.iter().filter(|(_, key)| !is_grammar(key)).collect()
}

/// Sorted, and without their labels, which are translated.
fn tags(html: &str) -> Vec<String> {
    let unlabelled = |tag: &str| match tag.split_once("aria-label=\"") {
        Some((before, rest)) => format!("{before}{}", rest.split_once('"').unwrap_or_default().1),
        None => tag.into(),
    };
    let mut tags: Vec<_> =
        html.split('<').skip(1).map(|rest| unlabelled(rest.split('>').next().unwrap_or(rest))).collect();
    tags.sort();
    tags
}

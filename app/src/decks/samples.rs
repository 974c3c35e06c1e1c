//! The decks that come with the site. Each is known by a name, such as `times-7` or `animals-en-es`.

use std::ops::RangeInclusive;

use games::deck::{Deck, Side};
use games::match_me::{Pictures, Symbol};

use crate::catalogue::t;
use crate::platform::language::Language;

pub const TABLES: RangeInclusive<u32> = 2..=12;

#[derive(Clone, Copy, PartialEq)]
pub enum Sample {
    TimesTable(u32),
    Animals([Language; 2]),
    /// A picture, and its name.
    FirstWords(Language),
}

fn animals(language: Language) -> impl Iterator<Item = Side> {
    t!(match_me::animals_everywhere)[language.place()].split('|').map(|name| Side::Text(name.into()))
}

impl Sample {
    pub fn named(name: &str) -> Option<Self> {
        Some(match *name.to_ascii_lowercase().split('-').collect::<Vec<_>>() {
            ["times", table] => Self::TimesTable(table.parse().ok().filter(|table| TABLES.contains(table))?),
            ["animals", first, second] => {
                Self::Animals([Language::from_code(first)?, Language::from_code(second)?])
            }
            ["words", language] => Self::FirstWords(Language::from_code(language)?),
            _ => return None,
        })
    }

    pub fn name(self) -> String {
        match self {
            Self::TimesTable(table) => format!("times-{table}"),
            Self::Animals([first, second]) => format!("animals-{}-{}", first.code(), second.code()),
            Self::FirstWords(language) => format!("words-{}", language.code()),
        }
    }

    pub fn deck(self) -> Deck {
        let (title, pairs, languages) = match self {
            Self::TimesTable(table) => {
                let pair =
                    |times: u32| [format!("{times} × {table}"), (times * table).to_string()].map(Side::Text);
                (t!(deck_cards::times_table, table), (1..=12).map(pair).collect(), ["", ""])
            }
            Self::Animals(both) => {
                let pairs = animals(both[0]).zip(animals(both[1])).map(Into::into).collect();
                (t!(deck_cards::animals_in_two_languages).into(), pairs, both.map(Language::code))
            }
            Self::FirstWords(language) => {
                let pictures = Symbol::pictures().map(|symbol| Side::Picture(Pictures::Animals, symbol));
                (
                    t!(deck_cards::first_words).into(),
                    pictures.zip(animals(language)).map(Into::into).collect(),
                    ["", language.code()],
                )
            }
        };
        Deck { title, pairs, languages: languages.map(Into::into), two_backs: true }
    }
}

#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests {
    use super::*;
    use crate::decks::face::name;

    #[test]
    fn each_picture_has_its_own_name_beside_it_in_every_language() {
        for language in Language::all() {
            let deck = Sample::FirstWords(language).deck();
            assert_eq!(deck.pairs.len(), Pictures::SYMBOLS);
            language.speak(|| {
                deck.pairs.iter().for_each(|[picture, word]| assert_eq!(name(picture), word.words()))
            });
        }
    }

    #[test]
    fn a_name_leads_to_its_deck() {
        let last = |name| {
            Sample::named(name).map(|sample| sample.deck().pairs[11].each_ref().map(super::super::face::name))
        };
        assert_eq!(last("Times-7").unwrap(), ["12 × 7", "84"]);
        assert_eq!(
            Sample::named("animals-en-es").unwrap().deck().pairs[0].each_ref().map(name),
            ["dog", "perro"]
        );
        assert_eq!(["times-13", "animals-en", "words-xx"].map(last), [None, None, None]);
    }
}

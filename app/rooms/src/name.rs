//! What people call themselves.

use icu_properties::props::{DefaultIgnorableCodePoint, GeneralCategory};
use icu_properties::{CodePointMapData, CodePointSetData};
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;
use unicode_security::skeleton;
use unicode_segmentation::UnicodeSegmentation;

use crate::Refusal;

/// In characters as a reader counts them.
pub const LONGEST_NAME: usize = 20;
/// Marks can be piled on one letter without end.
const MOST_CODE_POINTS: usize = 100;

/// Controls, marks of direction, and what only takes up no room or blank room.
fn is_unwanted(symbol: char) -> bool {
    let category = CodePointMapData::<GeneralCategory>::new().get(symbol);
    let shows_nothing = matches!(category, GeneralCategory::Control | GeneralCategory::Format)
        || CodePointSetData::new::<DefaultIgnorableCodePoint>().contains(symbol)
        // Symbols that are drawn blank: Braille's, music's, and the one that stands for an object.
        || matches!(symbol, '\u{2800}' | '\u{1d159}' | '\u{fffc}');
    shows_nothing && !is_joiner(symbol)
}

/// Persian, Indic scripts and emoji need these, but they show nothing by themselves.
fn is_joiner(symbol: char) -> bool {
    matches!(symbol, '\u{200c}' | '\u{200d}' | '\u{fe00}'..='\u{fe0f}' | '\u{e0000}'..='\u{e01ef}')
}

pub(crate) fn tidy(typed: &str) -> Result<String, Refusal> {
    let kept: String =
        typed.chars().filter(|&symbol| symbol.is_whitespace() || !is_unwanted(symbol)).nfc().collect();
    let name = kept.split_whitespace().collect::<Vec<_>>().join(" ");
    if name.chars().all(|symbol| symbol == ' ' || is_joiner(symbol) || is_combining_mark(symbol)) {
        return Err(Refusal::NameEmpty);
    }
    if name.graphemes(true).count() > LONGEST_NAME || name.chars().count() > MOST_CODE_POINTS {
        return Err(Refusal::NameTooLong);
    }
    Ok(name)
}

/// Letter case is dropped both before and after look-alikes are folded, since `I` passes for `i` and for `l`.
fn looks(name: &str) -> [String; 2] {
    let plain: String = name.nfkc().filter(|&symbol| symbol != ' ' && !is_joiner(symbol)).collect();
    [skeleton(&plain.to_lowercase()).collect(), skeleton(&plain).collect::<String>().to_lowercase()]
}

/// The name, with a number after it if it could be taken for one of the others.
pub(crate) fn told_apart<'a>(name: &str, others: impl Iterator<Item = &'a str>) -> String {
    let taken: Vec<_> = others.map(looks).collect();
    let is_free = |name: &String| {
        let own = looks(name);
        taken.iter().all(|other| own[0] != other[0] && own[1] != other[1])
    };
    let numbered = (2u32..).map(|number| {
        let suffix = format!(" {number}");
        let stem: String = name.graphemes(true).take(LONGEST_NAME - suffix.len()).collect();
        stem.trim_end().to_owned() + &suffix
    });
    [name.to_owned()].into_iter().chain(numbered).find(is_free).expect("the numbers don't run out")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_is_tidied_and_stays_text() {
        let typed = ["  Zoe\u{308} \t B\n", "<b>Al</b>", "\u{202e}Bo\0\u{200f}", "李小龙", "نگار\u{200c}جان"];
        assert_eq!(
            typed.map(|typed| tidy(typed).unwrap()),
            ["Zoë B", "<b>Al</b>", "Bo", "李小龙", "نگار\u{200c}جان"]
        );
    }

    #[test]
    fn a_name_has_1_to_20_characters_as_a_reader_counts_them() {
        for blank in
            ["", " \t", "\u{200d}\u{301}", "\u{3164}", "\u{fff9}", "\u{1d173}", "\u{13430}", "\u{e0fff}"]
        {
            assert_eq!(tidy(blank), Err(Refusal::NameEmpty), "{blank:?}");
        }
        assert!(tidy(&"कि".repeat(20)).is_ok());
        assert_eq!(tidy(&"a".repeat(21)), Err(Refusal::NameTooLong));
        assert_eq!(tidy(&format!("a{}", "\u{301}".repeat(200))), Err(Refusal::NameTooLong));
    }

    #[test]
    fn nothing_invisible_makes_a_twin() {
        for hidden in ['\u{fff9}', '\u{1d173}', '\u{34f}', '\u{1bca0}', '\u{200d}', '\u{e0041}'] {
            let name = told_apart(&tidy(&format!("An{hidden}n")).unwrap(), ["Ann"].into_iter());
            assert!(name.ends_with(" 2"), "{hidden:?}");
        }
    }

    #[test]
    fn names_that_are_alike_get_numbers() {
        let long = "Wolfgang Amadeus Moz";
        let apart = |name| told_apart(name, ["Ann", "Ann 2", "Bill", long].into_iter());
        let names = ["Anna", "ANN", "\u{410}nn", "BiII", "B ill", long].map(apart);
        assert_eq!(names, ["Anna", "ANN 3", "\u{410}nn 3", "BiII 2", "B ill 2", "Wolfgang Amadeus M 2"]);
    }
}

//! Every sentence that a visitor reads or hears. They are written in `app/locales/`, and asked for with [`t!`].

mod argument;
mod direction;
mod joining;
mod parts;
mod pattern;

/// Only the server is compiled with every use of a message.
#[cfg_attr(feature = "ssr", deny(dead_code))]
#[cfg_attr(not(feature = "ssr"), allow(dead_code))]
#[allow(non_camel_case_types)]
pub mod messages {
    include!(concat!(env!("OUT_DIR"), "/messages.rs"));
}

pub use argument::{Argument, Person};
pub use direction::is_right_to_left;
pub use joining::{all_of, list, one_of, sentences, side_by_side};
pub use parts::{COMMON, load};
#[cfg(feature = "ssr")]
pub use parts::{file_of, files};

/// A message, by its part and its id: `t!(common::pause)` is a `&'static str`, and
/// `t!(uno::drew, player, count = 2)` a `String`. A wrong name or a missing argument doesn't compile.
macro_rules! t {
    ($part:ident::$id:ident) => {
        $crate::catalogue::messages::$part::$id()
    };
    ($part:ident::$id:ident, $($name:ident $(= $value:expr)?),+ $(,)?) => {
        $crate::catalogue::messages::$part::$id { $($name: &$crate::catalogue::t!(@first $($value,)? $name)),+ }.text()
    };
    (@first $value:expr $(, $name:ident)?) => {
        $value
    };
}
pub(crate) use t;

fn text(part: usize, place: usize) -> &'static str {
    parts::messages(part)[place].as_str().expect("a message without arguments is plain text")
}

fn fill(part: usize, place: usize, arguments: &[&dyn Argument]) -> String {
    let mut text = String::new();
    pattern::write(&mut text, &parts::messages(part)[place], arguments);
    text
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_number_picks_its_plural() {
        let moves = [0u32, 1, 2].map(|count| t!(common::mark, unit = "moves", count));
        assert_eq!(moves, ["0 moves", "1 move", "2 moves"]);
    }

    #[test]
    fn the_reader_has_a_sentence_of_their_own_and_no_name_can_pass_for_them() {
        let passed =
            |name: &str, is_reader| t!(uno::passed, player = Person { name: name.into(), is_reader });
        assert_eq!(passed("Ann", true), "You passed.");
        assert_eq!(passed("you", false), "you passed.");
        assert_eq!(passed("{ $player } <b>", false), "{ $player } <b> passed.");
    }

    #[cfg(not(target_arch = "wasm32"))]
    #[test]
    fn a_name_that_runs_the_other_way_is_isolated() {
        let passed = |name: &str| t!(uno::passed, player = Person { name: name.into(), is_reader: false });
        assert_eq!(passed("ليلى!"), "\u{2068}ليلى!\u{2069} passed.");
        let in_arabic = crate::Language::from_code("ar").unwrap().speak(|| ["Bo!", "ليلى"].map(passed));
        assert!(in_arabic[0].contains("\u{2068}Bo!\u{2069}") && !in_arabic[1].contains('\u{2068}'));
    }
}

//! Keeping text that runs one way from disturbing a sentence that runs the other.

use super::t;

const OPEN: char = '\u{2068}';
const CLOSE: char = '\u{2069}';

pub fn is_right_to_left() -> bool {
    t!(common::direction) == "rtl"
}

/// As `<bdi>` would, but in plain text, and only where it is needed, so that most text stays as it was written.
pub(super) fn isolated(text: String) -> String {
    let has_right_to_left = text.contains(
        |letter| matches!(letter, '\u{590}'..='\u{8ff}' | '\u{fb1d}'..='\u{fdff}' | '\u{fe70}'..='\u{fefc}'),
    );
    let is_number = text.bytes().all(|byte| byte.is_ascii_digit() || byte == b',');
    if has_right_to_left == is_right_to_left() || is_number || text.contains(OPEN) {
        return text;
    }
    format!("{OPEN}{text}{CLOSE}")
}

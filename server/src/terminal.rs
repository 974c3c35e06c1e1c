//! Printing: safe with other people's text, and with nobody there to read it.

use std::io::Write;

/// Unlike `println!`, which panics on a closed pipe or a full disk.
pub fn say(text: &str) {
    draw(&one_line(text));
}

/// Only for the program's own text, which may set colours.
pub fn draw(line: &str) {
    let _ = writeln!(std::io::stdout(), "{line}");
}

pub fn warn(text: &str) {
    let _ = writeln!(std::io::stderr(), "parlour: {}", one_line(text));
}

/// Could move the cursor, recolour the screen or reorder what follows.
fn is_unsafe(symbol: char) -> bool {
    symbol.is_control() || matches!(symbol, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// Writes unsafe characters, but for those to `keep`, as JSON escapes, so that JSON stays JSON.
pub fn escaped(text: &str, keep: fn(char) -> bool) -> String {
    let mut safe = String::with_capacity(text.len());
    for symbol in text.chars() {
        if is_unsafe(symbol) && !keep(symbol) {
            safe.push_str(&format!("\\u{:04x}", u32::from(symbol)));
        } else {
            safe.push(symbol);
        }
    }
    safe
}

pub fn one_line(text: &str) -> String {
    escaped(text, |_| false)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn control_and_reordering_characters_are_spelled_out() {
        assert_eq!(one_line("é🎲\x1b[2J\n\u{9b}\u{202e}"), r"é🎲\u001b[2J\u000a\u009b\u202e");
        assert_eq!(escaped("a\n\rb", |symbol| symbol == '\n'), "a\n\\u000db");
    }

    #[test]
    fn escaped_json_reads_back_the_same() {
        let text = "\\\u{7f}\u{9b}\n\"\u{2066}";
        let json = escaped(&serde_json::to_string_pretty(&[text]).unwrap(), |symbol| symbol == '\n');
        assert!(json.is_ascii());
        assert_eq!(serde_json::from_str::<Vec<String>>(&json).unwrap(), [text]);
    }
}

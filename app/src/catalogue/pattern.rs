//! Fills in a message, as `build/compiler.rs` has compiled it.

use serde_json::Value;

use super::Argument;
use super::direction::isolated;

/// A pattern is text, the place of an argument, a list of patterns, or a selector:
/// `{ "on": PLACE, "cases": { KEY: PATTERN }, "default": PATTERN }`.
pub fn write(text: &mut String, pattern: &Value, arguments: &[&dyn Argument]) {
    let argument = |place: &Value| arguments[place.as_u64().unwrap_or_default() as usize];
    match pattern {
        Value::String(words) => text.push_str(words),
        Value::Array(pieces) => pieces.iter().for_each(|piece| write(text, piece, arguments)),
        Value::Object(_) => {
            let case = argument(&pattern["on"]).keys().iter().find_map(|key| pattern["cases"].get(key));
            write(text, case.unwrap_or(&pattern["default"]), arguments);
        }
        place => text.push_str(&isolated(argument(place).text())),
    }
}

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
            // The keys are sorted, so an exact number comes before its plural category.
            let mut cases = pattern["cases"].as_object().into_iter().flatten();
            let case = cases.find(|(key, _)| argument(&pattern["on"]).selects(key));
            write(text, case.map_or(&pattern["default"], |(_, case)| case), arguments);
        }
        place => text.push_str(&isolated(argument(place).text())),
    }
}

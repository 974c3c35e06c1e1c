//! The faces that people choose from.

use super::Markup;

const SHORT: &str = "M7 22C4 2 36 2 33 22 30 14 18 17 13 13 10 15 9 18 7 22";
const LONG: &str = "M4 37C1-7 39-7 36 37H30C36 20 26 19 20 12 14 19 4 20 10 37";
const CURLY: &str =
    "M7 23a6 6 0 0 1-1-11 7 7 0 0 1 9-7 7 7 0 0 1 10 0 7 7 0 0 1 9 7 6 6 0 0 1-1 11C31 10 9 10 7 23";
const BUNS: &str = "M7 22 9 14a6 6 0 1 1 5-5q6-3 12 0a6 6 0 1 1 5 5l2 8Q27 13 20 13T7 22";
const SPIKY: &str = "M7 21 5 9l6 2 1-8 5 5 4-7 3 7 6-4v7l6-1-3 11C28 12 12 12 7 21";

/// Eyes 14 apart and a mouth, each drawn about its own centre.
pub const CALM: [&str; 2] =
    [r#"<path d="M-7 0h.1M7 0h.1" stroke-width="4.5"/>"#, r#"<path d="M-3-1q3 3 6 0"/>"#];

/// Skin, hair and its cut. They are stored and sent by their places here.
pub const FACES: [[&str; 3]; 15] = [
    ["#f2c29b", "#7a4a21", SHORT],
    ["#8d5a3b", "#2b2233", BUNS],
    ["#ffdbc0", "#e0622d", LONG],
    ["#6b4229", "#3d2a20", CURLY],
    ["#e8b98a", "#3f7fe0", SPIKY],
    ["#c68a5b", "#33263f", LONG],
    ["#ffdbc0", "#f2c53d", SPIKY],
    ["#d9a273", "#e9e9ef", CURLY],
    ["#f2c29b", "#e565a8", BUNS],
    ["#a8704a", "#c9ccd6", SHORT],
    ["#6b4229", "#1f1a24", SHORT],
    ["#f6d3b0", "#1f1a24", LONG],
    ["#c68a5b", "#2fa36b", SPIKY],
    ["#ffdbc0", "#dcdce4", BUNS],
    ["#d9a273", "#8a56d6", CURLY],
];

/// `features` are like [`CALM`].
pub fn face(face: usize, features: [Markup; 2]) -> Markup {
    Markup::fill(
        r##"<svg viewBox="0 0 40 40"><circle cx="20" cy="20" r="20" fill="#cfe9da"/><circle cx="20" cy="23" r="13" fill="{}"/><path fill="{}" d="{}"/><g fill="none" stroke="#221" transform="translate(20 22) scale(.8)">{}</g><g fill="none" stroke="#fff" stroke-width="1.8" transform="translate(20 29.5)">{}</g></svg>"##,
        &[&FACES[face].map(Markup::from)[..], &features].concat(),
    )
}

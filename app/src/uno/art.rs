//! The cards, the colours' shapes and the bots' faces, as SVG. The style sheet colours them.

use games::uno::{Card, Colour, Rank, Seat};

use super::words;

/// Each glyph is drawn about its own centre, some 40 across.
const SKIP: &str = r#"<path class="line" d="M0-15A15 15 0 1 0 .01-15M-10 10 10-10"/>"#;
const REVERSE: &str = r#"<path transform="rotate(-45)" d="M-12-3q0-10 10-10H8v-7l14 12L8 3v-6zM12 3q0 10-10 10H-8v7L-22 8-8-3v6z"/>"#;

fn shape(colour: Colour) -> &'static str {
    match colour {
        Colour::Red => "M0-9A9 9 0 1 0 .01-9z",
        Colour::Yellow => "M0-9 10 8H-10z",
        Colour::Green => "M-8-8H8V8H-8z",
        Colour::Blue => "M0-11 9 0 0 11-9 0z",
    }
}

pub fn badge(colour: Colour) -> String {
    format!(
        r#"<svg class="shape" viewBox="-12 -12 24 24" aria-hidden="true"><path d="{}"/></svg>"#,
        shape(colour)
    )
}

/// The four colours' shapes around a centre.
fn wheel() -> String {
    let places = ["-11 -11", "11 -11", "-11 11", "11 11"];
    let piece = |(colour, place): (Colour, &str)| {
        format!(
            r#"<path class="ink" data-colour="{}" transform="translate({place})" d="{}"/>"#,
            words::colour(colour),
            shape(colour)
        )
    };
    Colour::ALL.into_iter().zip(places).map(piece).collect()
}

pub fn face(card: Card) -> String {
    let text = |text: &str| format!(r#"<text y="14">{text}</text>"#);
    let wide = |text: &str| format!(r#"<text class="wide" x="-1" y="12">{text}</text>"#);
    let glyph = match card.rank() {
        // Underlined, or each would be the other upside down.
        Rank::Number(number @ (6 | 9)) => text(&number.to_string()) + r#"<path d="M-10 18h20v3.5h-20z"/>"#,
        Rank::Number(number) => text(&number.to_string()),
        Rank::Skip => format!(r#"<g transform="scale(.8)">{SKIP}</g>"#),
        Rank::Reverse => format!(r#"<g transform="scale(.8)">{REVERSE}</g>"#),
        Rank::DrawTwo => wide("+2"),
        Rank::Wild => wide("W"),
        Rank::WildDrawFour => wide("+4"),
    };
    let (colour, middle, mark) = match card.colour() {
        Some(colour) => (words::colour(colour), glyph.clone(), format!(r#"<path d="{}"/>"#, shape(colour))),
        None => (
            "Wild",
            format!(r#"<g transform="scale(.62) rotate(12)">{}</g>"#, wheel()),
            format!(r#"<g transform="scale(.45)">{}</g>"#, wheel()),
        ),
    };
    let index = format!(
        r#"<g transform="translate(22 23) scale(.86)">{glyph}</g><g transform="translate(19 52) scale(.85)">{mark}</g>"#
    );
    format!(
        r#"<svg class="face" data-colour="{colour}" viewBox="0 0 100 150" aria-hidden="true"><rect class="rim" width="100" height="150" rx="11"/><rect class="ink" x="5" y="5" width="90" height="140" rx="7"/><ellipse class="rim" cx="50" cy="75" rx="27" ry="50" transform="rotate(30 50 75)"/><g class="middle" transform="translate(50 75) scale(1.4)">{middle}</g><g class="index">{index}<g transform="rotate(180 50 75)">{index}</g></g></svg>"#
    )
}

pub fn back() -> String {
    format!(
        r#"<svg class="face" data-colour="Wild" viewBox="0 0 100 150" aria-hidden="true"><rect class="rim" width="100" height="150" rx="11"/><rect class="ink" x="5" y="5" width="90" height="140" rx="7"/><rect class="trim" x="12" y="12" width="76" height="126" rx="4"/><g transform="translate(50 75) scale(1.1) rotate(45)">{}</g></svg>"#,
        wheel()
    )
}

pub fn portrait(seat: Seat) -> &'static str {
    match seat {
        1 => {
            r##"<svg viewBox="0 0 40 40"><path d="M4 3 15 10h10L36 3l1 20-17 14L3 23z" fill="#f2802e"/><path d="m3 23 11 1 6 9 6-9 11-1-17 14z" fill="#fff"/><path d="M13 19h.1M27 19h.1M20 34h.1" stroke="#221" stroke-width="4.5"/></svg>"##
        }
        2 => {
            r##"<svg viewBox="0 0 40 40"><path d="m4 3 9 5h14l9-5v19a16 15 0 0 1-32 0z" fill="#a68be0"/><path d="M13 19h.1M27 19h.1" stroke="#fff" stroke-width="13"/><path d="M13 19h.1M27 19h.1" stroke="#221" stroke-width="6"/><path d="M16 25h8l-4 7z" fill="#ffc933"/></svg>"##
        }
        _ => {
            r##"<svg viewBox="0 0 40 40"><path d="M8 9h.1M32 9h.1" stroke="#b5794a" stroke-width="12"/><circle cx="20" cy="22" r="16" fill="#b5794a"/><ellipse cx="20" cy="28" rx="8" ry="7" fill="#f3dcc0"/><path d="M13 18h.1M27 18h.1M19 26h2" stroke="#221" stroke-width="4.5"/></svg>"##
        }
    }
}

//! The cards and the colours' shapes, as SVG. The style sheet colours them.

use games::uno::{Card, Colour, Rank};

use super::slugs;
use crate::ui::Markup;

/// Strokes and not text, which a browser lays out again whenever a card changes size.
const DIGITS: [&str; 10] = [
    "M0-12C-10-12-10 12 0 12S10-12 0-12",
    "M-6-7 1-12V12M-6 12H8",
    "M-7-9C-2-15 12-12 5-2L-7 12H8",
    "M-7-10C7-17 12-1-1-1 14-1 8 18-7 10",
    "M4 12V-12L-9 5H9",
    "M7-12H-5V-1C12-8 12 19-7 10",
    // 6 and 9 are underlined, or each would be the other upside down.
    "M6-12C-5-16-8-6-7 3A7 7 0 0 0 7 3 7 7 0 0 0-7 3M-6 18H6",
    "M-8-12H8L-3 12",
    "M0-1C9-1 9-12 0-12S-9-1 0-1 10 12 0 12-10-1 0-1",
    "M-6 9C5 13 8 3 7-6A7 7 0 0 0-7-6 7 7 0 0 0 7-6M-6 18H6",
];

const SHEEN: &str = r#"<path class="sheen" d="M5 12q0-7 7-7h76q7 0 7 7v10Q30 40 5 112z"/>"#;
const OVAL: &str = r#"<ellipse cx="50" cy="75" rx="27" ry="50" transform="rotate(30 50 75)"/>"#;

/// Each is drawn about its own centre, some 30 across.
fn glyph(rank: Rank) -> &'static str {
    match rank {
        Rank::Number(number) => DIGITS[usize::from(number)],
        Rank::Skip => "M0-13A13 13 0 1 0 .01-13M-9 9 9-9",
        Rank::Reverse => "M-12 0 2-14M-6-14H2V-6M12 0-2 14M6 14H-2V6",
        Rank::DrawTwo => "M-15 0H-6M-10.5-4.5V4.5M1-8C5-13 16-10 10-2L2 10H12",
        // An asterisk, since a letter would be one language's.
        Rank::Wild => "M0-13V13M-11-6.5 11 6.5M-11 6.5 11-6.5",
        Rank::WildDrawFour => "M-15-2H-6M-10.5-6.5V2.5M9 10V-10L-1 5H12",
    }
}

fn shape(colour: Colour) -> &'static str {
    match colour {
        Colour::Red => "M0-9A9 9 0 1 0 .01-9z",
        Colour::Yellow => "M0-9 10 8H-10z",
        Colour::Green => "M-8-8H8V8H-8z",
        Colour::Blue => "M0-11 9 0 0 11-9 0z",
    }
}

/// A rank's sign, without a card.
pub fn sign(rank: Rank) -> Markup {
    Markup::fill(r#"<svg class="sign" viewBox="-18 -18 36 36"><path d="{}"/></svg>"#, &[glyph(rank).into()])
}

/// A card too small for its corners. `colour` is its own, or the one that was chosen for a wild.
pub fn token(card: Card, colour: Option<Colour>) -> Markup {
    let mark = match colour {
        Some(colour) => path("mark", "translate(50 118) scale(1.8)".into(), shape(colour)),
        None => wheel("translate(50 117) scale(.95)".into()),
    };
    card_with(colour, path("index", "translate(50 48) scale(2.3)".into(), glyph(card.rank())) + mark)
}

pub fn badge(colour: Colour) -> Markup {
    Markup::fill(
        r#"<svg class="shape" viewBox="-12 -12 24 24" aria-hidden="true"><path d="{}"/></svg>"#,
        &[shape(colour).into()],
    )
}

/// The four colours' shapes around a centre.
fn wheel(transform: Markup) -> Markup {
    let places = ["-11 -11", "11 -11", "-11 11", "11 11"];
    let piece = |(colour, place): (Colour, &'static str)| {
        Markup::fill(
            r#"<path class="ink" data-colour="{}" transform="{} translate({})" d="{}"/>"#,
            &[slugs::colour(colour).into(), transform.clone(), place.into(), shape(colour).into()],
        )
    };
    Colour::ALL.into_iter().zip(places).map(piece).fold(Markup::default(), |wheel, piece| wheel + piece)
}

fn card_with(colour: Option<Colour>, picture: Markup) -> Markup {
    blank(colour.map_or("wild", slugs::colour), picture)
}

fn blank(ink: &'static str, picture: Markup) -> Markup {
    Markup::fill(
        r#"<svg class="face" data-colour="{}" viewBox="0 0 100 150" aria-hidden="true"><rect class="ink" x="5" y="5" width="90" height="140" rx="7"/>{}</svg>"#,
        &[ink.into(), picture],
    )
}

fn path(class: &'static str, transform: Markup, outline: &'static str) -> Markup {
    Markup::fill(r#"<path class="{}" transform="{}" d="{}"/>"#, &[class.into(), transform, outline.into()])
}

/// In few elements and no groups, since a hand may hold dozens.
pub fn face(card: Card) -> Markup {
    let glyph = glyph(card.rank());
    let middle = match card.colour() {
        Some(_) => path("middle", "translate(50 75) scale(1.4)".into(), glyph),
        None => wheel("translate(50 75) scale(.87) rotate(12)".into()),
    };
    let corner = |turn: &'static str| {
        let at =
            |place: &'static str| Markup::fill("{}translate({}) scale(.82)", &[turn.into(), place.into()]);
        let mark = match card.colour() {
            Some(colour) => path("mark", at("19 50"), shape(colour)),
            None => wheel(at("19 50") + " scale(.45)".into()),
        };
        path("index", at("22 22"), glyph) + mark
    };
    card_with(
        card.colour(),
        Markup::from(SHEEN) + OVAL.into() + middle + corner("") + corner("rotate(180 50 75) "),
    )
}

pub fn back() -> Markup {
    let trim = r#"<rect class="trim" x="12" y="12" width="76" height="126" rx="4"/><circle cx="50" cy="75" r="31"/>"#;
    blank("back", Markup::from(SHEEN) + trim.into() + wheel("translate(50 75) rotate(45)".into()))
}

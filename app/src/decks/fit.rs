//! How large a text can be on a square card. `style/decks/_cards.scss` has the same font and measures.

use crate::platform::canvas;

const FONT: &str = "600 16px system-ui, sans-serif";
/// In thousandths of the card's side.
const LARGEST: u32 = 340;
/// Any larger, and the first of several lines would meet a matched card's tick.
const LARGEST_OF_SEVERAL_LINES: u32 = 250;
/// A sum is easier to read on one line, so a text stays on one down to this size.
const SMALLEST_OF_ONE_LINE: u32 = 170;
const INSIDE_THE_MARGINS: f64 = 840.0;
const LINE_HEIGHT: f64 = 1.2;
/// In pixels. No card's text is set smaller.
const SMALLEST_READABLE: f64 = 12.0;

/// The size of its font, in thousandths of the card's side.
pub fn size(text: &str) -> u32 {
    let guess = |piece: &str| piece.chars().count() as f64;
    size_by(text, |piece| {
        canvas::text_width(piece, FONT).map_or_else(|| guess(piece), |pixels| pixels / 16.0)
    })
}

/// Whether all of it can be read on a card of this many pixels.
pub fn fits(text: &str, card: f64) -> bool {
    f64::from(size(text)) * card / 1_000.0 >= SMALLEST_READABLE
}

/// `width_of` measures in ems.
fn size_by(text: &str, width_of: impl Fn(&str) -> f64) -> u32 {
    // Chinese and Japanese break after any character.
    let may_end_a_line = |letter| matches!(letter, ' ' | '-' | '\u{3000}'..='\u{9fff}');
    let pieces: Vec<_> = text.split_inclusive(may_end_a_line).map(width_of).collect();
    let fits = |&size: &u32| {
        let room = INSIDE_THE_MARGINS / f64::from(size);
        let (lines, _) = pieces.iter().fold((1.0, 0.0), |(lines, used), &piece| match used + piece > room {
            true => (lines + 1.0, piece),
            false => (lines, used + piece),
        });
        lines * LINE_HEIGHT <= room && pieces.iter().all(|&piece| piece <= room)
    };
    let sizes = |least: u32, most: u32| (least / 5..=most / 5).rev().map(|step| 5 * step);
    let width: f64 = pieces.iter().sum();
    let on_one_line =
        sizes(SMALLEST_OF_ONE_LINE, LARGEST).find(|&size| width * f64::from(size) <= INSIDE_THE_MARGINS);
    on_one_line.or_else(|| sizes(5, LARGEST_OF_SEVERAL_LINES).find(fits)).unwrap_or(0)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_word_stays_whole_and_a_sentence_takes_lines() {
        let size = |text: &str| size_by(text, |piece| piece.chars().count() as f64);
        assert_eq!([size("4"), size("butterfly"), size("but ter fl")], [LARGEST, 90, 210]);
        assert_eq!([size(&"猫".repeat(9)), size(&"w".repeat(120))], [230, 5]);
        assert_eq!(size_by("12 × 7", |piece| 0.6 * piece.chars().count() as f64), 230);
    }
}

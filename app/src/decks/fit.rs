//! How large a text can be on a square card. `style/_deck_cards.scss` has the same font and measures.

use crate::platform::canvas;

const FONT: &str = "600 16px system-ui, sans-serif";
/// In thousandths of the card's side.
const LARGEST: u32 = 340;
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
    (1..=LARGEST / 5).rev().map(|step| 5 * step).find(fits).unwrap_or(0)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_word_stays_whole_and_a_sentence_takes_lines() {
        let size = |text: &str| size_by(text, |piece| piece.chars().count() as f64);
        assert_eq!([size("4"), size("butterfly"), size("but ter fl")], [LARGEST, 90, 210]);
        assert_eq!([size(&"猫".repeat(9)), size(&"w".repeat(120))], [230, 5]);
    }
}

//! A whole deck in a link's fragment, which a browser sends to no server.

use base64::prelude::{BASE64_URL_SAFE_NO_PAD as BASE64, Engine};
use games::deck::Deck;
use games::save::{self, LoadError};
use miniz_oxide::deflate::compress_to_vec_zlib;
use miniz_oxide::inflate::decompress_to_vec_zlib_with_limit;

/// Base64 may end in `-` or `_`, which a messenger would leave out of the link.
const END: &str = ".1";
/// In bytes, unpacked. The largest deck that can be played is smaller.
const LARGEST: usize = 256_000;

/// Of a playable deck without photos.
pub fn write(deck: &Deck) -> String {
    BASE64.encode(compress_to_vec_zlib(save::encode(deck).as_bytes(), 9)) + END
}

/// zlib's checksum tells of any change. Whatever follows the end came from the sentence around the link.
pub fn read(fragment: &str) -> Result<Deck, LoadError> {
    let (packed, _) = fragment
        .split_once(END)
        .filter(|(packed, _)| packed.len() <= 2 * LARGEST)
        .ok_or(LoadError::Damaged)?;
    let bytes =
        BASE64.decode(packed).ok().and_then(|bytes| decompress_to_vec_zlib_with_limit(&bytes, LARGEST).ok());
    let deck: Deck =
        save::decode(&bytes.and_then(|bytes| String::from_utf8(bytes).ok()).ok_or(LoadError::Damaged)?)?;
    deck.playable().filter(|deck| !deck.has_photos()).ok_or(LoadError::Damaged)
}

#[cfg(test)]
mod tests {
    use games::deck::{LONGEST_TEXT, MOST_PAIRS, Side};

    use super::*;

    fn deck(pairs: usize, text: impl Fn(usize) -> String) -> Deck {
        let pairs =
            (0..pairs).map(|pair| [2 * pair, 2 * pair + 1].map(|card| Side::Text(text(card)))).collect();
        Deck { title: "Week 3".into(), pairs, ..Deck::default() }
    }

    /// Letters with no pattern for zlib to find.
    fn jumble(card: usize, length: usize, first: char, letters: u32) -> String {
        let letter =
            |place| Deck { title: format!("{card} {place}"), ..Deck::default() }.fingerprint() % letters;
        (0..length).filter_map(|place| char::from_u32(u32::from(first) + letter(place))).collect()
    }

    #[test]
    fn a_link_of_version_1_opens() {
        let deck = read(include_str!("../../games/tests/fixtures/deck-link-1.txt")).unwrap();
        assert_eq!(
            (deck.title.as_str(), deck.pairs[1][1].words(), deck.languages[1].as_str()),
            ("Pets", "pájaro", "es")
        );
    }

    #[test]
    fn thirty_pairs_stay_under_2000_characters_in_any_script() {
        for (length, first, letters) in [(20, 'a', 26), (14, 'ب', 19), (12, 'क', 37), (5, '一', 3_000)] {
            let link = write(&deck(30, |card| jumble(card, length, first, letters)));
            assert!(link.len() < 1_900, "{first}: {}", link.len());
        }
    }

    #[test]
    fn the_largest_deck_comes_back_whole_whatever_follows_its_link() {
        let deck = deck(MOST_PAIRS, |card| jumble(card, LONGEST_TEXT, '😀', 64));
        assert_eq!(read(&(write(&deck) + ").")), Ok(deck));
    }

    #[test]
    fn no_cut_or_altered_link_gives_another_deck() {
        let deck = deck(5, |card| format!("word {card}"));
        let link = write(&deck);
        for place in 0..link.len() {
            assert_eq!(read(&link[..place]), Err(LoadError::Damaged));
            for other in ["", "A", "x", "7"] {
                let altered = [&link[..place], other, &link[place + 1..]].concat();
                assert!(read(&altered).ok().is_none_or(|found| found == deck), "{altered}");
            }
        }
    }

    #[test]
    fn a_link_that_unpacks_to_too_much_or_has_a_photo_is_refused() {
        let packed = |text: &str| BASE64.encode(compress_to_vec_zlib(text.as_bytes(), 9)) + END;
        let padded = save::encode(&deck(2, |card| card.to_string())) + &" ".repeat(LARGEST);
        assert_eq!(read(&packed(&padded)), Err(LoadError::Damaged));
        assert_eq!(read(&packed(r#"{"version":2}"#)), Err(LoadError::Newer));
        let mut with_photo = deck(3, |card| card.to_string());
        with_photo.pairs[0][0] = Side::Photo { id: "a".into(), description: String::new() };
        assert_eq!(read(&write(&with_photo)), Err(LoadError::Damaged));
    }
}

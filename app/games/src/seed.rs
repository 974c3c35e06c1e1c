//! The text that names a deal.

use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

/// Names a deal. It is text, so that any game can be written as a link.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Seed(String);

impl Seed {
    /// Letter case and spacing don't matter, since people retype seeds.
    ///
    /// ```
    /// # use games::Seed;
    /// assert_eq!(Seed::new("  Rainy  DAY\n"), Seed::new("rainy day"));
    /// ```
    pub fn new(text: &str) -> Self {
        Self::of_lower_case(&text.to_lowercase())
    }

    /// The same, of text that has no capitals. It leaves Unicode's tables out of a page's download.
    pub fn of_lower_case(text: &str) -> Self {
        Self(text.split_whitespace().collect::<Vec<_>>().join(" "))
    }

    /// A fresh seed, one character from each random byte.
    pub fn from_entropy(bytes: [u8; 32]) -> Self {
        const ALPHABET: &[u8; 32] = b"0123456789abcdefghjkmnpqrstvwxyz";
        let letter = |byte: &u8| char::from(ALPHABET[usize::from(byte % 32)]);
        Self(bytes.iter().map(letter).collect())
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }

    /// Tells deals apart in four bytes, however long their text.
    pub fn fingerprint(&self) -> u32 {
        u32::from_le_bytes(self.key().as_chunks().0[0])
    }

    pub(crate) fn key(&self) -> [u8; 32] {
        Sha256::digest(self.0.as_bytes()).into()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_fresh_seed_survives_being_typed_back_in() {
        let seed = Seed::from_entropy(std::array::from_fn(|index| index as u8 * 7));
        assert_eq!(Seed::new(&seed.as_str().to_uppercase()), seed);
    }

    #[test]
    fn the_key_is_the_sha256_of_the_text() {
        assert_eq!(Seed::new("ABC").key()[..4], [0xba, 0x78, 0x16, 0xbf]);
    }
}

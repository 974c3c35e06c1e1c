//! Letters and digits as keyboards around the world type them.

/// The ASCII form of an Arabic, Persian or Devanagari digit, or of anything full-width. Others stay as they are.
pub fn to_ascii(symbol: char) -> char {
    let (first, in_ascii) = match symbol {
        '\u{660}'..='\u{669}' => ('\u{660}', b'0'),
        '\u{6f0}'..='\u{6f9}' => ('\u{6f0}', b'0'),
        '\u{966}'..='\u{96f}' => ('\u{966}', b'0'),
        '\u{ff01}'..='\u{ff5e}' => ('\u{ff01}', b'!'),
        _ => return symbol,
    };
    (in_ascii + (u32::from(symbol) - u32::from(first)) as u8).into()
}

#[cfg(test)]
mod tests {
    #[test]
    fn each_script_has_the_same_digits() {
        let plain: String = "09 ٠٩ ۰۹ ०९ ０９ Ａｚ／ é九".chars().map(super::to_ascii).collect();
        assert_eq!(plain, "09 09 09 09 09 Az/ é九");
    }
}

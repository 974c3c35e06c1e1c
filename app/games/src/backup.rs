//! One file that holds every stored value, each as its own versioned snapshot:
//! `{"parlour_backup": 1, "values": {"match.records": {"version": 1, "data": …}, …}}`.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

const VERSION: u32 = 1;
/// Room for a device's photos.
pub const LARGEST: usize = 100_000_000;

/// Snapshots, as text, by name.
pub type Values = BTreeMap<String, String>;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BackupError {
    #[error("it is larger than 100 MB")]
    TooLarge,
    #[error("it couldn’t be read")]
    Unreadable,
    #[error("it is empty")]
    Empty,
    #[error("it isn’t a Parlour backup")]
    Foreign,
    #[error("it is cut off or damaged, at line {0}")]
    Damaged(usize),
    #[error("it comes from a newer release of Parlour")]
    Newer,
    #[error("its “{0}” is damaged")]
    DamagedValue(String),
}

#[derive(Deserialize)]
struct Header {
    parlour_backup: u32,
}

#[derive(Serialize, Deserialize)]
struct File {
    parlour_backup: u32,
    values: BTreeMap<String, Box<RawValue>>,
    /// What the device had kept because it couldn't read it. For people, and never imported.
    #[serde(skip_deserializing, skip_serializing_if = "BTreeMap::is_empty")]
    unreadable: Values,
}

pub fn write(values: Values, mut unreadable: Values) -> String {
    let mut raw = BTreeMap::new();
    for (name, text) in values {
        match RawValue::from_string(text.clone()) {
            Ok(value) => _ = raw.insert(name, value),
            Err(_) => _ = unreadable.insert(name, text),
        }
    }
    serde_json::to_string_pretty(&File { parlour_backup: VERSION, values: raw, unreadable })
        .expect("plain data")
}

/// The Encoding Standard's label for a file, for the browser's decoder. Editors also save UTF-16 with no mark, and
/// "ANSI", which no decoder tells by itself.
pub fn encoding_of(bytes: &[u8]) -> &'static str {
    match bytes {
        // JSON opens with an ASCII character.
        [0xff, 0xfe, ..] | [_, 0, ..] => "utf-16le",
        [0xfe, 0xff, ..] | [0, _, ..] => "utf-16be",
        _ if str::from_utf8(bytes).is_ok() => "utf-8",
        _ => "windows-1252",
    }
}

/// The snapshots still have to be decoded, each as its own type.
pub fn parse(text: &str) -> Result<Values, BackupError> {
    // A stray last byte, such as a line end added to UTF-16, is decoded as U+FFFD.
    let text = text.trim_start_matches('\u{feff}').trim_end_matches('\u{fffd}');
    let problem = |error: serde_json::Error| match text.trim() {
        "" => BackupError::Empty,
        text if text.contains("\"parlour_backup\"") => BackupError::Damaged(error.line()),
        _ => BackupError::Foreign,
    };
    if serde_json::from_str::<Header>(text).map_err(problem)?.parlour_backup > VERSION {
        return Err(BackupError::Newer);
    }
    let file: File = serde_json::from_str(text).map_err(problem)?;
    Ok(file.values.into_iter().map(|(name, value)| (name, value.get().to_owned())).collect())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn values() -> Values {
        [("feedback.draft".into(), r#"{"version":1,"data":"Zoë: It’s €5"}"#.into())].into()
    }

    #[test]
    fn a_file_is_read_however_an_editor_saved_it() {
        let text = write(values(), Values::new());
        let marked = format!("\u{feff}{}", text.replace('\n', "\r\n"));
        for text in [&text, &marked, &text.replace('\n', "\r")] {
            let units = || text.encode_utf16();
            assert_eq!(encoding_of(text.as_bytes()), "utf-8");
            assert_eq!(encoding_of(&Vec::from_iter(units().flat_map(u16::to_le_bytes))), "utf-16le");
            assert_eq!(encoding_of(&Vec::from_iter(units().flat_map(u16::to_be_bytes))), "utf-16be");
            assert_eq!([parse(text), parse(&format!("{text}\u{fffd}"))], [Ok(values()), Ok(values())]);
        }
        assert_eq!(encoding_of(b"{\"Zo\xeb: It\x92s \x80\"}"), "windows-1252");
        let reordered = r#" {"values": {}, "note": "mine", "parlour_backup": 1} "#;
        assert_eq!(parse(reordered), Ok(Values::new()));
    }

    #[test]
    fn a_wrong_file_is_refused_for_its_own_reason() {
        for (text, error) in [
            (" \r\n", BackupError::Empty),
            ("‰PNG\r\n", BackupError::Foreign),
            (r#"{"name": "other"}"#, BackupError::Foreign),
            ("{\"parlour_backup\": 1,\n\"values\": {", BackupError::Damaged(2)),
            (r#"{"parlour_backup": 2, "values": []}"#, BackupError::Newer),
        ] {
            assert_eq!(parse(text), Err(error));
        }
    }

    #[test]
    fn what_is_unreadable_is_written_out_and_not_read_back() {
        let text = write([("a".into(), "{oops".into())].into(), [("b".into(), "[]".into())].into());
        assert!(text.contains(r#""a": "{oops""#) && text.contains(r#""b": "[]""#));
        assert_eq!(parse(&text), Ok(Values::new()));
    }
}

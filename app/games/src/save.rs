//! Versioned snapshots: `{"version": 1, "data": …}`.
//!
//! Stability: whatever a release has written, every later release reads. To change a format,
//! raise its [`Saved::VERSION`], add a step to [`Saved::upgrade`] and add a fixture.

mod tree;

use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value;

/// Anything that is kept between visits.
pub trait Saved: Serialize + DeserializeOwned {
    const VERSION: u32;

    /// Reads the data of a snapshot in an older `version`.
    fn upgrade(_version: u32, _data: &Value) -> Result<Self, LoadError> {
        Err(LoadError::Damaged)
    }

    /// Whether play could have led to this value. The rules trust whatever passes.
    fn is_valid(&self) -> bool {
        true
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum LoadError {
    #[error("it is damaged")]
    Damaged,
    #[error("it comes from a newer release")]
    Newer,
}

#[derive(Serialize)]
struct Snapshot<'a, T> {
    version: u32,
    data: &'a T,
}

pub fn encode<T: Saved>(data: &T) -> String {
    serde_json::to_string(&Snapshot { version: T::VERSION, data }).expect("saved maps have text keys")
}

/// Parses, migrates and validates untrusted text.
pub fn decode<T: Saved>(text: &str) -> Result<T, LoadError> {
    // Editors on Windows add a byte-order mark.
    let text = text.strip_prefix('\u{feff}').unwrap_or(text);
    let snapshot: Value = serde_json::from_str(text).map_err(|_| LoadError::Damaged)?;
    let data: T = match field(&snapshot, "version")? {
        version if version == T::VERSION => field(&snapshot, "data")?,
        version if version < T::VERSION => T::upgrade(version, &snapshot["data"])?,
        _ => return Err(LoadError::Newer),
    };
    if data.is_valid() { Ok(data) } else { Err(LoadError::Damaged) }
}

/// Any value from parsed JSON, as [`Saved::upgrade`] is given it.
pub fn read<T: DeserializeOwned>(value: &Value) -> Result<T, LoadError> {
    T::deserialize(tree::Tree(value)).map_err(|_| LoadError::Damaged)
}

pub(crate) fn field<T: DeserializeOwned>(value: &Value, name: &str) -> Result<T, LoadError> {
    read(value.get(name).ok_or(LoadError::Damaged)?)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[derive(Debug, PartialEq, Serialize, serde::Deserialize)]
    struct Percent(u32);

    impl Saved for Percent {
        const VERSION: u32 = 2;

        fn upgrade(_version: u32, tenths: &Value) -> Result<Self, LoadError> {
            Ok(Self(read::<u32>(tenths)? * 10))
        }

        fn is_valid(&self) -> bool {
            self.0 <= 100
        }
    }

    #[test]
    fn a_snapshot_carries_its_version() {
        assert_eq!(encode(&Percent(5)), r#"{"version":2,"data":5}"#);
    }

    #[test]
    fn layout_and_key_order_do_not_matter() {
        assert_eq!(decode("\u{feff}{\r\n \"data\": 5, \"version\": 2 }\r\n"), Ok(Percent(5)));
    }

    #[test]
    fn an_older_snapshot_is_migrated_and_then_validated() {
        assert_eq!(decode(r#"{"version":1,"data":5}"#), Ok(Percent(50)));
        assert_eq!(decode::<Percent>(r#"{"version":1,"data":11}"#), Err(LoadError::Damaged));
    }

    #[test]
    fn a_newer_snapshot_is_told_apart_from_a_damaged_one() {
        assert_eq!(decode::<Percent>(r#"{"version":3,"other":[]}"#), Err(LoadError::Newer));
        for text in ["", "null", "{", r#"{"version":2}"#, r#"{"version":2,"data":101}"#] {
            assert_eq!(decode::<Percent>(text), Err(LoadError::Damaged), "{text}");
        }
    }
}

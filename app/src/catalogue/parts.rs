//! Where each part's messages come from. The browser fetches only the parts that its pages need.

use std::sync::OnceLock;

use serde_json::Value;

#[cfg(not(target_arch = "wasm32"))]
pub use self::built_in::{load, messages};
#[cfg(target_arch = "wasm32")]
pub use self::fetched::{load, messages};
use super::messages::PARTS;
use crate::platform::language::Language;

/// The part that every page needs.
pub const COMMON: &str = "common";

/// Among the release's files.
pub fn file_of(language: Language, part: &str) -> String {
    format!("words/{}/{part}.json", language.code())
}

/// The file of each part that a browser may ask for, with its text.
#[cfg(feature = "ssr")]
pub fn files(language: Language) -> impl Iterator<Item = (String, &'static str)> {
    let parts = PARTS.into_iter().zip(super::messages::FILES[language.place()]);
    parts.filter(|(part, _)| *part != "server").map(move |(part, text)| (file_of(language, part), text))
}

fn parse(json: &str) -> Value {
    json.parse().expect("the build wrote it")
}

#[cfg(target_arch = "wasm32")]
mod fetched {
    use super::*;
    use crate::platform::assets;

    static READ: [OnceLock<Value>; PARTS.len()] = [const { OnceLock::new() }; PARTS.len()];

    /// Starts at once, and ends with whether the part is there.
    pub fn load(part: &'static str) -> impl Future<Output = bool> {
        let read = &READ[PARTS.iter().position(|&known| known == part).expect("a folder of the catalogue")];
        let fetched = read.get().is_none().then(|| assets::fetch_text(&file_of(Language::current(), part)));
        async move {
            match fetched {
                Some(fetched) => fetched.await.map(|json| read.get_or_init(|| parse(&json))).is_some(),
                None => true,
            }
        }
    }

    pub fn messages(part: usize) -> &'static Value {
        READ[part].get().expect("a page's route names the parts that it uses")
    }
}

#[cfg(not(target_arch = "wasm32"))]
mod built_in {
    use super::*;
    use crate::catalogue::messages::FILES;

    pub async fn load(_part: &'static str) -> bool {
        true
    }

    pub fn messages(part: usize) -> &'static Value {
        static READ: [OnceLock<[Value; PARTS.len()]>; FILES.len()] = [const { OnceLock::new() }; FILES.len()];
        let language = Language::current().place();
        &READ[language].get_or_init(|| FILES[language].map(parse))[part]
    }
}

//! The language of the page, and the prefix that it gives to addresses.

include!(concat!(env!("OUT_DIR"), "/languages.rs"));

/// One of the folders in `app/locales/`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Language(usize);

impl Language {
    pub const ENGLISH: Self = Self(0);

    /// English comes first.
    pub fn all() -> impl Iterator<Item = Self> {
        (0..CODES.len()).map(Self)
    }

    pub fn from_code(code: &str) -> Option<Self> {
        CODES.iter().position(|&known| known == code).map(Self)
    }

    /// Its two letters.
    pub fn code(self) -> &'static str {
        CODES[self.0]
    }

    pub(crate) fn place(self) -> usize {
        self.0
    }

    /// A page has one language for as long as it is open.
    #[cfg(target_arch = "wasm32")]
    pub fn current() -> Self {
        static CURRENT: std::sync::OnceLock<Language> = std::sync::OnceLock::new();
        *CURRENT.get_or_init(|| {
            Self::split(&leptos::prelude::window().location().pathname().unwrap_or_default()).0
        })
    }

    /// That in the context of the render or the server function, or else English.
    #[cfg(not(target_arch = "wasm32"))]
    pub fn current() -> Self {
        leptos::prelude::use_context().unwrap_or(Self::ENGLISH)
    }

    /// Runs `write` with this as the current language.
    #[cfg(not(target_arch = "wasm32"))]
    pub fn speak<T>(self, write: impl FnOnce() -> T) -> T {
        leptos::prelude::Owner::new().with(|| {
            leptos::prelude::provide_context(self);
            write()
        })
    }

    /// Empty for English.
    pub fn prefix(self) -> String {
        if self == Self::ENGLISH { String::new() } else { ["/", self.code()].concat() }
    }

    /// The address in this language, of one that has no prefix.
    pub fn address(self, bare: &str) -> String {
        let prefix = self.prefix();
        let is_hub = bare == "/" || bare.starts_with("/?") || bare.starts_with("/#");
        if is_hub && !prefix.is_empty() { prefix + &bare[1..] } else { prefix + bare }
    }

    /// A path's language, and the path without its prefix.
    pub fn split(path: &str) -> (Self, &str) {
        let language = path.get(1..3).and_then(Self::from_code).filter(|&language| language != Self::ENGLISH);
        match (language, path.get(3..)) {
            (Some(language), Some("")) => (language, "/"),
            (Some(language), Some(rest)) if rest.len() > 1 && rest.starts_with('/') => (language, rest),
            _ => (Self::ENGLISH, path),
        }
    }
}

/// For a link on the page. Everywhere else the app deals in addresses without a prefix, as in shared links.
pub fn local(bare: &str) -> String {
    Language::current().address(bare)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_address_comes_apart_as_it_was_put_together() {
        for language in Language::all() {
            for bare in ["/", "/uno", "/room/CFHJ2346", "/match#options"] {
                assert_eq!(Language::split(&language.address(bare)), (language, bare));
            }
        }
    }

    #[test]
    fn only_a_whole_first_segment_is_a_prefix() {
        for path in ["/", "/desk", "/es/", "/en/uno", "/ES/uno", "/xx/uno", "/uno/es", "/é", "/aé", "*"] {
            assert_eq!(Language::split(path), (Language::ENGLISH, path));
        }
    }
}

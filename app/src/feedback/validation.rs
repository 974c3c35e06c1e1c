//! The one validation, run by the browser and again by the server.

use games::save::Saved;
use serde::{Deserialize, Serialize};

use crate::catalogue::t;
use crate::platform::language::Language;

const LONGEST_NAME: usize = 100;
const LONGEST_ADDRESS: usize = 254;
const LONGEST_MESSAGE: usize = 10_000;

/// The fields as they were typed.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Draft {
    pub name: String,
    pub email: String,
    pub message: String,
}

impl Saved for Draft {
    const VERSION: u32 = 1;
}

/// A draft that passed: trimmed, with a one-line name and `\n` for every line end.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Feedback {
    pub name: String,
    pub email: String,
    pub message: String,
    /// Of the page that it was written on.
    pub language: Language,
}

/// What to say beside each field.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Problems {
    pub name: Option<String>,
    pub email: Option<String>,
    pub message: Option<String>,
}

impl Draft {
    pub fn validate(&self) -> Result<Feedback, Problems> {
        match (name(&self.name), email(&self.email), message(&self.message)) {
            (Ok(name), Ok(email), Ok(message)) => {
                Ok(Feedback { name, email, message, language: Language::current() })
            }
            (name, email, message) => {
                Err(Problems { name: name.err(), email: email.err(), message: message.err() })
            }
        }
    }
}

fn name(typed: &str) -> Result<String, String> {
    let breaks_the_line = |symbol: char| symbol.is_control() || matches!(symbol, '\u{2028}' | '\u{2029}');
    let pieces: Vec<&str> = typed.split(breaks_the_line).filter(|piece| !piece.is_empty()).collect();
    within_limit(&pieces.join(" "), "name", LONGEST_NAME)
}

fn message(typed: &str) -> Result<String, String> {
    within_limit(&typed.replace("\r\n", "\n").replace('\r', "\n"), "message", LONGEST_MESSAGE)
}

fn email(typed: &str) -> Result<String, String> {
    let address = within_limit(typed, "email", LONGEST_ADDRESS)?;
    match mailable(&address) {
        Some(_) => Ok(address),
        None => Err(t!(feedback::not_an_address).into()),
    }
}

/// `field` is its name in the form.
fn within_limit(typed: &str, field: &str, limit: usize) -> Result<String, String> {
    // Copying from a web page or a contact card brings invisible marks along.
    let is_blank = |symbol: char| {
        symbol.is_whitespace()
            || matches!(symbol, '\u{feff}' | '\u{200b}' | '\u{200e}' | '\u{202a}' | '\u{202c}')
    };
    let text = typed.trim_matches(is_blank);
    match text.chars().count() {
        0 => Err(t!(feedback::empty, field)),
        length if length > limit => Err(t!(feedback::too_long, field, length, limit)),
        _ => Ok(text.to_owned()),
    }
}

/// The address as a mail server wants it, with its domain in ASCII, if it is one that people have:
/// no quoted names, and no IP address for a domain.
pub fn mailable(address: &str) -> Option<String> {
    let (user, domain) = address.split_once('@')?;
    // Phones curl an apostrophe as it is typed.
    let user = user.replace('’', "'");
    let is_atom = |atom: &str| {
        let is_allowed = |symbol: char| {
            let is_foreign = !symbol.is_ascii() && !symbol.is_control() && !symbol.is_whitespace();
            is_foreign || symbol.is_ascii_alphanumeric() || "!#$%&'*+-/=?^_`{|}~".contains(symbol)
        };
        !atom.is_empty() && atom.chars().all(is_allowed)
    };
    let is_label = |label: &str| {
        (1..=63).contains(&label.len())
            && !label.starts_with('-')
            && !label.ends_with('-')
            && label.bytes().all(is_domain_byte)
    };
    if user.len() > 64
        || !user.split('.').all(is_atom)
        || !domain.bytes().all(|byte| !byte.is_ascii() || is_domain_byte(byte))
    {
        return None;
    }
    let domain = ascii_domain(domain)?;
    let (_, ending) = domain.rsplit_once('.')?;
    let is_name = ending.starts_with(|first: char| first.is_ascii_alphabetic());
    (is_name && domain.len() <= 253 && domain.split('.').all(is_label)).then(|| format!("{user}@{domain}"))
}

fn is_domain_byte(byte: u8) -> bool {
    byte.is_ascii_alphanumeric() || byte == b'-' || byte == b'.'
}

#[cfg(feature = "ssr")]
fn ascii_domain(domain: &str) -> Option<String> {
    idna::domain_to_ascii(domain).ok()
}

/// The browser's URL parser follows the same standard as `idna`, whose tables are too big to send.
#[cfg(not(feature = "ssr"))]
fn ascii_domain(domain: &str) -> Option<String> {
    Some(web_sys::Url::new(&format!("https://{domain}")).ok()?.hostname())
}

#[cfg(all(test, feature = "ssr"))]
mod tests {
    use super::*;

    fn draft(name: &str, email: &str, message: &str) -> Draft {
        Draft { name: name.into(), email: email.into(), message: message.into() }
    }

    #[test]
    fn text_is_trimmed_and_otherwise_kept() {
        let feedback =
            draft(" Zoë  O'Neill 李 🎲 ", "\u{feff} Zoe+Games@Example.COM\n", "\n a\r\n\tb\rc\n\n<d> ");
        let feedback = feedback.validate().unwrap();
        assert_eq!(feedback.name, "Zoë  O'Neill 李 🎲");
        assert_eq!(feedback.email, "Zoe+Games@Example.COM");
        assert_eq!(feedback.message, "a\n\tb\nc\n\n<d>");
    }

    #[test]
    fn a_name_is_one_line() {
        assert_eq!(name("Ann\r\nBcc: x\u{1b}[2J\u{85}y\u{2028}z"), Ok("Ann Bcc: x [2J y z".into()));
    }

    #[test]
    fn every_empty_field_gets_its_own_message() {
        let problems = draft("\0", " ", "\r\n").validate().unwrap_err();
        assert_eq!(problems.name.unwrap(), "Please enter your name.");
        assert_eq!(problems.email.unwrap(), "Please enter your email address.");
        assert_eq!(problems.message.unwrap(), "Please enter your message.");
    }

    #[test]
    fn limits_count_characters_and_a_line_end_is_one() {
        assert!(name(&"🎲".repeat(100)).is_ok());
        assert_eq!(name(&"é".repeat(101)), Err("Your name has 101 characters. The most is 100.".into()));
        assert!(message(&("🎲\r\n".repeat(4_999) + "ab")).is_ok());
        assert!(message(&"a".repeat(10_001)).is_err());
        let address =
            |last: usize| format!("{}@{1}.{1}.{2}", "u".repeat(64), "d".repeat(63), "e".repeat(last));
        assert!(email(&address(61)).is_ok());
        assert!(email(&address(62)).unwrap_err().contains("255 characters"));
    }

    #[test]
    fn real_addresses_are_made_mailable() {
        for (typed, expected) in [
            ("O'Brien+uno@Example.co.uk", "O'Brien+uno@example.co.uk"),
            ("o’brien@example.com", "o'brien@example.com"),
            ("anna@Bücher.example", "anna@xn--bcher-kva.example"),
            ("anna@bu\u{308}cher.example", "anna@xn--bcher-kva.example"),
            ("почта@пример.рф", "почта@xn--e1afmkfd.xn--p1ai"),
        ] {
            assert_eq!(mailable(typed).as_deref(), Some(expected));
        }
    }

    #[test]
    fn other_addresses_are_refused() {
        for typed in [
            "ann",
            "ann@",
            "@example.com",
            "ann@example",
            "ann@example..com",
            "ann@-example.com",
            "ann..b@example.com",
            "a b@example.com",
            "a@b@example.com",
            "ann@[127.0.0.1]",
            "ann@127.0.0.1",
            "ann@example.com/path",
            "Ann <ann@example.com>",
            "ann@example.com, bob@example.com",
            "ann@example.com\r\nBcc: bob@example.com",
            "ann\u{85}@example.com",
        ] {
            assert_eq!(mailable(typed), None, "{typed}");
        }
    }
}

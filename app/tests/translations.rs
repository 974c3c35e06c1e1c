//! What the build says of a translation that doesn't hold to the English.

#![cfg(not(target_arch = "wasm32"))]
#![allow(dead_code, reason = "the build uses the rest of its modules")]

#[path = "../build/compiler.rs"]
mod compiler;
#[path = "../build/sources.rs"]
mod sources;
#[path = "../build/translation.rs"]
mod translation;

use compiler::Catalogue;

type Result<T> = std::result::Result<T, Box<dyn std::error::Error>>;

fn compile(source: &str, english: Option<&Catalogue>) -> Result<Catalogue> {
    let mut parts = sources::Parts::new();
    sources::parse(source, "file".as_ref(), parts.entry("part".into()).or_default())?;
    Catalogue::compile(&parts, english)
}

fn problems(english: &str, translated: &str) -> String {
    let english = compile(english, None).unwrap();
    match compile(translated, Some(&english)) {
        Ok(translated) => translation::problems(&translated, &english).join("; "),
        Err(error) => error.to_string(),
    }
}

const ENDING: &str = "a = { $ending ->\n [won] Won\n *[lost] Lost\n}";

#[test]
fn each_mistake_is_named() {
    for (english, translated, expected) in [
        ("a = A\nb = B", "a = A", "b in part is missing"),
        ("a = A", "a = A\nb = B", "b in part is unused"),
        ("a = { $name }", "a = { $nom }", "a in part isn't given $nom; a in part leaves out $name"),
        ("a = A", "a = A\na = A", "file: a is defined twice"),
        ("a = A", "a = { a }", "a in part: a includes itself"),
        ("a = A", "a = { b }", "a in part: there is no message b"),
        ("a-html = <b>A</b>", "a-html = <b>A<b>", "a-html in part has other HTML tags than the English"),
        ("direction = ltr", "direction = gauche", "direction in part must be one of: ltr, rtl"),
        (
            ENDING,
            "a = { $ending ->\n [gagne] Gagné\n *[lost] Perdu\n}",
            "a in part has no variant [won] of $ending; a in part has the unknown variant [gagne] of $ending",
        ),
        (
            ENDING,
            &ENDING.replace("Won", "{ $ending }"),
            "a in part writes out $ending, which is only for choosing",
        ),
    ] {
        assert_eq!(problems(english, translated), expected);
    }
    assert!(problems("a = A", "a = A\nb = { $").starts_with("file:2: "));
}

#[test]
fn a_language_has_its_own_plurals_helpers_and_labels() {
    for (english, translated) in [
        (
            "a = { $count } cards",
            "a = { $count ->\n [two] Both\n *[other] { $count } { noun }\n}\nnoun = cards",
        ),
        ("a = { $count ->\n [one] One card\n *[other] { $count } cards\n}", "a = { $count }张牌"),
        (r#"a-html = <i aria-label="Red"></i>"#, r#"a-html = <i aria-label="Rot"></i>"#),
        ("direction = ltr\na = A", "\u{feff}direction = rtl\r\na = A\r\n"),
        ("a = A\nb = B", "a = A\rb = B\r"),
    ] {
        assert_eq!(problems(english, translated), "");
    }
}

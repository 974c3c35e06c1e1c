//! Compiles the Fluent files in `locales/`. Each folder there is a language, and each folder of a language is a part,
//! which becomes a JSON list of its messages. English also becomes a Rust module for each part, with an item for each
//! message. `src/catalogue/` uses both.

mod compiler;
mod rust;
mod sources;
mod translation;

use std::collections::BTreeMap;
use std::path::PathBuf;
use std::{env, fs};

use compiler::Catalogue;
use serde_json::Value;

const ENGLISH: &str = "en";

type Result<T> = std::result::Result<T, Box<dyn std::error::Error>>;

fn main() {
    println!("cargo::rerun-if-changed=locales");
    let problems = build().unwrap_or_else(|error| vec![error.to_string()]);
    for problem in problems {
        println!("cargo::error={problem}");
    }
}

/// Returns all that is wrong with the translations, so that one build shows it.
fn build() -> Result<Vec<String>> {
    let out = PathBuf::from(env::var("OUT_DIR")?);
    let english = Catalogue::compile(&sources::read(ENGLISH)?, None)?;
    let (mut catalogues, mut problems) = (BTreeMap::new(), Vec::new());
    for language in sources::languages()?.into_iter().filter(|language| language != ENGLISH) {
        let found =
            match sources::read(&language).and_then(|parts| Catalogue::compile(&parts, Some(&english))) {
                Ok(catalogue) => {
                    translation::problems(catalogues.entry(language.clone()).or_insert(catalogue), &english)
                }
                Err(error) => vec![error.to_string()],
            };
        problems.extend(found.into_iter().map(|problem| format!("locales/{language}: {problem}")));
    }

    let all: Vec<_> = [(ENGLISH, &english)]
        .into_iter()
        .chain(catalogues.iter().map(|(language, catalogue)| (language.as_str(), catalogue)))
        .collect();
    for (language, catalogue) in &all {
        for (part, messages) in &english.parts {
            let pattern = |id: &String| {
                let message = catalogue.get(part, id).filter(|_| !id.ends_with(rust::EVERYWHERE));
                message.map_or("".into(), |message| message.pattern.clone())
            };
            let patterns = Value::Array(messages.keys().map(pattern).collect());
            fs::write(out.join(format!("{language}-{part}.json")), patterns.to_string())?;
        }
    }
    let (languages, catalogues): (Vec<_>, Vec<_>) = all.into_iter().unzip();
    fs::write(out.join("languages.rs"), rust::codes(&languages))?;
    fs::write(out.join("messages.rs"), rust::messages(&catalogues, &languages))?;
    Ok(problems)
}

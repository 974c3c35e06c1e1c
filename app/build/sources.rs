//! Reads a language's Fluent files.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

use fluent_syntax::ast::{Entry, Pattern};
use fluent_syntax::parser;

use crate::Result;

const LOCALES: &str = "locales";
/// The part that every page has, and that any message may refer to. A `common.ftl` in any folder belongs to it.
pub const COMMON: &str = "common";

/// By their ids.
pub type Messages = BTreeMap<String, Pattern<String>>;
/// By their names.
pub type Parts = BTreeMap<String, Messages>;

fn stem(path: &Path) -> String {
    path.file_stem().unwrap_or_default().to_string_lossy().into_owned()
}

fn entries(folder: &Path) -> Result<BTreeSet<PathBuf>> {
    let all = fs::read_dir(folder).map_err(|error| format!("{}: {error}", folder.display()))?;
    let all = all.map(|entry| Ok(entry?.path())).collect::<Result<BTreeSet<_>>>()?;
    Ok(all.into_iter().filter(|path| !stem(path).starts_with('.')).collect())
}

/// Their codes.
pub fn languages() -> Result<Vec<String>> {
    let codes: Vec<_> = entries(Path::new(LOCALES))?.iter().map(|folder| stem(folder)).collect();
    // No page has a name of two letters, so these can't be taken for one in an address.
    match codes.iter().find(|code| code.len() != 2 || !code.bytes().all(|byte| byte.is_ascii_lowercase())) {
        Some(code) => {
            Err(format!("{LOCALES}/{code}: a language's folder is named by its two-letter code").into())
        }
        None => Ok(codes),
    }
}

pub fn read(language: &str) -> Result<Parts> {
    let mut parts = Parts::new();
    for folder in entries(&Path::new(LOCALES).join(language))? {
        for file in entries(&folder)? {
            let part = if stem(&file) == COMMON { COMMON.into() } else { stem(&folder) };
            let source = fs::read_to_string(&file).map_err(|error| format!("{}: {error}", file.display()))?;
            parse(&source, &file, parts.entry(part).or_default())?;
        }
    }
    Ok(parts)
}

pub fn parse(source: &str, file: &Path, messages: &mut Messages) -> Result<()> {
    let file = file.display();
    // As Notepad and older editors save it.
    let source = source.trim_start_matches('\u{feff}').replace("\r\n", "\n").replace('\r', "\n");
    let resource = parser::parse_runtime(source.clone()).map_err(|(_, errors)| {
        let line = source.bytes().take(errors[0].pos.start).filter(|&byte| byte == b'\n').count() + 1;
        format!("{file}:{line}: {}", errors[0])
    })?;
    for entry in resource.body {
        let (id, pattern) = match entry {
            Entry::Message(message) if message.attributes.is_empty() => (message.id.name, message.value),
            _ => return Err(format!("{file}: terms and attributes aren't supported").into()),
        };
        if messages.insert(id.clone(), pattern.ok_or(format!("{file}: {id} is empty"))?).is_some() {
            return Err(format!("{file}: {id} is defined twice").into());
        }
    }
    Ok(())
}

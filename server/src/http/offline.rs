//! What the service worker needs in order to cache a release.

use app::shell::font_folder;
use app::{Language, manifest};
use serde_json::{Map, json};
use sha2::{Digest, Sha256};

use super::bundle::{Bundle, WORKER};
use super::resource::{REVALIDATED, Resource, short_hex};

/// How the name of a file of pages begins.
pub const PAGES: &str = "/pages-";

/// The owner's settings change the pages and not the files, and change them in every language.
pub fn path_of_pages(bundle: &Bundle, english_pages: &Resource) -> String {
    format!("{}{PAGES}{}.json", bundle.prefix, short_hex(&Sha256::digest(&english_pages.plain)))
}

/// With its address. It is headed by the files that every reader needs, and by each language's own.
pub fn worker(bundle: &Bundle, files: &[(String, Resource)], pages: &str) -> (String, Resource) {
    let in_folder = |folder: &str, kinds: &[&str]| {
        let folder = format!("{}{folder}", bundle.prefix);
        let is_wanted = |address: &&String| {
            address.rsplit_once('/').is_some_and(|(place, _)| place == folder)
                && kinds.iter().any(|kind| address.ends_with(kind))
        };
        files.iter().map(|(address, _)| address).filter(is_wanted).cloned().collect::<Vec<_>>()
    };
    let own = |language: Language| {
        let words = in_folder(&format!("/words/{}", language.code()), &[".json"]);
        let fonts = in_folder(&format!("/fonts/{}", font_folder(language)), &[".woff2"]);
        (language.prefix(), json!([words, fonts, vec![language.address(manifest::PATH)]].concat()))
    };
    let common = ["", "/pkg", "/styles", "/fonts"]
        .map(|folder| in_folder(folder, &[".css", ".js", ".wasm", ".woff2"]));
    let common: Vec<_> = common.concat().into_iter().chain(["/icon.svg".into()]).collect();
    let packs: Vec<_> = bundle.packs.steps.iter().map(|path| format!("{}/{path}", bundle.prefix)).collect();
    let languages: Map<_, _> = Language::all().map(own).collect();
    let release = json!({ "assets": bundle.prefix, "pages": pages, "packs": packs, "files": common, "languages": languages });
    let worker = format!("self.release = {release};\n{}", bundle.text(WORKER));
    (format!("/{WORKER}"), Resource::new(worker, "text/javascript", REVALIDATED))
}

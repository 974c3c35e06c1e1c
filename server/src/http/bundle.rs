//! The site's files: wasm, scripts, styles, fonts and pictures.
//!
//! Code and fonts are served under `/assets/RELEASE/`, where RELEASE is a hash of all the files, so
//! they can be cached for good and no page mixes two releases. cargo-leptos's `hash-files` can't
//! promise that: it rewrites the main script's imports after naming it. The rest keep their own
//! addresses, which installed apps and shared links remember.

use std::collections::{BTreeMap, HashMap};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use app::shell::{INLINE_SCRIPTS, catalogue_files};
use axum::Router;
use axum::body::Bytes;
use axum::http::{HeaderValue, header};
use axum::middleware::map_response;
use axum::response::Response;
use axum::routing::get;
use serde::Deserialize;
use sha2::{Digest, Sha256};
use tower_http::services::ServeDir;

use super::resource::{ENCODINGS, FOR_GOOD, REVALIDATED, Resource, short_hex};

/// In a site that isn't packaged, the one sheet for all pages.
const ALL_STYLES: &str = "pkg/parlour.css";
/// Served only once it has been told of its release.
pub const WORKER: &str = "sw.js";
/// `scripts/packs.js` writes it.
const LIST_OF_PACKS: &str = "packs/list.json";
const ESSENTIAL: [&str; 4] = ["pkg/parlour.js", "pkg/parlour.wasm", WORKER, "pwa.js"];

/// What packaging made of the lazy wasm. Both lists are of paths.
#[derive(Default, Deserialize)]
pub struct Packs {
    all: Vec<String>,
    /// Each has what the ones before it lack, and together they have everything.
    pub steps: Vec<String>,
}

pub struct Bundle {
    folder: PathBuf,
    /// `/assets/RELEASE`
    pub prefix: String,
    pub packs: Packs,
    /// By path. In memory, so that an upgrade on disk can't change a running release.
    files: BTreeMap<String, Bytes>,
}

impl Bundle {
    pub fn find(named: Option<&Path>) -> Result<Self> {
        let folder = match named {
            Some(folder) => folder.to_owned(),
            None => {
                let program = std::env::current_exe()?.canonicalize()?;
                // Beside the program in a package, and one folder up in `target/`.
                let mut places = program.ancestors().skip(1).take(2).map(|folder| folder.join("site"));
                places.find(|place| place.is_dir()).unwrap_or_else(|| program.with_file_name("site"))
            }
        };
        let mut files = BTreeMap::new();
        if folder.is_dir() {
            read_folder(&folder, "", &mut files)
                .with_context(|| format!("can't read the site bundle in {}", folder.display()))?;
        }
        let packs: Packs =
            files.get(LIST_OF_PACKS).and_then(|json| serde_json::from_slice(json).ok()).unwrap_or_default();
        let for_its_kind: &[&str] = if packs.all.is_empty() { &[ALL_STYLES] } else { &["styles/common.css"] };
        let fixed = [&ESSENTIAL[..], for_its_kind, &INLINE_SCRIPTS.concat()].concat();
        let mut needed = fixed.into_iter().chain(packs.all.iter().map(String::as_str));
        if let Some(file) = needed.find(|&file| !files.contains_key(file)) {
            bail!(
                "the site bundle in {} is missing {file}, so run `make package` or name the bundle with --site-dir",
                folder.display()
            );
        }
        files.extend(catalogue_files().map(|(path, text)| (path, text.into())));
        let hash = files
            .iter()
            .fold(Sha256::new(), |hash, (path, bytes)| hash.chain_update(path).chain_update(bytes));
        Ok(Self { prefix: format!("/assets/{}", short_hex(&hash.finalize())), folder, packs, files })
    }

    /// The paths of the files in a folder, with this ending.
    pub fn paths_in(&self, folder: &str, ending: &str) -> impl Iterator<Item = &String> {
        self.files.keys().filter(move |path| path.starts_with(folder) && path.ends_with(ending))
    }

    pub fn text(&self, path: &str) -> String {
        String::from_utf8_lossy(&self.files[path]).into()
    }

    /// By their parts' names, and fit to stand in a page.
    pub fn styles(&self) -> HashMap<String, String> {
        let sheet = |path: &String| {
            let name = Path::new(path).file_stem()?.to_str()?;
            Some((name.into(), self.text(path).replace("../fonts/", &format!("{}/fonts/", self.prefix))))
        };
        self.paths_in("styles/", ".css").filter_map(sheet).collect()
    }

    /// Each file, with its address. Always in the same order, or a restart would pass for a release.
    pub fn resources(&self) -> impl Iterator<Item = (String, Resource)> {
        let is_twin =
            |path: &str| ENCODINGS.iter().any(|(_, extension)| path.ends_with(&format!(".{extension}")));
        let is_served = move |path: &str| {
            !is_twin(path)
                && ![WORKER, LIST_OF_PACKS].contains(&path)
                && !INLINE_SCRIPTS.concat().contains(&path)
        };
        self.files.iter().filter(move |(path, _)| is_served(path)).map(|(path, plain)| {
            let twin = |(encoding, extension)| {
                Some((encoding, self.files.get(&format!("{path}.{extension}"))?.clone()))
            };
            let content_type = mime_guess::from_path(path).first_raw().unwrap_or("application/octet-stream");
            let compressed: Vec<_> = ENCODINGS.into_iter().filter_map(twin).collect();
            let is_code = ["pkg/", "packs/", "styles/", "fonts/", "words/"]
                .iter()
                .any(|folder| path.starts_with(folder))
                || path.ends_with(".js");
            let (prefix, caching) =
                if is_code { (self.prefix.as_str(), FOR_GOOD) } else { ("", REVALIDATED) };
            let resource = Resource::new(plain.clone(), content_type, caching);
            // The catalogue comes with the program, and so has no twins.
            (
                format!("{prefix}/{path}"),
                if path.starts_with("words/") { resource } else { resource.precompressed(compressed) },
            )
        })
    }

    /// Under `make dev`, the files as they are on disk now.
    pub fn live_routes(&self) -> Router {
        let words = catalogue_files()
            .fold(Router::new(), |routes, (path, text)| routes.route(&format!("/{path}"), get(text)));
        Router::new()
            .nest(&self.prefix, words.fallback_service(ServeDir::new(&self.folder)))
            .layer(map_response(never_cached))
    }
}

/// Under `make dev`, files change while the server runs and pages reload through a socket.
pub(super) fn is_developing() -> bool {
    cfg!(debug_assertions) && std::env::var_os("LEPTOS_WATCH").is_some()
}

fn read_folder(folder: &Path, prefix: &str, files: &mut BTreeMap<String, Bytes>) -> std::io::Result<()> {
    for entry in std::fs::read_dir(folder)? {
        let entry = entry?;
        let name = format!("{prefix}{}", entry.file_name().to_string_lossy());
        if entry.path().is_dir() {
            read_folder(&entry.path(), &format!("{name}/"), files)?;
        } else {
            files.insert(name, std::fs::read(entry.path())?.into());
        }
    }
    Ok(())
}

async fn never_cached(mut response: Response) -> Response {
    response.headers_mut().insert(header::CACHE_CONTROL, HeaderValue::from_static("no-store"));
    response
}

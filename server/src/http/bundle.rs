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
use sha2::{Digest, Sha256};
use tower_http::services::ServeDir;

use super::resource::{ENCODINGS, FOR_GOOD, REVALIDATED, Resource, short_hex};

const SPLIT_MANIFEST: &str = "pkg/__wasm_split_manifest.json";
const CORE: &str = "pkg/parlour.wasm";
const STYLES: &str = "pkg/parlour.css";
/// Served only once it has been told of its release.
pub const WORKER: &str = "sw.js";
/// Every lazy chunk's files. Packaging adds it, and a pack for each chunk.
const WHOLE_PACK: &str = "pkg/all.wasm.pack";
const PACK_TYPE: &str = "multipart/form-data; boundary=parlour-pack";
const ESSENTIAL: [&str; 6] = ["pkg/parlour.js", CORE, STYLES, SPLIT_MANIFEST, WORKER, "pwa.js"];

pub struct Bundle {
    folder: PathBuf,
    /// `/assets/RELEASE`
    pub prefix: String,
    /// The wasm files that each lazy chunk needs.
    pub chunks: HashMap<String, Vec<String>>,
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
        let chunks: HashMap<String, Vec<String>> =
            files.get(SPLIT_MANIFEST).and_then(|json| serde_json::from_slice(json).ok()).unwrap_or_default();
        let mut needed = ESSENTIAL
            .iter()
            .chain(INLINE_SCRIPTS)
            .map(|&file| file.into())
            .chain(chunks.values().flatten().map(|name| format!("pkg/{name}.wasm")));
        if let Some(file) = needed.find(|file: &String| !files.contains_key(file)) {
            bail!(
                "the site bundle in {} is missing {file}, so run `make package` or name the bundle with --site-dir",
                folder.display()
            );
        }
        files.extend(catalogue_files().map(|(path, text)| (path, text.into())));
        let hash = files
            .iter()
            .fold(Sha256::new(), |hash, (path, bytes)| hash.chain_update(path).chain_update(bytes));
        Ok(Self { prefix: format!("/assets/{}", short_hex(&hash.finalize())), folder, chunks, files })
    }

    pub fn is_packed(&self) -> bool {
        self.files.contains_key(WHOLE_PACK)
    }

    /// The addresses of the fewest files that hold all the wasm.
    pub fn wasm(&self) -> impl Iterator<Item = String> {
        let is_needed = |path: &&String| match self.is_packed() {
            true => [CORE, WHOLE_PACK].contains(&path.as_str()),
            false => path.ends_with(".wasm"),
        };
        self.files.keys().filter(is_needed).map(|path| format!("{}/{path}", self.prefix))
    }

    pub fn text(&self, path: &str) -> String {
        String::from_utf8_lossy(&self.files[path]).into()
    }

    /// Cut at the markers that `main.scss` leaves, and by their names. The first has the empty one.
    pub fn styles(&self) -> BTreeMap<String, String> {
        let all = self.text(STYLES).replace("../fonts/", &format!("{}/fonts/", self.prefix));
        let named = |part: &str| {
            let (marker, styles) = part.split_once('}').unwrap_or_default();
            (marker.split([' ', '{']).next().unwrap_or_default().into(), styles.into())
        };
        let mut parts = all.split("#sheet-");
        let first = parts.next().map(|styles| (String::new(), styles.into()));
        first.into_iter().chain(parts.map(named)).collect()
    }

    /// Each file, with its address. Always in the same order, or a restart would pass for a release.
    pub fn resources(&self) -> impl Iterator<Item = (String, Resource)> {
        let is_twin =
            |path: &str| ENCODINGS.iter().any(|(_, extension)| path.ends_with(&format!(".{extension}")));
        let sheets = self.styles().into_iter().filter(|(name, _)| !name.is_empty()).map(|(name, styles)| {
            (format!("{}/styles/{name}.css", self.prefix), Resource::new(styles, "text/css", FOR_GOOD))
        });
        let is_served = move |path: &str| {
            !is_twin(path)
                && ![WORKER, STYLES, SPLIT_MANIFEST].contains(&path)
                && !INLINE_SCRIPTS.contains(&path)
        };
        let files = self.files.iter().filter(move |(path, _)| is_served(path)).map(|(path, plain)| {
            let twin = |(encoding, extension)| {
                Some((encoding, self.files.get(&format!("{path}.{extension}"))?.clone()))
            };
            let known_type = if path.ends_with(".pack") {
                Some(PACK_TYPE)
            } else {
                mime_guess::from_path(path).first_raw()
            };
            let content_type = known_type.unwrap_or("application/octet-stream");
            let compressed: Vec<_> = ENCODINGS.into_iter().filter_map(twin).collect();
            let is_code = ["pkg/", "fonts/", "words/"].iter().any(|folder| path.starts_with(folder))
                || path.ends_with(".js");
            let (prefix, caching) =
                if is_code { (self.prefix.as_str(), FOR_GOOD) } else { ("", REVALIDATED) };
            let resource = Resource::new(plain.clone(), content_type, caching);
            // The catalogue comes with the program, and so has no twins.
            (
                format!("{prefix}/{path}"),
                if path.starts_with("words/") { resource } else { resource.precompressed(compressed) },
            )
        });
        files.chain(sheets)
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

//! The site's files: wasm, scripts, styles, fonts and pictures.
//!
//! All are served under `/assets/RELEASE/`, where RELEASE is a hash of them all, so they can be
//! cached for good and no page mixes two releases. cargo-leptos's `hash-files` can't promise that:
//! it rewrites the main script's imports after naming it.

use std::collections::{BTreeMap, HashMap};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::{Context, Result, bail};
use axum::Router;
use axum::body::Bytes;
use axum::http::{HeaderMap, HeaderValue, StatusCode, Uri, header};
use axum::middleware::map_response;
use axum::response::Response;
use axum::routing::get;
use sha2::{Digest, Sha256};
use tower_http::services::ServeDir;

use super::resource::{ENCODINGS, Resource, missing, short_hex};

const SPLIT_MANIFEST: &str = "pkg/__wasm_split_manifest.json";
const FOR_GOOD: &str = "public, max-age=31536000, immutable";
const ESSENTIAL: [&str; 4] = ["pkg/parlour.js", "pkg/parlour.wasm", "pkg/parlour.css", SPLIT_MANIFEST];

pub struct Bundle {
    pub folder: PathBuf,
    /// `/assets/RELEASE`
    pub prefix: String,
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
            .map(String::from)
            .into_iter()
            .chain(chunks.values().flatten().map(|name| format!("pkg/{name}.wasm")));
        if let Some(file) = needed.find(|file| !files.contains_key(file)) {
            bail!(
                "the site bundle in {} is missing {file}, so run `make package` or name the bundle with --site-dir",
                folder.display()
            );
        }
        let hash = files
            .iter()
            .fold(Sha256::new(), |hash, (path, bytes)| hash.chain_update(path).chain_update(bytes));
        Ok(Self { prefix: format!("/assets/{}", short_hex(&hash.finalize())), folder, files })
    }

    pub fn routes(&self) -> Router {
        if super::is_developing() {
            return Router::new()
                .nest_service(&self.prefix, ServeDir::new(&self.folder))
                .layer(map_response(never_cached));
        }
        let resource = |(path, plain): (&String, &Bytes)| {
            let twin = |(encoding, extension)| {
                Some((encoding, self.files.get(&format!("{path}.{extension}"))?.clone()))
            };
            let content_type = mime_guess::from_path(path).first_raw().unwrap_or("application/octet-stream");
            let compressed = ENCODINGS.into_iter().filter_map(twin).collect();
            (
                format!("{}/{path}", self.prefix),
                Resource::new(plain.clone(), compressed, content_type, FOR_GOOD),
            )
        };
        let resources: Arc<HashMap<_, _>> = Arc::new(self.files.iter().map(resource).collect());
        let serve = move |uri: Uri, headers: HeaderMap| async move {
            resources
                .get(uri.path())
                .map_or_else(missing, |resource| resource.respond(StatusCode::OK, &headers))
        };
        Router::new().route("/assets/{*file}", get(serve))
    }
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

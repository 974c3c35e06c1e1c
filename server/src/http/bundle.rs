//! The site's files: wasm, scripts, styles, fonts and pictures.
//!
//! All are served under `/assets/RELEASE/`, where RELEASE is a hash of them all, so they can be
//! cached for good and no page mixes two releases. cargo-leptos's `hash-files` can't promise that:
//! it rewrites the main script's imports after naming it.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use axum::Router;
use axum::http::{HeaderValue, StatusCode, header};
use axum::middleware::map_response;
use axum::response::Response;
use axum::routing::any;
use sha2::{Digest, Sha256};
use tower_http::services::ServeDir;

const ESSENTIAL: [&str; 4] =
    ["pkg/parlour.js", "pkg/parlour.wasm", "pkg/parlour.css", "pkg/__wasm_split_manifest.json"];

pub struct Bundle {
    pub folder: PathBuf,
    /// `/assets/RELEASE`
    pub prefix: String,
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
        for file in ESSENTIAL {
            ensure!(
                folder.join(file).is_file(),
                "the site bundle in {} is missing {file}, so run `make package` or name the bundle with --site-dir",
                folder.display()
            );
        }
        let mut hash = Sha256::new();
        hash_folder(&folder, &mut hash)
            .with_context(|| format!("can't read the site bundle in {}", folder.display()))?;
        Ok(Self { prefix: format!("/assets/{}", short_hex(&hash.finalize())), folder })
    }

    pub fn routes(&self) -> Router {
        let files = ServeDir::new(&self.folder)
            .precompressed_br()
            .precompressed_gzip()
            .append_index_html_on_directories(false);
        Router::new()
            .nest_service(&self.prefix, files)
            .route("/assets/{*other_release}", any(StatusCode::NOT_FOUND))
            .layer(map_response(cache_for_good))
    }
}

pub fn short_hex(hash: &[u8]) -> String {
    hash[..8].iter().map(|byte| format!("{byte:02x}")).collect()
}

fn hash_folder(folder: &Path, hash: &mut Sha256) -> std::io::Result<()> {
    let mut paths =
        std::fs::read_dir(folder)?.map(|entry| Ok(entry?.path())).collect::<std::io::Result<Vec<_>>>()?;
    paths.sort();
    for path in paths {
        hash.update(path.file_name().unwrap_or_default().as_encoded_bytes());
        if path.is_dir() {
            hash_folder(&path, hash)?;
        } else {
            hash.update(std::fs::read(path)?);
        }
    }
    Ok(())
}

async fn cache_for_good(mut response: Response) -> Response {
    let is_found = response.status().is_success() || response.status() == StatusCode::NOT_MODIFIED;
    let caching = if is_found { "public, max-age=31536000, immutable" } else { "no-store" };
    response.headers_mut().insert(header::CACHE_CONTROL, HeaderValue::from_static(caching));
    response.headers_mut().insert(header::VARY, HeaderValue::from_static("accept-encoding"));
    response
}

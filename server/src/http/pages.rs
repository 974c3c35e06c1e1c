//! Server rendering. A page that is the same for everyone is rendered and compressed once, at
//! start-up.

use std::collections::{BTreeSet, HashMap};
use std::sync::Arc;

use anyhow::Result;
use app::feedback::Returned;
use app::site::Site;
use axum::body::{Body, Bytes, to_bytes};
use axum::extract::{Request, State};
use axum::http::{HeaderMap, HeaderValue, StatusCode, Uri, header};
use axum::response::{Html, IntoResponse, Redirect, Response};
use leptos::config::LeptosOptions;
use leptos::nonce::Nonce;
use leptos::prelude::provide_context;
use sha2::{Digest, Sha256};
use tower::{ServiceBuilder, ServiceExt};
use tower_http::CompressionLevel;
use tower_http::compression::CompressionLayer;

use super::bundle::{Bundle, short_hex};

/// The one page that shows part of its query.
const CONFIRMATION: &str = "/feedback/sent";
/// Most wanted first.
const ENCODINGS: [&str; 2] = ["br", "gzip"];

pub struct Pages {
    renderer: Renderer,
    by_path: HashMap<String, Page>,
    not_found: Page,
}

impl Pages {
    pub async fn render(bundle: &Bundle, site: Site) -> Result<Self> {
        let options = LeptosOptions::builder()
            .output_name("parlour")
            .site_root(bundle.folder.to_string_lossy())
            .build();
        let renderer = Renderer { options, assets: bundle.prefix.clone(), site };
        let mut by_path = HashMap::new();
        for route in leptos_axum::generate_route_list(app::App) {
            by_path
                .insert(route.path().to_owned(), Page::new(renderer.html(route.path(), None).await?).await?);
        }
        let not_found = Page::new(renderer.html("/404", None).await?).await?;
        Ok(Self { renderer, by_path, not_found })
    }

    /// From pages that no visitor had a hand in, so these are the only scripts to allow.
    pub fn inline_scripts(&self) -> BTreeSet<&str> {
        let pages = self.by_path.values().chain([&self.not_found]);
        let html = pages.filter_map(|page| str::from_utf8(&page.plain).ok());
        let elements = html.flat_map(|html| html.split("<script").skip(1));
        elements.filter_map(|rest| Some(rest.split_once('>')?.1.split_once("</script>")?.0)).collect()
    }

    /// The form with what a browser without JavaScript sent, and why it was refused.
    pub async fn refused_form(&self, returned: Returned) -> Response {
        uncached(self.renderer.html("/feedback", Some(returned)).await)
    }
}

pub async fn show(State(pages): State<Arc<Pages>>, uri: Uri, headers: HeaderMap) -> Response {
    let path = uri.path();
    let query = uri.query().map(|query| format!("?{query}")).unwrap_or_default();
    if path == CONFIRMATION {
        return uncached(pages.renderer.html(&format!("{path}{query}"), None).await);
    }
    if let Some(page) = pages.by_path.get(path) {
        return page.respond(StatusCode::OK, &headers);
    }
    let tidied = path.trim_end_matches('/').to_ascii_lowercase();
    if pages.by_path.contains_key(&tidied) {
        Redirect::permanent(&(tidied + &query)).into_response()
    } else if path.rsplit('/').next().is_some_and(|name| name.contains('.')) {
        (StatusCode::NOT_FOUND, "Not found\n").into_response()
    } else {
        pages.not_found.respond(StatusCode::NOT_FOUND, &headers)
    }
}

fn uncached(html: Result<Bytes>) -> Response {
    match html {
        Ok(html) => ([(header::CACHE_CONTROL, "no-store")], Html(html)).into_response(),
        Err(error) => {
            tracing::error!(%error, "can't render a page");
            StatusCode::INTERNAL_SERVER_ERROR.into_response()
        }
    }
}

#[derive(Clone)]
struct Renderer {
    options: LeptosOptions,
    assets: String,
    site: Site,
}

impl Renderer {
    async fn html(&self, address: &str, returned: Option<Returned>) -> Result<Bytes> {
        let Self { options, assets, site } = self.clone();
        // A returned form answers a POST, at an address that the browser's router doesn't know.
        let hydrated = returned.is_none();
        let context = move || {
            // Scripts are allowed by hash. A random nonce would only make every render differ.
            provide_context(Nonce::from_value(""));
            provide_context(site.clone());
            if let Some(returned) = returned.clone() {
                provide_context(returned);
            }
        };
        let shell = move || app::shell::shell(options.clone(), assets.clone(), hydrated);
        let response = leptos_axum::render_app_async_with_context(context, shell)(
            Request::get(address).body(Body::empty())?,
        );
        // In a task of its own, because a render that is dropped halfway never cleans up.
        Ok(tokio::spawn(async { to_bytes(response.await.into_body(), usize::MAX).await }).await??)
    }
}

struct Page {
    plain: Bytes,
    /// One for each of [`ENCODINGS`].
    compressed: Vec<Bytes>,
    etag: HeaderValue,
}

impl Page {
    async fn new(plain: Bytes) -> Result<Self> {
        let mut compressed = Vec::new();
        for encoding in ENCODINGS {
            let html = plain.clone();
            let compressor = ServiceBuilder::new()
                .layer(CompressionLayer::new().quality(CompressionLevel::Best))
                .service(axum::routing::get::<_, _, ()>(Html(html)));
            let request = Request::get("/").header(header::ACCEPT_ENCODING, encoding).body(Body::empty())?;
            compressed
                .push(to_bytes(Body::new(compressor.oneshot(request).await?.into_body()), usize::MAX).await?);
        }
        let etag = format!("W/\"{}\"", short_hex(&Sha256::digest(&plain))).try_into()?;
        Ok(Self { plain, compressed, etag })
    }

    fn respond(&self, status: StatusCode, request: &HeaderMap) -> Response {
        let caching = [
            (header::CACHE_CONTROL, HeaderValue::from_static("no-cache")),
            (header::VARY, HeaderValue::from_static("accept-encoding")),
            (header::ETAG, self.etag.clone()),
        ];
        if status == StatusCode::OK && request.get(header::IF_NONE_MATCH) == Some(&self.etag) {
            return (StatusCode::NOT_MODIFIED, caching).into_response();
        }
        let accepted =
            request.get(header::ACCEPT_ENCODING).and_then(|value| value.to_str().ok()).unwrap_or("");
        match ENCODINGS.into_iter().zip(&self.compressed).find(|(encoding, _)| accepts(accepted, encoding)) {
            Some((encoding, body)) => {
                (status, caching, [(header::CONTENT_ENCODING, encoding)], Html(body.clone())).into_response()
            }
            None => (status, caching, Html(self.plain.clone())).into_response(),
        }
    }
}

fn accepts(accept_encoding: &str, encoding: &str) -> bool {
    accept_encoding.split(',').any(|offer| {
        let (name, weight) = offer.split_once(';').unwrap_or((offer, ""));
        name.trim().eq_ignore_ascii_case(encoding)
            && weight.trim().trim_start_matches("q=").parse() != Ok(0.0)
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_encoding_is_accepted_unless_its_weight_is_zero() {
        assert!(["br", "gzip, BR", "br;q=0.5, gzip"].iter().all(|header| accepts(header, "br")));
        assert!(
            ["", "gzip", "br;q=0", "br; q=0.0, gzip", "brotli"].iter().all(|header| !accepts(header, "br"))
        );
    }
}

//! Server rendering. A page that is the same for everyone is rendered and compressed once, at
//! start-up.

use std::collections::{BTreeSet, HashMap};
use std::sync::Arc;

use anyhow::Result;
use app::feedback::Returned;
use app::site::Site;
use axum::body::{Body, Bytes, to_bytes};
use axum::extract::{Request, State};
use axum::http::{HeaderMap, StatusCode, Uri, header};
use axum::response::{Html, IntoResponse, Redirect, Response};
use leptos::config::LeptosOptions;
use leptos::nonce::Nonce;
use leptos::prelude::provide_context;
use tower::{ServiceBuilder, ServiceExt};
use tower_http::CompressionLevel;
use tower_http::compression::CompressionLayer;

use super::Bundle;
use super::resource::{ENCODINGS, Resource, missing};

/// The one page that shows part of its query.
const CONFIRMATION: &str = "/feedback/sent";

pub struct Pages {
    renderer: Renderer,
    by_path: HashMap<String, Resource>,
    not_found: Resource,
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
            by_path.insert(route.path().to_owned(), page(renderer.html(route.path(), None).await?).await?);
        }
        let not_found = page(renderer.html("/404", None).await?).await?;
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
        missing()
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

async fn page(html: Bytes) -> Result<Resource> {
    let mut compressed = Vec::new();
    for (encoding, _) in ENCODINGS {
        let compressor = ServiceBuilder::new()
            .layer(CompressionLayer::new().quality(CompressionLevel::Best))
            .service(axum::routing::get::<_, _, ()>(Html(html.clone())));
        let request = Request::get("/").header(header::ACCEPT_ENCODING, encoding).body(Body::empty())?;
        let body = Body::new(compressor.oneshot(request).await?.into_body());
        compressed.push((encoding, to_bytes(body, usize::MAX).await?));
    }
    Ok(Resource::new(html, compressed, "text/html; charset=utf-8", "no-cache"))
}

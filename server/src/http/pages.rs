//! Everything that answers a GET. What is the same for everyone is rendered once: English at start-up, and
//! another language when it is first asked for.

use std::collections::{BTreeSet, HashMap};
use std::sync::Arc;

use app::Language;
use app::feedback::{Accepted, Returned};
use app::site::Site;
use axum::extract::{Request, State};
use axum::http::request::Parts;
use axum::http::{HeaderMap, StatusCode, header};
use axum::response::{Html, IntoResponse, Redirect, Response};
use leptos::prelude::provide_context;
use percent_encoding::percent_decode_str;
use tokio::sync::OnceCell;

use super::edition::Edition;
use super::renderer::Renderer;
use super::resource::{Resource, missing};
use super::{Bundle, offline};

/// The one page that shows part of its query.
const CONFIRMATION: &str = "/feedback/sent";
const ROOMS: &str = "/room";

pub struct Pages {
    renderer: Renderer,
    scripts: Vec<String>,
    /// Of every page, without a prefix.
    paths: Vec<String>,
    /// By their addresses. They belong to no language's pages.
    files: HashMap<String, Resource>,
    /// The path of an edition's `all_pages`.
    all_pages: String,
    english: Edition,
    translations: HashMap<Language, OnceCell<Edition>>,
}

impl Pages {
    pub async fn render(bundle: &Bundle, site: Site, has_rooms: bool) -> Self {
        let renderer = Renderer::new(bundle, site, has_rooms);
        let paths = app::routes::paths().filter(|path| has_rooms || !path.starts_with(ROOMS));
        let paths: Vec<_> = paths.map(String::from).collect();
        let english = Edition::render(&renderer, Language::ENGLISH, &paths).await;
        let files: Vec<_> = bundle.resources().collect();
        let all_pages = offline::path_of_pages(bundle, &english.all_pages);
        let worker = offline::worker(bundle, &files, &all_pages);
        let translations = Language::all().skip(1).map(|language| (language, OnceCell::new())).collect();
        Self {
            scripts: renderer.scripts().await,
            renderer,
            paths,
            files: files.into_iter().chain([worker]).collect(),
            all_pages,
            english,
            translations,
        }
    }

    async fn edition(&self, language: Language) -> &Edition {
        match self.translations.get(&language) {
            Some(cell) => cell.get_or_init(|| Edition::render(&self.renderer, language, &self.paths)).await,
            None => &self.english,
        }
    }

    async fn find(&self, address: &str) -> Option<&Resource> {
        let (language, path) = Language::split(address);
        let edition = self.edition(language).await;
        let all_pages = (path == self.all_pages).then_some(&edition.all_pages);
        self.files.get(address).or(all_pages).or_else(|| edition.get(page_of(path)))
    }

    /// Every page has the same.
    pub fn inline_scripts(&self) -> BTreeSet<&str> {
        self.scripts.iter().map(String::as_str).collect()
    }

    pub fn inline_styles(&self) -> BTreeSet<&str> {
        self.renderer.styles().collect()
    }

    /// The form with what a browser without JavaScript sent, and why it was refused. It answers a
    /// POST, at an address that the browser's router doesn't know, so it isn't hydrated.
    pub async fn refused_form(&self, language: Language, request: Parts, returned: Returned) -> Response {
        let context = move || provide_context(returned.clone());
        uncached(self.renderer.without_scripts(language, "/feedback", request, context).await)
    }
}

pub async fn show(State(pages): State<Arc<Pages>>, request: Request) -> Response {
    let (request, _) = request.into_parts();
    let (path, query) = (request.uri.path(), request.uri.query());
    let (language, bare) = Language::split(path);
    if bare == CONFIRMATION {
        let parameters: Vec<_> =
            url::form_urlencoded::parse(query.unwrap_or("").as_bytes()).into_owned().collect();
        if let Some(accepted) = Accepted::from_query(&parameters) {
            let context = move || provide_context(accepted.clone());
            return uncached(pages.renderer.with_scripts(language, CONFIRMATION, request, context).await);
        }
    }
    if let Some(page) = pages.find(path).await {
        return page.respond(StatusCode::OK, &request.headers);
    }
    let tidied = tidy(path);
    let is_file =
        bare.starts_with("/assets/") || path.rsplit('/').next().is_some_and(|name| name.contains('.'));
    if pages.find(&tidied).await.is_some() {
        Redirect::permanent(&(tidied + &query.map(|query| format!("?{query}")).unwrap_or_default()))
            .into_response()
    } else if is_file && !wants_page(&request.headers) {
        missing()
    } else {
        pages.edition(language).await.not_found.respond(StatusCode::NOT_FOUND, &request.headers)
    }
}

/// All rooms have one page and one screen, which read their code in the browser.
fn page_of(path: &str) -> &str {
    let Some(rest) = path.strip_prefix(ROOMS).and_then(|rest| rest.strip_prefix('/')) else { return path };
    match rest.split('/').collect::<Vec<_>>()[..] {
        [code] if !code.is_empty() => "/room/:code",
        [code, "screen"] if !code.is_empty() => "/room/:code/screen",
        _ => path,
    }
}

/// Whether a browser is going to show the answer, and not hand it to a script or a page.
pub fn wants_page(headers: &HeaderMap) -> bool {
    let accept = headers.get(header::ACCEPT).and_then(|value| value.to_str().ok());
    accept.is_some_and(|kinds| kinds.to_ascii_lowercase().contains("text/html"))
}

/// Without capitals, without the marks that a link picks up from the sentence around it, and without the prefix that
/// one would guess for English.
fn tidy(path: &str) -> String {
    let decoded = percent_decode_str(path).decode_utf8_lossy();
    let path = decoded.trim_end_matches(|symbol: char| !symbol.is_alphanumeric()).to_ascii_lowercase();
    match path.strip_prefix("/en").filter(|rest| rest.is_empty() || rest.starts_with('/')).unwrap_or(&path) {
        "" => "/".into(),
        path => path.into(),
    }
}

fn uncached(html: String) -> Response {
    ([(header::CACHE_CONTROL, "no-store")], Html(html)).into_response()
}

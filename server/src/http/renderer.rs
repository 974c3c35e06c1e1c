//! Renders the app's routes with `leptos_axum`.

use std::collections::HashMap;
use std::sync::Arc;

use app::Language;
use app::shell::{INLINE_SCRIPTS, Packed, Shell};
use app::site::{NoRooms, Site};
use axum::body::{Body, to_bytes};
use axum::http::Request;
use axum::http::request::Parts;
use leptos::nonce::Nonce;
use leptos::prelude::provide_context;
use leptos_axum::render_app_async_with_context;
use leptos_router::location::RequestUrl;

use super::Bundle;

/// Gives a page what it shows of one request.
pub trait Context: Fn() + Clone + Send + Sync + 'static {}

impl<F: Fn() + Clone + Send + Sync + 'static> Context for F {}

pub struct Renderer {
    shell: Arc<Shell>,
    scripts: Arc<[String]>,
    has_rooms: bool,
    is_packed: bool,
}

impl Renderer {
    pub fn new(bundle: &Bundle, site: Site, has_rooms: bool) -> Self {
        let styles = if super::bundle::is_developing() {
            HashMap::new()
        } else {
            bundle.styles().into_iter().collect()
        };
        let shell = Shell { site, assets: bundle.prefix.clone(), styles, chunks: bundle.chunks.clone() };
        Self {
            shell: Arc::new(shell),
            scripts: INLINE_SCRIPTS.iter().map(|file| bundle.text(file)).collect(),
            has_rooms,
            is_packed: bundle.is_packed(),
        }
    }

    pub fn styles(&self) -> impl Iterator<Item = &str> {
        self.shell.styles.values().map(String::as_str)
    }

    /// A page that no request has a hand in, and so can be cached.
    pub async fn for_everyone(&self, language: Language, path: &str) -> String {
        self.with_scripts(language, path, Request::new(()).into_parts().0, || ()).await
    }

    pub async fn with_scripts(
        &self,
        language: Language,
        path: &str,
        request: Parts,
        context: impl Context,
    ) -> String {
        self.render(language, path, request, context, self.scripts.clone()).await
    }

    pub async fn without_scripts(
        &self,
        language: Language,
        path: &str,
        request: Parts,
        context: impl Context,
    ) -> String {
        self.render(language, path, request, context, Arc::default()).await
    }

    async fn render(
        &self,
        language: Language,
        path: &str,
        request: Parts,
        context: impl Context,
        scripts: Arc<[String]>,
    ) -> String {
        let (shell, url, path) =
            (self.shell.clone(), RequestUrl::new(&language.address(path)), path.to_owned());
        let Self { has_rooms, is_packed, .. } = *self;
        let context = move || {
            if !has_rooms {
                provide_context(NoRooms);
            }
            if is_packed {
                provide_context(Packed);
            }
            provide_context(language);
            provide_context(url.clone());
            // Scripts are allowed by hash. A random nonce would only make every render differ.
            provide_context(Nonce::from_value(""));
            context();
        };
        let handler = render_app_async_with_context(context, move || shell.document(&path, &scripts));
        let response = handler(Request::from_parts(request, Body::empty()));
        // In a task of its own, because a render that is dropped halfway never cleans up.
        let html = tokio::spawn(async { to_bytes(response.await.into_body(), usize::MAX).await });
        let html = html.await.expect("a page renders").expect("a page is rendered in memory");
        String::from_utf8_lossy(&html).into()
    }
}

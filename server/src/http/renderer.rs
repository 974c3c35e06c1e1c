//! Renders the app's routes with `leptos_axum`.

use std::sync::Arc;

use app::Language;
use app::shell::{INLINE_SCRIPTS, Shell};
use app::site::{NoRooms, Site};
use axum::body::{Body, to_bytes};
use axum::http::Request;
use axum::http::request::Parts;
use futures::StreamExt;
use hydration_context::{SharedContext, SsrSharedContext};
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
    scripts: Arc<[String; 2]>,
    has_rooms: bool,
}

impl Renderer {
    pub fn new(bundle: &Bundle, site: Site, has_rooms: bool) -> Self {
        // This fails only if Leptos has its executor already.
        _ = any_spawner::Executor::init_tokio();
        let shell = Shell {
            site,
            assets: bundle.prefix.clone(),
            styles: bundle.styles(),
            modules: bundle.paths_in("pkg/", ".js").cloned().collect(),
            packs: bundle.packs.steps.clone(),
        };
        let scripts = INLINE_SCRIPTS.map(|files| files.iter().map(|file| bundle.text(file)).collect());
        Self { shell: Arc::new(shell), scripts: Arc::new(scripts), has_rooms }
    }

    /// The shell's, and those with which Leptos ends a page that has no data to hand over.
    pub async fn scripts(&self) -> Vec<String> {
        let closing = SsrSharedContext::new().pending_data().expect("a server's context has some");
        self.scripts.iter().cloned().chain(closing.collect::<Vec<_>>().await).collect()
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
        self.render(language, path, request, context, Some(self.scripts.clone())).await
    }

    pub async fn without_scripts(
        &self,
        language: Language,
        path: &str,
        request: Parts,
        context: impl Context,
    ) -> String {
        self.render(language, path, request, context, None).await
    }

    async fn render(
        &self,
        language: Language,
        path: &str,
        request: Parts,
        context: impl Context,
        scripts: Option<Arc<[String; 2]>>,
    ) -> String {
        let (shell, url, path) =
            (self.shell.clone(), RequestUrl::new(&language.address(path)), path.to_owned());
        let has_rooms = self.has_rooms;
        let context = move || {
            if !has_rooms {
                provide_context(NoRooms);
            }
            provide_context(language);
            provide_context(url.clone());
            // Scripts are allowed by hash. A random nonce would only make every render differ.
            provide_context(Nonce::from_value(""));
            context();
        };
        let handler =
            render_app_async_with_context(context, move || shell.document(&path, scripts.as_deref()));
        let response = handler(Request::from_parts(request, Body::empty()));
        // In a task of its own, because a render that is dropped halfway never cleans up.
        let html = tokio::spawn(async { to_bytes(response.await.into_body(), usize::MAX).await });
        let html = html.await.expect("a page renders").expect("a page is rendered in memory");
        String::from_utf8_lossy(&html).into()
    }
}

//! The document around every page.

use std::collections::HashMap;

use games::each_game;
use leptos::prelude::*;
use leptos_meta::MetaTags;

use crate::catalogue::t;
use crate::chunks::{CORE, Chunk};
use crate::outside::outside;
use crate::site::{META_NAME, NO_ROOMS, Site, has_rooms};
use crate::stored::Storable;
use crate::{App, Language, catalogue, manifest, routes};

/// The site's files that each page carries inline, in their order. The first is a script of its own, since a browser
/// that it turns away can't parse the rest.
pub const INLINE_SCRIPTS: [&[&str]; 2] = [
    &["inline/browser_floor.js"],
    &[
        "inline/language.js",
        "inline/composing.js",
        "inline/files.js",
        "inline/boot.js",
        "inline/afresh.js",
        "inline/translators.js",
        "inline/stray_input.js",
    ],
];

/// The catalogue's files, which belong among the release's: each one's path and text.
pub fn catalogue_files() -> impl Iterator<Item = (String, &'static str)> {
    Language::all().flat_map(catalogue::files)
}

/// The folder of the site's `fonts/` that a language needs besides the common ones.
pub fn font_folder(language: Language) -> &'static str {
    language.speak(|| t!(server::fonts))
}

/// What all of a release's pages are rendered with.
pub struct Shell {
    pub site: Site,
    /// The path under which this release's files are served.
    pub assets: String,
    /// Each part's sheet. Inline, so that the first paint waits for nothing. A site that isn't packaged has none: it
    /// links to one sheet for all, which `make dev` can reload, and caches nothing for offline play.
    pub styles: HashMap<String, String>,
    /// The JavaScript files that the wasm needs.
    pub modules: Vec<String>,
    /// The packs that together hold all the lazy wasm, if the site has any.
    pub packs: Vec<String>,
}

fn chunk_at(path: &str) -> &'static Chunk {
    routes::chunk_at(path).unwrap_or(&CORE)
}

impl Shell {
    /// The document for the route at `path`, in the context's [`Language`], for `leptos_axum` to render. `scripts` are the two
    /// of [`INLINE_SCRIPTS`], or none for a page that stays plain HTML.
    pub fn document(&self, path: &str, scripts: Option<&[String; 2]>) -> impl IntoView + use<> {
        provide_context(self.site.clone());
        view! {
            <!DOCTYPE html>
            <html lang=Language::current().code() dir=t!(common::direction) data-fonts=t!(server::fonts)>
                <head>{self.about(path)} {self.looks(path)} {self.code(path, scripts)}</head>
                <body>
                    <App />
                    {outside(routes::public_path(path))}
                </body>
            </html>
        }
    }

    fn about(&self, path: &str) -> impl IntoView + use<> {
        let game = each_game!(G => G::LISTING.id).into_iter().find(|&id| path.split('/').nth(1) == Some(id));
        let origin = self.site.public_url.as_deref().unwrap_or_default();
        let picture = format!("{origin}/pictures/preview-{}.jpg", game.unwrap_or("parlour"));
        let site = serde_json::to_string(&self.site).expect("a site is plain data");
        let alternate = |hreflang, language: Language| {
            let href = origin.to_owned() + &language.address(routes::public_path(path));
            view! { <link rel="alternate" hreflang=hreflang href=href /> }
        };
        let alternates = Language::all().map(|language| alternate(language.code(), language)).collect_view();
        view! {
            <meta charset="utf-8" />
            <meta name="viewport" content="width=device-width, initial-scale=1, viewport-fit=cover" />
            <MetaTags />
            <meta name=META_NAME content=site />
            {(!has_rooms()).then(|| view! { <meta name=NO_ROOMS content="" /> })}
            {leptos::html::meta().attr("property", "og:image").content(picture)}
            <meta name="twitter:card" content="summary_large_image" />
            {alternates}
            {alternate("x-default", Language::ENGLISH)}
        }
    }

    fn looks(&self, path: &str) -> impl IntoView + use<> {
        let assets = &self.assets;
        let sheet = |name: &'static str| {
            self.styles
                .get(name)
                .cloned()
                .map(|styles| view! { <style data-sheet=name inner_html=styles></style> })
        };
        let live_styles = self.styles.is_empty().then(|| view! {
            <link id="leptos" rel="stylesheet" href=format!("{assets}/pkg/parlour.css") data-sheet="all" />
            <AutoReload options=LeptosOptions::builder().output_name("parlour").build() />
        });
        view! {
            <meta name="color-scheme" content="dark" />
            <meta name="theme-color" content="#1c1411" />
            <link rel="icon" href="/icon.svg" r#type="image/svg+xml" />
            <link rel="apple-touch-icon" href="/apple-touch-icon.png" />
            <link rel="manifest" href=Language::current().address(manifest::PATH) />
            // Half a page is laid out for nothing, and then jumps.
            <link rel="expect" href="#update" blocking="render" />
            {chunk_at(path).parts.iter().copied().filter_map(sheet).collect_view()}
            {live_styles}
        }
    }

    /// The inline scripts, and what `boot.js` fetches for this page. It stands in for `HydrationScripts`,
    /// whose preloads hold up the first paint, and are downloaded twice by Safari.
    fn code(&self, path: &str, scripts: Option<&[String; 2]>) -> Option<impl IntoView + use<>> {
        let ([browser_floor, others], chunk) = (scripts?, chunk_at(path));
        let words: Vec<_> =
            chunk.parts.iter().map(|part| catalogue::file_of(Language::current(), part)).collect();
        let preload = |file| view! { <link rel="modulepreload" href=format!("{}/{file}", self.assets) /> };
        Some(view! {
            <template id="preloads">{self.modules.iter().map(preload).collect_view()}</template>
            <script inner_html=browser_floor.clone()></script>
            <script
                data-assets=self.assets.clone()
                data-prefix=Language::current().prefix()
                data-chunk=chunk.name
                data-words=words.join(" ")
                data-packs=self.packs.join(" ")
                data-code-first=path.ends_with("/play")
                data-offline=!self.styles.is_empty()
                inner_html=others.clone()
            ></script>
        })
    }
}

//! The document around every page.

use std::collections::HashMap;

use any_spawner::Executor;
use futures::{StreamExt, stream};
use leptos::prelude::*;
use leptos_meta::{MetaTags, ServerMetaContext};
use leptos_router::location::RequestUrl;

use crate::catalogue::t;
use crate::outside::outside;
use crate::site::{META_NAME, NO_ROOMS, Site, has_rooms};
use crate::{App, Language, catalogue, manifest, routes};

macro_rules! inline_scripts {
    ($($file:literal),+) => {
        /// The site's files that each page carries inline, in their order. Packaging minifies them.
        pub const INLINE_SCRIPTS: &[&str] = &[$($file),+];
        const SCRIPT_SOURCES: &[&str] = &[$(include_str!(concat!("../../public/", $file))),+];
    };
}

inline_scripts!(
    "inline/browser_floor.js",
    "inline/language.js",
    "inline/composing.js",
    "inline/packs.js",
    "inline/boot.js",
    "inline/afresh.js",
    "inline/translators.js",
    "inline/stray_input.js"
);

/// The catalogue's files, which belong among the release's: each one's path and text.
pub fn catalogue_files() -> impl Iterator<Item = (String, &'static str)> {
    Language::all().flat_map(catalogue::files)
}

/// The folder of the site's `fonts/` that a language needs besides the common ones.
pub fn font_folder(language: Language) -> &'static str {
    language.speak(|| t!(server::fonts))
}

/// In the context of a page's render, when the site has a pack of each lazy chunk's files.
#[doc(hidden)]
#[derive(Clone, Copy)]
pub struct Packed;

/// What all of a release's pages are rendered with.
pub struct Shell {
    pub site: Site,
    /// The path under which this release's files are served.
    pub assets: String,
    /// By the name of their chunk, and every page's under the empty name. Inline, so that the first
    /// paint waits for nothing. None under `make dev`, which links to them so that they can be
    /// reloaded, and caches nothing for offline play.
    pub styles: HashMap<String, String>,
    /// The wasm files that each lazy chunk needs.
    pub chunks: HashMap<String, Vec<String>>,
}

impl Shell {
    /// The document for the route at `path`, in the context's [`Language`], for `leptos_axum` to render. `scripts` are the texts of
    /// [`INLINE_SCRIPTS`], or none for a page that stays plain HTML.
    pub fn document(&self, path: &str, scripts: &[String]) -> impl IntoView + use<> {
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

    /// `context` gives the page what it shows of one request. A page that isn't `hydrated` stays
    /// plain HTML.
    #[deprecated = "render `Shell::document` with `leptos_axum`"]
    pub async fn render(&self, path: &str, hydrated: bool, context: impl FnOnce()) -> String {
        // `leptos_meta` needs an executor. This fails only if there is one already.
        _ = Executor::init_futures_executor();
        let scripts: Vec<_> = SCRIPT_SOURCES.iter().filter(|_| hydrated).map(|&text| text.into()).collect();
        let (meta, head) = ServerMetaContext::new();
        let html = Owner::new().with(|| {
            provide_context(RequestUrl::new(path));
            provide_context(meta);
            context();
            self.document(path, &scripts).to_html()
        });
        head.inject_meta_context(stream::iter([html])).await.collect().await
    }

    fn about(&self, path: &str) -> impl IntoView + use<> {
        let game = routes::sheets_of(path).next().and_then(|sheet| sheet.strip_suffix("_game"));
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
            {sheet("")}
            {routes::sheets_of(path).filter_map(sheet).collect_view()}
            {live_styles}
        }
    }

    /// The inline scripts, and what `boot.js` fetches for this page. It stands in for `HydrationScripts`,
    /// whose preloads hold up the first paint, and are downloaded twice by Safari.
    fn code(&self, path: &str, scripts: &[String]) -> Option<impl IntoView + use<>> {
        let (browser_floor, others) = scripts.split_first()?;
        let assets = self.assets.clone();
        let chunk = routes::chunk_of(path);
        let chunks =
            self.chunks.iter().filter(|(name, _)| chunk.is_some_and(|chunk| name.starts_with(chunk)));
        let is_packed = use_context::<Packed>().is_some();
        let code = chunks.flat_map(|(chunk, files)| match is_packed {
            true => vec![format!("pkg/split_{chunk}.wasm.pack")],
            false => files.iter().map(|name| format!("pkg/{name}.wasm")).collect(),
        });
        let files: Vec<_> = code
            .chain(routes::words_of(path).map(|part| catalogue::file_of(Language::current(), part)))
            .collect();
        let script =
            |name: &str| view! { <link rel="modulepreload" href=format!("{assets}/pkg/{name}.js") /> };
        Some(view! {
            <template id="preloads">
                {script("parlour")}
                {script("__wasm_split.______________________")}
            </template>
            <script inner_html=browser_floor.clone()></script>
            <script
                data-assets=self.assets.clone()
                data-prefix=Language::current().prefix()
                data-files=files.join(" ")
                data-packed=is_packed
                data-code-first=path.ends_with("/play")
                data-offline=!self.styles.is_empty()
                inner_html=others.concat()
            ></script>
        })
    }
}

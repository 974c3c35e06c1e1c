//! Turns the table of routes in `lib.rs` into the router's. All pages but the hub load only when they are opened.
//!
//! A game's pages share one wasm chunk, so that a game that has begun can reach its end whatever
//! becomes of the connection. `Lazy` and `#[lazy_route]` would make a chunk for each page. The shell
//! knows a game's chunk by its name, `ID_game`.

use std::sync::Arc;

use leptos::prelude::*;
use leptos::tachys::view::iterators::StaticVec;
use leptos_router::{
    ChooseView, MatchInterface, MatchNestedRoutes, NestedRoute, PossibleRouteMatch, RouteDefs,
};

pub use crate::LAZY;
use crate::navigation::Navigation;
use crate::not_found::NotFound;
use crate::platform::assets;
use crate::{SHEETS, WORDS, catalogue, hub, lazy_page, patterns};

pub type PageView = fn() -> AnyView;
pub(crate) type Pattern = Arc<dyn PossibleRouteMatch + Send + Sync>;

/// Declares each lazy chunk, with the parts of the catalogue that it needs, its addresses and their pages.
///
/// A chunk that builds on others (`+ uno_game`) has their style sheets and all their code. Were it to share only some,
/// the splitter would cut theirs into twice as many files, at a cost to every first visit.
macro_rules! routes {
    ($($chunk:ident [$($words:ident),+] $(+ $base:ident)* { $($path:tt => $page:path,)+ })+) => {
        /// Each address but the hub's, with the name of its chunk.
        #[doc(hidden)]
        pub const LAZY: &[(&str, &str)] = &[$($(($path, stringify!($chunk)),)+)+];
        const WORDS: &[(&str, &str)] = &[$($((stringify!($chunk), stringify!($words)),)+)+];
        const SHEETS: &[(&str, &str)] =
            &[$($((stringify!($chunk), stringify!($base)),)* (stringify!($chunk), stringify!($chunk)),)+];

        mod pages {
            use super::*;
            $(
                pub fn $chunk(path: &str) -> Option<routes::PageView> {
                    match path {
                        $($path => Some(|| leptos::prelude::IntoAny::into_any($page())),)+
                        _ => None $(.or_else(|| $base(path)))*,
                    }
                }
            )+
        }

        $(
            #[leptos::lazy]
            fn $chunk(path: String) -> Option<routes::PageView> {
                pages::$chunk(&path)
            }
        )+

        fn patterns() -> Vec<(&'static str, routes::Pattern)> {
            use leptos_router::path;
            vec![("/", std::sync::Arc::new(path!("/"))), $($(($path, std::sync::Arc::new(path!($path))),)+)+]
        }

        async fn lazy_page(path: &str) -> Option<routes::PageView> {
            match path {
                $($($path)|+ => $chunk(path.to_owned()).await,)+
                _ => None,
            }
        }
    };
}
pub(crate) use routes as declare;

/// All routes have one type, so that the router's code is compiled once.
pub(crate) fn definitions() -> impl MatchNestedRoutes + Clone + Send + 'static {
    let routes = patterns().into_iter().map(|(path, pattern)| NestedRoute::new(pattern, LazyPage(path)));
    StaticVec::from(routes.collect::<Vec<_>>())
}

pub fn chunk_of(path: &str) -> Option<&'static str> {
    LAZY.iter().find(|route| route.0 == path).map(|route| route.1)
}

/// Where a link to the page at this path may lead. A room's code isn't known to its page.
#[cfg(feature = "ssr")]
pub(crate) fn public_path(path: &str) -> &str {
    chunk_of(path).map_or("/", |_| path.trim_end_matches("/:code"))
}

/// The parts of the catalogue that the page at this path needs.
pub(crate) fn words_of(path: &str) -> impl Iterator<Item = &'static str> + use<> {
    let chunk = chunk_of(path);
    WORDS.iter().filter(move |words| Some(words.0) == chunk).map(|words| words.1).chain([catalogue::COMMON])
}

/// Besides the one that every page has.
pub(crate) fn sheets_of(path: &str) -> impl Iterator<Item = &'static str> + use<> {
    let chunk = chunk_of(path);
    SHEETS.iter().filter(move |sheet| Some(sheet.0) == chunk).map(|sheet| sheet.1)
}

/// The page for a path as the table writes it, once its chunk has arrived.
pub async fn page(path: &str) -> PageView {
    match path {
        "/" => || hub::Hub().into_any(),
        path => lazy_page(path).await.unwrap_or(|| NotFound().into_any()),
    }
}

pub(crate) fn not_found() -> AnyView {
    Navigation::get().open(|| NotFound().into_any())
}

/// Fetches what the page at this path needs, after which the router shows it without waiting.
pub(crate) async fn preload(path: String) {
    match RouteDefs::new(definitions()).match_route(&path) {
        Some(found) => found.into_view_and_child().0.preload().await,
        None => LazyPage("/").preload().await,
    }
}

#[derive(Clone, Copy)]
struct LazyPage(&'static str);

impl LazyPage {
    async fn load(self) -> PageView {
        let sheets: Vec<_> = sheets_of(self.0)
            .filter(|_| cfg!(not(feature = "ssr")))
            .filter_map(assets::load_styles)
            .collect();
        let words: Vec<_> = words_of(self.0).map(catalogue::load).collect();
        let page = page(self.0).await;
        // As with a chunk, the panic has `boot.js` offer a reload.
        for sheet in sheets {
            assert!(sheet.await, "a style sheet didn't arrive");
        }
        for part in words {
            assert!(part.await, "a part of the catalogue didn't arrive");
        }
        page
    }
}

impl ChooseView for LazyPage {
    async fn choose(self) -> AnyView {
        let page = self.load().await;
        Navigation::get().open(page)
    }

    async fn preload(&self) {
        self.load().await;
    }
}

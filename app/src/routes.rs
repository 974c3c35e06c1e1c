//! Which page each address shows. Games and the feedback form load only when they are opened.

use leptos::prelude::*;
use leptos_router::components::{FlatRoutes, Route, Router};
use leptos_router::{Lazy, LazyRoute, path};

use crate::{feedback, hub::Hub, match_me, not_found::NotFound, simon, ui, uno};

/// Declares routes that share one wasm chunk. A game's pages arrive together, so that a game that
/// has begun can reach its end whatever becomes of the connection.
macro_rules! lazy_pages {
    ($chunk:ident, $pages:ident { $($name:ident => $page:path),+ $(,)? }) => {
        #[allow(clippy::enum_variant_names)]
        enum $pages {
            $($name),+
        }

        #[lazy]
        fn $chunk(page: $pages) -> AnyView {
            match page {
                $($pages::$name => untrack($page).into_any()),+
            }
        }

        $(
            struct $name;

            impl LazyRoute for $name {
                fn data() -> Self {
                    Self
                }

                async fn view(_this: Self) -> AnyView {
                    $chunk($pages::$name).await
                }
            }
        )+
    };
}

lazy_pages!(match_chunk, MatchPages {
    MatchStart => match_me::StartPage,
    MatchRules => match_me::RulesPage,
    MatchPlay => match_me::PlayPage,
    MatchOver => match_me::OverPage,
});
lazy_pages!(simon_chunk, SimonPages {
    SimonStart => simon::StartPage,
    SimonRules => simon::RulesPage,
    SimonPlay => simon::PlayPage,
});
lazy_pages!(uno_chunk, UnoPages {
    UnoStart => uno::StartPage,
    UnoRules => uno::RulesPage,
    UnoPlay => uno::PlayPage,
});
lazy_pages!(feedback_chunk, FeedbackPages {
    FeedbackForm => feedback::FormPage,
    FeedbackSent => feedback::SentPage,
});

#[component]
pub fn App() -> impl IntoView {
    leptos_meta::provide_meta_context();
    ui::provide_contexts();
    view! {
        <Router>
            <FlatRoutes fallback=NotFound>
                <Route path=path!("/") view=Hub />
                <Route path=path!("/match") view={Lazy::<MatchStart>::new()} />
                <Route path=path!("/match/rules") view={Lazy::<MatchRules>::new()} />
                <Route path=path!("/match/play") view={Lazy::<MatchPlay>::new()} />
                <Route path=path!("/match/over") view={Lazy::<MatchOver>::new()} />
                <Route path=path!("/simon") view={Lazy::<SimonStart>::new()} />
                <Route path=path!("/simon/rules") view={Lazy::<SimonRules>::new()} />
                <Route path=path!("/simon/play") view={Lazy::<SimonPlay>::new()} />
                <Route path=path!("/uno") view={Lazy::<UnoStart>::new()} />
                <Route path=path!("/uno/rules") view={Lazy::<UnoRules>::new()} />
                <Route path=path!("/uno/play") view={Lazy::<UnoPlay>::new()} />
                <Route path=path!("/feedback") view={Lazy::<FeedbackForm>::new()} />
                <Route path=path!("/feedback/sent") view={Lazy::<FeedbackSent>::new()} />
            </FlatRoutes>
        </Router>
        <ui::LiveRegion />
        <ui::Notices />
    }
}

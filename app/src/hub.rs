//! The front page: a tile for each game.

use icondata_bs::BsPlayFill;
use leptos::prelude::*;

use crate::driver::{Listing, use_has_save};
use crate::ui::{Icon, Page};
use crate::{match_me, simon, uno};

#[component]
pub fn Hub() -> impl IntoView {
    view! {
        <Page
            title="Games for a spare minute"
            description="Free games for all ages, with no sign-up and no adverts. Play by touch, mouse or keyboard."
            class="hub"
        >
            <header>
                <h1>"Parlour"</h1>
                <p>"Pull up a chair and pick a game."</p>
            </header>
            <ul class="tiles">
                <Tile game=&match_me::LISTING />
                <Tile game=&simon::LISTING />
                <Tile game=&uno::LISTING />
            </ul>
        </Page>
    }
}

#[component]
fn Tile(game: &'static Listing) -> impl IntoView {
    let has_save = use_has_save(game);
    let verb = move || if has_save.get() { "Continue" } else { "Play" };
    view! {
        <li class="tile" data-game=game.id>
            <div class="tile-art" aria-hidden="true" inner_html=game.art></div>
            <div class="tile-text">
                <h2>{game.name}</h2>
                <p>{game.tagline}</p>
                <div class="tile-actions">
                    <a
                        class="button primary tile-play"
                        href=game.path("/play")
                        aria-label=move || format!("{} {}", verb(), game.name)
                    >
                        <Icon icon=BsPlayFill />
                        {verb}
                    </a>
                    <a class="link tile-options" href=game.path("") aria-label=format!("Options for {}", game.name)>
                        "Options"
                    </a>
                </div>
            </div>
        </li>
    }
}

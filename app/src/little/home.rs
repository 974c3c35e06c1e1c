//! Three pictures to choose from, and the stickers.

use games::each_game;
use icondata_bs::BsXLg;

use super::stickers::sticker;
use super::together;
use super::touch::SmallHands;
use crate::catalogue::t;
use crate::prelude::*;
use crate::stored::Listing;
use crate::stored::Storable;
use crate::ui::{Icon, Page, markup};

#[component]
pub fn HomePage() -> impl IntoView {
    let door = |game: &'static Listing| {
        view! { <a class="door" data-game=game.id href=local(&format!("/little/{}", game.id)) aria-label=game.name() {..markup(game.art)}></a> }
    };
    let some_stickers = [0, 6, 5].map(sticker).into_iter().reduce(std::ops::Add::add).unwrap_or_default();
    view! {
        <Page title=t!(common::little_ones) description=t!(little::description) class="little" footer=false>
            <SmallHands>
                <header>
                    <h1>{t!(common::little_ones)}</h1>
                    // Across from where every other page has its way here, which a child taps more than once.
                    <a class="button round" href=local("/") aria-label=t!(common::all_games)><Icon icon=BsXLg /></a>
                </header>
                <nav class="doors" aria-label=t!(little::games)>
                    {each_game!(G => G::LISTING).map(door)}
                    <a class="door album" href=local("/little/stickers") aria-label=t!(little::stickers) {..markup(some_stickers)}></a>
                </nav>
                {together::switch()}
            </SmallHands>
        </Page>
    }
}

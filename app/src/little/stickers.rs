//! The page of stickers.

use super::home_link::home_link;
use super::touch::SmallHands;
use crate::catalogue::t;
use crate::match_me::animals::ANIMALS;
use crate::match_me::picture::Picture;
use crate::platform::speech;
use crate::prelude::*;
use crate::stored::STICKERS;
use crate::ui::{Markup, Page, markup, on_mount, on_storage_change};

/// The latest, of any more.
const MOST_SHOWN: u32 = 360;
const BACKINGS: [&str; 5] = ["sun", "sky", "mint", "rose", "lilac"];

/// Stickers are numbered from 0, in the order in which they are won.
pub fn animal(number: u32) -> &'static Picture {
    &ANIMALS[number as usize % ANIMALS.len()]
}

pub fn sticker(number: u32) -> Markup {
    let backing = BACKINGS[number as usize % BACKINGS.len()];
    Markup::fill(r#"<span class="sticker {}">{}</span>"#, &[backing.into(), animal(number).svg()])
}

#[component]
pub fn StickersPage() -> impl IntoView {
    let count = RwSignal::new(0);
    on_storage_change(move || count.set(STICKERS.read().unwrap_or_default().count()));
    on_mount(speech::prepare);
    let won = |number| {
        let name = animal(number).name();
        view! { <li><button type="button" aria-label=name on:click=move |_| speech::say(name) {..markup(sticker(number))}></button></li> }
    };
    let page = move || {
        let count = count.get();
        let places = (count..count.saturating_add(3).max(6))
            .map(|_| view! { <li class="to-win" aria-hidden="true"></li> });
        (count.saturating_sub(MOST_SHOWN)..count).map(won).chain(places).collect_view()
    };
    view! {
        <Page title=t!(little::stickers) description=t!(little::stickers_description) class="little" footer=false>
            <SmallHands>
                <header>{home_link()} <h1>{t!(little::stickers)}</h1></header>
                <ul class="stickers" aria-label=move || t!(little::sticker_count, count = count.get())>{page}</ul>
            </SmallHands>
        </Page>
    }
}

//! A deck's cards on sheets, to be cut out.

use games::deck::Pair;
use icondata_bs::BsPrinterFill;

use super::face::{name, small_card};
use super::opening::{Opened, title_of, with_deck};
use crate::catalogue::t;
use crate::platform::paint::after_paint;
use crate::platform::{address, device};
use crate::prelude::*;
use crate::ui::{BackLink, Icon, Page, on_mount};

/// As many as fit on both A4 and Letter.
const PAIRS_ON_A_SHEET: usize = 10;

pub fn page() -> AnyView {
    with_deck(t!(decks::print_title), t!(decks::print_description), sheets)
}

fn sheets(Opened { deck, .. }: Opened) -> AnyView {
    // Once, and not again after a reload or Back.
    on_mount(|| {
        if address::mark().is_none() {
            address::set_mark(1);
            after_paint(device::print);
        }
    });
    let sheet = |pairs: &[Pair]| {
        let cards = pairs.iter().flat_map(|pair| pair.iter().zip(&deck.languages));
        let cards: Vec<_> = cards.map(|(side, language)| view! { <div role="img" aria-label=name(side)>{small_card(side, language)}</div> }).collect();
        view! { <div class="sheet" data-testid="sheet">{cards}</div> }
    };
    let sheets: Vec<_> = deck.pairs.chunks(PAIRS_ON_A_SHEET).map(sheet).collect();
    let (title, hint) = (title_of(&deck), t!(decks::print_hint, count = sheets.len()));
    view! {
        <Page title=t!(decks::print_title) description=t!(decks::print_description) class="match decks printing">
            <header>
                <BackLink label=t!(common::decks) href="/decks" />
                <h1 dir="auto" translate="no">{title}</h1>
                <p class="hint">{hint}</p>
                <button type="button" class="button primary" on:click=|_| device::print()><Icon icon=BsPrinterFill />{t!(decks::print)}</button>
            </header>
            {sheets}
        </Page>
    }
}

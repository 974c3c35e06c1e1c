//! What is on one side of a pair.

use games::deck::Side;

use super::fit;
use crate::match_me::symbols;
use crate::prelude::*;
use crate::stored::decks::photos;
use crate::ui::markup;

pub fn name(side: &Side) -> String {
    match side {
        Side::Picture(set, symbol) => symbols::picture(*set, *symbol).name().into(),
        side => side.words().into(),
    }
}

/// It fills a card. `language` may be empty.
pub fn face(side: &Side, language: &str) -> AnyView {
    match side {
        Side::Picture(set, symbol) => {
            view! { <span class="own-picture" {..markup(symbols::picture(*set, *symbol).svg())}></span> }
        }
        Side::Photo { id, .. } if let Some(address) = photos::address(id) => {
            view! { <img class="own-photo" alt="" src=address /> }
        }
        side => {
            let (text, language) = (side.words().to_owned(), language.to_owned());
            let size = fit::size(&text).to_string();
            view! { <span class="own-words" dir="auto" lang=language translate="no" style=("--fit", size)>{text}</span> }
        }
    }
}

/// Off the board. Whatever holds it gives it a name.
pub fn small_card(side: &Side, language: &str) -> AnyView {
    view! { <span class="own-card" aria-hidden="true">{face(side, language)}</span> }
}

/// In a list, where a text is as long as it needs to be.
pub fn in_a_line(side: &Side, language: &str) -> AnyView {
    match side {
        Side::Text(text) => {
            view! { <span dir="auto" lang=language.to_owned() translate="no">{text.clone()}</span> }
        }
        side => view! { <span role="img" aria-label=name(side)>{small_card(side, language)}</span> },
    }
}

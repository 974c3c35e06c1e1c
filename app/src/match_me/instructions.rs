//! The instructions.

use games::match_me::{Pictures, Symbol};

use super::{LISTING, symbols};
use crate::catalogue::t;
use crate::frames::use_has_save;
use crate::prelude::*;
use crate::ui::{InstructionsPage, Markup};

pub fn instructions() -> Markup {
    Markup::illustrated(t!(match_me::instructions_html), picture)
}

/// A picture's place among the treasures, or `back`.
fn picture(name: &str) -> Markup {
    let symbol = name.parse::<u8>().ok().and_then(|place| Symbol::try_from(place).ok());
    symbol.map_or(r#"<span class="token down"></span>"#.into(), |symbol| {
        symbols::picture(Pictures::Treasures, symbol).token()
    })
}

#[component]
pub fn RulesPage() -> impl IntoView {
    view! {
        <InstructionsPage
            title=t!(match_me::instructions_title)
            description=t!(match_me::instructions_description)
            class="match reading"
            home=LISTING.path("")
            has_save=use_has_save(&LISTING)
            instructions
        />
    }
}

//! The instructions.

use games::uno::{Card, Cards};

use crate::catalogue::t;
use crate::frames::use_has_save;
use crate::prelude::*;
use crate::ui::{InstructionsPage, Markup};
use crate::uno::board::firsts::learn_link;
use crate::uno::{LISTING, art, slugs};

pub fn instructions() -> Markup {
    Markup::illustrated(t!(uno_setup::instructions_html), picture)
}

/// A colour's letter and a rank's slug, as in `R7` or `Gskip`; a wild's slug; or `back`.
fn picture(name: &str) -> Markup {
    let is_named = |card: &Card| {
        let colour = card.colour().map(|colour| slugs::colour(colour)[..1].to_ascii_uppercase());
        colour.unwrap_or_default() + &slugs::rank(card.rank()) == name
    };
    Cards::ALL.iter().find(is_named).map_or_else(art::back, art::face)
}

#[component]
pub fn RulesPage() -> impl IntoView {
    view! {
        <InstructionsPage
            title=t!(uno_setup::instructions_title)
            description=t!(uno_setup::instructions_description)
            class="uno reading"
            home=LISTING.path("")
            has_save=use_has_save(&LISTING)
            instructions
            offer=learn_link
        />
    }
}

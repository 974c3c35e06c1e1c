//! The instructions.

use games::simon::PadCount;

use super::{LISTING, art, slugs};
use crate::catalogue::t;
use crate::frames::use_has_save;
use crate::prelude::*;
use crate::ui::{InstructionsPage, Markup};

pub fn instructions() -> Markup {
    Markup::illustrated(t!(simon::instructions_html), picture)
}

/// A pad's slug.
fn picture(name: &str) -> Markup {
    let pad = PadCount::Six.pads().iter().find(|&&pad| slugs::pad(pad) == name);
    pad.copied().map(art::token).unwrap_or_default()
}

#[component]
pub fn RulesPage() -> impl IntoView {
    view! {
        <InstructionsPage
            title=t!(simon::instructions_title)
            description=t!(simon::instructions_description)
            class="simon reading"
            home=LISTING.path("")
            has_save=use_has_save(&LISTING)
            instructions
        />
    }
}

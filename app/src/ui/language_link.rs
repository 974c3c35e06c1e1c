//! The way to the picker of languages, which stands outside the app. `public/inline/language.js` opens it.

use icondata_bs::BsGlobe2;

use super::Icon;
use crate::catalogue::t;
use crate::prelude::*;

pub const PICKER: &str = "#languages";

/// A row among other settings.
#[component]
pub fn LanguageLink() -> impl IntoView {
    view! {
        <a class="toggle language-link" href=PICKER aria-haspopup="dialog">
            {t!(common::language)}
            " "
            <span><Icon icon=BsGlobe2 />{t!(common::own_name)}</span>
        </a>
    }
}

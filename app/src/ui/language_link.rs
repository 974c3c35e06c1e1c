//! The way to the picker of languages, which stands outside the app. `public/inline/language.js` opens it.

use super::markup;
use crate::catalogue::t;
use crate::prelude::*;

pub const PICKER: &str = "#languages";

/// The icon set's is five times the size, and this is on every page.
pub fn globe() -> AnyView {
    const LINES: &str = r#"<path fill="none" stroke="currentcolor" stroke-width="1.2" d="M8 1a7 7 0 0 0 0 14A7 7 0 0 0 8 1q-6 7 0 14 6-7 0-14M1 8h14"/>"#;
    view! { <svg class="icon" viewBox="0 0 16 16" aria-hidden="true" {..markup(LINES)}></svg> }
}

/// A row among other settings.
#[component]
pub fn LanguageLink() -> impl IntoView {
    view! {
        <a class="toggle language-link" href=PICKER aria-haspopup="dialog">
            {t!(common::language)}
            " "
            <span>{globe()}{t!(common::own_name)}</span>
        </a>
    }
}

//! The instructions.

use leptos::prelude::*;

use super::LISTING;
use crate::ui::InstructionsPage;

#[component]
pub fn RulesPage() -> impl IntoView {
    view! {
        <InstructionsPage
            title="How to play Match Me"
            description="Match Me's rules, scoring and keyboard controls, with a worked example."
            class="match reading"
            home=LISTING.path("")
            rules
        />
    }
}

pub fn rules() -> AnyView {
    view! { <div inner_html=include_str!("rules.html")></div> }.into_any()
}

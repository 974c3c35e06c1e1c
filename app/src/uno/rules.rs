//! The instructions.

use leptos::prelude::*;

use super::LISTING;
use crate::ui::InstructionsPage;

#[component]
pub fn RulesPage() -> impl IntoView {
    view! {
        <InstructionsPage
            title="How to play UNO"
            description="The rules of UNO as played here, its house rules and its keyboard controls."
            class="uno reading"
            home=LISTING.path("")
            rules
        />
    }
}

pub fn rules() -> AnyView {
    view! { <div inner_html=include_str!("rules.html")></div> }.into_any()
}

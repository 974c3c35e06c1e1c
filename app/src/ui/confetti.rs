//! One shower of confetti. The style sheet gives each piece its path.

use super::{Markup, markup};
use crate::prelude::*;

#[component]
pub fn Confetti() -> impl IntoView {
    view! { <div class="confetti" aria-hidden="true" {..markup(Markup::from("<i></i>").repeat(36))}></div> }
}

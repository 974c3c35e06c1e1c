//! Bootstrap Icons, inline.

use super::markup;
use crate::prelude::*;

/// Decoration only: the control around it carries the name.
#[component]
pub fn Icon(icon: icondata_core::Icon) -> impl IntoView {
    view! { <svg class="icon" viewBox="0 0 16 16" aria-hidden="true" {..markup(icon.data)}></svg> }
}

/// For an icon that is chosen at run time. Only the outlines of its `<path>`s are taken from it.
pub(super) fn from_paths(icon: &str) -> impl IntoView + use<> {
    let path = |element: &str| {
        let attribute = |opening| Some(element.split_once(opening)?.1.split_once('"')?.0.to_owned());
        view! { <path d=attribute(" d=\"") fill-rule=attribute(" fill-rule=\"") /> }
    };
    let paths = icon.split("<path").skip(1).map(path).collect_view();
    view! { <svg class="icon" viewBox="0 0 16 16" aria-hidden="true">{paths}</svg> }
}

#[cfg(all(test, feature = "ssr"))]
mod tests {
    use super::*;

    #[test]
    fn an_icon_from_outside_brings_its_outlines_and_nothing_else() {
        let icon =
            r#"<script>go()</script><path onload="go()" fill-rule="evenodd" d="M0 0h4"/><path d="M1 1"/>"#;
        let html = from_paths(icon).to_html();
        assert!(html.contains(r#"<path d="M0 0h4" fill-rule="evenodd"></path><path d="M1 1">"#), "{html}");
        assert!(!html.contains("go()"), "{html}");
    }
}

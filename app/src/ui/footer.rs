//! Copyright, social links, and the ways to the languages and the feedback form.

use icondata_bs::{BsBluesky, BsFacebook, BsWhatsapp};

use super::language_link::{PICKER, globe};
use super::{icon, on_mount};
use crate::catalogue::t;
use crate::platform::sharing;
use crate::prelude::*;
use crate::site::Site;

#[component]
pub fn Footer() -> impl IntoView {
    let Site { public_url, social_links, .. } = Site::current();
    let address = RwSignal::new(public_url);
    on_mount(move || {
        if address.read().is_none() {
            address.set(Some(sharing::origin()));
        }
    });

    let links = if social_links.is_empty() {
        let share = |site: &str, start: &'static str, icon: icondata_core::Icon| {
            let url = move || match &*address.read() {
                Some(address) => format!("{start}{}", escape(&format!("{address}/"))),
                None => start.to_owned(),
            };
            social_link(t!(common::share_on, site), Signal::derive(url), icon.data)
        };
        vec![
            share("WhatsApp", "https://wa.me/?text=", BsWhatsapp),
            share("Facebook", "https://www.facebook.com/sharer/sharer.php?u=", BsFacebook),
            share("Bluesky", "https://bsky.app/intent/compose?text=", BsBluesky),
        ]
    } else {
        social_links.into_iter().map(|link| social_link(link.label, link.url.into(), &link.icon)).collect()
    };

    view! {
        <footer class="footer">
            <a href=local("/")>{t!(common::copyright)}</a>
            <div class="icon-links">
                <div class="social">{links}</div>
                <a href=PICKER aria-label=t!(common::language) aria-haspopup="dialog">{globe()}</a>
            </div>
            <a href=local("/feedback")>{t!(common::report_a_bug)}</a>
        </footer>
    }
}

/// An address has no other characters that a query minds.
fn escape(address: &str) -> String {
    address.replace('%', "%25").replace(':', "%3A").replace('/', "%2F")
}

fn social_link(label: String, url: Signal<String>, icon: &str) -> impl IntoView + use<> {
    view! {
        <a href=move || Some(url.get()) target="_blank" rel="noopener noreferrer" aria-label=t!(common::opens_in_new_tab, label)>
            {icon::from_paths(icon)}
        </a>
    }
}

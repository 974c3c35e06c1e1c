//! What the owner has configured, as far as pages need to know it.

use leptos::prelude::*;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::platform::{device, sharing};

/// The name of the `<meta>` element that carries a [`Site`] to the browser.
pub(crate) const META_NAME: &str = "parlour-site";

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Site {
    /// Without a trailing slash. When `None`, links use the address in the visitor's browser.
    pub public_url: Option<String>,
    /// When empty, the footer offers links that share the site.
    pub social_links: Vec<SocialLink>,
    /// The server has nowhere to keep it, and no mail server.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub takes_no_feedback: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SocialLink {
    pub label: String,
    pub url: String,
    /// SVG `<path>`s in a 16 by 16 box. The server picks them, so the browser carries no icon it
    /// doesn't show.
    pub icon: String,
}

/// In the context of a page's render, when the owner offers no online play.
#[derive(Clone, Copy)]
pub struct NoRooms;

/// The name of the `<meta>` element that says so to the browser.
pub(crate) const NO_ROOMS: &str = "parlour-no-rooms";

pub(crate) fn has_rooms() -> bool {
    if cfg!(feature = "ssr") {
        return use_context::<NoRooms>().is_none();
    }
    device::find(&format!("meta[name={NO_ROOMS}]")).is_none()
}

/// Where others reach this site.
pub(crate) fn origin() -> String {
    Site::current().public_url.unwrap_or_else(sharing::origin)
}

impl Site {
    pub(crate) fn current() -> Self {
        if cfg!(feature = "ssr") {
            return use_context().unwrap_or_default();
        }
        let meta = document().query_selector(&format!("meta[name={META_NAME}]")).ok().flatten();
        meta.and_then(|meta| games::save::read(&meta.get_attribute("content")?.parse::<Value>().ok()?).ok())
            .unwrap_or_default()
    }
}

//! Fetches code that is split off from the core, with its styles and its words.
//!
//! The function of a chunk is `#[lazy]`, and has the chunk's name. Call it only once [`fetch`] has succeeded.

use leptos::prelude::AnyView;

use crate::catalogue;
use crate::platform::{assets, device};

/// A chunk's pages, by their paths.
pub type Pages = fn(&str) -> Option<AnyView>;

/// Ends with whether all of it has come. Each of the `parts` is a style sheet, and a folder of the catalogue.
pub async fn fetch(chunk: &str, parts: &[&'static str]) -> bool {
    if cfg!(feature = "ssr") {
        return true;
    }
    let sheets: Vec<_> = parts.iter().copied().filter_map(assets::load_styles).collect();
    let words: Vec<_> = parts.iter().copied().map(catalogue::load).collect();
    let mut is_whole = assets::fetch_chunk(chunk).await;
    for sheet in sheets {
        is_whole &= sheet.await;
    }
    for part in words {
        is_whole &= part.await;
    }
    is_whole
}

/// In the place of something that didn't arrive. `boot.js` makes the offer.
pub fn offer_reload<T>() -> Option<T> {
    device::dispatch("loadfailure");
    None
}

/// For a chunk that is only ever loaded after another. The splitter makes a piece for each set of chunks that share
/// code, so one that had only some of the other's would double that one's pieces.
pub fn builds_on(pages: Pages) {
    std::hint::black_box(pages);
}

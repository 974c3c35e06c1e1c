//! Fetches code that is split off from the core, with its styles and its words.
//!
//! The function of a chunk is `#[lazy]`, and has the chunk's name. Call it only once [`fetch`] has succeeded.

use games::Millis;
use leptos::prelude::AnyView;

use crate::catalogue;
use crate::platform::{assets, device, network, timer};

const BETWEEN_TRIES: Millis = 1_000;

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

/// [`fetch`] for a page that comes back by itself after an outage. It gives up only on a server that answers.
pub async fn fetch_through_outages(chunk: &str, parts: &[&'static str]) -> bool {
    // The server may have come back just after the first failure.
    let mut was_up = false;
    while !fetch(chunk, parts).await {
        let is_up = network::is_server_up().await;
        if was_up && is_up {
            return false;
        }
        was_up = is_up;
        timer::sleep(BETWEEN_TRIES).await;
    }
    true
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

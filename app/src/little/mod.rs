//! The three games for a child who can't read yet. They count for nothing but stickers.

mod frame;
mod home;
mod home_link;
mod match_me;
mod simon;
mod sizes;
mod stickers;
mod together;
mod touch;
mod uno;

pub use self::match_me::deck_page;
use crate::prelude::{AnyView, IntoAny};

/// Each of their pages but a deck's, by its path.
pub fn page(path: &str) -> Option<AnyView> {
    Some(match path {
        "/little" => home::HomePage().into_any(),
        "/little/match" => match_me::MatchPage().into_any(),
        "/little/simon" => simon::SimonPage().into_any(),
        "/little/uno" => uno::UnoPage().into_any(),
        "/little/stickers" => stickers::StickersPage().into_any(),
        _ => return None,
    })
}

//! The three games for a child who can't read yet. They count for nothing but stickers.

mod frame;
mod home;
mod home_link;
mod match_me;
mod simon;
mod sizes;
mod stickers;
mod touch;
mod uno;

pub use home::HomePage;
pub use match_me::MatchPage;
pub use simon::SimonPage;
pub use stickers::StickersPage;
pub use uno::UnoPage;

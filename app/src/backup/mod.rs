//! Writing a backup, and planning what importing one would change.

mod game;
mod plan;
mod planner;
pub mod reading;
#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests;
mod whole;

pub use game::Importable;
pub use plan::{Clash, Destination, Plan};
pub use planner::Planner;
pub use whole::export;

//! Addresses that ask for a particular game: shared results, challenges and the day's deals.

pub mod invitation;
mod link;
pub mod punctuation;
mod query;
mod sharing;
pub mod today;

pub use link::{Link, Linkable};
pub use query::{Parameters, Query};
pub use sharing::{ShareButton, share_button};
pub use today::next_daily;

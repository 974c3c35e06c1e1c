//! What the records hold.

mod chart;
mod ladder;
mod page;

pub use page::StatsPage;

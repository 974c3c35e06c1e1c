//! What the records hold.

mod chart;
mod page;

pub use page::StatsPage;

//! The daily deals.

mod calendar;
mod day_share;
mod page;

pub use page::DailyPage;

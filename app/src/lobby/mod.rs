//! The pages that span all the games: the daily deals, statistics and settings.

mod chart;
mod daily;
mod import;
mod settings;
mod stats;
mod transfer;

pub use daily::DailyPage;
#[cfg(test)]
pub use import::Plan;
pub use settings::SettingsPage;
pub use stats::StatsPage;

//! The pages that span all the games: the daily deals, statistics and settings.

mod chart;
mod daily;
pub(crate) mod import;
mod settings;
mod stats;
mod transfer;

pub use daily::DailyPage;
pub use settings::SettingsPage;
pub use stats::StatsPage;

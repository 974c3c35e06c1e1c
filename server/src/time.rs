//! The time of day, as both databases keep it.

use std::time::{Duration, SystemTime};

/// Since 1970, UTC.
pub type Seconds = i64;

pub fn now() -> Seconds {
    SystemTime::UNIX_EPOCH.elapsed().map_or(0, |elapsed| elapsed.as_secs() as Seconds)
}

pub fn system_time(time: Seconds) -> SystemTime {
    SystemTime::UNIX_EPOCH + Duration::from_secs(time.max(0) as u64)
}

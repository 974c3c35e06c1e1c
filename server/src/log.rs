//! The server's log, which must never fail or hold up the work that it tells of.

use std::io::IsTerminal;
use std::sync::atomic::{AtomicI64, Ordering};

use tracing_appender::non_blocking::{NonBlockingBuilder, WorkerGuard};

use crate::config::LogFormat;

const MOST_WAITING_LINES: usize = 1024;

/// Lines are written by a thread of their own, and dropped if standard error is full, closed or
/// stalled. Dropping the guard writes those that are still waiting.
pub fn start(format: LogFormat) -> WorkerGuard {
    let (writer, guard) = NonBlockingBuilder::default()
        .lossy(true)
        .buffered_lines_limit(MOST_WAITING_LINES)
        .finish(std::io::stderr());
    // It would report its own errors with `eprintln!`, which panics.
    let log = tracing_subscriber::fmt().with_writer(writer).log_internal_errors(false).with_target(false);
    match format {
        LogFormat::Text => log.with_ansi(std::io::stderr().is_terminal()).init(),
        LogFormat::Json => log.json().flatten_event(true).init(),
    }
    guard
}

/// Warns at most once a minute, of what a client can bring about at will.
macro_rules! warn_seldom {
    ($($line:tt)*) => {{
        static TURN: $crate::log::EachMinute = $crate::log::EachMinute::new();
        if TURN.is_due() {
            tracing::warn!($($line)*);
        }
    }};
}
pub(crate) use warn_seldom;

pub struct EachMinute(AtomicI64);

impl EachMinute {
    pub const fn new() -> Self {
        Self(AtomicI64::new(0))
    }

    pub fn is_due(&self) -> bool {
        let now = crate::time::now();
        self.0
            .fetch_update(Ordering::Relaxed, Ordering::Relaxed, |due| (due <= now).then_some(now + 60))
            .is_ok()
    }
}

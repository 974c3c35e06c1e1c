//! What tasks share.

use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

/// A panic fails its own request, and not all that come after it.
pub fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

/// The last answer to a costly question, which all who ask it share for a while.
#[derive(Default)]
pub struct Recent<T>(tokio::sync::Mutex<Option<(Instant, T)>>);

impl<T: Clone> Recent<T> {
    pub async fn get(&self, fresh_for: Duration, ask: impl Future<Output = T>) -> T {
        let mut last = self.0.lock().await;
        if let Some((_, answer)) = last.as_ref().filter(|(time, _)| time.elapsed() < fresh_for) {
            return answer.clone();
        }
        let answer = ask.await;
        *last = Some((Instant::now(), answer.clone()));
        answer
    }
}

//! A fixed number of places, where a newcomer takes that of whoever has been quiet longest. With a
//! queue, clients that stall would keep everyone else waiting. A place that is kept is never taken.

use std::collections::HashMap;
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, Mutex, MutexGuard, OnceLock};

use tokio::sync::{OwnedSemaphorePermit, Semaphore};
use tokio_util::sync::CancellationToken;

pub struct Crowd {
    places: Arc<Semaphore>,
    /// The places that may be kept.
    keepable: Arc<Semaphore>,
    /// Of those that aren't kept.
    most_passing: usize,
    /// Newcomers pass one at a time, so that each gets the place that it has freed.
    door: tokio::sync::Mutex<()>,
    /// Those that aren't kept, by the turn at which each entered.
    members: Mutex<HashMap<u64, Arc<Member>>>,
    /// Counts every sign of life, and so puts them in order.
    turns: AtomicU64,
}

struct Member {
    last_heard: AtomicU64,
    dismissed: CancellationToken,
}

pub struct Place {
    crowd: Arc<Crowd>,
    entered: u64,
    member: Arc<Member>,
    _permit: OwnedSemaphorePermit,
    kept: OnceLock<OwnedSemaphorePermit>,
}

impl Crowd {
    pub fn new(places: usize) -> Arc<Self> {
        Self::sharing(places, 0, places)
    }

    /// `keepable` must leave a place for a newcomer.
    pub fn sharing(places: usize, keepable: usize, most_passing: usize) -> Arc<Self> {
        Arc::new(Self {
            places: Arc::new(Semaphore::new(places)),
            keepable: Arc::new(Semaphore::new(keepable)),
            most_passing,
            door: Default::default(),
            members: Mutex::default(),
            turns: 0.into(),
        })
    }

    pub async fn enter(self: &Arc<Self>) -> Place {
        let _door = self.door.lock().await;
        if self.places.available_permits() == 0 || self.members().len() >= self.most_passing {
            self.dismiss_quietest();
        }
        let permit = self.places.clone().acquire_owned().await.expect("it is never closed");
        let entered = self.next_turn();
        let member = Arc::new(Member { last_heard: entered.into(), dismissed: CancellationToken::new() });
        self.members().insert(entered, member.clone());
        Place { crowd: self.clone(), entered, member, _permit: permit, kept: OnceLock::new() }
    }

    pub fn dismiss_quietest(&self) {
        let mut members = self.members();
        let quietest = members.iter().min_by_key(|(_, member)| member.last_heard.load(Ordering::Relaxed));
        if let Some(member) =
            quietest.map(|(&entered, _)| entered).and_then(|entered| members.remove(&entered))
        {
            member.dismissed.cancel();
        }
    }

    fn next_turn(&self) -> u64 {
        self.turns.fetch_add(1, Ordering::Relaxed)
    }

    fn members(&self) -> MutexGuard<'_, HashMap<u64, Arc<Member>>> {
        crate::sync::lock(&self.members)
    }
}

impl Place {
    pub fn hear(&self) {
        self.member.last_heard.store(self.crowd.next_turn(), Ordering::Relaxed);
    }

    /// For as long as it is held. Returns whether there was one to keep.
    pub fn keep(&self) -> bool {
        let Ok(permit) = self.crowd.keepable.clone().try_acquire_owned() else { return false };
        self.crowd.members().remove(&self.entered).is_some() && self.kept.set(permit).is_ok()
    }

    pub fn was_heard(&self) -> bool {
        self.member.last_heard.load(Ordering::Relaxed) != self.entered
    }

    /// `None` if a newcomer needed the place first.
    pub async fn until_dismissed<T>(&self, work: impl Future<Output = T>) -> Option<T> {
        self.member.dismissed.run_until_cancelled(work).await
    }
}

impl Drop for Place {
    fn drop(&mut self) {
        self.crowd.members().remove(&self.entered);
    }
}

#[cfg(test)]
mod tests {
    use futures::FutureExt;

    use super::*;

    fn is_dismissed(place: &Place) -> bool {
        place.until_dismissed(std::future::pending::<()>()).now_or_never().is_some()
    }

    #[tokio::test]
    async fn a_newcomer_gets_the_place_of_the_quietest_once_that_is_given_up() {
        let crowd = Crowd::new(2);
        let (first, second) = (crowd.enter().await, crowd.enter().await);
        first.hear();
        let mut third = Box::pin(crowd.enter());
        assert!((&mut third).now_or_never().is_none());
        assert_eq!([&first, &second].map(is_dismissed), [false, true]);
        drop(second);
        drop(third.await);

        let fourth = crowd.enter().await;
        assert_eq!([&first, &fourth].map(is_dismissed), [false, false]);
        assert_eq!(crowd.members().len(), 2);
    }

    #[tokio::test]
    async fn a_kept_place_is_never_taken_and_those_that_pass_have_a_limit_of_their_own() {
        let crowd = Crowd::sharing(10, 1, 2);
        let (player, first) = (crowd.enter().await, crowd.enter().await);
        assert_eq!([player.keep(), first.keep()], [true, false]);
        let (second, third) = (crowd.enter().await, crowd.enter().await);
        assert_eq!([&player, &first, &second, &third].map(is_dismissed), [false, true, false, false]);
        drop(player);
        assert!(second.keep());
    }
}

//! So many of something in any hour, for each client. A token bucket such as `governor` refills as it
//! goes, and so lets nearly twice the limit through in the first hour.

use std::collections::{HashMap, VecDeque};
use std::net::IpAddr;
use std::time::{Duration, Instant};

const HOUR: Duration = Duration::from_secs(60 * 60);
pub const MOST_CLIENTS: usize = 10_000;

/// For the log, when a client meets a limit.
pub const BEHIND_A_PROXY: &str =
    "if that is your proxy, have it send X-Forwarded-For, and see --trusted-proxies";

/// Of plain events, or of things such as codes, each of which counts once.
pub struct RateLimit<Thing = ()> {
    per_hour: usize,
    most_clients: usize,
    recent: HashMap<IpAddr, VecDeque<(Instant, Thing)>>,
}

impl RateLimit {
    /// Counts one, or says how many seconds the client must wait.
    pub fn admit(&mut self, client: IpAddr, now: Instant) -> Result<(), u64> {
        self.count(client, (), now)
    }

    /// Takes back the last count, for one that came to nothing.
    pub fn refund(&mut self, client: IpAddr) {
        self.recent.get_mut(&client).and_then(VecDeque::pop_back);
    }
}

impl<Thing: PartialEq> RateLimit<Thing> {
    pub fn new(per_hour: usize, most_clients: usize) -> Self {
        Self { per_hour, most_clients, recent: HashMap::new() }
    }

    pub fn has_counted(&self, client: IpAddr, thing: &Thing, now: Instant) -> bool {
        let mut counted = self.recent.get(&client).into_iter().flatten();
        counted.any(|(time, other)| other == thing && now - *time < HOUR)
    }

    /// Whether the thing is among this hour's, which it joins if there is room.
    pub fn admit_once(&mut self, client: IpAddr, thing: Thing, now: Instant) -> bool {
        self.has_counted(client, &thing, now) || self.count(client, thing, now).is_ok()
    }

    pub fn take_back(&mut self, client: IpAddr, thing: &Thing) {
        self.recent.entry(client).and_modify(|counted| counted.retain(|(_, other)| other != thing));
    }

    fn count(&mut self, client: IpAddr, thing: Thing, now: Instant) -> Result<(), u64> {
        if self.recent.len() >= self.most_clients && !self.recent.contains_key(&client) {
            self.forget_quietest();
        }
        let counted = self.recent.entry(client).or_default();
        while counted.pop_front_if(|(time, _)| now - *time >= HOUR).is_some() {}
        match counted.front() {
            Some(&(oldest, _)) if counted.len() >= self.per_hour => {
                Err((HOUR - (now - oldest)).as_secs_f64().ceil() as u64)
            }
            _ => {
                counted.push_back((now, thing));
                Ok(())
            }
        }
    }

    fn forget_quietest(&mut self) {
        let quietest = self.recent.iter().min_by_key(|(_, counted)| counted.back().map(|last| last.0));
        if let Some((&client, _)) = quietest {
            self.recent.remove(&client);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_limit_holds_in_every_hour_and_for_each_client() {
        let (mut limit, start) = (RateLimit::new(2, 10), Instant::now());
        let mut admit = |client: u8, minute: u64| {
            let admitted = limit.admit([192, 0, 2, client].into(), start + Duration::from_secs(minute * 60));
            admitted.map_err(|seconds| seconds / 60)
        };
        assert_eq!(
            [admit(1, 0), admit(1, 10), admit(1, 45), admit(2, 45)],
            [Ok(()), Ok(()), Err(15), Ok(())]
        );
        assert_eq!([admit(1, 60), admit(1, 61)], [Ok(()), Err(9)]);
    }

    #[test]
    fn a_thing_counts_once_in_an_hour() {
        let (mut limit, start) = (RateLimit::new(2, 10), Instant::now());
        let mut admit = |thing: char, minute: u64| {
            limit.admit_once([192, 0, 2, 1].into(), thing, start + Duration::from_secs(minute * 60))
        };
        assert_eq!(
            [admit('a', 0), admit('a', 1), admit('b', 2), admit('c', 3), admit('a', 59)],
            [true, true, true, false, true]
        );
        assert_eq!([admit('c', 60), admit('a', 61)], [true, false]);
    }

    #[test]
    fn the_table_is_bounded_and_keeps_the_latest_clients() {
        let (mut limit, start) = (RateLimit::new(1, 10), Instant::now());
        for client in 0..100 {
            limit.admit([192, 0, 2, client].into(), start + Duration::from_secs(client.into())).unwrap();
        }
        assert_eq!(limit.recent.len(), 10);
        assert!(limit.admit([192, 0, 2, 90].into(), start + Duration::from_secs(100)).is_err());
    }
}

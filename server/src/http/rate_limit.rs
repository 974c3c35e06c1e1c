//! So many of something in any hour, for each client. A token bucket such as `governor` refills as it
//! goes, and so lets nearly twice the limit through in the first hour.

use std::collections::{HashMap, VecDeque};
use std::net::IpAddr;
use std::time::{Duration, Instant};

const HOUR: Duration = Duration::from_secs(60 * 60);
pub const MOST_CLIENTS: usize = 10_000;

pub struct RateLimit {
    per_hour: usize,
    most_clients: usize,
    recent: HashMap<IpAddr, VecDeque<Instant>>,
}

impl RateLimit {
    pub fn new(per_hour: usize, most_clients: usize) -> Self {
        Self { per_hour, most_clients, recent: HashMap::new() }
    }

    /// Counts one, or says how many seconds the client must wait.
    pub fn admit(&mut self, client: IpAddr, now: Instant) -> Result<(), u64> {
        if self.recent.len() >= self.most_clients && !self.recent.contains_key(&client) {
            self.forget_quietest();
        }
        let times = self.recent.entry(client).or_default();
        while times.pop_front_if(|time| now - *time >= HOUR).is_some() {}
        match times.front() {
            Some(&oldest) if times.len() >= self.per_hour => {
                Err((HOUR - (now - oldest)).as_secs_f64().ceil() as u64)
            }
            _ => {
                times.push_back(now);
                Ok(())
            }
        }
    }

    /// Takes back the last count, for one that came to nothing.
    pub fn refund(&mut self, client: IpAddr) {
        self.recent.get_mut(&client).and_then(VecDeque::pop_back);
    }

    fn forget_quietest(&mut self) {
        if let Some((&client, _)) = self.recent.iter().min_by_key(|(_, times)| times.back()) {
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
    fn the_table_is_bounded_and_keeps_the_latest_clients() {
        let (mut limit, start) = (RateLimit::new(1, 10), Instant::now());
        for client in 0..100 {
            limit.admit([192, 0, 2, client].into(), start + Duration::from_secs(client.into())).unwrap();
        }
        assert_eq!(limit.recent.len(), 10);
        assert!(limit.admit([192, 0, 2, 90].into(), start + Duration::from_secs(100)).is_err());
    }
}

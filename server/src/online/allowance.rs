//! Each client's share of the rooms: its sockets, rooms and guesses, and the work that it may cause.

use std::collections::HashMap;
use std::net::IpAddr;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use rooms::Code;
use tokio::sync::{OwnedSemaphorePermit, Semaphore};
use tokio::time::{Instant, sleep_until};

use crate::config::RoomLimits;
use crate::log::warn_seldom;
use crate::rate_limit::{BEHIND_A_PROXY, MOST_CLIENTS, RateLimit};
use crate::sync::lock;

/// In units of about what it takes to send one small message.
pub type Work = u32;

/// Trying a command, and storing it.
pub const COMMAND: Work = 25;
/// Giving everyone a new name, without the snapshot that follows.
pub const NAMING_ALL: Work = 500;
/// Finding a room, making one, or drawing its QR code.
const ERRAND: Work = 30;
/// With the default sockets, that is some 450 commits a second, or 200 racers who each flip a card in 0.6 s.
const WORK_A_SECOND_FOR_EACH_SOCKET: u32 = 60;
const FEWEST_SOCKETS_ALLOWED_FOR: u32 = 200;
/// A client can do this much ahead of its rate, as when a class connects at once.
const HEAD_START: Duration = Duration::from_secs(3);
/// An errand that would wait longer is refused.
const LONGEST_WAIT: Duration = Duration::from_secs(5);
const SOCKETS_FOR_EACH_ERRAND_AT_ONCE: u32 = 50;

pub fn work_of_sending(bytes: usize) -> Work {
    1 + (bytes / 4096) as Work
}

pub fn work_of_loading(bytes: usize) -> Work {
    (bytes / 100) as Work
}

pub struct Allowances {
    limits: RoomLimits,
    /// Of clients that are here or in debt, and the size at which the others are next cleared out.
    shares: Mutex<(HashMap<IpAddr, Arc<Share>>, usize)>,
    made: Mutex<RateLimit>,
    kept: Mutex<RateLimit<Code>>,
    wrong_codes: Mutex<RateLimit<Code>>,
    right_codes: Mutex<RateLimit<Code>>,
}

struct Share {
    sockets: Arc<Semaphore>,
    /// Few at once, since what one costs is known only when it is done.
    errands: Arc<Semaphore>,
    /// When the work so far will have been paid for.
    paid_at: Mutex<Instant>,
}

#[derive(Clone)]
pub struct Client {
    address: IpAddr,
    share: Arc<Share>,
    all: Arc<Allowances>,
}

impl Allowances {
    pub fn new(limits: RoomLimits) -> Arc<Self> {
        fn hourly<Thing: PartialEq>(count: u32) -> Mutex<RateLimit<Thing>> {
            Mutex::new(RateLimit::new(count as usize, MOST_CLIENTS))
        }
        Arc::new(Self {
            limits,
            shares: Mutex::default(),
            made: hourly(limits.rooms_per_hour),
            kept: hourly(limits.rooms_per_hour),
            wrong_codes: hourly(limits.wrong_codes_per_hour),
            right_codes: hourly(limits.rooms_per_hour),
        })
    }

    pub fn of(self: &Arc<Self>, address: IpAddr) -> Client {
        let (shares, next_clearing) = &mut *lock(&self.shares);
        let now = Instant::now();
        if shares.len() >= *next_clearing {
            shares.retain(|_, share| Arc::strong_count(share) > 1 || *lock(&share.paid_at) > now);
            *next_clearing = 2 * shares.len();
        }
        let share = shares.entry(address).or_insert_with(|| {
            let places = |count: u32| Arc::new(Semaphore::new(count as usize));
            Arc::new(Share {
                sockets: places(self.limits.sockets_per_client),
                errands: places(self.sockets_allowed_for() / SOCKETS_FOR_EACH_ERRAND_AT_ONCE),
                paid_at: Mutex::new(now),
            })
        });
        Client { address, share: share.clone(), all: self.clone() }
    }

    fn sockets_allowed_for(&self) -> u32 {
        self.limits.sockets_per_client.max(FEWEST_SOCKETS_ALLOWED_FOR)
    }
}

impl Client {
    pub fn count_socket(&self) -> Option<OwnedSemaphorePermit> {
        let place = self.share.sockets.clone().try_acquire_owned();
        place.inspect_err(|_| warn_seldom!("a client is over --sockets-per-client; {BEHIND_A_PROXY}")).ok()
    }

    /// Returns when the work may begin, if that isn't at once. A client's sockets get their turns in order.
    pub fn spend(&self, work: Work) -> Option<Instant> {
        let (mut paid_at, now) = (lock(&self.share.paid_at), Instant::now());
        let due = (*paid_at > now + HEAD_START).then(|| *paid_at - HEAD_START);
        let rate = self.all.sockets_allowed_for() * WORK_A_SECOND_FOR_EACH_SOCKET;
        *paid_at = now.max(*paid_at) + Duration::from_secs(work.into()) / rate;
        due.inspect(|_| warn_seldom!("a client is being slowed to its share of the server; {BEHIND_A_PROXY}"))
    }

    /// Waits for the client's turn, which lasts until the permit is dropped. `None` if it is too far off.
    pub async fn begin_errand(&self) -> Option<OwnedSemaphorePermit> {
        let latest = Instant::now() + LONGEST_WAIT;
        let turn =
            tokio::time::timeout_at(latest, self.share.errands.clone().acquire_owned()).await.ok()?.ok()?;
        if *lock(&self.share.paid_at) > latest + HEAD_START {
            return None;
        }
        if let Some(due) = self.spend(ERRAND) {
            sleep_until(due).await;
        }
        Some(turn)
    }

    /// Counts one, or says how many seconds the client must wait.
    pub fn make_room(&self) -> Result<(), u64> {
        let admitted = lock(&self.all.made).admit(self.address, Instant::now().into());
        admitted.inspect_err(|_| warn_seldom!("a client is over --rooms-per-hour; {BEHIND_A_PROXY}"))
    }

    pub fn refund_room(&self) {
        lock(&self.all.made).refund(self.address);
    }

    /// Whether its use of this room keeps it from being erased. Or one client could in time hold them all.
    pub fn keeps_room(&self, code: Code) -> bool {
        let keeps = lock(&self.all.kept).admit_once(self.address, code, Instant::now().into());
        if !keeps {
            warn_seldom!(
                "a client uses more rooms than --rooms-per-hour, so the rest will be erased; {BEHIND_A_PROXY}"
            );
        }
        keeps
    }

    /// Whether it may be told the truth about this code. It counts as wrong until it is refunded, or a burst of
    /// guesses would all pass.
    pub fn may_try(&self, code: Code) -> bool {
        let now = Instant::now().into();
        let may = lock(&self.all.right_codes).has_counted(self.address, &code, now)
            || lock(&self.all.wrong_codes).admit_once(self.address, code, now);
        if !may {
            warn_seldom!("a client is over --wrong-codes-per-hour; {BEHIND_A_PROXY}");
        }
        may
    }

    pub fn refund_guess(&self, code: Code) {
        lock(&self.all.wrong_codes).take_back(self.address, &code);
    }

    /// So that a whole class can follow whoever got in first, whatever one of them has guessed.
    pub fn was_right(&self, code: Code) {
        self.refund_guess(code);
        lock(&self.all.right_codes).admit_once(self.address, code, Instant::now().into());
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::config::Serve;

    fn clients() -> [Client; 2] {
        let all = Allowances::new(Serve::defaults().rooms);
        [1, 2].map(|host| all.of([192, 0, 2, host].into()))
    }

    #[tokio::test(start_paused = true)]
    async fn a_client_is_slowed_to_its_rate_and_no_other_is() {
        let ([greedy, other], start) = (clients(), Instant::now());
        let waits: Vec<_> = (0..7).map(|_| greedy.spend(12_000).map(|due| (due - start).as_secs())).collect();
        assert_eq!(waits, [None, None, None, None, Some(1), Some(2), Some(3)]);
        assert_eq!(other.spend(12_000), None);
        assert!(greedy.begin_errand().await.is_some());
        assert_eq!(start.elapsed().as_secs(), 4);
    }

    #[tokio::test(start_paused = true)]
    async fn a_debt_outlasts_its_clients_sockets_and_then_is_forgotten() {
        let [greedy, other] = clients();
        let (address, all) = (greedy.address, greedy.all.clone());
        greedy.spend(120_000);
        drop([greedy, other]);
        let come_and_go = || (10..20).for_each(|host| _ = all.of([192, 0, 2, host].into()));
        come_and_go();
        assert!(all.of(address).begin_errand().await.is_none());
        tokio::time::advance(Duration::from_secs(11)).await;
        come_and_go();
        assert!(lock(&all.shares).0.len() <= 2);
    }

    #[tokio::test(start_paused = true)]
    async fn a_client_keeps_only_so_many_rooms_alive() {
        let [client, _] = clients();
        let kept = || (0..1000).filter(|&number| client.keeps_room(Code::from_entropy(number))).count();
        assert_eq!([kept(), kept()], [60, 60]);
    }
}

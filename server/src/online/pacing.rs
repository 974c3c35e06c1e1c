//! A commit costs far more than a row, so on a busy server writes wait a little for company.

use std::time::{Duration, Instant};

const SPELL: Duration = Duration::from_millis(100);
/// In a spell. It is more than one client may cause, so that none can make the others wait.
const WRITES_THAT_WAIT_FOR_NOTHING: usize = 50;
const PAUSE_FOR_EACH_WRITE_MORE: Duration = Duration::from_micros(120);
const LONGEST_PAUSE: Duration = Duration::from_millis(15);

pub struct Pacing {
    spell_began: Instant,
    writes: usize,
    /// Between commits, by the last spell's writes.
    pause: Duration,
    last_commit: Instant,
}

impl Pacing {
    pub fn new(now: Instant) -> Self {
        Self { spell_began: now, writes: 0, pause: Duration::ZERO, last_commit: now }
    }

    pub fn wait(&self, now: Instant) -> Duration {
        (self.last_commit + self.pause).saturating_duration_since(now)
    }

    pub fn note_commit(&mut self, writes: usize, now: Instant) {
        let length = now - self.spell_began;
        if length >= SPELL {
            let in_a_spell = (self.writes as f64 * SPELL.div_duration_f64(length)) as usize;
            let more = in_a_spell.saturating_sub(WRITES_THAT_WAIT_FOR_NOTHING) as u32;
            *self = Self { pause: LONGEST_PAUSE.min(PAUSE_FOR_EACH_WRITE_MORE * more), ..Self::new(now) };
        }
        (self.writes, self.last_commit) = (self.writes + writes, now);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_pause_grows_with_the_traffic_from_nothing_to_its_limit() {
        let pause_at = |writes_a_second: u32| {
            let mut now = Instant::now();
            let mut pacing = Pacing::new(now);
            for _ in 0..1000 {
                now += Duration::from_secs(1) / writes_a_second;
                pacing.note_commit(1, now);
            }
            pacing.wait(now).as_millis()
        };
        assert_eq!([1, 500, 1000, 5000].map(pause_at), [0, 0, 6, 15]);
    }
}

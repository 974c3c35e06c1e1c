//! What a room has for one socket. The room never waits for it, and it is bounded in bytes.

use std::collections::VecDeque;
use std::sync::{Arc, Mutex};

use rooms::Closed;
use tokio::sync::Notify;

use super::allowance::Work;
use crate::sync::lock;

/// Beyond this, an update takes the place of those that are still waiting. So many bytes of anything else end the feed.
const MOST_WAITING: usize = 64 * 1024;

#[derive(Default)]
struct Shared {
    queue: Mutex<Queue>,
    changed: Notify,
}

#[derive(Default)]
struct Queue {
    messages: VecDeque<Message>,
    /// With the reason to tell the client, if there is one.
    end: Option<Option<Closed>>,
    /// What the room's last update cost, to all its sockets.
    price: Work,
}

struct Message {
    text: String,
    is_update: bool,
}

impl Queue {
    fn bytes(&self, of_updates: bool) -> usize {
        let messages = self.messages.iter().filter(|message| message.is_update == of_updates);
        messages.map(|message| message.text.capacity()).sum()
    }
}

/// Dropping it ends the feed.
pub struct Feeder(Arc<Shared>);
pub struct Feed(Arc<Shared>);

pub fn feed() -> (Feeder, Feed) {
    let shared = Arc::<Shared>::default();
    (Feeder(shared.clone()), Feed(shared))
}

impl Feeder {
    pub fn update(&self, text: String) {
        self.change(|queue| {
            if queue.bytes(true) > MOST_WAITING {
                queue.messages.retain(|message| !message.is_update);
            }
            queue.messages.push_back(Message { text, is_update: true });
        });
    }

    /// Returns whether the socket is keeping up.
    pub fn say(&self, text: String) -> bool {
        self.change(|queue| {
            queue.messages.push_back(Message { text, is_update: false });
            queue.bytes(false) <= MOST_WAITING
        })
    }

    pub fn set_price(&self, price: Work) {
        lock(&self.0.queue).price = price;
    }

    pub fn close(&self, reason: Closed) {
        self.change(|queue| _ = queue.end.get_or_insert(Some(reason)));
    }

    fn change<T>(&self, change: impl FnOnce(&mut Queue) -> T) -> T {
        let result = change(&mut lock(&self.0.queue));
        self.0.changed.notify_one();
        result
    }
}

impl Drop for Feeder {
    fn drop(&mut self) {
        self.change(|queue| {
            if queue.end.get_or_insert(None).is_none() {
                queue.messages.clear();
            }
        });
    }
}

impl Feed {
    /// A message's text, or else the end.
    pub async fn next(&self) -> Result<String, Option<Closed>> {
        loop {
            let next = {
                let mut queue = lock(&self.0.queue);
                queue.messages.pop_front().map(|message| Ok(message.text)).or(queue.end.map(Err))
            };
            match next {
                Some(next) => return next,
                None => self.0.changed.notified().await,
            }
        }
    }

    pub fn price(&self) -> Work {
        lock(&self.0.queue).price
    }
}

#[cfg(test)]
mod tests {
    use futures::FutureExt;

    use super::*;

    fn waiting(feed: &Feed) -> Vec<String> {
        std::iter::from_fn(|| feed.next().now_or_never()?.ok()).collect()
    }

    #[test]
    fn a_reader_who_is_far_behind_gets_the_latest_view_and_every_other_message() {
        let (feeder, feed) = feed();
        ["a", "b"].into_iter().for_each(|text| feeder.update(text.into()));
        assert_eq!(waiting(&feed), ["a", "b"]);
        for version in 0..400 {
            feeder.update(version.to_string().repeat(100_000));
            assert!(version != 7 || feeder.say("refused".into()));
        }
        feeder.close(Closed::Removed);
        assert!(waiting(&feed) == ["refused".into(), "399".repeat(100_000)]);
        assert_eq!(feed.next().now_or_never(), Some(Err(Some(Closed::Removed))));
    }

    #[test]
    fn other_messages_are_bounded_too() {
        let (feeder, feed) = feed();
        assert_eq!((0..1000).take_while(|_| feeder.say("a".repeat(1024))).count(), 64);
        drop(feeder);
        assert_eq!(feed.next().now_or_never(), Some(Err(None)));
    }
}

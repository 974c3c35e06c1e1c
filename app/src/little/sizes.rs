//! The size that a game is dealt at. It changes only when the child picks another.

use games::save::Saved;
use serde::{Deserialize, Serialize};

use crate::platform::storage::Slot;

#[derive(Default, Serialize, Deserialize)]
struct Chosen(usize);

impl Saved for Chosen {
    const VERSION: u32 = 1;
}

#[derive(Clone, Copy)]
pub struct Sizes {
    pub key: &'static str,
    /// Smallest first.
    pub all: &'static [usize],
}

impl Sizes {
    fn place(self) -> usize {
        let chosen = Slot::<Chosen>::new(self.key).read().unwrap_or_default();
        self.all.iter().position(|&size| size == chosen.0).unwrap_or(0)
    }

    pub fn chosen(self) -> usize {
        self.all[self.place()]
    }

    pub fn choose(self, size: usize) {
        Slot::new(self.key).replace(Some(&Chosen(size)));
    }

    pub fn smaller(self) -> Option<usize> {
        Some(self.all[self.place().checked_sub(1)?])
    }

    /// The one before, and then after a win the next, and otherwise the way back to the smallest.
    pub fn offers(self, won: bool) -> Vec<usize> {
        let next = *self.all.get(self.place() + 1).filter(|_| won).unwrap_or(&self.all[0]);
        let mut offers: Vec<_> = self.smaller().into_iter().chain([next]).collect();
        offers.retain(|&size| size != self.chosen());
        offers.sort_unstable();
        offers.dedup();
        offers
    }
}

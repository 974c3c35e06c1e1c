//! The order of the seats around the table. The style sheet says where each spot is.

use games::model::{Control, Seat};
use games::uno::View;

#[derive(Clone, Copy)]
pub struct Ring {
    count: usize,
    nearest: Seat,
}

impl Ring {
    /// The viewer sits nearest. On a shared device the first person does, so that nobody moves as it is passed.
    pub fn of(view: &View) -> Self {
        let seats = view.settings.seats();
        let first = seats.iter().position(|&seat| seat == Control::Person).unwrap_or(0);
        Self {
            count: seats.len(),
            nearest: view.viewer.filter(|_| view.settings.is_apart()).unwrap_or(first),
        }
    }

    /// As in `4-1`: of four seats, the first clockwise from the nearest.
    pub fn spot(self, seat: Seat) -> String {
        format!("{}-{}", self.count, (seat + self.count - self.nearest) % self.count)
    }
}

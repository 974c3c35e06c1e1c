//! Where the seats are, around the piles.

use games::model::{Control, Seat};
use games::uno::{Settings, View};

/// From 0 to 100, across and down the room that a seat has to move in.
pub type Spot = (u8, u8);

/// For each number of seats, those up the left side from the bottom. The right side mirrors them.
const LEFT_SIDE: [&[Spot]; 9] = [
    &[],
    &[(6, 0)],
    &[(0, 50)],
    &[(0, 55), (24, 0)],
    &[(0, 66), (8, 0)],
    &[(0, 66), (0, 8), (33, 0)],
    &[(14, 100), (0, 50), (14, 0)],
    &[(14, 100), (0, 50), (6, 0), (35, 0)],
    &[(20, 100), (0, 50), (0, 0), (25, 0)],
];

#[derive(Clone, Copy)]
pub struct Ring {
    count: usize,
    bottom: Seat,
}

impl Ring {
    /// The viewer sits at the bottom. On a shared device the first person does, so that nobody moves as it is passed.
    pub fn of(view: &View) -> Self {
        let seats = view.settings.seats();
        let first = seats.iter().position(|&seat| seat == Control::Person).unwrap_or(0);
        Self { count: seats.len(), bottom: view.viewer.filter(|_| view.settings.is_apart()).unwrap_or(first) }
    }

    /// The seats go on clockwise.
    pub fn spot(self, seat: Seat) -> Spot {
        let (Self { count, bottom }, left) = (self, LEFT_SIDE[self.count - 2]);
        match (seat + count - bottom) % count {
            0 => (50, 100),
            place if place <= left.len() => left[place - 1],
            place if place * 2 == count => (50, 0),
            place => (100 - left[count - place - 1].0, left[count - place - 1].1),
        }
    }
}

/// From 0 to 3. The fuller the table, the smaller its seats.
pub fn crowding(settings: &Settings) -> usize {
    [3, 6, 9].into_iter().filter(|&most| settings.seats().len() > most).count()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn seats_go_clockwise_once_round_the_middle() {
        for bots in 1..=9 {
            let angle = |seat| {
                let (x, y) = Ring { count: bots + 1, bottom: 0 }.spot(seat);
                (50.0 - f64::from(x)).atan2(f64::from(y) - 50.0).rem_euclid(std::f64::consts::TAU)
            };
            assert!((0..bots).all(|seat| angle(seat) < angle(seat + 1)), "{bots} bots");
        }
    }
}

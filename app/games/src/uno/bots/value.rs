//! A side's chance of winning the round after a move, if the seat plays on as Hard would. Where play goes on, it is the
//! chance of finishing ahead of any one of those who are still in.

use std::sync::LazyLock;

use super::features::Features;
use super::network::Network;
use crate::uno::{Level, Tableau};

/// The first three are the odds against a table of each [`Level`]. Training uses the other.
pub const OUTPUTS: usize = 4;

/// Made by `examples/train`.
static VALUE: LazyLock<Network<OUTPUTS>> =
    LazyLock::new(|| Network::from_bytes(include_bytes!("value.weights")));

/// From 0 to 1. `against` has the level of each opponent.
pub fn chance(features: &Features, against: &[Level]) -> f32 {
    let odds = VALUE.run(features).out;
    logistic(against.iter().map(|&level| odds[level as usize]).sum::<f32>() / against.len() as f32)
}

/// The most [success](crate::uno::Round::success_of) that a seat which is still in can have.
pub fn within_reach(table: &Tableau) -> f32 {
    (table.seats_in() - 1) as f32 / (table.seats - 1) as f32
}

/// `exp` differs between platforms, so this takes it as a power, which only multiplies.
pub fn logistic(odds: f32) -> f32 {
    let against = (0..16).fold(1.0 - f64::from(odds.clamp(-20.0, 20.0)) / 65_536.0, |power, _| power * power);
    (1.0 / (1.0 + against)) as f32
}

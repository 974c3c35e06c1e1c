//! A small neural network that reads a move's features.
//!
//! It only adds, multiplies and compares, in a fixed order, so it gives the same bits on every
//! device: a seed plays the same game everywhere.

use super::features::{COUNT, Features};

pub const FIRST: usize = 128;
pub const SECOND: usize = 32;
/// A stored weight is a 16-bit integer, this many to the unit.
pub const SCALE: f32 = 256.0;

/// A row of biases, and then a row for each input.
pub type Layer<const WIDTH: usize> = Vec<[f32; WIDTH]>;

pub struct Network<const OUT: usize> {
    pub first: Layer<FIRST>,
    pub second: Layer<SECOND>,
    pub last: Layer<OUT>,
}

/// What each layer gave, for training to work back through.
pub struct Pass<const OUT: usize> {
    pub first: [f32; FIRST],
    pub second: [f32; SECOND],
    pub out: [f32; OUT],
}

impl<const OUT: usize> Network<OUT> {
    /// `weight` is asked for each in the order in which they are stored, and told its layer's inputs.
    pub fn from_fn(mut weight: impl FnMut(usize) -> f32) -> Self {
        fn layer<const WIDTH: usize>(inputs: usize, weight: &mut dyn FnMut(usize) -> f32) -> Layer<WIDTH> {
            (0..=inputs).map(|_| std::array::from_fn(|_| weight(inputs))).collect()
        }
        let weight = &mut weight;
        Self { first: layer(COUNT, weight), second: layer(FIRST, weight), last: layer(SECOND, weight) }
    }

    pub fn from_bytes(bytes: &[u8]) -> Self {
        let mut pairs = bytes.as_chunks().0.iter();
        Self::from_fn(|_| {
            f32::from(i16::from_le_bytes(*pairs.next().expect("a weight for each place"))) / SCALE
        })
    }

    pub fn run(&self, features: &Features) -> Pass<OUT> {
        let first = sums(&self.first, features).map(|sum| sum.max(0.0));
        let second = sums(&self.second, &first).map(|sum| sum.max(0.0));
        Pass { first, second, out: sums(&self.last, &second) }
    }
}

/// The places of the inputs that aren't 0, which is about half of them, and their number.
pub fn active<const IN: usize>(inputs: &[f32; IN]) -> ([u8; IN], usize) {
    let (mut places, mut count) = ([0; IN], 0);
    // With no branch, which would be guessed wrong half the time.
    for (place, &input) in inputs.iter().enumerate() {
        places[count] = place as u8;
        count += usize::from(input != 0.0);
    }
    (places, count)
}

fn sums<const IN: usize, const WIDTH: usize>(layer: &Layer<WIDTH>, inputs: &[f32; IN]) -> [f32; WIDTH] {
    let (places, count) = active(inputs);
    let mut sums = layer[0];
    for &place in &places[..count] {
        let (row, input) = (&layer[usize::from(place) + 1], inputs[usize::from(place)]);
        for unit in 0..WIDTH {
            sums[unit] += row[unit] * input;
        }
    }
    sums
}

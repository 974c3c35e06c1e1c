//! A small neural network that scores a move.
//!
//! It only adds, multiplies and compares, in a fixed order, so it gives the same bits on every
//! device: a seed plays the same game everywhere.

use super::features;

pub const FIRST: usize = 64;
pub const SECOND: usize = 16;
/// A stored weight is a 16-bit integer, this many to the unit.
pub const SCALE: f32 = 2048.0;

/// Three layers. Each is a row of biases and then a row for each input.
pub struct Network {
    pub weights: Vec<f32>,
}

/// What each layer gave, for training to work back through.
pub struct Pass {
    pub first: [f32; FIRST],
    pub second: [f32; SECOND],
    pub score: f32,
}

impl Network {
    /// Where each layer's weights start, and where the last end.
    pub const LAYERS: [usize; 4] = {
        let second = (features::COUNT + 1) * FIRST;
        let third = second + (FIRST + 1) * SECOND;
        [0, second, third, third + SECOND + 1]
    };

    pub fn from_bytes(bytes: &[u8]) -> Self {
        Self {
            weights: bytes
                .as_chunks()
                .0
                .iter()
                .map(|&pair| f32::from(i16::from_le_bytes(pair)) / SCALE)
                .collect(),
        }
    }

    pub fn run(&self, features: &features::Features) -> Pass {
        let [_, second, third, _] = Self::LAYERS;
        let first = layer(&self.weights, features).map(|sum: f32| sum.max(0.0));
        let second = layer(&self.weights[second..], &first).map(|sum: f32| sum.max(0.0));
        let [score] = layer(&self.weights[third..], &second);
        Pass { first, second, score }
    }
}

fn layer<const WIDTH: usize>(weights: &[f32], inputs: &[f32]) -> [f32; WIDTH] {
    let rows: &[[f32; WIDTH]] = weights.as_chunks().0;
    let mut sums = rows[0];
    for (row, &input) in rows[1..].iter().zip(inputs) {
        for (sum, weight) in sums.iter_mut().zip(row) {
            *sum += weight * input;
        }
    }
    sums
}

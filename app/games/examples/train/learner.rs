//! A network that gathers gradients and follows them with Adam.

use games::uno::arena::Random;
use games::uno::bots::features::{COUNT, Features};
use games::uno::bots::network::{FIRST, Network, Pass, SCALE, SECOND};

pub struct Learner {
    pub network: Network,
    gradient: Vec<f32>,
    /// Running means of each gradient and of its square.
    moments: Vec<(f32, f32)>,
    steps: i32,
}

pub fn uniform(random: &mut Random) -> f32 {
    random.below(1 << 24) as f32 / (1 << 24) as f32
}

impl Learner {
    pub fn new(random: &mut Random) -> Self {
        let [_, second, third, size] = Network::LAYERS;
        let weight = |place| {
            let spread = match place {
                _ if place < second => (3.0 / COUNT as f32).sqrt(),
                _ if place < third => (6.0 / FIRST as f32).sqrt(),
                _ => 0.1,
            };
            (2.0 * uniform(random) - 1.0) * spread
        };
        let network = Network { weights: (0..size).map(weight).collect() };
        Self { network, gradient: vec![0.0; size], moments: vec![(0.0, 0.0); size], steps: 0 }
    }

    /// Notes that the score of this pass should rise by `push`.
    pub fn push(&mut self, features: &Features, pass: &Pass, push: f32) {
        let [_, second, third, _] = Network::LAYERS;
        let weights = &self.network.weights;
        let on_second: [f32; SECOND] = back(&weights[third..], &pass.second, [push]);
        let on_first: [f32; FIRST] = back(&weights[second..], &pass.first, on_second);
        gather(&mut self.gradient[third..], &pass.second, [push]);
        gather(&mut self.gradient[second..], &pass.first, on_second);
        gather(&mut self.gradient, features, on_first);
    }

    pub fn step(&mut self, rate: f32) {
        self.steps += 1;
        let warm_up = (1.0 - 0.999f32.powi(self.steps)).sqrt() / (1.0 - 0.9f32.powi(self.steps));
        let parts = self.network.weights.iter_mut().zip(&mut self.gradient).zip(&mut self.moments);
        for ((weight, gradient), (mean, square)) in parts {
            // The tiny terms keep a dead unit's moments from sinking into slow subnormal numbers.
            *mean = 0.9 * *mean + 0.1 * *gradient + 1e-20;
            *square = 0.999 * *square + 0.001 * *gradient * *gradient + 1e-20;
            *weight += rate * warm_up * *mean / (square.sqrt() + 1e-6);
            *gradient = 0.0;
        }
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        self.network
            .weights
            .iter()
            .flat_map(|weight| ((weight * SCALE).round() as i16).to_le_bytes())
            .collect()
    }
}

/// The pushes on a layer's inputs, from those on its outputs.
fn back<const IN: usize, const OUT: usize>(
    weights: &[f32],
    inputs: &[f32; IN],
    pushes: [f32; OUT],
) -> [f32; IN] {
    let rows: &[[f32; OUT]] = &weights.as_chunks().0[1..];
    std::array::from_fn(|input| match inputs[input] {
        0.0 => 0.0,
        _ => rows[input].iter().zip(pushes).map(|(weight, push)| weight * push).sum(),
    })
}

fn gather<const OUT: usize>(gradient: &mut [f32], inputs: &[f32], pushes: [f32; OUT]) {
    let rows: &mut [[f32; OUT]] = gradient.as_chunks_mut().0;
    for (row, &input) in rows.iter_mut().zip([1.0].iter().chain(inputs)) {
        row.iter_mut().zip(pushes).for_each(|(sum, push)| *sum += input * push);
    }
}

//! A network that gathers gradients and follows them.

use games::uno::arena::Random;
use games::uno::bots::features::Features;
use games::uno::bots::network::{FIRST, Layer, Network, Pass, SCALE, SECOND, active};

use crate::steps::{Adam, Muon};

pub struct Learner<const OUT: usize> {
    pub network: Network<OUT>,
    gradient: Network<OUT>,
    hidden: (Muon<FIRST>, Muon<SECOND>),
    last: Adam,
}

pub fn uniform(random: &mut Random) -> f32 {
    random.below(1 << 24) as f32 / (1 << 24) as f32
}

impl<const OUT: usize> Learner<OUT> {
    pub fn new(random: &mut Random) -> Self {
        let spread = |inputs| if inputs == SECOND { 0.05 } else { (4.0 / inputs as f32).sqrt() };
        Self::of(Network::from_fn(|inputs| (2.0 * uniform(random) - 1.0) * spread(inputs)))
    }

    pub fn of(network: Network<OUT>) -> Self {
        let hidden = (Muon::default(), Muon::default());
        Self { network, gradient: Network::from_fn(|_| 0.0), hidden, last: Adam::default() }
    }

    /// Notes that the outputs of this pass should rise by `pushes`.
    pub fn push(&mut self, features: &Features, pass: &Pass<OUT>, pushes: [f32; OUT]) {
        let on_second = back(&self.network.last, &pass.second, &pushes);
        let on_first = back(&self.network.second, &pass.first, &on_second);
        gather(&mut self.gradient.last, &pass.second, &pushes);
        gather(&mut self.gradient.second, &pass.first, &on_second);
        gather(&mut self.gradient.first, features, &on_first);
    }

    pub fn step(&mut self, rate: f32) {
        let (network, gradient) = (&mut self.network, &mut self.gradient);
        self.hidden.0.step(&mut network.first, &mut gradient.first, rate);
        self.hidden.1.step(&mut network.second, &mut gradient.second, rate);
        self.last.step(network.last.as_flattened_mut(), gradient.last.as_flattened_mut(), rate);
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        let Network { first, second, last } = &self.network;
        let weights = [first.as_flattened(), second.as_flattened(), last.as_flattened()].concat();
        weights.iter().flat_map(|weight| ((weight * SCALE).round() as i16).to_le_bytes()).collect()
    }
}

/// The pushes on a layer's inputs, from those on its outputs.
fn back<const IN: usize, const OUT: usize>(
    layer: &Layer<OUT>,
    inputs: &[f32; IN],
    pushes: &[f32; OUT],
) -> [f32; IN] {
    let ((places, count), mut on_inputs) = (active(inputs), [0.0; IN]);
    for place in places[..count].iter().map(|&place| usize::from(place)) {
        // Eight sums side by side, so that they can be one vector's.
        let ((weights, last_weights), (pushes, last_pushes)) =
            (layer[place + 1].as_chunks::<8>(), pushes.as_chunks::<8>());
        let mut sums = [0.0; 8];
        for (weights, pushes) in weights.iter().zip(pushes) {
            sums = std::array::from_fn(|lane| sums[lane] + weights[lane] * pushes[lane]);
        }
        let rest = last_weights.iter().zip(last_pushes).map(|(weight, push)| weight * push);
        on_inputs[place] = sums.into_iter().chain(rest).sum();
    }
    on_inputs
}

fn gather<const IN: usize, const OUT: usize>(
    gradient: &mut Layer<OUT>,
    inputs: &[f32; IN],
    pushes: &[f32; OUT],
) {
    let (places, count) = active(inputs);
    add_scaled(&mut gradient[0], pushes, 1.0);
    for place in places[..count].iter().map(|&place| usize::from(place)) {
        add_scaled(&mut gradient[place + 1], pushes, inputs[place]);
    }
}

pub fn add_scaled<const WIDTH: usize>(sums: &mut [f32; WIDTH], row: &[f32; WIDTH], scale: f32) {
    for unit in 0..WIDTH {
        sums[unit] += row[unit] * scale;
    }
}

//! What [`Rules`] and [`Logged`] promise, as checks that each game's property tests run.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use serde_json::Value;

use crate::model::{Events, Input, Logged, Millis, Refusal, Rules, Verdict, Viewer};
use crate::save;

/// The same cases on every run, and few enough to be quick.
pub fn seeded() -> ProptestConfig {
    ProptestConfig {
        cases: 256,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}

/// Pearson's statistic against equal counts.
pub fn chi_square(counts: &[u32]) -> f64 {
    let expected = f64::from(counts.iter().sum::<u32>()) / counts.len() as f64;
    counts.iter().map(|&count| (f64::from(count) - expected).powi(2) / expected).sum()
}

pub fn give<R: Rules>(
    game: &mut Logged<R>,
    input: Input<R::Action>,
) -> Result<Events<R>, Refusal<R::WhyNot>> {
    match input {
        Input::Act(seat, action) => game.act(seat, action),
        Input::HandOver(seat, control) => game.hand_over(seat, control),
        Input::Resume => Ok(game.resume()),
    }
}

pub fn pass_time<R: Rules>(game: &mut Logged<R>, wait: Millis) -> Vec<R::Event> {
    game.advance(game.state().now() + wait, &R::Bots::default()).unconcealed()
}

/// Waits and then gives an input, holding the game to every promise on the way. Returns what happened.
pub fn checked_step<R: Rules>(game: &mut Logged<R>, wait: Millis, input: Input<R::Action>) -> Vec<R::Event> {
    let (to, mut twin) = (game.state().now() + wait, game.clone());
    let mut events = pass_time(game, wait);
    assert_eq!(advance_by_deadlines(&mut twin, to), events, "small advances");
    assert_eq!(twin, *game, "small advances");
    assert_eq!(game.advance(to / 2, &R::Bots::default()), Events::default(), "time ran backwards");
    assert_eq!(*game, twin, "time ran backwards");

    match give(game, input) {
        Ok(more) => {
            let before = twin.state().outcome();
            assert!(before.is_none() || before == game.state().outcome(), "a result changed");
            events.extend(more.unconcealed());
        }
        Err(_) => assert_eq!(*game, twin, "a refused input changed the game"),
    }
    let bare = Logged::from_snapshot(game.state().clone(), 0);
    assert_eq!(restored(&bare), bare);
    events
}

pub fn restored<R: Rules>(game: &Logged<R>) -> Logged<R> {
    save::decode(&save::encode(game)).unwrap_or_else(|_| panic!("{:?} in {game:?}", game.state().check()))
}

/// From the save, since that is where a review will find it.
pub fn assert_replays<R: Rules>(game: &Logged<R>) {
    let loaded = restored(game);
    assert_eq!(loaded, *game);
    assert_eq!(loaded.log().replay(game.state().now()).as_ref(), Ok(game.state()));
}

/// Two games that differ only in what a viewer may not know look the same, byte for byte, before
/// an input, in what comes of it, and afterwards.
pub fn assert_alike<R: Rules>(games: [R; 2], viewer: Viewer, input: Option<Input<R::Action>>) {
    let [one, other] = games.map(|state| {
        let mut game = Logged::from_snapshot(state, 0);
        let before = game.view(viewer);
        let events = input.clone().and_then(|input| give(&mut game, input).ok());
        let seen =
            (before, events.map(|events| events.seen_by(viewer)), game.view(viewer), game.state().outcome());
        serde_json::to_string(&seen).unwrap()
    });
    assert_eq!(one, other, "for {viewer:?}, at {input:?}");
}

fn advance_by_deadlines<R: Rules>(game: &mut Logged<R>, to: Millis) -> Vec<R::Event> {
    let (mut events, bots, viewer) = (Vec::new(), R::Bots::default(), Some(game.state().seat_at_device()));
    loop {
        let deadline = game.next_deadline().unwrap_or(Millis::MAX);
        assert!(deadline > game.state().now(), "a deadline in the past");
        let view = game.view(viewer);
        assert_eq!(
            game.advance(to.min(deadline - 1), &bots),
            Events::default(),
            "an event before the deadline"
        );
        assert_eq!(game.view(viewer), view, "a change before the deadline");
        if deadline > to {
            return events;
        }
        events.extend(game.advance(deadline, &bots).unconcealed());
    }
}

/// The game as it loads with one number in its save replaced, if it still loads. Its log may then
/// be refused, but must do no harm.
pub fn tampered<R: Rules>(game: &Logged<R>, which: prop::sample::Index, number: u64) -> Option<Logged<R>> {
    fn numbers(value: &mut Value) -> Vec<&mut Value> {
        match value {
            Value::Array(items) => items.iter_mut().flat_map(numbers).collect(),
            Value::Object(fields) => fields.values_mut().flat_map(numbers).collect(),
            Value::Number(_) => vec![value],
            _ => Vec::new(),
        }
    }
    let mut snapshot: Value = serde_json::from_str(&save::encode(game)).unwrap();
    for part in ["state", "log"] {
        // A log that has only just begun may have none.
        let mut numbers = numbers(&mut snapshot["data"][part]);
        if !numbers.is_empty() {
            **which.get_mut(&mut numbers) = number.into();
        }
    }
    let loaded: Logged<R> = save::decode(&snapshot.to_string()).ok()?;
    let _ = loaded.log().replay(Millis::MAX);
    Some(loaded)
}

pub fn awkward_number() -> impl Strategy<Value = u64> {
    prop_oneof![0..40u64, 0..100_000u64, Just(255), Just(u32::MAX.into()), Just(u64::MAX)]
}

/// For examples in which people share a device.
pub trait InTurn: Rules {
    /// From the seat whose turn it is.
    fn play(&mut self, action: Self::Action) -> Verdict<Self> {
        self.act(self.turn(), action)
    }
}

impl<R: Rules> InTurn for R {}

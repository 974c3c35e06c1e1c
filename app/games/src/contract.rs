//! What the [`Game`] trait promises, as checks that each game's property tests run.

use std::fmt::Debug;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use serde_json::Value;

use crate::{Game, Millis, save};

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

/// Waits and then acts, holding the game to every promise on the way. Returns what happened.
pub fn checked_step<G>(game: &mut G, wait: Millis, action: G::Action) -> Vec<G::Event>
where
    G: Game + Debug + PartialEq,
    G::Outcome: PartialEq,
    G::Event: Debug + PartialEq,
    G::View: Debug,
{
    let to = game.now() + wait;
    let mut twin = restored(game);
    let mut events = game.advance(to);
    assert_eq!(advance_by_deadlines(&mut twin, to), events, "small advances");
    assert_eq!(twin, *game, "small advances");
    assert_eq!(game.advance(to / 2), [], "time ran backwards");
    assert_eq!(restored(game), twin);

    match game.apply(action) {
        Ok(more) => {
            assert!(twin.outcome().is_none() || twin.outcome() == game.outcome(), "a result changed");
            events.extend(more);
        }
        Err(_) => assert_eq!(*game, twin, "a rejected action changed the game"),
    }
    assert_eq!(restored(game), *game);
    events
}

fn restored<G: Game + Debug>(game: &G) -> G {
    save::decode(&save::encode(game)).unwrap_or_else(|_| panic!("can't restore {game:?}"))
}

fn advance_by_deadlines<G>(game: &mut G, to: Millis) -> Vec<G::Event>
where
    G: Game,
    G::Event: Debug + PartialEq,
    G::View: Debug,
{
    let mut events = Vec::new();
    loop {
        let deadline = game.next_deadline().unwrap_or(Millis::MAX);
        assert!(deadline > game.now(), "a deadline in the past");
        let view = game.view();
        assert_eq!(game.advance(to.min(deadline - 1)), [], "an event before the deadline");
        assert_eq!(game.view(), view, "a change before the deadline");
        if deadline > to {
            return events;
        }
        events.extend(game.advance(deadline));
    }
}

/// The game as it loads with one number in its save replaced, if it still loads.
pub fn tampered<G: Game>(game: &G, which: prop::sample::Index, number: u64) -> Option<G> {
    fn numbers(value: &mut Value) -> Vec<&mut Value> {
        match value {
            Value::Array(items) => items.iter_mut().flat_map(numbers).collect(),
            Value::Object(fields) => fields.values_mut().flat_map(numbers).collect(),
            Value::Number(_) => vec![value],
            _ => Vec::new(),
        }
    }
    let mut snapshot: Value = serde_json::from_str(&save::encode(game)).unwrap();
    **which.get_mut(&mut numbers(&mut snapshot)) = number.into();
    save::decode(&snapshot.to_string()).ok()
}

pub fn awkward_number() -> impl Strategy<Value = u64> {
    prop_oneof![0..40u64, 0..100_000u64, Just(255), Just(u32::MAX.into()), Just(u64::MAX)]
}

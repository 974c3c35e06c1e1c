use proptest::prelude::*;
use proptest::sample::{Index, select};

use super::*;
use crate::contract::{awkward_number, checked_step, seeded, tampered};

prop_compose! {
    fn any_game()(
        mode in select(&Mode::ALL[..]),
        speed in select(&Speed::ALL[..]),
        pads in select(&PadCount::ALL[..]),
        group in select(&Group::ALL[..]),
        untimed: bool,
        seed in "[a-z]{0,6}",
    ) -> Simon {
        Simon::start(Settings { mode, speed, pads, group, untimed, goal: Goal::default() }, Seed::new(&seed))
    }
}

/// A wait, a pad, and a number that picks what to do with it.
fn steps() -> impl Strategy<Value = Vec<(u64, Pad, u8)>> {
    let wait = prop_oneof![6 => 0..300u64, 4 => 0..2_000u64, 1 => 0..5_000u64];
    prop::collection::vec((wait, select(PadCount::Six.pads()), 0..60u8), 0..150)
}

/// Mostly the right press, found by trying each on a copy, so that games get somewhere.
fn choose(game: &Simon, wait: u64, pad: Pad, whim: u8) -> Action {
    let mut later = game.clone();
    later.advance(game.now() + wait);
    let is_right = |&pad: &Pad| {
        later.clone().apply(Action::Press(pad)).is_ok_and(|events| events[0] == Event::Pressed(pad))
    };
    match whim {
        0 => Action::Press(pad),
        1..4 => Action::Replay(vec![pad; usize::from(whim - 1)]),
        4..20 => Action::Release(later.view().lit.unwrap_or(pad)),
        _ => [pad]
            .iter()
            .chain(PadCount::Six.pads())
            .copied()
            .find(is_right)
            .map_or(Action::Start, Action::Press),
    }
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn any_play_keeps_the_contract_and_the_score_follows_the_level(mut game in any_game(), steps in steps()) {
        let mut endings = 0;
        for (wait, pad, whim) in steps {
            let (action, level) = (choose(&game, wait, pad, whim), game.view().level);
            let events = checked_step(&mut game, wait, action);
            endings += events.iter().filter(|event| matches!(event, Event::Ended(_))).count();
            if whim == 59 {
                game.resume();
            }
            let view = game.view();
            prop_assert!(view.level >= level);
            prop_assert!((view.score as usize..=view.score as usize + 1).contains(&view.level));
            prop_assert!(view.lit.is_none_or(|pad| view.settings.pads.pads().contains(&pad)));
            prop_assert_eq!(endings, usize::from(game.outcome().is_some()));
        }
    }

    #[test]
    fn a_tampered_save_is_refused_or_plays_on_safely(
        mut game in any_game(),
        steps in steps(),
        damage in prop::collection::vec((any::<Index>(), awkward_number()), 20),
    ) {
        for &(wait, pad, whim) in steps.iter().take(15) {
            game.advance(game.now() + wait);
            let _ = game.apply(choose(&game, 0, pad, whim));
        }
        for mut loaded in damage.into_iter().filter_map(|(which, number)| tampered(&game, which, number)) {
            for &(wait, pad, whim) in steps.iter().take(6) {
                let action = choose(&loaded, wait, pad, whim);
                checked_step(&mut loaded, wait, action);
            }
        }
    }
}

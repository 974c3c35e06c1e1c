//! Whatever is sent, by whomever, a room refuses it unchanged or stays sound.

use games::save;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use serde_json::{Value, json};

use super::agent::{Agent, Dice, any_choice};
use super::*;
use crate::{Closed, PROTOCOL, Request, Unreadable};

fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() }
}

/// JSON made of the protocol's own words, so that some of it gets past the parser.
fn json() -> impl Strategy<Value = Value> {
    const WORDS: &str = "do id command act game seen action move move_and_call play card colour swap_with under arrange bot hurry rules teams play_on several length rounds red draw pass \
        choose catch continue press release replay start hello protocol token join name react ping remove give_seat seat to";
    let word = || prop::sample::select(WORDS.split(' ').collect::<Vec<_>>());
    let leaf = prop_oneof![
        Just(Value::Null),
        (0..120).prop_map(Value::from),
        any::<i64>().prop_map(Value::from),
        word().prop_map(Value::from)
    ];
    leaf.prop_recursive(4, 16, 3, move |inner| {
        let fields = prop::collection::vec((word(), inner.clone()), 1..4);
        prop_oneof![3 => fields.prop_map(Value::from_iter), 1 => prop::collection::vec(inner, 0..3).prop_map(Value::from)]
    })
}

fn any_command(party: &Party, from: MemberId, noise: &Value, dice: &mut Dice) -> Command {
    let game = party.room.view(from).game;
    let anyone = dice.below(8) as u32;
    match (dice.below(55), game) {
        (0, _) => Command::Choose(any_choice(dice)),
        (1, _) => Command::AddBot,
        (2, _) if dice.one_in(2) => Command::RemoveBot,
        (2, _) => Command::DismissBot(dice.below(4)),
        (3, _) => Command::Remove(dice.below(8) as u32),
        (4, _) => Command::GiveSeat { seat: dice.below(12), to: dice.below(8) as u32 },
        (5, _) => Command::Lock(dice.one_in(2)),
        (6, _) => Command::EndGame(dice.below(4) as u32),
        (7, _) => Command::Leave,
        (8, _) => Command::Return,
        (9, _) => Command::ShowAgain,
        (40, _) => Command::OnlyWatch(dice.one_in(2)),
        (41..=42, _) => Command::DealIn(anyone),
        (43, _) => Command::MakeHost(anyone),
        (44, _) => {
            Command::Rename { member: anyone, name: dice.pick(&["Ann", "Guest 1", ""]).unwrap().into() }
        }
        (45, _) => Command::MakeUpNames(["Comet", "Maple", " "].map(String::from)[..dice.below(4)].to_vec()),
        (46, _) => Command::AllowReactions(dice.one_in(2)),
        (47, _) => Command::SetClock { member: anyone, clock: dice.pick(&crate::TurnClock::ALL) },
        (48..=51, _) => Command::Pause(dice.one_in(3)),
        (52, _) => Command::DropDeck,
        (53..=54, _) => {
            let text =
                r#"{"version":1,"data":{"pairs":[[{"text":"é"},{"text":"b"}],[{"text":"b"},{"text":"b"}]]}}"#;
            Command::BringDeck {
                at: [0, 0, 41, text.len()][dice.below(4)],
                text: text.into(),
                more: dice.one_in(3),
            }
        }
        (10..=11, _) => Command::Rematch,
        (12..=14, _) | (_, None) => Command::Start,
        (15..=22, Some(game)) => answer(
            &game,
            serde_json::from_value(noise.clone()).unwrap_or(crate::AnyAction::MatchMe(dice.below(40).into())),
        ),
        (_, Some(game)) => {
            let mut agent = Agent::default();
            agent.watch(&game);
            agent.choose(&game, dice).unwrap_or(Command::Return)
        }
    }
}

proptest! {
    #![proptest_config(seeded(2_000))]

    #[test]
    fn any_text_is_a_request_or_has_a_typed_refusal(text in prop_oneof![".*".boxed(), json().prop_map(|json| json.to_string()).boxed()]) {
        match Request::parse(&text) {
            Ok(request) => prop_assert_eq!(Request::parse(&serde_json::to_string(&request).unwrap()), Ok(request)),
            Err(Unreadable(id)) => prop_assert!(id.is_none() || text.contains(r#""do""#)),
        }
        prop_assert!(matches!(Request::parse_hello(&text), Err(Closed::NoHello | Closed::Outdated)));
    }

    #[test]
    fn any_name_that_is_taken_is_short_and_plain(typed in "(?s).{0,25}") {
        let mut party = Party::of(1, Kind::Uno);
        if party.room.join(key(2), &typed, None, &mut News::default()).is_ok() {
            let name = party.room.view(2).members.remove(1).name;
            prop_assert!(!name.is_empty() && name.trim() == name, "{:?}", name);
            prop_assert!(!name.contains(|symbol: char| symbol.is_control() || symbol == '\u{202e}'), "{:?}", name);
        }
    }
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn a_room_stays_sound_whatever_happens(seed: u64, noise in prop::collection::vec(json(), 100)) {
        let mut dice = Dice::new(seed);
        let (mut party, mut joined) = (Party::with_secret(4, any_choice(&mut dice), &seed.to_string()), 4);
        for noise in &noise {
            let from = if dice.one_in(3) { party.room.view(0).host } else { dice.below(joined as usize + 1) as u32 };
            match dice.below(12) {
                0 => party.pass(dice.below(45_000) as u64),
                1 => party.pass(dice.below(3_000) as u64),
                2 => party.room.depart(from),
                3 => party.arrive(from),
                4 if party.room.admits(&key(joined + 1), false).is_ok() => {
                    joined += 1;
                    party.join(joined);
                }
                5 if dice.one_in(4) && party.room.admits(&key(joined + 1), true).is_ok() => {
                    joined += 1;
                    party.add_screen(joined);
                }
                _ => {
                    let (before, command) = (party.room.clone(), any_command(&party, from, noise, &mut dice));
                    if party.ask(from, command).is_err() {
                        prop_assert_eq!(&party.room, &before);
                    }
                }
            }
            let view = party.room.view(0);
            prop_assert!(view.members.is_empty() || view.member(view.host).is_some() || view.screens.iter().any(|screen| screen.id == view.host));
            let mut seated = view.game.iter().flat_map(|game| &game.seats).filter_map(|seat| seat.member);
            prop_assert!(seated.all(|id| view.member(id).is_some()));
            if let Some(Reply::Update { view, .. }) = update(&party.room, from, 0, &News::default()) {
                prop_assert_eq!(*view, party.room.view(from));
            }
            prop_assert_ne!(party.room.wait(), Some(0));
            prop_assert_eq!(save::decode(&save::encode(&party.room)), Ok(party.room.clone()));
        }
    }
}

#[test]
fn a_hello_of_another_protocol_is_outdated_whatever_else_it_holds() {
    let hello = |protocol: u32, token: &str| {
        Request::parse_hello(&json!({ "hello": { "protocol": protocol, "token": token } }).to_string())
    };
    assert!(hello(PROTOCOL, &"a".repeat(32)).is_ok());
    assert_eq!(
        [hello(PROTOCOL, "short"), hello(PROTOCOL + 1, "short")],
        [Err(Closed::NoHello), Err(Closed::Outdated)]
    );
}

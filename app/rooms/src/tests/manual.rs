//! The protocol's manual, held to what the server sends.

use std::collections::BTreeSet;

use games::uno::Action;
use serde_json::{Value, json};

use super::agent::any_choice;
use super::*;
use crate::{Input, Request};

const MANUAL: &str = include_str!("../../../../docs/protocol.md");

fn example(number: usize) -> Value {
    let block = MANUAL.split("```json\n").nth(number).unwrap();
    serde_json::from_str(block.split("```").next().unwrap()).unwrap()
}

#[test]
fn its_choice_is_the_default() {
    assert_eq!(example(1), json!(Choice::default()));
    assert!(
        Request::parse(&json!({ "do": { "id": 1, "command": { "choose": example(1) } } }).to_string())
            .is_ok()
    );
}

#[test]
fn its_update_is_a_real_one() {
    let mut party = Party::playing(2, Kind::Uno);
    let first = party.board::<games::uno::View>(1).moves[0];
    let (command, mut news) = (answer(&party.game(1), Action::Move(first)), News::default());
    party.room.step(2_000, &Input::Obey { member: 1, id: 3, command }, &mut news).unwrap();
    let sent = party.room.updates(5, &news).for_member(2, true).unwrap();
    assert_eq!(example(2), serde_json::from_str::<Value>(&sent).unwrap(), "{sent}");
}

/// Every name of a field, and every fixed word.
fn collect_words(value: &Value, words: &mut BTreeSet<String>) {
    match value {
        Value::String(text) if !text.starts_with('G') => _ = words.insert(text.clone()),
        Value::Array(items) => items.iter().for_each(|item| collect_words(item, words)),
        Value::Object(fields) => {
            words.extend(fields.keys().cloned());
            // The manual promises nothing of what is in a record.
            let promised = fields.iter().filter(|(name, _)| *name != "record");
            promised.for_each(|(_, field)| collect_words(field, words));
        }
        _ => {}
    }
}

#[test]
fn it_has_every_word_that_is_sent_in_any_game() {
    let mut words = BTreeSet::new();
    for seed in 0..100 {
        let mut dice = Dice::new(seed);
        let mut party = Party::with_secret(3, any_choice(&mut dice), &seed.to_string());
        _ = party.ask(1, Command::AddBot);
        party.ask(1, Command::Start).unwrap();
        let mut agents = [(); 3].map(|()| Agent::default());
        for (id, member) in (10..600).zip((1..=3).cycle()) {
            let (agent, game, mut news) =
                (&mut agents[member as usize - 1], party.game(member), News::default());
            agent.watch(&game);
            let input = agent.choose(&game, &mut dice).map_or(Input::Wait, |command| Input::Obey {
                member,
                id,
                command,
            });
            _ = party.room.step(400, &input, &mut news);
            let sent = party.room.updates(0, &news).for_member(member, true).unwrap();
            collect_words(&serde_json::from_str(&sent).unwrap(), &mut words);
            if game.winners.is_some() {
                break;
            }
        }
    }
    assert!(
        ["jumped_in", "matched", "pressed_wrong", "ends_match", "together", "went_out", "seating"]
            .iter()
            .all(|word| words.contains(*word))
    );
    words.retain(|word| !MANUAL.contains(&format!("`{word}`")) && !MANUAL.contains(&format!("\"{word}\"")));
    assert_eq!(words, BTreeSet::new());
}

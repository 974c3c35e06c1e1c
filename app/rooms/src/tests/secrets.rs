//! At every step of whole games, each update stays the same, byte for byte, when all that its reader may not
//! know is changed.

use games::save;
use serde_json::{Value, json};

use super::agent::{Agent, Dice, any_choice};
use super::*;
use crate::Reply;

fn replace_seeds(value: &mut Value, secret: &str) {
    match value {
        Value::String(text) if text.starts_with(secret) => *text = "another".into(),
        Value::Array(items) => items.iter_mut().for_each(|item| replace_seeds(item, secret)),
        Value::Object(fields) => fields.values_mut().for_each(|field| replace_seeds(field, secret)),
        _ => {}
    }
}

/// Moves each of these cards into the place of the next.
fn shift(mut cards: Vec<&mut Value>) {
    for place in 1..cards.len() {
        let (before, after) = cards.split_at_mut(place);
        std::mem::swap(before[place - 1], after[0]);
    }
}

fn shift_hands_and_deck(round: &mut Value, viewer: Option<usize>) {
    let is_over = round["table"]["phase"].get("over").is_some();
    let seats = round["hands"].as_array().unwrap().len();
    let partner = viewer
        .filter(|_| round["table"]["rules"]["open_hands"] == true)
        .map(|seat| (seat + seats / 2) % seats);
    // A drawn card has to stay in the hand that drew it.
    let drawn = round["drawn"].clone();
    let piles = round.as_object_mut().unwrap().iter_mut().flat_map(|(name, value)| match name.as_str() {
        "deck" => vec![value],
        "hands" if !is_over => {
            let hands = value.as_array_mut().unwrap().iter_mut().enumerate();
            hands
                .filter(|(seat, _)| ![viewer, partner].contains(&Some(*seat)))
                .map(|(_, hand)| hand)
                .collect()
        }
        _ => Vec::new(),
    });
    shift(piles.flat_map(|pile| pile.as_array_mut().unwrap()).filter(|card| **card != drawn).collect());
}

fn shift_face_down(state: &mut Value) {
    let view = serde_json::from_value::<games::match_me::MatchMeState>(state.clone()).unwrap();
    let faces = games::model::Rules::view(&view, None).cards;
    let cards = state["cards"].as_array_mut().unwrap().iter_mut().zip(faces);
    shift(cards.filter(|(_, face)| face.symbol().is_none()).map(|(card, _)| card).collect());
}

fn with_other_secrets(room: &Room, secret: &str, viewer: Option<usize>) -> Room {
    let mut stored: Value = serde_json::from_str(&save::encode(room)).unwrap();
    replace_seeds(&mut stored, secret);
    let (kind, game) = stored["data"]["sitting"]["game"].as_object_mut().unwrap().iter_mut().next().unwrap();
    match kind.as_str() {
        "uno" => shift_hands_and_deck(&mut game["state"]["round"], viewer),
        "turns" => shift_face_down(&mut game["state"]),
        "race" => {
            let lanes = game["lanes"].as_array_mut().unwrap();
            lanes.iter_mut().for_each(|lane| shift_face_down(&mut lane["board"]["state"]))
        }
        _ => {}
    }
    serde_json::from_value(stored["data"].take()).unwrap()
}

/// In UNO's events, the cards that pass through a hand.
fn assert_only_own_cards(events: &[Value], seat: Option<usize>) {
    for event in events.iter().filter_map(Value::as_object).flat_map(|event| event.values()) {
        let cards = [&event["cards"], &event["hand"]].into_iter().find_map(Value::as_array);
        assert!(cards.is_none_or(|cards| cards.is_empty() || event["seat"] == json!(seat)), "{event}");
    }
}

/// Of a round that is over, and so no secret. With another seed its log wouldn't replay.
fn without_record(mut update: Reply) -> Reply {
    if let Reply::Update { view, .. } = &mut update
        && let Some(game) = &mut view.game
        && !json!(game.scene.board)["result"].is_null()
    {
        game.record = None;
    }
    update
}

#[test]
fn no_update_depends_on_what_its_reader_may_not_know() {
    for seed in 0..20 {
        let (mut dice, secret) = (Dice::new(seed), format!("secret {seed}"));
        let mut choice = Choice { kind: Kind::ALL[seed as usize % 5], ..any_choice(&mut dice) };
        choice.uno.rules.is_match = false;
        // Of UNO's four games, one has partners who can't see each other's hands, and one has partners who can.
        (choice.uno.rules.teams, choice.uno.rules.open_hands) = (seed >= 10, seed >= 15);
        let mut party = Party::with_secret(3, choice, &secret);
        _ = party.ask(1, Command::AddBot);
        party.start();
        party.join(4);
        let screen = party.add_screen(5);
        let mut agents: [Agent; 4] = Default::default();
        for id in 10.. {
            let (mover, mut news) = (id % 3 + 1, News::default());
            party.room.pass(300, &mut news);
            agents[mover as usize - 1].watch(&party.game(mover));
            let command = agents[mover as usize - 1].choose(&party.game(mover), &mut dice);
            command.into_iter().for_each(|command| party.room.obey(mover, id, &command, &mut news).unwrap());
            for reader in [mover, 4, screen] {
                let (seat, update) =
                    (party.game(reader).seat, super::update(&party.room, reader, 0, &news).unwrap());
                let other = with_other_secrets(&party.room, &secret, seat);
                assert_ne!(other, party.room);
                assert_eq!(
                    super::update(&other, reader, 0, &news).map(without_record),
                    Some(without_record(update.clone()))
                );
                let Reply::Update { events, view, .. } = update else { unreachable!() };
                assert_only_own_cards(json!(events).as_array().unwrap(), seat);
                let board = json!(view.game.unwrap().scene.board);
                if board["result"].is_null() {
                    assert_only_own_cards(board["history"].as_array().unwrap_or(&Vec::new()), seat);
                }
            }
            if party.game(1).winners.is_some() {
                break;
            }
        }
    }
}

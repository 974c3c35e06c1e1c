//! Rooms as each version stored them.

use games::save::{self, Saved};

use super::agent::{Agent, Dice};
use super::*;

const VERSION_1: &str = include_str!("../../fixtures/rooms-1.jsonl");
const VERSION_2: &str = include_str!("../../fixtures/rooms-2.jsonl");
/// Each line is a snapshot, steps, and the snapshot that they led to.
const STEPS_2: &str = include_str!("../../fixtures/steps-2.jsonl");

#[test]
fn stored_rooms_open_whole_and_play_to_their_end() {
    assert_eq!(VERSION_1.lines().count(), Kind::ALL.len());
    for (line, kind) in VERSION_1.lines().zip(Kind::ALL) {
        let mut party = Party { room: save::decode(line).unwrap(), last_id: 1_000 };
        assert_eq!(save::encode(&party.room), line.replacen(r#""version":1"#, r#""version":2"#, 1));
        assert_eq!((party.game(1).kind, party.room.member_with(&key(2))), (kind, Some(2)));
        play(&mut party, 2_000);
        assert!(party.game(1).winners.is_some(), "{kind:?}");
    }
}

#[test]
fn version_2_keeps_bots_numbers_awards_results_and_reasons() {
    assert_eq!(Room::VERSION, 2);
    let views: Vec<_> = VERSION_2
        .lines()
        .map(|line| {
            let room: Room = save::decode(line).unwrap();
            assert_eq!(save::encode(&room), line, "a change of format needs a new version");
            room.view(1)
        })
        .collect();
    let game = |place: usize| views[place].game.as_ref().unwrap();
    assert_eq!((&views[0].bot_ids, game(0).seats[2].bot), (&vec![1], Some(1)));
    assert_eq!((&game(1).winners, views[1].results.len()), (&Some(vec![0]), 1));
    assert!(game(2).scene.showing.is_some() && game(2).seats[0].time_left.is_some());
    assert_eq!(views[3].put_away, Some(crate::PutAway::EndedBy("Guest 1".into())));
}

#[test]
fn version_2s_steps_lead_to_the_room_that_was_stored_after_them() {
    assert_eq!(STEPS_2.lines().count(), Kind::ALL.len());
    for line in STEPS_2.lines() {
        let texts: Vec<serde_json::Value> = serde_json::from_str(line).unwrap();
        let texts: Vec<_> = texts.iter().map(ToString::to_string).collect();
        let [before, steps @ .., after] = &texts[..] else { panic!("two snapshots") };
        assert_eq!(Room::restore(before, steps), Ok(save::decode(after).unwrap()));
    }
}

fn play(party: &mut Party, turns: usize) {
    let (mut dice, mut agents) = (Dice::new(1), [Agent::default(), Agent::default()]);
    for _ in 0..turns {
        for (member, agent) in (1..).zip(&mut agents) {
            agent.watch(&party.game(member));
            if let Some(command) = agent.choose(&party.game(member), &mut dice) {
                party.ask(member, command).unwrap();
            }
        }
        party.pass(500);
    }
}

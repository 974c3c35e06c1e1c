//! Match Me with the host's deck.

use games::deck::{Deck, Side};
use games::match_me::Action::Flip;
use games::save;
use serde_json::json;

use super::*;
use crate::{DeckView, LARGEST_DECK, LARGEST_MESSAGE, Request, commands_to_bring};

/// The sides of pair 7 are `Q7` and `A7`, with `padding` after each.
fn deck(pairs: usize, padding: &str) -> Deck {
    let pair = |number| ["Q", "A"].map(|side| Side::Text(format!("{side}{number}{padding}")));
    Deck { title: "Week 3".into(), pairs: (0..pairs).map(pair).collect(), ..Deck::default() }
}

fn bring(party: &mut Party, from: MemberId, deck: &Deck) -> Result<(), Refusal> {
    commands_to_bring(&save::encode(deck)).into_iter().try_for_each(|command| party.ask(from, command))
}

fn playing(people: u32, kind: Kind, deck: &Deck) -> Party {
    let mut party = Party::of(people, kind);
    bring(&mut party, 1, deck).unwrap();
    party.start();
    party
}

fn face_up(party: &Party, member: MemberId) -> Vec<String> {
    let cards = party.game(member).deck.unwrap().shown.cards;
    cards.into_iter().filter_map(|card| Some(card.side?.words().into())).collect()
}

/// Of a racer's board, found by peeping.
fn texts(party: &Party, member: MemberId) -> Vec<String> {
    let peep = |place| {
        let mut copy = party.clone();
        copy.act(member, Flip(place)).unwrap();
        face_up(&copy, member).remove(0)
    };
    (0..party.game(member).deck.unwrap().shown.cards.len()).map(peep).collect()
}

#[test]
fn only_the_host_brings_one_and_it_lasts_through_a_restart_until_it_is_dropped() {
    let mut party = Party::of(2, Kind::Turns);
    assert_eq!(bring(&mut party, 2, &deck(3, "")), Err(Refusal::NotHost));
    bring(&mut party, 1, &deck(3, "")).unwrap();
    party.start();
    party.act(1, Flip(5)).unwrap();
    party.room = save::decode(&save::encode(&party.room)).unwrap();
    assert_eq!(party.room.view(2).deck, Some(DeckView { title: "Week 3".into(), pairs: 3 }));
    party.ask(1, Command::DropDeck).unwrap();
    assert_eq!((party.room.view(2).deck, face_up(&party, 2).len()), (None, 1));
}

#[test]
fn each_piece_fits_in_a_message_and_a_deck_that_is_refused_leaves_the_last() {
    let (mut party, quoted) = (Party::of(2, Kind::Race), deck(100, &"\"".repeat(110)));
    for command in commands_to_bring(&save::encode(&quoted)) {
        assert!(json!(Request::Do { id: u32::MAX, command }).to_string().len() <= LARGEST_MESSAGE);
    }
    bring(&mut party, 1, &quoted).unwrap();
    let (mut with_photo, too_large) = (deck(3, ""), deck(200, &"猫".repeat(110)));
    with_photo.pairs[0][0] = Side::Photo { id: "a".into(), description: String::new() };
    assert!(save::encode(&too_large).len() > LARGEST_DECK);
    for refused in [with_photo, too_large, deck(1, "")] {
        assert_eq!(bring(&mut party, 1, &refused), Err(Refusal::Malformed));
    }
    assert_eq!(
        party.ask(1, Command::BringDeck { at: 3, text: "x".into(), more: true }),
        Err(Refusal::Malformed)
    );
    assert_eq!(party.room.view(1).deck.unwrap().pairs, 100);
}

#[test]
fn nobody_is_sent_a_face_down_cards_text() {
    for kind in [Kind::Turns, Kind::Race] {
        let (mut party, mut dice) = (playing(3, kind, &deck(20, "¤")), Dice::new(1));
        let screen = party.add_screen(9);
        while party.game(1).winners.is_none() {
            let (member, mut news) = (1 + dice.below(3) as u32, News::default());
            party.last_id += 1;
            _ = party.room.obey(
                member,
                party.last_id,
                &answer(&party.game(member), Flip(dice.below(16))),
                &mut news,
            );
            for viewer in [1, 2, 3, screen].into_iter().filter(|_| party.game(1).winners.is_none()) {
                let sent = party.room.updates(0, &news).for_member(viewer, true).unwrap();
                let board: games::match_me::View = party.board(viewer);
                assert_eq!(
                    sent.matches('¤').count(),
                    board.cards.iter().filter(|face| face.symbol().is_some()).count()
                );
            }
        }
    }
}

#[test]
fn a_races_result_names_what_most_racers_missed_and_that_comes_back() {
    let mut party = playing(3, Kind::Race, &deck(40, ""));
    let mut questions: Vec<_> = texts(&party, 1).into_iter().filter(|text| text.starts_with('Q')).collect();
    questions.sort();
    for (member, missed) in [(1, &[0, 0, 0, 1][..]), (2, &[1]), (3, &[1])] {
        let texts = texts(&party, member);
        let place = |text: &str| texts.iter().position(|other| other == text).unwrap();
        let answer_to = |pair: usize| place(&questions[pair].replace('Q', "A"));
        for &pair in missed {
            for card in [answer_to(pair), answer_to(7), place(&questions[pair]), answer_to(6)] {
                party.act(member, Flip(card)).unwrap();
            }
        }
        [place(&questions[5]), answer_to(5)]
            .into_iter()
            .for_each(|card| party.act(member, Flip(card)).unwrap());
    }
    party.ask(1, Command::EndGame(1)).unwrap();
    let missed = party.game(2).deck.unwrap().missed;
    assert_eq!(
        Vec::from_iter(missed.iter().map(|one| (one.pair[0].words(), one.count))),
        [(&*questions[1], 3), (&*questions[0], 1)]
    );
    assert_eq!(party.room.standings(&key(1)).unwrap()[0].missed, missed);

    party.start();
    let again: Vec<_> = questions.iter().map(|question| texts(&party, 1).contains(question)).collect();
    assert_eq!(again, [true, true, false, false, false, false, false, false]);
}

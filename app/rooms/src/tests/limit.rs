//! Games that go on and on.

use games::save;
use games::uno::{Action, Move, View};

use super::*;
use crate::most_inputs;

/// Returns how many of these commands it took to end the game.
fn wear_out(party: &mut Party, member: MemberId, commands: &[Command]) -> usize {
    let mut commands = commands.iter().cycle().take(2 * most_inputs(2));
    let taken = commands.position(|command| party.ask(member, command.clone()).is_err() || has_ended(party));
    assert!(party.game(1).cut_short);
    assert!(party.room.replays());
    assert_eq!(save::decode(&save::encode(&party.room)).as_ref(), Ok(&party.room));
    taken.unwrap() + 1
}

fn has_ended(party: &Party) -> bool {
    party.room.results(&key(1)).is_some_and(|results| !results.playing)
}

#[test]
fn a_race_goes_to_whoever_has_the_most_pairs() {
    let mut party = Party::playing(3, Kind::Race);
    party.play_until(&[3], |party| party.game(1).scene.progress[2].done == 1);
    let flips = [0, 1].map(|card| answer(&party.game(1), card));
    assert!(wear_out(&mut party, 1, &flips) > most_inputs(2) - 100);
    assert_eq!((party.game(1).winners, party.room.view(1).members[2].wins), (Some(vec![2]), 1));
    assert!(matches!(party.act(3, 0), Err(Refusal::Rules(_))));
}

#[test]
fn taking_up_a_card_and_putting_it_back_ends_uno_for_the_smallest_hand() {
    let mut party = Party::playing(2, Kind::Uno);
    let playable = |party: &Party| party.board::<View>(1).moves.into_iter().find_map(Move::card);
    let counts =
        |party: &Party| party.board::<View>(1).seats.iter().map(|seat| seat.cards).collect::<Vec<_>>();
    party.play_until(&[1, 2], |party| playable(party).is_some() && counts(party)[1] < counts(party)[0]);
    _ = party.act(1, Action::Cancel);
    let dither = [Action::Choose(playable(&party).unwrap()), Action::Cancel];
    let dither = dither.map(|action| answer(&party.game(1), action));
    wear_out(&mut party, 1, &dither);
    assert_eq!(party.game(1).winners, Some(vec![1]));
}

#[test]
fn at_simon_says_all_who_are_still_in_tie() {
    for kind in [Kind::LastOneStanding, Kind::AddOne] {
        let mut party = Party::playing(2, kind);
        party.pass(2_000);
        wear_out(&mut party, 1, &[Command::ShowAgain]);
        assert_eq!(party.game(1).winners, Some(vec![0, 1]), "{kind:?}");
    }
}

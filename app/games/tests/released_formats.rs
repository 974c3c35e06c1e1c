//! What players have stored, and what their links deal. Fixtures are added, never edited.

use games::daily::{Moment, Streak};
use games::match_me::{self, Flip, MatchMe};
use games::records::Records;
use games::save::decode;
use games::simon::{self, Action, Pad, Simon};
use games::uno::{self, Uno};
use games::{Game, Seed};

#[test]
fn a_match_me_seed_always_deals_the_same_cards_and_bonus() {
    let mut game = MatchMe::start(match_me::Settings::default(), Seed::new("picnic"));
    let symbol = |card| match game.clone().apply(Flip(card)).unwrap()[0] {
        match_me::Event::Flipped { symbol, .. } => symbol.index(),
        other => panic!("{other:?}"),
    };
    let symbols: Vec<usize> = (0..16).map(symbol).collect();
    assert_eq!(symbols, [12, 3, 4, 8, 17, 1, 12, 4, 3, 17, 0, 15, 0, 1, 8, 15]);

    game.apply(Flip(0)).unwrap();
    let bonus = [5, 10, 15, 20, 25].map(|second| {
        game.advance(second * 1_000);
        game.view().bonus
    });
    assert_eq!(bonus, [false, false, false, true, true]);
}

#[test]
fn match_me_version_1_opens_and_plays_to_its_end() {
    let mut game: MatchMe = decode(include_str!("fixtures/match.game-1.json")).unwrap();
    assert_eq!((game.view().seconds_left, game.view().score), (Some(37), 3_000));
    game.advance(4_800);
    for card in [1, 8, 2, 7, 3, 14, 4, 9, 5, 13, 10, 12, 11, 15] {
        game.apply(Flip(card)).unwrap();
    }

    let mut records: Records<_> = decode(include_str!("fixtures/match.records-1.json")).unwrap();
    let report = records.finish(&game, Moment::default(), 1);
    assert_eq!((report.previous_best, report.best().mark), (Some(41_000), 49_900));
    assert_eq!((records.played(), records.run()), (7, 3));
    assert_eq!(Streak::of(records.attempts().to_vec(), Moment::default()).longest, 2);

    let last: match_me::LastGame = decode(include_str!("fixtures/match.result-1.json")).unwrap();
    assert_eq!((last.report.best().mark, last.outcome.moves), (41_000, 13));
    let settings: match_me::Settings = decode(include_str!("fixtures/match.settings-1.json")).unwrap();
    assert_eq!(MatchMe::start(settings, Seed::default()).view().seconds_left, Some(90));
}

#[test]
fn simon_version_1_opens_and_its_seed_plays_on_the_same() {
    use Pad::{Green, Purple, Red, Yellow};
    let mut game: Simon = decode(include_str!("fixtures/simon.game-1.json")).unwrap();
    let sequence = [Green, Red, Red, Purple, Green, Yellow, Green, Red];
    game.resume();
    for level in 3..=8 {
        game.advance(game.now() + 60_000);
        for &pad in &sequence[..level] {
            game.apply(Action::Press(pad)).unwrap();
        }
    }
    game.advance(game.now() + 60_000);
    game.apply(Action::Press(Red)).unwrap();

    let sequences: simon::Sequences = decode(include_str!("fixtures/simon.sequences-1.json")).unwrap();
    assert_eq!(sequences.get(game.category()).longest, [Yellow, Yellow, Green]);
    let mut records: Records<_> = decode(include_str!("fixtures/simon.records-1.json")).unwrap();
    let report = records.finish(&game, Moment::default(), 1);
    assert_eq!((report.previous_best, report.best().mark), (Some(2), 8));
    let settings: simon::Settings = decode(include_str!("fixtures/simon.settings-1.json")).unwrap();
    assert_eq!((settings.mode, settings.goal.signals()), (simon::Mode::Arcade, 14));
}

#[test]
fn an_uno_seed_always_deals_the_same_hand() {
    let hand = Uno::start(uno::Settings::default(), Seed::new("picnic")).view().sight.hand;
    assert_eq!(hand.iter().map(uno::Card::id).collect::<Vec<_>>(), [7, 8, 25, 32, 61, 86, 101]);
}

#[test]
fn uno_version_1_opens_and_plays_to_its_end() {
    let mut game: Uno = decode(include_str!("fixtures/uno.game-1.json")).unwrap();
    assert_eq!(game.view().choosing.map(uno::Card::rank), Some(uno::Rank::Wild));
    while game.outcome().is_none() {
        game.apply(uno::Action::Move(game.view().moves[0])).unwrap();
        game.advance(game.now() + 60_000);
    }
    let mut records: Records<_> = decode(include_str!("fixtures/uno.records-1.json")).unwrap();
    records.finish(&game, Moment::default(), 1);
    assert_eq!(records.total(game.category()).unwrap().played, 6);
    let settings: uno::Settings = decode(include_str!("fixtures/uno.settings-1.json")).unwrap();
    assert_eq!((settings.opponents.count(), settings.rules.stacking), (3, uno::Stacking::Mixed));
}

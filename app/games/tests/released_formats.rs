//! What players have stored, and what their links deal. Fixtures are added, never edited.

use games::Seed;
use games::daily::{Moment, Streak};
use games::match_me::Action::Flip;
use games::match_me::{self, Hindsight, MatchMeState};
use games::model::{Logged, Rules};
use games::records::{Records, Standing};
use games::save::decode;
use games::simon::{self, Action, Pad, SimonState};
use games::uno::bots::Bots;
use games::uno::{self, UnoState};

#[test]
fn a_match_me_seed_always_deals_the_same_cards_and_bonus() {
    let mut game = MatchMeState::deal(match_me::Settings::default(), Seed::new("picnic"));
    let symbol = |card| match game.clone().act(0, Flip(card)).unwrap()[0] {
        match_me::Event::Flipped { symbol, .. } => symbol.index(),
        other => panic!("{other:?}"),
    };
    let symbols: Vec<usize> = (0..16).map(symbol).collect();
    assert_eq!(symbols, [12, 3, 4, 8, 17, 1, 12, 4, 3, 17, 0, 15, 0, 1, 8, 15]);

    game.act(0, Flip(0)).unwrap();
    let bonus = [5, 10, 15, 20, 25].map(|second| {
        game.advance(second * 1_000);
        game.view(Some(0)).bonus
    });
    assert_eq!(bonus, [false, false, false, true, true]);
}

#[test]
fn match_me_version_1_opens_and_plays_to_its_end() {
    let mut game: Logged<MatchMeState> = decode(include_str!("fixtures/match.game-1.json")).unwrap();
    assert_eq!((game.view(Some(0)).seconds_left, game.view(Some(0)).score), (Some(37), 3_000));
    game.advance(4_800, &());
    for card in [1, 8, 2, 7, 3, 14, 4, 9, 5, 13, 10, 12, 11, 15] {
        game.act(0, Flip(card)).unwrap();
    }

    let mut records: Records<_> = decode(include_str!("fixtures/match.records-1.json")).unwrap();
    let report = records.finish(&Standing::of(game.state()), Moment::default(), 1);
    assert_eq!((report.previous_best, report.best().mark), (Some(41_000), 49_900));
    assert_eq!((records.played(), records.run()), (7, 3));
    assert_eq!(Streak::of(records.attempts().to_vec(), Moment::default()).longest, 2);

    let last: Hindsight = decode(include_str!("fixtures/match.result-1.json")).unwrap();
    assert_eq!((last.report.best().mark, last.outcome.moves), (41_000, 13));
    let settings: match_me::Settings = decode(include_str!("fixtures/match.settings-1.json")).unwrap();
    assert_eq!(MatchMeState::deal(settings, Seed::default()).view(Some(0)).seconds_left, Some(90));
}

#[test]
fn version_1_records_lose_only_the_wins_that_were_pass_and_play() {
    let records: Records<match_me::Category> = decode(include_str!("fixtures/match.records-1.json")).unwrap();
    let totals: Vec<_> =
        records.totals().iter().map(|total| (total.played, total.won, total.best.mark)).collect();
    assert_eq!(totals, [(4, 3, 41_000), (1, 1, 9), (1, 0, 7)]);
    let recent: Vec<_> = records.recent().iter().map(|play| (play.score.mark, play.score.won)).collect();
    assert_eq!(
        recent,
        [(9, true), (7, false), (31_200, true), (8_400, false), (39_500, true), (41_000, true)]
    );
    assert_eq!((records.run(), records.longest_run()), (2, 2));
    let dailies: Vec<_> = records.attempts().iter().map(|attempt| attempt.score.unwrap().mark).collect();
    assert_eq!(dailies, [31_200, 8_400]);
}

#[test]
fn simon_version_1_opens_and_its_seed_plays_on_the_same() {
    use Pad::{Green, Purple, Red, Yellow};
    let mut game: Logged<SimonState> = decode(include_str!("fixtures/simon.game-1.json")).unwrap();
    let sequence = [Green, Red, Red, Purple, Green, Yellow, Green, Red];
    game.resume();
    for level in 3..=8 {
        game.advance(game.state().now() + 60_000, &());
        for &pad in &sequence[..level] {
            game.act(0, Action::Press(pad)).unwrap();
        }
    }
    game.advance(game.state().now() + 60_000, &());
    game.act(0, Action::Press(Red)).unwrap();

    let sequences: simon::Sequences = decode(include_str!("fixtures/simon.sequences-1.json")).unwrap();
    assert_eq!(sequences.get(game.state().settings()).longest, [Yellow, Yellow, Green]);
    let mut records: Records<_> = decode(include_str!("fixtures/simon.records-1.json")).unwrap();
    // Version 1 counted every speed together.
    let category = simon::Category { speed: None, ..game.state().category() };
    let report = records.finish(&Standing { category, ..Standing::of(game.state()) }, Moment::default(), 1);
    assert_eq!((report.previous_best, report.best().mark), (Some(2), 8));
    let settings: simon::Settings = decode(include_str!("fixtures/simon.settings-1.json")).unwrap();
    assert_eq!((settings.mode, settings.goal.signals()), (simon::Mode::Arcade, 14));
}

#[test]
fn an_uno_seed_always_deals_the_same_hand() {
    let hand = UnoState::deal(uno::Settings::default(), Seed::new("picnic")).view(Some(0)).hand;
    assert_eq!(hand.iter().map(uno::Card::id).collect::<Vec<_>>(), [7, 8, 25, 32, 61, 86, 101]);
}

#[test]
fn uno_version_1_opens_and_plays_to_its_end() {
    let mut game: Logged<UnoState> = decode(include_str!("fixtures/uno.game-1.json")).unwrap();
    let view = game.view(Some(0));
    let (ids, table) = (|cards: uno::Cards| cards.iter().map(uno::Card::id).collect::<Vec<_>>(), view.table);
    assert_eq!((view.settings.bots(), view.settings.level()), (1, Some(uno::Level::Hard)));
    assert_eq!((view.settings.rules, game.state().seed().as_str()), (uno::HouseRules::QUICK, "picnic"));
    assert_eq!((ids(view.hand), ids(game.view(Some(1)).hand)), (vec![1, 3, 100], vec![51, 53, 55]));
    assert_eq!((table.top.id(), ids(table.discards), view.deck), (13, vec![9], 100));
    assert_eq!((table.colour, table.turn, table.clockwise), (uno::Colour::Red, 0, true));
    let scores: Vec<_> = view.seats.iter().map(|seat| seat.score).collect();
    assert_eq!(
        (view.round, &scores[..], view.recent().len(), game.state().now()),
        (1, &[0, 0][..], 4, 9_000)
    );
    assert_eq!(
        (view.choosing.map(uno::Card::id), game.state().is_touched(), view.hinted),
        (Some(100), true, false)
    );

    // The place in the random stream shows in the card that is drawn.
    let mut drawing = game.clone();
    drawing.act(0, uno::Action::Cancel).unwrap();
    drawing.act(0, uno::Action::Move(uno::Move::Draw)).unwrap();
    assert_eq!(ids(drawing.view(Some(0)).hand), [1, 3, 84, 100]);

    while game.state().outcome().is_none() {
        game.act(0, uno::Action::Move(game.view(Some(0)).moves[0])).unwrap();
        game.advance(game.state().now() + 60_000, &Bots::default());
    }
    let result = game.view(Some(0)).result.unwrap();
    let left: u32 = result.hands.iter().flat_map(|hand| hand.iter()).map(uno::Card::points).sum();
    assert!(result.hands[result.winner].is_empty());
    assert_eq!(game.state().score(result.winner).mark, left);

    let mut records: Records<_> = decode(include_str!("fixtures/uno.records-1.json")).unwrap();
    let total = records.total(uno::Category { rules: None, ..game.state().category() }).unwrap();
    assert_eq!((total.played, total.won, total.best.mark), (5, 2, 87));
    assert_eq!(records.recent().iter().map(|play| play.score.mark).collect::<Vec<_>>(), [0, 87, 0, 0, 34]);
    assert_eq!((records.run(), records.longest_run(), records.attempts()[0].score), (1, 1, None));
    records.finish(&Standing::of(game.state()), Moment::default(), 1);
    assert_eq!(records.won_and_played_against(game.state().category()).1, 6);
    let settings: uno::Settings = decode(include_str!("fixtures/uno.settings-1.json")).unwrap();
    let rules = uno::HouseRules { stacking: uno::Stacking::Mixed, jump_in: true, ..uno::HouseRules::QUICK };
    assert_eq!((settings.bots(), settings.level(), settings.rules), (3, Some(uno::Level::Easy), rules));
}

#[test]
fn version_2_keeps_its_repeats_its_remarks_and_who_is_out() {
    let records: Records<match_me::Category> = decode(include_str!("fixtures/match.records-2.json")).unwrap();
    assert_eq!((records.played(), records.totals()[0].played, records.longest_run()), (7, 5, 2));
    let moved = MatchMeState::deal(match_me::Settings::default(), Seed::new("moved"));
    assert!(records.has_finished(&Standing::of(&moved), Some(77), &records));
    let given_up: Vec<_> = records.daily_results().iter().map(|result| result.given_up).collect();
    assert_eq!(given_up, [false, false, true]);

    let records: Records<uno::Category> = decode(include_str!("fixtures/uno.records-2.json")).unwrap();
    assert!(records.daily_results()[1].with_hints);
    let records: Records<simon::Category> = decode(include_str!("fixtures/simon.records-2.json")).unwrap();
    assert_eq!(decode(include_str!("fixtures/simon.records-1.json")), Ok(records));

    let view = decode::<Logged<SimonState>>(include_str!("fixtures/simon.game-2.json")).unwrap().view(None);
    assert_eq!((view.last_out, view.turn, view.missed), (Some(0), 1, Some(Pad::Green)));
}

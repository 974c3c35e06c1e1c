use proptest::prelude::*;

use super::*;
use crate::contract::seeded;
use crate::uno::arena::{Arena, Player};
use crate::uno::bots::{Hint, Memory, with_several};
use crate::uno::review::{
    Choices, Grade, Grader, Judgement, Record, Replay, Review, Reviewer, Slip, turning_points,
};

/// A round in which the person at seat 0 plays anything, and sometimes forgets the call. With each of its positions.
fn any_round(code: usize, seats: usize, seed: &str) -> (Logged<UnoState>, Vec<Round>) {
    let mut game = Logged::<UnoState>::deal(settings(rules(code), seats, Level::Easy), Seed::new(seed));
    let (random, mut positions) = (&mut Random::new(&Seed::new(seed), Stream::Bonus), Vec::new());
    loop {
        positions.push(game.state().round.clone());
        let view = game.view(Some(0));
        let offered: Vec<_> =
            view.sight().filter(|_| !view.moves.is_empty()).iter().flat_map(with_several).collect();
        let plays: Vec<_> = offered.iter().filter(|one| matches!(one, Move::Play { .. })).collect();
        let moves = if plays.is_empty() || random.below(10) == 0 { offered.iter().collect() } else { plays };
        match moves.len() as u32 {
            _ if view.result.is_some() => return (game, positions),
            _ if view.reveal.is_some() => _ = game.act(0, Action::Continue),
            0 => _ = game.advance(game.next_deadline().unwrap(), &Bots::WITHOUT_HARD),
            count => {
                let action = if random.below(3) == 0 { Action::Move } else { Action::MoveAndCall };
                game.act(0, action(*moves[random.below(count) as usize])).unwrap();
            }
        }
    }
}

fn replay(game: &Logged<UnoState>) -> Replay {
    Replay::new(&Record::of(game).unwrap()).unwrap()
}

fn review(replay: Replay, seat: Seat) -> Review {
    let mut reviewer = Reviewer::new(replay, seat);
    std::iter::repeat_with(|| reviewer.step()).flatten().next().unwrap()
}

fn arena_round(player: Player, seed: usize) -> Replay {
    arena_round_at(2, player, seed)
}

fn arena_round_at(seats: usize, player: Player, seed: usize) -> Replay {
    let players = Arena::seating(player, 0, Player::Bot(Level::Medium), seats);
    let mut arena = Arena::new(QUICK, players, &Seed::new(&format!("reviewed {seed}")));
    arena.play_out();
    replay(&arena.logged(0))
}

#[test]
fn under_every_combination_of_switches_a_replay_has_just_the_positions_that_were_played() {
    for code in 0..COMBINATIONS {
        let (game, mut positions) = any_round(code, 2 + code % 9, &code.to_string());
        positions.dedup();
        // A bot that keeps a drawn card passes in the same moment.
        let without_bots_draws = |mut rounds: Vec<Round>| {
            rounds.retain(|round| round.table.turn == 0 || round.table.phase != Phase::Drawn);
            rounds
        };
        let [replayed, played] = [positions_in(&replay(&game)), positions].map(without_bots_draws);
        assert_eq!(replayed, played, "switches {code}");
    }
}

fn positions_in(replay: &Replay) -> Vec<Round> {
    replay.frames().iter().map(|frame| Round { stock: Vec::new(), ..frame.round.clone() }).collect()
}

#[test]
fn a_round_that_was_stored_without_its_log_has_the_same_positions() {
    // Version 1 had none of these rules.
    let is_old = |&code: &usize| {
        matches!(rules(code), HouseRules { several: false, teams: false, play_on: false, .. })
    };
    for code in (0..COMBINATIONS).filter(is_old).step_by(5) {
        let game = any_round(code, 2 + code % 9, &code.to_string()).0;
        let View { settings, round, history, result, .. } = game.view(None);
        let stored = |history: &[Event]| {
            let hands = &result.as_ref().unwrap().hands;
            serde_json::json!({ "setup": settings, "number": round, "history": history, "hands": hands })
        };
        let migrated = Replay::new(&Record::from_version_1(&stored(&history)).unwrap()).unwrap();
        assert_eq!(positions_in(&migrated), positions_in(&replay(&game)), "switches {code}");
        assert_eq!(migrated.history, history, "switches {code}");
        assert!(Record::from_version_1(&stored(&history[..history.len() / 2])).is_err());
    }
}

#[test]
fn a_record_says_nothing_of_the_seed_or_of_a_card_that_was_only_taken_up() {
    let record = |seed, hesitates| {
        let mut game = table(QUICK, "R5", &["W", "G1 G2"]);
        (game.seed, game.deal_position) = (Seed::new(seed), seed.len() as u32);
        let (card, mut game) = (held(&game, 0, "W"), Logged::from_snapshot(game, 0));
        for action in [Action::Hint, Action::Choose(card), Action::Cancel].into_iter().filter(|_| hesitates) {
            game.act(0, action).unwrap();
        }
        game.act(0, Action::Move(Move::play(card, Colour::Red))).unwrap();
        Record::of(&game).unwrap()
    };
    assert_eq!(record("one", true), record("another", false));
}

#[test]
fn a_later_round_of_a_match_replays_too() {
    let mut game =
        Logged::<UnoState>::deal(settings(HouseRules::OFFICIAL, 3, Level::Easy), Seed::new("match"));
    game.hand_over(0, Control::Bot(Level::Easy)).unwrap();
    while game.view(None).round < 2 || game.view(None).result.is_none() {
        game.advance(game.next_deadline().unwrap(), &Bots::WITHOUT_HARD);
    }
    let replay = replay(&game);
    assert_eq!(replay.hands(replay.frames().len() - 1), game.view(None).result.unwrap().hands);
    assert_eq!(replay.history, game.view(None).history);
}

#[test]
fn a_jump_in_before_another_persons_pass_replays() {
    let setup = Settings::of(2, 0, Level::Easy, HouseRules { jump_in: true, ..QUICK }).unwrap().apart();
    let mut game = arranged(setup, "R5", &["G1 G2", "R5"]);
    game.round.stock = vec![Card::of(Colour::Blue, Rank::Number(9))];
    let (card, mut game) = (held(&game, 1, "R5"), Logged::from_snapshot(game, 0));
    game.act(0, Action::Move(Move::Draw)).unwrap();
    game.act(1, Action::Move(Move::play(card, Colour::Red))).unwrap();
    assert_eq!(replay(&game).frames().len(), 3);
}

#[test]
fn a_record_that_the_rules_would_not_have_played_has_no_replay() {
    let record = Record::of(&any_round(64, 3, "tampered").0).unwrap();
    for place in 0..record.entries.len() {
        let cut_short = Record { entries: record.entries[..place].into(), ..record.clone() };
        assert_eq!(Replay::new(&cut_short), None, "{place}");
    }
    assert_eq!(Replay::new(&Record { draws: Vec::new(), ..record.clone() }), None);
    assert_eq!(Replay::new(&Record { settings: settings(QUICK, 5, Level::Easy), ..record.clone() }), None);
    let dealt = Round { hands: Vec::new(), ..record.dealt.clone() };
    assert_eq!(Replay::new(&Record { dealt, ..record }), None);
}

#[test]
fn a_deal_that_is_tried_again_with_the_same_moves_draws_the_same_cards() {
    let replay = replay(&any_round(64 + 8, 3, "again").0);
    let frames = replay.frames();
    for from in [0, frames.len() / 2] {
        let mut game = replay.again(from, 0, Seed::new("another")).state().clone();
        assert_eq!(game.check(), Ok(()));
        for frame in &frames[from + 1..] {
            let Some((seat, chosen)) = frame.moved else { break };
            game.act(seat, Action::MoveAndCall(chosen)).unwrap();
            assert_eq!(game.round.hands, frame.round.hands);
        }
    }
}

#[test]
fn hints_are_never_faulted_and_random_play_often_is() {
    let slips = |player| {
        let moves = (0..60).flat_map(|seed| Reviewer::new(arena_round(player, seed), 0).judgements());
        moves.filter(|(_, judgement)| judgement.slip.is_some()).count()
    };
    assert_eq!(slips(Player::Bot(Level::Hard)), 0);
    assert!(slips(Player::Random) >= 60);
}

#[test]
fn the_turning_points_are_the_costliest_slips() {
    for seed in 0..8 {
        let review = review(arena_round(Player::Random, seed), 0);
        assert!((0.6..0.8).contains(&review.usual), "{}", review.usual);
        let points = turning_points(&review.moves);
        let cost = |(_, judgement): &(usize, Judgement)| judgement.slip.map_or(0.0, |(_, cost)| cost);
        let least = if points.len() == 3 { points.iter().map(cost).fold(1.0, f32::min) } else { 0.0 };
        assert!(review.moves.iter().all(|one| points.contains(one) || cost(one) <= least));
    }
}

#[test]
fn a_start_is_good_or_bad_by_the_cards_that_were_dealt() {
    let start = |hands: [&str; 2]| {
        let mut game = Logged::from_snapshot(table(QUICK, "R5", &hands), 0);
        game.hand_over(0, Control::Bot(Level::Medium)).unwrap();
        while let Some(deadline) = game.next_deadline().filter(|_| game.view(None).result.is_none()) {
            game.advance(deadline, &Bots::WITHOUT_HARD);
        }
        review(replay(&game), 0).start()
    };
    let (strong, weak) = ("W W4 R+ RS", "B1 B2 G3 G4 Y6 Y7 Y8 B9 G9");
    assert!(start([strong, weak]).is_gt() && start([weak, strong]).is_lt());
}

#[test]
fn wasting_a_wild_or_forgetting_the_call_is_a_slip() {
    let slip = |hand, card, was_fined| {
        let game = table(QUICK, "R5", &[hand, "Y1 Y2 Y3 Y4"]);
        let (view, card) = (game.view(Some(0)), held(&game, 0, card));
        let played = Move::play(card, card.colour().unwrap_or(Colour::Blue));
        let mut memory = Memory::new(0, 2);
        memory.observe(view.history[0]);
        Judgement::new(&view.sight().unwrap(), &memory, &[Level::Medium], played, was_fined)
            .slip
            .map(|slip| slip.0)
    };
    assert_eq!(slip("R1 W", "W", false), Some(Slip::WorseMove));
    assert_eq!(slip("R1 W", "R1", false), None);
    assert_eq!(slip("R1 W", "R1", true), Some(Slip::NoCall));
}

#[test]
fn a_round_of_putting_plays_off_is_blamed_on_the_choices() {
    let reviews: Vec<_> = (0..8).map(|seed| review(arena_round(Player::Idler, seed), 0)).collect();
    let put_off =
        reviews.iter().flat_map(|review| &review.moves).filter(|(_, one)| one.hint.chosen.card().is_some());
    let (slips, others): (Vec<_>, Vec<_>) = put_off.map(|(_, one)| one.slip).partition(Option::is_some);
    assert!(slips.len() > 2 * others.len(), "{} of {}", slips.len(), slips.len() + others.len());
}

#[test]
fn moves_that_a_stand_in_made_are_neither_blamed_nor_praised() {
    let mut game =
        Logged::<UnoState>::deal(settings(HouseRules::OFFICIAL, 2, Level::Easy), Seed::new("away"));
    while game.view(Some(0)).moves.is_empty() {
        game.advance(game.next_deadline().unwrap(), &Bots::WITHOUT_HARD);
    }
    let first = game.view(Some(0)).moves[0];
    game.act(0, Action::Move(first)).unwrap();
    game.hand_over(0, Control::Bot(Level::Easy)).unwrap();
    for (round, own_moves) in [(1, 1), (2, 0)] {
        while game.view(None).round < round || game.view(None).result.is_none() {
            game.advance(game.next_deadline().unwrap(), &Bots::WITHOUT_HARD);
        }
        let record = Record::of(&game).unwrap();
        let fair = review(Replay::new(&record).unwrap(), 0);
        assert_eq!(fair.unchosen, fair.moves.len() - own_moves);
        assert!(fair.moves[own_moves..].iter().all(|(_, one)| one.slip.is_none() && !one.is_real_choice));
        // The same moves, had the seat been a bot's from the deal.
        let settings =
            Settings::new(&[Control::Bot(Level::Easy), Control::Person], HouseRules::OFFICIAL).unwrap();
        let unfair = review(Replay::new(&Record { settings, ..record }).unwrap(), 0);
        assert!(unfair.moves[own_moves..].iter().any(|(_, one)| one.slip.is_some()));
    }
}

/// Of a game in which the person always makes Hint's move, having asked for it at first or not.
fn grade_of_hints_moves(rules: HouseRules, seed: usize, asks: bool) -> Grade {
    let mut game = Logged::<UnoState>::deal(settings(rules, 2, Level::Medium), Seed::new(&seed.to_string()));
    if asks {
        game.act(0, Action::Hint).unwrap();
    }
    while game.state().is_under_way() {
        let view = game.view(Some(0));
        if view.result.is_some() || view.reveal.is_some() {
            game.act(0, Action::Continue).unwrap();
        } else if view.is_turn() && !view.moves.is_empty() {
            let hint = Hint::for_view(&View { wants_hint: true, ..view }).unwrap();
            game.act(0, Action::MoveAndCall(hint.chosen)).unwrap();
        } else {
            game.advance(game.next_deadline().unwrap(), &Bots::WITHOUT_HARD);
        }
    }
    let mut grader = Grader::new(&game).unwrap();
    std::iter::repeat_with(|| grader.step()).flatten().next().unwrap()
}

#[test]
fn stars_go_by_choices_so_that_a_well_played_loss_has_three() {
    let grades: Vec<_> = (0..12).map(|seed| grade_of_hints_moves(QUICK, seed, false)).collect();
    assert!(grades.iter().all(|grade| grade.choices.good == grade.choices.real));
    assert!(grades.iter().any(|grade| !grade.won && grade.stars() == Some(3)));
    assert_eq!(grade_of_hints_moves(HouseRules::OFFICIAL, 0, false).stars(), Some(3));
    assert_eq!(grade_of_hints_moves(QUICK, 0, true).stars(), Some(1));
}

#[test]
fn stars_are_at_the_stated_shares_and_each_takes_a_good_choice() {
    let stars = |good, real, won| Grade { choices: Choices { real, good }, with_hints: false, won }.stars();
    assert_eq!([5, 6, 7, 8, 9].map(|good| stars(good, 10, false)), [0, 1, 1, 2, 3].map(Some));
    assert_eq!([0, 1, 2, 3].map(|real| stars(real, real, true)), [None, None, Some(2), Some(3)]);
    assert_eq!(stars(0, 10, true), Some(1));
}

#[test]
fn at_any_table_never_playing_earns_no_praise_and_random_play_little() {
    for seats in [2, 4, 10] {
        let choices =
            |player, seed| Choices::of(&Reviewer::new(arena_round_at(seats, player, seed), 0).judgements());
        assert!((0..20).all(|seed| choices(Player::Idler, seed).good == 0), "{seats} seats");
        let grade = |seed| Grade { choices: choices(Player::Random, seed), with_hints: false, won: false };
        let stars: Vec<u8> = (0..60).filter_map(|seed| grade(seed).stars()).collect();
        assert!(
            stars.len() > 40 && usize::from(stars.iter().sum::<u8>()) < stars.len(),
            "{seats} seats: {stars:?}"
        );
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 40, ..seeded() })]

    #[test]
    fn shuffling_the_hidden_cards_changes_no_verdict(code in 0..COMBINATIONS, seats in 2..6usize, seed in "[a-z]{8}") {
        let original = replay(&any_round(code, seats, &seed).0);
        let (mut shuffled, mut random) = (original.clone(), Random::new(&Seed::new(&seed), Stream::Pads));
        for frame in &mut shuffled.frames {
            let sight = frame.round.seen_from(0);
            let mut unseen: Vec<Card> = sight.unseen().into();
            random.shuffle(&mut unseen);
            for hand in frame.round.hands[1..].iter_mut().filter(|hand| **hand != sight.partners_hand) {
                *hand = unseen.drain(..hand.len()).collect::<Vec<_>>().into();
            }
            (frame.round.deck, frame.round.bluffed) = (unseen.into(), !frame.round.bluffed);
        }
        for event in &mut shuffled.history {
            if let Event::Drew { seat: 1.., cards, .. } | Event::Gave { seat: 1.., cards, .. } | Event::Challenged { seat: 1.., hand: cards, .. } = event {
                *cards = Cards::ALL - *cards;
            }
        }
        prop_assert_ne!(&shuffled, &original);
        prop_assert_eq!(Reviewer::new(shuffled, 0).judgements(), Reviewer::new(original, 0).judgements());
    }
}

use proptest::prelude::*;
use proptest::sample::Index;

use super::*;
use crate::contract::{
    assert_alike, assert_replays, awkward_number, checked_step, give, pass_time, seeded, tampered,
};
use crate::model::{Input, Viewer};
use crate::uno::bots::with_several;
use crate::uno::review::{Record, Replay};

/// Usually something that the seat at the device can do, and sometimes anything by anyone.
fn any_input(game: &Logged<UnoState>, random: &mut Random) -> Input<Action> {
    let any_seat = random.below(game.state().controls().len() as u32) as usize;
    match random.below(40) {
        0 => Input::HandOver(any_seat, Control::Person),
        1 => Input::HandOver(any_seat, Control::Bot(Level::ALL[random.below(3) as usize])),
        2 => Input::Resume,
        3..10 => Input::Act(any_seat, any_action(game.view(Some(any_seat)), random)),
        _ => Input::Act(
            game.state().seat_at_device(),
            any_action(game.view(Some(game.state().seat_at_device())), random),
        ),
    }
}

fn any_action(view: View, random: &mut Random) -> Action {
    use Action::{Call, Cancel, Catch, Choose, Continue, Hint, Hurry};
    let card = view.hand.iter().nth(random.below(8) as usize).unwrap_or(view.table.top);
    let whims = [Choose(card), Cancel, Call, Catch, Continue, Hint, Hurry];
    let sight = view.sight().filter(|_| !view.moves.is_empty());
    let plays: Vec<Move> =
        sight.iter().flat_map(with_several).filter(|chosen| chosen.card().is_some()).collect();
    let moves = if plays.is_empty() || random.below(8) == 0 { view.moves } else { plays };
    match moves.len() {
        1.. if random.below(5) > 0 => Action::Move(moves[random.below(moves.len() as u32) as usize]),
        _ => whims[random.below(7) as usize],
    }
}

/// Every move that could be written down for these cards, alone or on top of one other or of all of their rank.
fn conceivable(cards: Cards) -> Vec<Move> {
    let takers = [None, Some(0), Some(1), Some(3), Some(9), Some(10)];
    let plays = |card: Card| {
        let alike = cards & Cards::of_rank(card.rank());
        let first = |cards: Cards| cards.iter().next().map_or(Cards::NONE, Cards::from);
        let unders = [Cards::NONE, first(cards), first(alike - card), alike - card, alike];
        unders.into_iter().flat_map(move |under| {
            (Colour::ALL.into_iter())
                .flat_map(move |colour| takers.map(|swap_with| Move::Play { card, colour, swap_with, under }))
        })
    };
    cards
        .iter()
        .flat_map(plays)
        .chain(Colour::ALL.map(Move::Name))
        .chain([Move::Draw, Move::Pass, Move::Challenge])
        .collect()
}

fn play_on(game: &mut Logged<UnoState>, wait: Millis, random: &mut Random) {
    pass_time(game, wait);
    let _ = give(game, any_input(game, random));
}

#[test]
fn under_every_combination_of_switches_a_match_ends_with_all_108_cards_and_its_log_replays() {
    let sizes = |code: usize| {
        let all = [2, 3 + code % 2, 5 + code % 6].into_iter().cycle().skip(code / 7 % 3);
        all.take(if is_exhaustive() { 3 } else { 1 }).map(move |least| (code, seats_for(rules(code), least)))
    };
    for (code, seats) in (0..COMBINATIONS).flat_map(sizes) {
        let seed = Seed::new(&format!("{code}/{seats}"));
        let mut random = Random::new(&seed, Stream::Bonus);
        let mut state = UnoState::deal(settings(rules(code), seats, Level::ALL[(code + seats) % 3]), seed);
        // Near the end of any match.
        state.players.iter_mut().for_each(|player| player.score = 450);
        state.round_number = 9;
        let mut game = Logged::from_snapshot(state, 0);
        let steps = (0..50_000).take_while(|_| {
            play_on(&mut game, random.below(1_500).into(), &mut random);
            assert_eq!(game.state().check(), Ok(()), "{:?}", game.state());
            game.state().outcome().is_none()
        });
        assert!(steps.count() < 50_000, "switches {code} with {seats} seats never ended");
        assert_replays(&game);
    }
}

#[test]
fn any_round_among_people_who_are_apart_can_be_reviewed() {
    for code in 0..COMBINATIONS {
        let seed = Seed::new(&format!("apart {code}"));
        let mut random = Random::new(&seed, Stream::Bonus);
        let mut game = Logged::<UnoState>::deal(
            Settings::of(3, seats_for(rules(code), 3 + code % 2) - 3, Level::Easy, rules(code))
                .unwrap()
                .apart(),
            seed,
        );
        while game.state().round.winner().is_none() {
            game.advance(game.state().now() + u64::from(random.below(1_500)), &Bots::WITHOUT_HARD);
            let seat = random.below(3) as usize;
            if game.state().round.winner().is_none() {
                let _ = game.act(seat, any_action(game.view(Some(seat)), &mut random));
            }
        }
        assert!(Record::of(&game).as_ref().and_then(Replay::new).is_some(), "switches {code}");
    }
}

prop_compose! {
    fn any_game()(code in 0..COMBINATIONS, seats in 2..=MOST_SEATS, people in 1..=2usize, level in 0..3usize, seed in "[a-z]{8}", steps in 0..120) -> (Logged<UnoState>, Random) {
        let (mut random, seats) = (Random::new(&Seed::new(&seed), Stream::Bonus), seats_for(rules(code), seats));
        let mut game = Logged::deal(Settings::of(people, seats - people, Level::ALL[level], rules(code)).unwrap(), Seed::new(&seed));
        (0..steps).for_each(|_| play_on(&mut game, 700, &mut random));
        (game, random)
    }
}

/// The same game with all that a viewer may not know made different.
fn rearranged(game: &UnoState, viewer: Viewer, random: &mut Random) -> UnoState {
    let (mut other, view) = (game.clone(), game.view(viewer));
    let is_open =
        |seat| view.table.rules.open_hands && viewer.is_some() && view.table.partner_of(seat) == viewer;
    let seen = (0..view.seats.len()).filter(|&seat| view.is_viewer(seat) || is_open(seat));
    let hidden = seen
        .fold(Cards::ALL - view.table.discards - view.table.top, |rest, seat| rest - game.round.hands[seat]);
    let mut unseen: Vec<Card> = hidden.into();
    random.shuffle(&mut unseen);
    for seat in (0..view.seats.len()).filter(|&seat| !view.is_viewer(seat)) {
        let hand = match is_open(seat) {
            true => game.round.hands[seat],
            false => unseen.drain(..view.seats[seat].cards).collect::<Vec<_>>().into(),
        };
        let player = &mut other.players[seat];
        (player.choosing, player.wants_hint, player.hinted) = (None, !player.wants_hint, !player.hinted);
        other.round.hands[seat] = hand;
        other.round.drawn = other
            .round
            .drawn
            .and_then(|card| if seat == view.table.turn { hand.iter().next() } else { Some(card) });
    }
    (other.round.deck, other.round.bluffed) = (unseen.into(), !game.round.bluffed);
    (other.seed, other.deal_position) = (Seed::new("another"), 0);
    let histories = other.history.iter_mut().filter_map(|event| match event {
        Event::Drew { seat, cards, .. }
        | Event::Gave { seat, cards, .. }
        | Event::Challenged { seat, hand: cards, .. } => Some((*seat, cards)),
        _ => None,
    });
    for (owner, cards) in
        histories.chain(other.reveal.iter_mut().map(|(seat, reveal)| (*seat, &mut reveal.hand)))
    {
        if !view.is_viewer(owner) {
            *cards = Cards::ALL - *cards;
        }
    }
    other
}

/// As the manual has it.
fn is_sound_together(view: &View, chosen: Move) -> bool {
    let Move::Play { card, colour, swap_with, under } = chosen else { return false };
    let (table, all) = (view.table, chosen.cards());
    let swaps = table.rules.seven_zero && card.rank() == Rank::Number(7) && all != view.hand;
    let is_another = |seat| seat < table.seats && !view.is_viewer(seat) && table.is_in(seat);
    table.rules.several
        && view.is_turn()
        && view.drawn.or(view.choosing).is_none()
        && !under.contains(card)
        && all.iter().all(|one| view.hand.contains(one) && one.rank() == card.rank())
        && view.moves.iter().any(|single| single.cards().meets(under))
        && card.colour().is_none_or(|own| own == colour)
        && swap_with.map_or(!swaps, |seat| swaps && is_another(seat))
}

fn viewers(game: &UnoState) -> impl Iterator<Item = Viewer> {
    (0..game.players.len()).map(Some).chain([None]).filter(|_| game.round.winner().is_none())
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn any_play_keeps_the_contract_and_its_log_replays((mut game, mut random) in any_game()) {
        for _ in 0..12 {
            let input = any_input(&game, &mut random);
            checked_step(&mut game, random.below(2_500).into(), input);
        }
        assert_replays(&game);
    }

    #[test]
    fn every_offered_move_is_accepted_and_no_other((game, _) in any_game()) {
        let game = game.state();
        for seat in 0..game.round.table.seats {
            let view = game.view(Some(seat));
            for chosen in conceivable(view.hand | game.round.hands[0] | game.round.table.top) {
                let is_offered = view.moves.contains(&chosen) || is_sound_together(&view, chosen);
                prop_assert_eq!(make(&mut game.clone(), seat, chosen).is_ok(), is_offered, "{:?}", chosen);
            }
        }
    }

    #[test]
    fn what_a_viewer_may_not_know_changes_neither_its_view_nor_its_refusals((game, mut random) in any_game()) {
        let game = game.state();
        for viewer in viewers(game) {
            let other = rearranged(game, viewer, &mut random);
            assert_alike([game.clone(), other.clone()], viewer, None);
            for (seat, chosen) in viewer.into_iter().flat_map(|seat| conceivable(Cards::WILDS).into_iter().map(move |chosen| (seat, chosen))) {
                prop_assert_eq!(make(&mut other.clone(), seat, chosen).err(), make(&mut game.clone(), seat, chosen).err());
            }
        }
    }

    /// The house rules that show a card to be playable, by forcing a draw or a play, are left out, and so
    /// are seats that see a partner's hand.
    #[test]
    fn nor_what_it_sees_of_other_people_drawing_passing_catching_and_asking((game, mut random) in any_game()) {
        let mut game = game.state().clone();
        let rules = game.round.table.rules;
        (0..game.players.len()).for_each(|seat| _ = game.hand_over(seat, Control::Person));
        game.players.iter_mut().for_each(|player| player.choosing = None);
        let actions = [Action::Move(Move::Draw), Action::Move(Move::Pass), Action::Catch, Action::Hint];
        let tells = |action| matches!(action, Action::Move(_)) && (rules.must_play || rules.draw_until_playable);
        for action in actions.into_iter().cycle().take(8).filter(|&action| !tells(action)) {
            let actor = game.turn();
            for viewer in viewers(&game).filter(|&viewer| viewer.is_none_or(|seat| seat != actor && Some(seat) != game.view(None).exposed && !rules.open_hands)) {
                let other = rearranged(&game, viewer, &mut random);
                assert_alike([game.clone(), other], viewer, Some(Input::Act(actor, action)));
            }
            let _ = game.act(actor, action);
        }
    }

    #[test]
    fn a_tampered_save_is_refused_or_plays_on_safely(
        (game, mut random) in any_game(),
        damage in prop::collection::vec((any::<Index>(), awkward_number()), 6),
    ) {
        for mut loaded in damage.into_iter().filter_map(|(which, number)| tampered(&game, which, number)) {
            (0..20).for_each(|_| play_on(&mut loaded, 1_500, &mut random));
            prop_assert_eq!(loaded.state().round.check(), Ok(()));
        }
    }
}

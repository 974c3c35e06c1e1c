//! How UNO's cards, players and events are written.

use games::model::Control;
use games::uno::bots::{Hint, Reason};
use games::uno::{
    Card, Cards, Cause, Colour, Event, HouseRules, Length, Level, Move, Objection, Phase, Settings, Tableau,
    View,
};

use super::recap::Turn;
use crate::catalogue::{one_of, sentences, side_by_side, t};
use crate::table::Names;
use crate::uno::slugs;

pub fn level(level: Level) -> &'static str {
    match level {
        Level::Easy => t!(common::uno_easy),
        Level::Medium => t!(common::uno_medium),
        Level::Hard => t!(common::uno_hard),
    }
}

/// The bots' level, or that they have several.
pub fn levels(common: Option<Level>) -> &'static str {
    common.map_or(t!(common::uno_mixed), level)
}

pub fn control(control: Control) -> String {
    t!(uno_setup::control, control = slugs::control(control))
}

pub fn preset(rules: HouseRules) -> &'static str {
    match rules {
        HouseRules::QUICK => t!(uno::quick),
        HouseRules::OFFICIAL => t!(uno::official),
        _ => t!(uno::house_rules),
    }
}

/// `None` is a single round.
pub fn length(length: Option<Length>) -> String {
    match slugs::length(length) {
        ("to", points) => t!(common::uno_to, points),
        (_, count) => t!(common::uno_rounds, count),
    }
}

pub fn colour(colour: Colour) -> String {
    t!(uno::colour, colour = slugs::colour(colour))
}

pub fn card(card: Card) -> String {
    let rank = slugs::rank(card.rank());
    match card.colour() {
        Some(colour) => t!(uno::coloured_card, colour = slugs::colour(colour), rank),
        None => t!(uno::rank, rank),
    }
}

pub fn points(score: u32) -> String {
    t!(common::uno_score, score)
}

pub fn settings(settings: Settings) -> String {
    let people = settings.shares_device().then(|| t!(common::uno_people, count = settings.people()));
    let bots = (settings.bots() > 0).then(|| levels(settings.level()).into());
    let rules = settings.rules_in_play();
    let length = (rules.is_match && rules != HouseRules::OFFICIAL).then(|| length(rules.match_length()));
    side_by_side([people, bots, Some(preset(rules).into()), length].into_iter().flatten())
}

/// Said wherever a table can't have a rule that was chosen for it.
pub fn dropped_rule(settings: Settings) -> Option<&'static str> {
    let (chosen, in_play) = (settings.rules, settings.rules_in_play());
    let notes = [
        (chosen.teams != in_play.teams, t!(uno::partners_need_seats)),
        (chosen.play_on && in_play.teams, t!(uno::partners_or_play_on)),
        (chosen.play_on != in_play.play_on, t!(uno::play_on_needs_seats)),
        (chosen.jump_in != in_play.jump_in, t!(uno::no_jump_in)),
    ];
    notes.into_iter().find_map(|(applies, note)| applies.then_some(note))
}

pub fn playable(cards: Cards) -> String {
    let mut names: Vec<String> = cards.iter().map(card).collect();
    names.dedup();
    if names.is_empty() { t!(uno::nothing_playable).into() } else { t!(uno::playable, cards = one_of(names)) }
}

pub fn discard(table: &Tableau) -> String {
    match table.phase {
        Phase::Naming => t!(uno::discard_without_colour, card = card(table.top)),
        _ => t!(uno::discard, card = card(table.top), colour = slugs::colour(table.colour)),
    }
}

pub fn last_turn(turn: Turn) -> String {
    match turn {
        Turn::Played(played, _) => t!(uno::last_played, card = card(played)),
        Turn::Drew(count) => t!(uno::last_drew, count),
        Turn::Skipped => t!(uno::last_skipped).into(),
    }
}

pub fn events(events: &[Event], names: &Names) -> String {
    sentences(lines(events, names))
}

/// One for each event that is told, and only one for cards that were played together.
pub fn lines(events: &[Event], names: &Names) -> Vec<String> {
    let line = |run: &[Event]| match *run {
        [_, .., Event::Played { seat, card: last, colour, .. }] => {
            let played =
                t!(uno::played_several, player = names.of(seat), count = run.len(), card = card(last));
            let named = last.colour().is_none().then_some(Event::Named { seat, colour });
            Some(sentences([played].into_iter().chain(named.and_then(|named| event(named, names)))))
        }
        _ => event(run[0], names),
    };
    events.chunk_by(|_, next| matches!(next, Event::Played { together: true, .. })).filter_map(line).collect()
}

/// What the table is waiting for.
pub fn prompt(view: &View, names: &Names) -> String {
    let table = &view.table;
    let has_a_play = view.moves.iter().any(|chosen| matches!(chosen, Move::Play { .. }));
    match (view.exposed, table.phase) {
        (_, Phase::Over { .. }) => t!(uno::round_over).into(),
        (Some(seat), _) if view.seats[seat].control == Control::Person && view.viewer.is_none() => {
            t!(uno::turn, player = names.of(seat))
        }
        (Some(seat), _) if view.is_viewer(seat) => t!(uno::call_now).into(),
        (Some(seat), _) if view.viewer.is_some_and(|viewer| !table.may_catch(viewer, seat)) => {
            t!(uno::has_not_called, name = names.of(seat).name)
        }
        (Some(seat), _) => t!(uno::exposed, player = names.of(seat)),
        _ if !view.is_turn() && !view.moves.is_empty() => t!(uno::may_jump_in).into(),
        _ if !view.is_turn() => t!(uno::turn, player = names.of(table.turn)),
        (_, Phase::Drawn) if view.moves.contains(&Move::Pass) => t!(uno::play_or_pass).into(),
        (_, Phase::Stack { cards: count, .. }) if view.moves.contains(&Move::Challenge) && !has_a_play => {
            t!(uno::draw_or_challenge, count)
        }
        (_, Phase::Stack { cards: count, .. }) if !has_a_play => {
            t!(uno::must_draw, count)
        }
        (_, Phase::Stack { cards: count, .. }) if view.moves.contains(&Move::Draw) => {
            t!(uno::stack_or_draw, count)
        }
        _ => t!(uno::turn, player = names.of(table.turn)),
    }
}

fn event(event: Event, names: &Names) -> Option<String> {
    Some(match event {
        Event::Dealt { top } => t!(uno::dealt, card = card(top)),
        Event::Named { seat, colour } => {
            t!(uno::named, player = names.of(seat), colour = slugs::colour(colour))
        }
        Event::Played { seat, card: played, colour, jumped_in, .. } => {
            let (player, card, colour) = (names.of(seat), card(played), slugs::colour(colour));
            match played.colour() {
                None => t!(uno::played_wild, player, card, colour),
                Some(_) if jumped_in => t!(uno::jumped_in, player, card),
                Some(_) => t!(uno::played, player, card),
            }
        }
        Event::Drew { seat, count, cause: Cause::NoCall, .. } => {
            t!(uno::forgot, player = names.of(seat), count)
        }
        Event::Drew { seat, count: 0, .. } => t!(uno::drew_nothing, player = names.of(seat)),
        Event::Drew { seat, count, cards, .. } => match cards.iter().next().filter(|_| count == 1) {
            Some(only) => t!(uno::drew_card, player = names.of(seat), card = card(only)),
            None => t!(uno::drew, player = names.of(seat), count),
        },
        Event::Passed { seat } => t!(uno::passed, player = names.of(seat)),
        Event::Skipped { seat } => t!(uno::skipped, player = names.of(seat)),
        Event::Reversed => t!(uno::reversed).into(),
        Event::Swapped { seat, with } => t!(uno::swapped, player = names.of(seat), other = names.of(with)),
        Event::Rotated { .. } => t!(uno::rotated).into(),
        Event::Refilled => t!(uno::refilled).into(),
        Event::Challenged { seat, suspect, bluffed, .. } => {
            let (player, other) = (names.of(seat), names.of(suspect));
            if bluffed {
                t!(uno::challenged_bluff, player, other)
            } else {
                t!(uno::challenged_no_bluff, player, other)
            }
        }
        Event::Called { seat } => t!(uno::called, player = names.of(seat)),
        Event::WentOut { seat, place } => t!(uno::took_place, player = names.of(seat), place),
        Event::Won { seat, played_on: true, .. } => t!(uno::was_out_first, player = names.of(seat)),
        Event::Won { seat, blocked: true, .. } => t!(uno::won_blocked, player = names.of(seat)),
        Event::Won { seat, .. } => t!(uno::went_out, player = names.of(seat)),
        Event::Gave { .. } | Event::Exposed { .. } => return None,
    })
}

pub fn objection(objection: Objection, table: &Tableau) -> String {
    let colour = slugs::colour(table.colour);
    match objection {
        Objection::NotYourTurn => t!(uno::not_your_turn).into(),
        Objection::OnlyTheDrawnCard => t!(uno::only_the_drawn_card).into(),
        Objection::DoesNotStack => t!(uno::does_not_stack, card = card(table.top)),
        Objection::HoldsTheColour => t!(uno::holds_the_colour, colour),
        Objection::DoesNotMatch if table.top.colour() == Some(table.colour) => {
            t!(uno::does_not_match, colour, rank = slugs::rank(table.top.rank()))
        }
        Objection::DoesNotMatch => t!(uno::does_not_match_wild, colour),
    }
}

pub fn hint(Hint { chosen, reason }: Hint, names: &Names) -> String {
    let cards = |last| match chosen.cards().len() {
        1 => card(last),
        count => t!(uno::advice_several, count, card = card(last)),
    };
    let advice = match chosen {
        Move::Play { card: last, swap_with: Some(seat), .. } => {
            t!(uno::advice_swap, card = cards(last), player = names.of(seat))
        }
        Move::Play { card: last, colour, .. } if last.colour().is_none() => {
            t!(uno::advice_wild, card = cards(last), colour = slugs::colour(colour))
        }
        Move::Play { card: last, .. } => cards(last),
        Move::Name(named) => colour(named),
        Move::Draw => t!(uno::draw).into(),
        Move::Pass => t!(uno::pass).into(),
        Move::Challenge => t!(uno::challenge).into(),
    };
    match reason {
        Reason::NothingToPlay => t!(uno::hint_nothing_to_play, advice),
        Reason::OnlyMove => t!(uno::hint_only_move, advice),
        Reason::LastCard if chosen.cards().len() > 1 => t!(uno::hint_last_cards, advice),
        Reason::LastCard => t!(uno::hint_last_card, advice),
        Reason::WorthTheRisk => t!(uno::hint_worth_the_risk, advice),
        Reason::Bluff => t!(uno::hint_bluff, advice),
        Reason::TakesNoRisk => t!(uno::hint_takes_no_risk, advice),
        Reason::PassesTheStackOn => t!(uno::hint_passes_the_stack_on, advice),
        Reason::SmallerHand(count) => t!(uno::hint_smaller_hand, advice, count),
        Reason::KeepsOwnHand => t!(uno::hint_keeps_own_hand, advice),
        Reason::StopsNextPlayer(count) => t!(uno::hint_stops_next_player, advice, count),
        Reason::SparesPartner => t!(uno::hint_spares_partner, advice),
        Reason::PartnerIsNext(count) => t!(uno::hint_partner_is_next, advice, count),
        Reason::ShedsSeveral => t!(uno::hint_sheds_several, advice),
        Reason::RestGoTogether => t!(uno::hint_rest_go_together, advice),
        Reason::SpendsNoWild => t!(uno::hint_spends_no_wild, advice),
        Reason::PlayAgain => t!(uno::hint_play_again, advice),
        Reason::ShedsACard => t!(uno::hint_sheds_a_card, advice),
        Reason::Saves(saved) => t!(uno::hint_saves, advice, card = card(saved)),
        Reason::NextDrewOn(colour) => t!(uno::hint_next_drew_on, advice, colour = slugs::colour(colour)),
        Reason::LongestColour(colour) => t!(uno::hint_longest_colour, advice, colour = slugs::colour(colour)),
        Reason::LeavesColour(colour, count) => {
            t!(uno::hint_leaves_colour, advice, count, colour = slugs::colour(colour))
        }
        Reason::MakesNextDraw(count) => t!(uno::hint_makes_next_draw, advice, count),
        Reason::SkipsNext => t!(uno::hint_skips_next, advice),
        Reason::TurnGoesTo(seat) => t!(uno::hint_turn_goes_to, advice, name = names.of(seat).name),
        Reason::KeepsColour(colour) => t!(uno::hint_keeps_colour, advice, colour = slugs::colour(colour)),
        Reason::RestFitsMore => t!(uno::hint_rest_fits_more, advice),
        Reason::HarderToFollow => t!(uno::hint_harder_to_follow, advice),
        Reason::NoSimpleOne => t!(uno::hint_no_simple_reason, advice),
    }
}

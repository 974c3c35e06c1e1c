//! A guided hand. It is an ordinary round with the cards arranged, so that each bot's moves are forced and each of
//! the learner's has one thing to teach.

use super::Colour::{Blue, Green, Red, Yellow};
use super::Rank::{DrawTwo, Number, Reverse, Skip, Wild, WildDrawFour};
use super::{
    Action, Card, Cards, Colour, Event, HouseRules, Level, Move, Round, Settings, Stacking, UnoState, View,
};
use crate::Seed;
use crate::model::Logged;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Topic {
    Colour,
    Number,
    Draw,
    Wild,
    NameColour,
    Reverse,
    Skip,
    DrawTwo,
    Call,
    WildDrawFour,
    NameLastColour,
    LastCard,
}

/// What the learner is to do now.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Step {
    pub topic: Topic,
    pub action: Action,
}

impl Step {
    pub const COUNT: usize = Topic::LastCard as usize + 1;

    /// From 1.
    pub fn number(self) -> usize {
        self.topic as usize + 1
    }
}

fn numbers(cards: &[(Colour, u8)]) -> Cards {
    cards.iter().fold(Cards::NONE, |hand, &(colour, number)| hand | Card::of(colour, Number(number)))
}

pub fn deal() -> Logged<UnoState> {
    let actions = [Skip, Reverse, DrawTwo].map(|rank| Card::of(Yellow, rank));
    let hands = vec![
        numbers(&[(Red, 7), (Blue, 4)]) | Vec::from(actions),
        numbers(&[(Green, 7), (Blue, 9), (Yellow, 2), (Green, 0), (Green, 1), (Green, 2), (Green, 9)]),
        numbers(&[(Green, 4), (Blue, 1), (Yellow, 3), (Yellow, 5), (Yellow, 6), (Yellow, 8), (Red, 0)]),
    ];
    let (rules, top) =
        (HouseRules { stacking: Stacking::Off, ..HouseRules::QUICK }, Card::of(Red, Number(5)));
    let second_draw_two = (actions[2].copies() - actions[2]).iter();
    let wanted = [Card::of(Red, WildDrawFour), Card::of(Red, Number(1))];
    let useless = numbers(&[(Blue, 0), (Blue, 2), (Blue, 7)]);
    let drawn = [Card::of(Red, Wild)].into_iter().chain(second_draw_two).chain(wanted);
    // Whatever the bots draw from then on must fit nothing that comes.
    let others = [Skip, Reverse].map(|rank| [Card::of(Blue, rank), Card::of(Green, rank)]).concat();
    let spare = useless.iter().chain(others).chain(numbers(&[(Blue, 3), (Green, 3), (Green, 5)]).iter());
    let mut stock: Vec<Card> = drawn.chain(spare).collect();
    stock.reverse();

    let round = Round { stock, ..Round::laid_out(rules, hands, top, 0) };
    let settings = Settings::of(1, 2, Level::Easy, rules).expect("three seats");
    Logged::from_snapshot(
        UnoState::arranged(settings, Seed::of_lower_case("lesson"), round, vec![Event::Dealt { top }], 1),
        0,
    )
}

/// None while it is a bot's turn, and at the end.
pub fn step(view: &View) -> Option<Step> {
    let is_own_play = |event: &&Event| matches!(event, Event::Played { seat, .. } if view.is_viewer(*seat));
    let play = |colour, rank| Action::Move(Move::play(Card::of(colour, rank), colour));
    let take_up = |rank| Action::Choose(Card::of(Red, rank));
    let has_called = view.seats[view.viewer?].called;
    let (topic, action) = match view.history.iter().filter(is_own_play).count() {
        _ if view.moves.is_empty() => return None,
        0 => (Topic::Colour, play(Red, Number(7))),
        1 => (Topic::Number, play(Blue, Number(4))),
        2 if view.drawn.is_none() => (Topic::Draw, Action::Move(Move::Draw)),
        2 if view.choosing.is_none() => (Topic::Wild, take_up(Wild)),
        2 => (Topic::NameColour, play(Yellow, Wild)),
        3 => (Topic::Reverse, play(Yellow, Reverse)),
        4 => (Topic::Skip, play(Yellow, Skip)),
        5 => (Topic::DrawTwo, play(Yellow, DrawTwo)),
        6 if !has_called => (Topic::Call, Action::Call),
        6 if view.choosing.is_none() => (Topic::WildDrawFour, take_up(WildDrawFour)),
        6 => (Topic::NameLastColour, play(Red, WildDrawFour)),
        _ => (Topic::LastCard, play(Red, Number(1))),
    };
    Some(Step { topic, action })
}

/// Whether the rules would take this action, and the lesson be lost with it.
pub fn strays(view: &View, action: Action) -> bool {
    let is_offered = match action {
        Action::Move(chosen) | Action::MoveAndCall(chosen) => view.moves.contains(&chosen),
        Action::Choose(card) => {
            view.choosing.is_none() && view.sight().is_some_and(|sight| sight.playable().contains(card))
        }
        _ => false,
    };
    is_offered && step(view).is_some_and(|step| step.action != action)
}

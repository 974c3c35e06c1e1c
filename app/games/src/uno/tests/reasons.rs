//! Each reason is checked against what the rules really make of the two moves.

use super::*;
use crate::uno::arena::{Arena, Player};
use crate::uno::bots::{Memory, Reason};
use crate::uno::review::{Record, Replay, Reviewer, Slip, turning_points};
use crate::uno::round::Dealer;

/// A move, played out by the rules.
struct Played {
    chosen: Move,
    seat: Seat,
    before: Round,
    after: Round,
    events: Vec<Event>,
}

impl Played {
    fn new(before: &Round, seat: Seat, chosen: Move) -> Self {
        let (mut after, mut events) = (before.clone(), Vec::new());
        let random = &mut crate::random::Random::new(&Seed::default(), crate::random::Stream::Deal);
        after.apply(seat, chosen, &mut Dealer { random, events: &mut events });
        Self { chosen, seat, before: before.clone(), after, events }
    }

    fn kept(&self) -> Cards {
        self.before.hands[self.seat] & self.after.hands[self.seat]
    }

    fn kept_in(&self, colour: Colour) -> usize {
        (self.kept() & Cards::of_colour(colour)).len()
    }

    fn swaps(&self) -> bool {
        self.events.iter().any(|event| matches!(event, Event::Gave { .. }))
    }

    fn hits_partner(&self) -> bool {
        let partner = self.before.table.partner_of(self.seat);
        let hits = |event: &Event| matches!(*event, Event::Skipped { seat } | Event::Gave { seat, .. } if Some(seat) == partner);
        self.events.iter().any(hits)
    }

    fn is_bluff(&self) -> bool {
        let table = self.before.table;
        self.chosen.card().is_some_and(|card| card.rank() == Rank::WildDrawFour)
            && table.stack() == 0
            && self.before.hands[self.seat].meets(Cards::of_colour(table.colour))
    }

    /// How many cards more the next player has drawn, or has to.
    fn penalty(&self) -> usize {
        let next = self.before.table.after(self.seat);
        let drawn = if self.swaps() { 0 } else { (self.after.hands[next] - self.before.hands[next]).len() };
        drawn + usize::from(self.after.table.stack().saturating_sub(self.before.table.stack()))
    }

    fn count_unseen(&self, is_counted: impl Fn(Card) -> bool) -> usize {
        let unseen = self.before.seen_from(self.seat).unseen() - Cards::WILDS;
        unseen.iter().filter(|&card| is_counted(card)).count()
    }

    /// Whether the reason's sentence is true of this move. Some sentences compare it with the other.
    fn bears_out(&self, reason: Reason, other: &Self, memory: &Memory) -> bool {
        let (card, table) = (self.chosen.card(), self.after.table);
        let (held, next) = (self.after.hands[self.seat].len(), self.before.table.after(self.seat));
        let fitted = |played: &Self| {
            let goes_on =
                |top: Card| move |own: Card| own.colour() == top.colour() || own.rank() == top.rank();
            played.count_unseen(|top| played.kept().iter().any(goes_on(top)))
        };
        let answers = |played: &Self| {
            let Tableau { top, colour, .. } = played.after.table;
            played.count_unseen(|card| card.colour() == Some(colour) || card.rank() == top.rank())
        };
        let with_a_mate = |played: &Self| {
            let ranks: Vec<_> = played.kept().iter().map(|card| card.rank()).collect();
            ranks.iter().filter(|&rank| ranks.iter().filter(|&other| other == rank).count() > 1).count()
        };
        match reason {
            Reason::LastCard => held == 0,
            Reason::WorthTheRisk => self.chosen == Move::Challenge,
            Reason::Bluff => self.is_bluff(),
            Reason::TakesNoRisk => self.chosen != Move::Challenge && !self.is_bluff(),
            Reason::PassesTheStackOn => table.stack() > self.before.table.stack(),
            Reason::SmallerHand(cards) => self.swaps() && held == cards,
            Reason::KeepsOwnHand => !self.swaps(),
            Reason::StopsNextPlayer(cards) => {
                let is_stopped = card.is_some() && (table.turn != next || self.penalty() > 0);
                self.before.hands[next].len() == cards && is_stopped
            }
            Reason::SparesPartner => !self.hits_partner(),
            Reason::PartnerIsNext(cards) => {
                table.partner_of(self.seat) == Some(table.turn) && self.after.hands[table.turn].len() == cards
            }
            Reason::ShedsSeveral => {
                held < other.after.hands[self.seat].len() && self.chosen.cards().len() > 1
            }
            Reason::SpendsNoWild => {
                (self.before.hands[self.seat] & Cards::WILDS) - self.kept() == Cards::NONE
            }
            Reason::PlayAgain => card.is_some() && table.turn == self.seat,
            Reason::ShedsACard => held < self.before.hands[self.seat].len(),
            Reason::Saves(saved) => self.kept().meets(saved.copies()),
            Reason::RestGoTogether => table.rules.several && with_a_mate(self) > with_a_mate(other),
            Reason::NextDrewOn(colour) => table.colour == colour && memory.drew_on[next] == Some(colour),
            Reason::LongestColour(colour) => {
                let is_shorter = |one| one == colour || self.kept_in(one) < self.kept_in(colour);
                table.colour == colour && Colour::ALL.into_iter().all(is_shorter)
            }
            Reason::LeavesColour(colour, cards) => table.colour == colour && self.kept_in(colour) == cards,
            Reason::MakesNextDraw(cards) => self.penalty() == usize::from(cards),
            Reason::SkipsNext => self.events.contains(&Event::Skipped { seat: next }),
            Reason::TurnGoesTo(seat) => {
                table.turn == seat
                    && self.after.hands[seat].len() > other.after.hands[other.after.table.turn].len()
            }
            Reason::KeepsColour(colour) => self.kept_in(colour) > 0,
            Reason::RestFitsMore => fitted(self) > fitted(other),
            Reason::HarderToFollow => answers(self) < answers(other),
            Reason::NothingToPlay | Reason::OnlyMove | Reason::NoSimpleOne => false,
        }
    }
}

#[test]
fn over_2000_turning_points_a_reason_is_true_of_the_better_move_and_false_of_the_played_one() {
    let (mut checked, mut unexplained) = (0, 0);
    for round in 0.. {
        // Half of the rounds have the rules that most people play by.
        let rules = if round % 4 < 2 { QUICK } else { rules(round * 173 % COMBINATIONS) };
        let (seats, player) =
            ([2, 3, 4, 6, 10][round % 5], [Player::Random, Player::Bot(Level::Medium)][round % 2]);
        let players = Arena::seating(player, 0, Player::Bot(Level::Medium), seats);
        let mut arena = Arena::new(rules, players, &Seed::new(&format!("reasons {round}")));
        arena.play_out();
        let replay = Replay::new(&Record::of(&arena.logged(0)).unwrap()).unwrap();
        for (frame, point) in turning_points(&Reviewer::new(replay.clone(), 0).judgements()) {
            assert_eq!(point.slip.unwrap().0, Slip::WorseMove);
            let mut memory = Memory::new(0, seats);
            replay.view(frame, 0).history.into_iter().for_each(|event| memory.observe(event));
            let [better, played] = [point.hint.chosen, point.played]
                .map(|one| Played::new(&replay.frames()[frame].round, 0, one));
            let reason = point.hint.reason;
            checked += 1;
            unexplained += usize::from(reason == Reason::NoSimpleOne);
            assert!(
                reason == Reason::NoSimpleOne
                    || better.bears_out(reason, &played, &memory)
                        && !played.bears_out(reason, &better, &memory),
                "round {round}, frame {frame}: {point:?}"
            );
        }
        if checked >= 2_000 {
            break;
        }
    }
    println!("{unexplained} of {checked} turning points have no simple reason");
    assert!(unexplained * 10 <= checked);
}

fn between(rules: HouseRules, top: &str, hands: &[&str], [better, other]: [&str; 2]) -> Reason {
    let game = table(rules, top, hands);
    let sight = game.view(Some(0)).sight().unwrap();
    let play = |name| sight.plays(held(&game, 0, name)).next().unwrap();
    Reason::between(play(better), play(other), &sight, &Memory::new(0, hands.len()))
}

#[test]
fn what_is_true_of_both_moves_is_no_reason() {
    let (two, three) = (["B1 BS B2 B3 G4", "Y1 Y2 Y3"], ["YR G2 G7 W", "R1 R2 R3", "B1 B2 B3"]);
    assert_eq!(between(QUICK, "B5", &two, ["BS", "B1"]), Reason::PlayAgain);
    let reverse = Card::of(Colour::Yellow, Rank::Reverse);
    assert_eq!(between(QUICK, "Y2", &three, ["G2", "YR"]), Reason::Saves(reverse));
    assert_eq!(between(QUICK, "Y2", &three, ["G2", "W"]), Reason::SpendsNoWild);
    assert_eq!(between(QUICK, "B5", &["B1 B2 G8", "Y3 Y4 Y6"], ["B1", "B2"]), Reason::NoSimpleOne);
    let several = HouseRules { several: true, ..QUICK };
    assert_eq!(between(several, "B5", &["B1 B2 G2", "Y3 Y4 Y6"], ["B1", "B2"]), Reason::RestGoTogether);
}

#[test]
fn a_hint_is_told_from_the_next_best_play_or_says_that_there_is_none() {
    let reason = |rules, hands| {
        let mut game = table(rules, "R5", hands);
        game.act(0, Action::Hint).unwrap();
        Hint::for_view(&game.view(Some(0))).unwrap().reason
    };
    let forced = HouseRules { must_play: true, seven_zero: true, ..QUICK };
    assert_eq!(reason(QUICK, &["R1 W", "B3 B4"]), Reason::SpendsNoWild);
    assert_eq!(reason(QUICK, &["W", "B3 B4"]), Reason::LastCard);
    assert_eq!(reason(QUICK, &["B1 B2", "B3 B4"]), Reason::NothingToPlay);
    assert_eq!(reason(forced, &["R0 B1 B2", "G1 G2 G3"]), Reason::OnlyMove);
    assert_eq!(reason(forced, &["R1 R1 B2", "G1 G2 G3"]), Reason::OnlyMove);
    assert_eq!(reason(forced, &["W B1 B2 B3", "G1 G2 G3"]), Reason::LongestColour(Colour::Blue));
    assert_eq!(reason(HouseRules::OFFICIAL, &["W4 R1", "Y1"]), Reason::Bluff);
}

//! Rounds between bots, with no time and UNO always called: for measuring and training.

mod players;

pub use players::Player;

use super::bots::{self, Memory, Reading};
use super::round::Dealer;
use super::{Action, Cards, Event, HouseRules, Move, Round, Seat, Settings, Sight, UnoState};
use crate::Seed;
use crate::model::{Control, Logged};
pub use crate::random::Random;
use crate::random::Stream;

#[derive(Clone)]
pub struct Arena {
    pub round: Round,
    pub history: Vec<Event>,
    /// Each card played, draw, pass by choice, challenge and naming of an opening colour is one.
    pub moves: Vec<(Seat, Move)>,
    pub choices: Random,
    players: Vec<Player>,
    /// Each seat's, with how much of the history it has taken in. Most players never ask for theirs.
    memories: Vec<Option<(Memory, usize)>>,
    seed: Seed,
    dealing: Random,
}

impl Arena {
    /// `player` has `seat`, and `against` all the others.
    pub fn seating(player: Player, seat: Seat, against: Player, seats: usize) -> Vec<Player> {
        (0..seats).map(|place| if place == seat { player } else { against }).collect()
    }

    pub fn new(rules: HouseRules, players: Vec<Player>, seed: &Seed) -> Self {
        let (mut dealing, mut history) = (Random::new(seed, Stream::Deal), Vec::new());
        let dealer = &mut Dealer { random: &mut dealing, events: &mut history };
        let round = Round::deal(rules.at_a_table_of(players.len()), players.len(), 0, dealer);
        let (choices, memories) = (Random::new(seed, Stream::Bots), vec![None; players.len()]);
        Self { round, history, moves: Vec::new(), choices, players, memories, seed: seed.clone(), dealing }
    }

    /// Whoever jumps in, or else has the turn. None once the round is over.
    pub fn mover(&self) -> Option<Seat> {
        let table = self.round.table;
        let jumps = |&seat: &Seat| bots::jumps_in(self.players[seat].level(), &self.round.seen_from(seat));
        let jumper = (0..table.seats).filter(|_| table.rules.jump_in).find(jumps);
        self.round.winner().is_none().then_some(jumper.unwrap_or(table.turn))
    }

    /// All that a seat knows.
    pub fn knowledge(&mut self, seat: Seat) -> (Sight, &Memory) {
        let (memory, seen) =
            self.memories[seat].get_or_insert_with(|| (Memory::new(seat, self.players.len()), 0));
        self.history[*seen..].iter().for_each(|event| memory.observe(event.seen_by(seat)));
        *seen = self.history.len();
        (self.round.seen_from(seat), memory)
    }

    pub fn choice_of(&mut self, seat: Seat) -> Move {
        self.players[seat].choose(seat, self)
    }

    /// The move must be one that the seat's sight offers.
    pub fn make(&mut self, seat: Seat, chosen: Move) {
        let dealer = &mut Dealer { random: &mut self.dealing, events: &mut self.history };
        self.round.apply(seat, chosen, dealer);
        self.round.pass_if_stuck(dealer);
        self.moves.push((seat, chosen));
    }

    /// Gives the winner.
    pub fn play_out(&mut self) -> Seat {
        while let Some(seat) = self.mover() {
            let chosen = self.choice_of(seat);
            self.make(seat, chosen);
        }
        self.round.winner().expect("nobody is left to move")
    }

    /// The round so far, as if a person had had `seat` and bots all the others.
    pub fn logged(&self, seat: Seat) -> Logged<UnoState> {
        let mut seats: Vec<Control> =
            self.players.iter().map(|player| Control::Bot(player.level())).collect();
        seats[seat] = Control::Person;
        let settings = Settings::new(&seats, self.round.table.rules).expect("two to ten seats");
        let mut game = Logged::<UnoState>::deal(settings, self.seed.clone());
        for &(mover, chosen) in &self.moves {
            if game.state().is_showing_a_hand() {
                game.act(seat, Action::Continue).expect("only a person is shown one");
            }
            game.act(mover, Action::MoveAndCall(chosen)).expect("the arena keeps the rules");
        }
        game
    }

    /// The same position, with all that `seat` can't see dealt afresh in a way that fits what it remembers, and with
    /// `player` in its place.
    pub fn imagined(&mut self, seat: Seat, player: Player, seed: &Seed) -> Self {
        let (mut dealing, choices) = (Random::new(seed, Stream::Deal), Random::new(seed, Stream::Bots));
        let (mut round, mut players) = (self.round.clone(), self.players.clone());
        let (sight, memory) = self.knowledge(seat);
        (round.deck, players[seat]) = (sight.unseen(), player);
        for other in (0..sight.table.seats)
            .filter(|&other| other != seat)
            .filter(|&other| round.hands[other] != sight.partners_hand)
            .collect::<Vec<_>>()
        {
            round.hands[other] = Cards::NONE;
            for may_be in memory.possible(other, sight.unseen(), Reading::Draws) {
                let cards = if may_be.meets(round.deck) { may_be & round.deck } else { round.deck };
                let card = Dealer { random: &mut dealing, events: &mut Vec::new() }
                    .pick(cards)
                    .expect("as many cards as before");
                (round.hands[other], round.deck) = (round.hands[other] | card, round.deck - card);
            }
        }
        Self { round, players, dealing, choices, ..self.clone() }
    }
}

/// One player against a table of another, with seats rotated.
#[derive(Clone, Copy)]
pub struct Tournament<'a> {
    pub player: Player,
    /// Where there are teams. Without one, the player has both seats.
    pub partner: Option<Player>,
    pub against: Player,
    pub seats: usize,
    pub rules: HouseRules,
    pub seed: &'a str,
}

/// How one of a tournament's games went.
pub struct Played {
    pub won: bool,
    /// In its last round. See [`Round::success_of`].
    pub success: f32,
    /// Of each round, in moves.
    pub lengths: Vec<usize>,
}

impl Tournament<'_> {
    /// The deal of a game's round, both counted from 0, and the player's seat in it.
    pub fn deal(&self, game: usize, round: usize) -> (Arena, Seat) {
        let Self { player, partner, against, seats, rules, seed } = *self;
        let seed = if round == 0 { format!("{seed}/{game}") } else { format!("{seed}/{game}/{round}") };
        let seat = (game + round) % seats;
        let mut players = Arena::seating(player, seat, against, seats);
        if rules.at_a_table_of(seats).teams {
            players[(seat + seats / 2) % seats] = partner.unwrap_or(player);
        }
        (Arena::new(rules, players, &Seed::new(&seed)), seat)
    }

    /// One round, or a match if the rules say so.
    pub fn play(&self, game: usize) -> Played {
        let (mut scores, mut lengths) = (vec![0; self.seats], Vec::new());
        loop {
            let (mut arena, seat) = self.deal(game, lengths.len());
            arena.play_out();
            lengths.push(arena.moves.len());
            let round = arena.round;
            scores.iter_mut().enumerate().for_each(|(seat, score)| *score += round.points_for(seat));
            if let Some(winner) = round.table.match_winner(&scores, lengths.len() as u32) {
                return Played {
                    won: round.table.are_on_a_side(winner, seat),
                    success: round.success_of(seat),
                    lengths,
                };
            }
            // Everyone moves on by a seat.
            scores.rotate_right(1);
        }
    }
}

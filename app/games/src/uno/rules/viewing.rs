//! What each seat is shown and offered, and why anything else is refused.

use super::UnoState;
use crate::model::{Refusal, Seat, Viewer};
use crate::uno::view::recent;
use crate::uno::{Action, Card, Move, Objection, Phase, RoundResult, SeatStatus, View, WhyNot};

impl UnoState {
    /// With no more of the history than its latest events, if it has over `most`.
    pub fn seen_by(&self, viewer: Viewer, most: usize) -> View {
        let history = if self.history.len() > most { recent(&self.history) } else { &self.history };
        let own = viewer.map(|seat| self.players[seat]);
        let sight = viewer.map(|seat| self.round.seen_from(seat));
        let seats = self.players.iter().zip(&self.round.hands).map(|(player, hand)| SeatStatus {
            control: player.control,
            cards: hand.len(),
            score: player.score,
            called: player.called,
            is_ready: player.is_ready,
        });
        View {
            settings: self.settings,
            viewer,
            table: self.round.table_seen_by(viewer),
            seats: seats.collect(),
            deck: self.round.deck.len(),
            hand: sight.map(|sight| sight.hand).unwrap_or_default(),
            partners_hand: sight.map(|sight| sight.partners_hand).unwrap_or_default(),
            drawn: sight.and_then(|sight| sight.drawn),
            moves: viewer.map(|seat| self.moves(seat)).unwrap_or_default(),
            choosing: own.and_then(|own| own.choosing),
            may_call: viewer.is_some_and(|seat| self.may_call(seat)),
            exposed: self.exposed(),
            reveal: self.reveal.filter(|&(seat, _)| Some(seat) == viewer).map(|(_, reveal)| reveal),
            wants_hint: own.is_some_and(|own| own.wants_hint),
            hinted: own.is_some_and(|own| own.hinted),
            is_hurried: self.is_hurried,
            round: self.round_number,
            result: self.round.winner().map(|winner| RoundResult {
                winner,
                points: self.round.points_for(winner),
                hands: self.round.hands.clone(),
                ends_match: self.match_winner().is_some(),
            }),
            history: match self.round.winner() {
                Some(_) => history.to_vec(),
                None => history.iter().map(|event| event.concealed_from(viewer)).collect(),
            },
        }
    }

    /// Why this seat can make no move now, whatever it holds.
    fn hold_up(&self, seat: Seat) -> Option<WhyNot> {
        match self.exposed() {
            _ if self.round.winner().is_some() => Some(WhyNot::RoundOver),
            Some(exposed) if exposed == seat => Some(WhyNot::CallFirst),
            // A bot's slip doesn't hold up a person who would rather play on.
            Some(exposed) if self.players[exposed].is_person() || !self.players[seat].is_person() => {
                Some(WhyNot::PlayWaits)
            }
            _ => self.reveal.map(|_| WhyNot::PlayWaits),
        }
    }

    fn moves(&self, seat: Seat) -> Vec<Move> {
        let sight = self.round.seen_from(seat);
        match (self.hold_up(seat), self.players[seat].choosing) {
            (Some(_), _) => Vec::new(),
            (None, Some(card)) => sight.plays(card).collect(),
            (None, None) => sight.moves(),
        }
    }

    fn may_call(&self, seat: Seat) -> bool {
        let sight = self.round.seen_from(seat);
        let could_leave_one = sight.hand.len() == 2
            || sight.hand.len() > 2
                && sight.hand.iter().any(|card| sight.mates(card).len() + 2 >= sight.hand.len());
        !self.players[seat].called
            && !self.round.is_little
            && (self.exposed() == Some(seat) || sight.is_turn() && could_leave_one)
    }

    /// A refusal tells a seat nothing that its view doesn't.
    pub(super) fn allow(&self, seat: Seat, action: Action) -> Result<(), Refusal<WhyNot>> {
        let player = self.players[seat];
        let (is_allowed, otherwise) = match action {
            _ if self.match_winner().is_some() => return Err(Refusal::GameOver),
            Action::Move(chosen) | Action::MoveAndCall(chosen) => {
                if self.moves(seat).contains(&chosen) {
                    return Ok(());
                } else if chosen.cards().len() > 1 {
                    self.allow_to_move(seat, None)?;
                    return if self.round.seen_from(seat).allows_together(chosen) {
                        Ok(())
                    } else {
                        Err(Refusal::Rules(WhyNot::NotOffered))
                    };
                }
                let card = if let Move::Play { card, .. } = chosen { Some(card) } else { None };
                self.allow_to_move(seat, card)?;
                let declines = match self.round.table.phase {
                    Phase::Turn | Phase::Stack { .. } => chosen == Move::Draw,
                    phase => phase == Phase::Drawn && chosen == Move::Pass,
                };
                (false, if declines { WhyNot::MustPlay } else { WhyNot::NotOffered })
            }
            Action::Choose(card) => return self.allow_to_move(seat, Some(card)),
            Action::Hint => {
                self.allow_to_move(seat, None)?;
                (self.exposure.is_none(), WhyNot::PlayWaits)
            }
            Action::Cancel => (player.choosing.is_some(), WhyNot::NotOffered),
            Action::Call => (self.may_call(seat), WhyNot::NothingToCall),
            Action::Catch => (
                self.exposed().is_some_and(|exposed| self.round.table.may_catch(seat, exposed)),
                WhyNot::NobodyToCatch,
            ),
            Action::Hurry => (self.seen_by(Some(seat), 0).may_hurry(), WhyNot::NotOffered),
            Action::Continue => {
                let is_shown_a_hand = self.reveal.is_some_and(|(challenger, _)| challenger == seat);
                // A bot's seat says so again when the last person has left it to the bots.
                let may_be_ready = self.round.winner().is_some() && !(player.is_ready && player.is_person());
                (is_shown_a_hand || may_be_ready, WhyNot::NotOffered)
            }
        };
        if is_allowed { Ok(()) } else { Err(Refusal::Rules(otherwise)) }
    }

    /// With this card, or with none.
    fn allow_to_move(&self, seat: Seat, card: Option<Card>) -> Result<(), Refusal<WhyNot>> {
        let sight = self.round.seen_from(seat);
        let reason =
            self.hold_up(seat).or(self.players[seat].choosing.map(|_| WhyNot::Choosing)).or(match card {
                Some(card) if !sight.hand.contains(card) => Some(WhyNot::NotInHand),
                Some(card) => sight.objection(card).map(WhyNot::Card),
                None => (!sight.is_turn()).then_some(WhyNot::Card(Objection::NotYourTurn)),
            });
        match reason {
            None => Ok(()),
            Some(WhyNot::Card(Objection::NotYourTurn)) => Err(Refusal::NotYourTurn),
            Some(reason) => Err(Refusal::Rules(reason)),
        }
    }
}

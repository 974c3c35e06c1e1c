//! What goes into a game, and what comes out.

use serde::{Deserialize, Serialize};

use super::{Card, Cards, Colour, Move, Objection};
use crate::model::{Seat, Viewer};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Action {
    Move(Move),
    /// With the call in the same breath, if the move leaves one card.
    MoveAndCall(Move),
    /// Takes up a card that needs a colour or a hand picked. Bots wait meanwhile; people needn't.
    Choose(Card),
    /// Puts that card back.
    Cancel,
    Call,
    Catch,
    /// Goes on from a revealed hand, or says that the seat is ready for the next round.
    Continue,
    /// Asks what Hard would do, which marks the match as hinted.
    Hint,
    /// Has the bots finish a round at once, when no person is left in it.
    Hurry,
}

impl Action {
    /// The card that it plays or takes up.
    pub fn card(self) -> Option<Card> {
        match self {
            Self::Move(chosen) | Self::MoveAndCall(chosen) => chosen.card(),
            Self::Choose(card) => Some(card),
            _ => None,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum WhyNot {
    Card(Objection),
    NotInHand,
    /// The house rules forbid drawing or passing with a card that fits.
    MustPlay,
    /// The seat is down to one card, and hasn't called.
    CallFirst,
    /// For another seat's call, or for a challenger to have seen a hand.
    PlayWaits,
    /// The seat has taken up a card, and must play it or put it back.
    Choosing,
    RoundOver,
    NothingToCall,
    NobodyToCatch,
    /// The table doesn't offer that now, as with a pass before a draw.
    NotOffered,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Event {
    Dealt {
        top: Card,
    },
    Named {
        seat: Seat,
        colour: Colour,
    },
    Played {
        seat: Seat,
        card: Card,
        colour: Colour,
        jumped_in: bool,
        /// With the card before it, in one move.
        #[serde(default, skip_serializing_if = "std::ops::Not::not")]
        together: bool,
    },
    /// Only the seat itself sees `cards`.
    Drew {
        seat: Seat,
        count: u8,
        cards: Cards,
        cause: Cause,
    },
    Passed {
        seat: Seat,
    },
    Skipped {
        seat: Seat,
    },
    Reversed,
    Swapped {
        seat: Seat,
        with: Seat,
    },
    Rotated {
        clockwise: bool,
    },
    /// Follows a swap or a rotation. Only the giver sees `cards`.
    Gave {
        seat: Seat,
        to: Seat,
        cards: Cards,
    },
    Refilled,
    /// Only the challenger sees `hand`.
    Challenged {
        seat: Seat,
        suspect: Seat,
        bluffed: bool,
        hand: Cards,
    },
    Called {
        seat: Seat,
    },
    /// Down to one card without a call: the window is open.
    Exposed {
        seat: Seat,
    },
    /// Only where play goes on.
    WentOut {
        seat: Seat,
        place: u8,
    },
    /// `blocked` when the round was stuck, and the hands were ranked from the lowest.
    Won {
        seat: Seat,
        blocked: bool,
        /// The seat went out earlier, and was the first to.
        #[serde(default, skip_serializing_if = "std::ops::Not::not")]
        played_on: bool,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Cause {
    Choice,
    DrawCard,
    Challenge,
    NoCall,
}

impl Event {
    /// Without the cards that this seat may not see.
    pub fn seen_by(self, viewer: Seat) -> Self {
        self.concealed_from(Some(viewer))
    }

    pub(super) fn concealed_from(mut self, viewer: Viewer) -> Self {
        if let Self::Drew { seat, cards, .. }
        | Self::Gave { seat, cards, .. }
        | Self::Challenged { seat, hand: cards, .. } = &mut self
            && Some(*seat) != viewer
        {
            *cards = Cards::NONE;
        }
        self
    }

    pub(super) fn highest_seat(self) -> Seat {
        match self {
            Self::Dealt { .. } | Self::Reversed | Self::Rotated { .. } | Self::Refilled => 0,
            Self::Swapped { seat, with: other }
            | Self::Gave { seat, to: other, .. }
            | Self::Challenged { seat, suspect: other, .. } => seat.max(other),
            Self::Named { seat, .. }
            | Self::Played { seat, .. }
            | Self::Drew { seat, .. }
            | Self::Passed { seat }
            | Self::Skipped { seat }
            | Self::Called { seat }
            | Self::Exposed { seat }
            | Self::WentOut { seat, .. }
            | Self::Won { seat, .. } => seat,
        }
    }
}

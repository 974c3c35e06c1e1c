//! How a face takes what has just happened.

use games::uno::{Cause, Event, Rank, Seat, View};

use crate::ui::Markup;
use crate::ui::faces::CALM;
use crate::uno::narration::recap;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Mood {
    #[default]
    Calm,
    /// At being given four cards or more.
    Shocked,
    /// At playing a Draw Four.
    Sly,
    /// At being caught, with no call or in a bluff.
    Sheepish,
    Joyful,
}

impl Mood {
    /// It lasts until the next move.
    pub fn of(view: &View, seat: Seat) -> Self {
        let mood = |event: &Event| match *event {
            Event::Won { seat: who, .. } if view.table.are_on_a_side(who, seat) => Some(Self::Joyful),
            Event::Drew { seat: who, cause: Cause::NoCall, .. }
            | Event::Challenged { suspect: who, bluffed: true, .. }
                if who == seat =>
            {
                Some(Self::Sheepish)
            }
            Event::Drew { seat: who, count: 4.., cause: Cause::DrawCard | Cause::Challenge, .. }
                if who == seat =>
            {
                Some(Self::Shocked)
            }
            Event::Played { seat: who, card, .. }
                if who == seat && card.rank() == Rank::WildDrawFour && view.result.is_none() =>
            {
                Some(Self::Sly)
            }
            _ => None,
        };
        let faces_a_stack = view.table.turn == seat && view.table.stack() >= 4;
        let shown = recap::latest_move(&view.history).iter().find_map(mood);
        let is_out = !view.table.is_in(seat) && view.seats[seat].cards == 0;
        let lasting = if faces_a_stack { Self::Shocked } else { Self::Calm };
        if is_out { Self::Joyful } else { shown.unwrap_or(lasting) }
    }

    pub fn slug(self) -> &'static str {
        self.parts()[0]
    }

    /// Eyes 14 apart and a mouth, each drawn about its own centre, for a portrait to put in their places.
    pub fn features(self) -> [Markup; 2] {
        let [_, eyes, mouth] = self.parts();
        [eyes.into(), mouth.into()]
    }

    fn parts(self) -> [&'static str; 3] {
        match self {
            Self::Calm => ["calm", CALM[0], CALM[1]],
            Self::Shocked => [
                "shocked",
                r##"<path d="M-7 0h.1M7 0h.1" stroke="#221" stroke-width="12"/><path d="M-7 0h.1M7 0h.1" stroke="#fff" stroke-width="10"/><path d="M-7 0h.1M7 0h.1" stroke="#221" stroke-width="3.5"/><path d="M17-14q7 10 0 10t0-10" fill="#7fd4ff" stroke="none"/>"##,
                r##"<ellipse rx="2.6" ry="3" fill="#611"/>"##,
            ],
            Self::Sly => [
                "sly",
                r#"<path d="M-6 1h.1M8 1h.1" stroke-width="4"/><path d="m-11-4 8 3M11-4 3-1" stroke-width="2.2"/>"#,
                r#"<path d="M-4 0q6 3 9-3"/>"#,
            ],
            Self::Sheepish => [
                "sheepish",
                r##"<path d="m-10-3 5 3-5 3M10-3 5 0l5 3" stroke-width="2.3"/><path d="M-13 7h3M10 7h3" stroke="#f55" stroke-width="4"/>"##,
                r#"<path d="m-4 1 2-2 2 2 2-2 2 2"/>"#,
            ],
            Self::Joyful => [
                "joyful",
                r#"<path d="M-10 1q3-6 6 0M4 1q3-6 6 0" stroke-width="2.4"/>"#,
                r##"<path d="M-4.5-2q4.5 10 9 0z" fill="#c22f45"/>"##,
            ],
        }
    }
}

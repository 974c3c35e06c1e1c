//! What a game shows.

use games::Millis;
use games::model::Viewer;
use games::uno::review::Record;

use super::{Hold, Sitting};
use crate::{AnyView, Choice, GameView, Mark, MemberId, Progress, Scene, SeatView};

const PODIUM: usize = 3;

impl Sitting {
    /// `is_gone` says whether a member's grace is over.
    pub fn seats(&self, choice: &Choice, now: Millis, is_gone: impl Fn(MemberId) -> bool) -> Vec<SeatView> {
        let people = self.places.iter().filter(|place| place.name.is_some()).count();
        let is_under_way = self.winners().is_none();
        let seats = self.places.iter().enumerate().map(|(seat, place)| SeatView {
            member: place.holder,
            name: place.name.clone(),
            face: place.name.as_ref().map(|_| place.face),
            bot: place.bot.or(seat.checked_sub(people)).filter(|_| place.name.is_none()),
            stood_in: place.stood_in,
            vacant: is_under_way && self.can_be_given(seat) && place.holder.is_none_or(&is_gone),
            removed: place.was_removed,
            awaited: place.waiting_since.is_some() && !self.is_held(),
            time_left: place
                .turn_ends(choice.clock)
                .filter(|_| !self.is_held())
                .map(|end| end.saturating_sub(now)),
        });
        seats.collect()
    }

    /// Each seat's place, as far as it is told.
    fn told_places(&self, choice: &Choice) -> Vec<Option<usize>> {
        let is_told = |&place: &usize| place <= PODIUM || !choice.podium || !self.kind.is_for_all();
        self.places().into_iter().map(|place| place.filter(is_told)).collect()
    }

    pub fn progress(&self, choice: &Choice) -> Vec<Progress> {
        let mut progress = self.game.contest().progress();
        for (progress, place) in progress.iter_mut().zip(self.told_places(choice)) {
            *progress = Progress {
                place,
                moves: place.and(progress.moves),
                time: place.and(progress.time),
                ..*progress
            };
        }
        progress
    }

    /// Around [`Self::seats`] and [`Self::progress`], in whatever form.
    pub fn view<S, P>(
        &self,
        number: u32,
        choice: &Choice,
        seat: Viewer,
        (seats, progress): (S, P),
    ) -> GameView<Scene<AnyView, P>, S, &Record> {
        let (game, winners) = (self.game.contest(), self.winners());
        let Scene { board, whose, showing, progress: () } = game.scene(seat);
        let showing = showing.filter(|_| self.awarded.is_none() && !self.is_held());
        let marked = seat.filter(|&seat| winners.is_some() || game.has_finished(seat));
        GameView {
            number,
            kind: self.kind,
            step: self.step,
            seat,
            seats,
            scene: Scene { board, whose, showing, progress },
            cut_short: self.is_cut_short,
            ended_early: self.was_ended_early,
            paused: self.is_paused(),
            starts_in: self.hold.and_then(Hold::time_left),
            ends_in: game.ends_in().filter(|_| winners.is_none()),
            mark: marked.map(|seat| Mark { place: self.told_places(choice)[seat], ..game.mark(seat) }),
            winners,
            record: game.record(),
            deck: self.deck_scene(whose),
        }
    }
}

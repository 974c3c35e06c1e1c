//! Where each card of a hand goes. The fan tightens, then scales, then wraps, and at last scrolls.

/// What a finger needs of each card, in pixels.
const SMALLEST_TARGET: f64 = 24.5;
const NARROWEST_CARD: f64 = 40.0;
/// The corner index, in card widths.
const INDEX: (f64, f64) = (0.4, 0.61);
const CARD_SHAPE: f64 = 1.5;
/// From one card to the next where they all have room, in card widths.
const APART: f64 = 1.08;
/// Room for playable cards to lift and for the fan to curve, in card widths.
const HEADROOM: f64 = 0.2;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Fan {
    pub card_width: f64,
    count: usize,
    per_row: usize,
    step: (f64, f64),
    area: (f64, f64),
}

/// The part of a card that no other covers. The card is drawn from its top left corner.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Place {
    pub x: f64,
    pub y: f64,
    pub width: f64,
    pub height: f64,
    /// From -1 at the left of a full fan to 1 at its right; 0 in rows.
    pub lean: f64,
}

impl Fan {
    pub fn new(count: usize, area: (f64, f64)) -> Self {
        // A phone that shows nothing else has room for rows of large cards.
        let is_tall = area.1 > area.0;
        let widest = (area.0 * if is_tall { 0.4 } else { 0.25 })
            .min(area.1 / (CARD_SHAPE + 2.0 * HEADROOM))
            .max(NARROWEST_CARD);
        let fans = |narrowest: f64| {
            let widths =
                (0..).map(move |less| widest - f64::from(less)).take_while(move |&width| width >= narrowest);
            widths.map(move |width| Self::with_cards_of(width, count.max(1), area))
        };
        (fans((widest * 0.75).max(NARROWEST_CARD)).find(|fan| fan.rows() == 1 && !is_tall))
            .or_else(|| fans(NARROWEST_CARD).find(|fan| fan.height() <= area.1))
            .unwrap_or_else(|| Self::with_cards_of(NARROWEST_CARD, count.max(1), area))
    }

    fn with_cards_of(card_width: f64, count: usize, area: (f64, f64)) -> Self {
        let room = (area.0 - card_width * (1.0 + HEADROOM)).max(0.0);
        let most_per_row = (room / (card_width * INDEX.0).max(SMALLEST_TARGET)) as usize + 1;
        let per_row = count.div_ceil(count.div_ceil(most_per_row));
        // Not `clamp`, whose panic would bring in the printing of floats.
        let across = (room / (per_row.max(2) - 1) as f64).min(card_width * APART).max(SMALLEST_TARGET);
        Self { card_width, count, per_row, step: (across, (card_width * INDEX.1).max(SMALLEST_TARGET)), area }
    }

    pub fn rows(&self) -> usize {
        self.count.div_ceil(self.per_row)
    }

    pub fn height(&self) -> f64 {
        (self.rows() - 1) as f64 * self.step.1 + self.card_width * (CARD_SHAPE + HEADROOM)
    }

    pub fn scrolls(&self) -> bool {
        self.height() > self.area.1
    }

    pub fn place(&self, index: usize) -> Place {
        let (row, column) = (index / self.per_row, index % self.per_row);
        let is_last_row = row + 1 >= self.rows();
        let in_row = if is_last_row { self.count - (self.rows() - 1) * self.per_row } else { self.per_row };
        let span = (in_row - 1) as f64 * self.step.0;
        let from_middle = column as f64 * self.step.0 - span / 2.0;
        let top = ((self.area.1 - self.height()) / 2.0).max(0.0) + self.card_width * HEADROOM;
        Place {
            x: (self.area.0 - self.card_width) / 2.0 + from_middle,
            y: top + row as f64 * self.step.1,
            width: if column + 1 >= in_row { self.card_width } else { self.step.0.min(self.card_width) },
            height: if is_last_row { self.card_width * CARD_SHAPE } else { self.step.1 },
            lean: if self.rows() == 1 {
                from_middle / (self.area.0 - self.card_width).max(1.0) * 2.0
            } else {
                0.0
            },
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_card_of_any_hand_has_its_own_target_inside_the_area() {
        for area in
            [(304.0, 130.0), (304.0, 260.0), (360.0, 210.0), (740.0, 330.0), (304.0, 330.0), (360.0, 600.0)]
        {
            for count in 1..=107 {
                let fan = Fan::new(count, area);
                let places: Vec<Place> = (0..count).map(|index| fan.place(index)).collect();
                for (index, one) in places.iter().enumerate() {
                    assert!(one.width >= 24.0 && one.height >= 24.0 && one.x >= 0.0 && one.y >= 0.0);
                    assert!(
                        one.x + fan.card_width <= area.0
                            && one.y + one.height <= area.1.max(fan.height()) + 0.01
                    );
                    let is_clear = |other: &Place| {
                        other.x >= one.x + one.width - 0.01 || other.y >= one.y + one.height - 0.01
                    };
                    assert!(places[index + 1..].iter().all(is_clear), "{count} cards in {area:?}");
                }
            }
        }
    }

    #[test]
    fn cards_overlap_only_when_the_width_has_run_out() {
        for (count, area) in [(3, (360.0, 180.0)), (7, (1000.0, 180.0)), (9, (360.0, 180.0))] {
            let fan = Fan::new(count, area);
            let spare = area.0 - (fan.place(count - 1).x - fan.place(0).x) - fan.card_width;
            assert!(
                fan.step.0 > fan.card_width || spare <= fan.card_width * HEADROOM + 0.01,
                "{count} cards"
            );
        }
    }

    #[test]
    fn it_tightens_then_scales_then_wraps() {
        let [three, seven, ten, twenty] = [3, 7, 10, 20].map(|count| Fan::new(count, (360.0, 180.0)));
        assert!(seven.step.0 < three.step.0 && seven.card_width == three.card_width);
        assert!(ten.card_width < seven.card_width && ten.rows() == 1);
        assert!(twenty.rows() > 1 && twenty.height() <= 180.0);
    }
}

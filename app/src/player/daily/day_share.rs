//! The summary of a day's finished deals, as a few lines for a chat and as a picture.

use games::daily::Day;
use games::records::{DailyResult, MOST_STARS};
use wasm_bindgen::JsValue;

use crate::catalogue::{is_right_to_left, side_by_side, t};
use crate::links::share_button;
use crate::links::today::Days;
use crate::platform::canvas::Canvas;
use crate::platform::{dates, device, sharing};
use crate::prelude::*;
use crate::ui::stars::STAR;

/// A game's name and its stars. One that was given up has none, and nor has one that gave too little to judge.
type Row = (&'static str, Option<u8>);

pub fn summary(day: Day, days: &Days) -> AnyView {
    let done = || {
        days.on(day).filter_map(|(game, result)| {
            Some((game.name(), result.filter(|result| result.attempt.score.is_some())?))
        })
    };
    let rows: Vec<Row> = done().map(|(game, result)| (game, result.stars)).collect();
    let stars = rows.iter().filter_map(|row| row.1).reduce(u8::saturating_add);
    let was_for_stars = |result: &DailyResult| result.stars.is_some() || result.given_up;
    let most = done().map(|(_, result)| result).filter(was_for_stars).count() * usize::from(MOST_STARS);
    let total = match stars {
        Some(count) => t!(player::stars_of_the_day, count, most),
        None if rows.len() == days.0.len() => t!(player::all_done).into(),
        None => t!(common::deals_done, done = rows.len(), deals = days.0.len()),
    };
    let streak =
        Some(days.streak(device::moment()).current).filter(|&days| days > 1 && day == device::moment().day());
    let lines = [side_by_side([t!(common::parlour).into(), dates::day(day)])]
        .into_iter()
        .chain(done().map(|(game, result)| line(game, result)))
        .chain([side_by_side(
            [total.clone()].into_iter().chain(streak.map(|days| t!(common::streak, days))),
        )]);
    let line = lines.collect::<Vec<_>>().join("\n");
    let heading = total.clone();
    let draw = move |()| picture(day, &total, &rows).ok().filter(sharing::can_share);
    view! {
        <section class="day-summary" aria-label=t!(common::todays_summary)>
            <h2>{heading}</h2>
            {share_button(line, sharing::origin() + "/daily", Some(Callback::new(draw)), "button primary")}
        </section>
    }
}

/// It gives nothing of the deal away. A chat has only text, so these stars are letters.
fn line(game: &str, result: DailyResult) -> String {
    let stars = result.stars.map(|stars| "★".repeat(stars.into()) + &"☆".repeat((MOST_STARS - stars).into()));
    let remarks =
        [(result.given_up, t!(player::share_gave_up)), (result.with_hints, t!(player::share_with_hints))];
    let played = [game, stars.as_deref().unwrap_or(if result.given_up { "" } else { "✓" })].join(" ");
    side_by_side(
        [played.trim_end()]
            .into_iter()
            .chain(remarks.into_iter().filter_map(|(is_so, remark)| is_so.then_some(remark))),
    )
}

fn picture(day: Day, total: &str, rows: &[Row]) -> Result<JsValue, JsValue> {
    const SIDE: u32 = 900;
    let [room, text, accent, unearned] = ["--room", "--text", "--accent", "--raised"].map(Canvas::colour);
    let canvas = Canvas::new(SIDE, &room, is_right_to_left())?;
    canvas.write(t!(common::parlour), (80.0, 170.0, 740.0), 110, &accent);
    canvas.write(&dates::day(day), (80.0, 250.0, 740.0), 48, &text);
    for (down, &(game, stars)) in (0..).map(|row| 400.0 + 130.0 * f64::from(row)).zip(rows) {
        canvas.write(game, (80.0, down, 440.0), 64, &text);
        if stars.is_none() {
            canvas.write("–", (660.0, down, 95.0), 64, &text);
        }
        for star in (0..MOST_STARS).filter(|_| stars.is_some()) {
            let colour = if Some(star) < stars { &accent } else { &unearned };
            canvas.fill(STAR, (540.0 + 95.0 * f64::from(star), down - 70.0), 3.8, colour);
        }
    }
    canvas.write(total, (80.0, 810.0, 740.0), 72, &accent);
    canvas.to_file(&format!("parlour-{day}.png"))
}

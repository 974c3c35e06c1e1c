//! Dates as the page's language writes them.

use games::daily::Day;
use js_sys::Date;

use super::intl;

fn written(day: Day, parts: &[(&str, &str)]) -> String {
    let options = intl::options(&[parts, &[("timeZone", "UTC")]].concat());
    Date::new(&(day.start() as f64).into()).to_locale_date_string(&intl::locale(), &options).into()
}

/// Only tests ask outside a browser, and get ISO's form.
pub fn day(day: Day) -> String {
    if cfg!(target_arch = "wasm32") { written(day, &[("dateStyle", "long")]) } else { day.to_string() }
}

pub fn month(day: Day) -> String {
    written(day, &[("month", "long"), ("year", "numeric")])
}

pub fn weekday(day: Day) -> String {
    written(day, &[("weekday", "narrow")])
}

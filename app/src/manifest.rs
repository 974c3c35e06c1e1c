//! The web app manifest. Every language's names the same app, so that it is installed once.

use games::each_game;
use serde_json::{Value, json};

use crate::catalogue::t;
use crate::platform::language::{Language, local};
use crate::stored::Listing;
use crate::stored::Storable;

/// Without a language's prefix.
pub const PATH: &str = "/manifest.webmanifest";

pub fn json(language: Language) -> String {
    language.speak(manifest).to_string()
}

fn icon(name: &str, side: u32, purpose: &str) -> Value {
    json!({ "src": format!("/pictures/{name}.png"), "sizes": format!("{side}x{side}"), "type": "image/png", "purpose": purpose })
}

fn screenshot(name: &str, sizes: &str, form: &str, label: &str) -> Value {
    let source = format!("/pictures/screenshot-{name}.jpg");
    json!({ "src": source, "sizes": sizes, "type": "image/jpeg", "form_factor": form, "label": label })
}

fn manifest() -> Value {
    let games: [&Listing; _] = each_game!(G => G::LISTING);
    let icons = [("icon", "any"), ("maskable", "maskable")]
        .map(|(name, purpose)| [192, 512].map(|side| icon(&format!("{name}-{side}"), side, purpose)));
    let narrow = games.iter().map(|game| screenshot(game.id, "750x1334", "narrow", game.name()));
    let wide = screenshot("wide", "1280x720", "wide", t!(server::the_three_games));
    let shortcuts = games.map(|game| {
        let icon = icon(&format!("shortcut-{}", game.id), 96, "any");
        json!({ "name": game.name(), "url": local(&game.path("/play")), "icons": [icon] })
    });
    json!({
        "id": "/",
        "name": t!(common::parlour),
        "short_name": t!(common::parlour),
        "description": t!(server::app_description),
        "lang": Language::current().code(),
        "dir": t!(common::direction),
        "start_url": local("/"),
        "scope": "/",
        "display": "standalone",
        "background_color": "#1c1411",
        "theme_color": "#1c1411",
        "categories": ["games"],
        "icons": icons.as_flattened(),
        "screenshots": narrow.chain([wide]).collect::<Value>(),
        "shortcuts": shortcuts.as_slice(),
    })
}

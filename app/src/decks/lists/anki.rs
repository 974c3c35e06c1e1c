//! Anki's plain-text notes, whose first lines say how they are written. Excel's `sep=;` is such a line too.

use games::deck::tidy;

use super::Separator;
use super::rows::Row;

#[derive(Default)]
pub struct Notes {
    pub is_anki: bool,
    /// Those first lines.
    pub header: String,
    pub separator: Option<Separator>,
    has_html: bool,
    deck: Option<String>,
    deck_column: Option<usize>,
    /// Those that aren't a note's fields, from 0.
    other_columns: Vec<usize>,
}

fn separator(name: &str) -> Separator {
    match name.trim().to_ascii_lowercase().as_str() {
        "" if name.starts_with(' ') => Separator::Other(" ".into()),
        "tab" | "" => Separator::Tab,
        "comma" | "," => Separator::Comma,
        "semicolon" | ";" => Separator::Semicolon,
        "space" => Separator::Other(" ".into()),
        "pipe" => Separator::Other("|".into()),
        "colon" => Separator::Other(":".into()),
        other => Separator::Other(other.into()),
    }
}

/// Without what is between each `open` and the next `close`. `keep` gives what stands in its place.
fn without(mut text: &str, open: &str, close: char, keep: fn(&str) -> &'static str) -> String {
    let mut kept = String::new();
    while let Some((before, (inside, after))) =
        text.split_once(open).and_then(|(before, rest)| Some((before, rest.split_once(close)?)))
    {
        kept.extend([before, keep(inside)]);
        text = after;
    }
    kept + text
}

fn gap_of(tag: &str) -> &'static str {
    let name = tag.trim_start_matches('/').split([' ', '/']).next().unwrap_or_default();
    if ["br", "div", "p", "li", "td", "hr"].iter().any(|block| name.eq_ignore_ascii_case(block)) {
        " "
    } else {
        ""
    }
}

impl Notes {
    /// With the text, in which those lines are left empty so that the others keep their numbers.
    pub fn take_from(text: &str) -> (Self, String) {
        let (mut notes, mut rest) = (Self::default(), String::new());
        let mut lines = text.lines().peekable();
        while let Some(line) =
            lines.next_if(|line| line.trim().is_empty() || notes.take_line(line.trim_start()))
        {
            if !line.trim().is_empty() {
                notes.header.extend([line, "\n"]);
            }
            rest.push('\n');
        }
        rest.extend(lines.flat_map(|line| [line, "\n"]));
        (notes, rest)
    }

    fn take_line(&mut self, line: &str) -> bool {
        if let Some(name) = line.strip_prefix("sep=").filter(|name| name.len() == 1) {
            self.separator = Some(separator(name));
            return true;
        }
        let Some((key, value)) = line.strip_prefix('#').and_then(|line| line.split_once(':')) else {
            return false;
        };
        let column = value.trim().parse::<usize>().ok().and_then(|number| number.checked_sub(1));
        match key.trim().to_ascii_lowercase().as_str() {
            "separator" => self.separator = Some(separator(value)),
            "html" => self.has_html = value.trim().eq_ignore_ascii_case("true"),
            "deck" => self.deck = Some(value.into()),
            "deck column" => {
                self.deck_column = column;
                self.other_columns.extend(column);
            }
            "guid column" | "notetype column" | "tags column" => self.other_columns.extend(column),
            "columns" | "tags" | "notetype" | "if matches" => {}
            _ => return false,
        }
        self.is_anki = true;
        true
    }

    /// The name of the deck that they are from, without those of the decks that it is in.
    pub fn title(&self, rows: &[Row]) -> Option<String> {
        let path = self.deck.as_deref().or_else(|| Some(rows.first()?.cell(self.deck_column?)))?;
        path.rsplit("::").next().map(tidy).filter(|title| !title.is_empty())
    }

    /// Leaves the text of its fields. The pictures and sounds that they name aren't in the file.
    pub fn clean(&self, row: &mut Row) {
        if !self.is_anki {
            return;
        }
        let text = |field: &String| {
            let field = without(field, "[sound:", ']', |_| "");
            tidy(&if self.has_html {
                html_escape::decode_html_entities(&without(&field, "<", '>', gap_of)).into()
            } else {
                field
            })
        };
        let fields = row.cells.iter().enumerate().filter(|(column, _)| !self.other_columns.contains(column));
        row.cells = fields.map(|(_, field)| text(field)).collect();
        row.cells.resize(row.cells.len().max(2), String::new());
    }
}

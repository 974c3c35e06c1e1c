//! A list's rows, and the cells in them.

use games::deck::tidy;

use super::Separator;

/// A spreadsheet's later columns aren't offered.
const MOST_COLUMNS: usize = 50;

pub struct Row {
    /// That it begins on, from 1.
    pub line: usize,
    /// As it was given.
    pub text: String,
    /// Tidy.
    pub cells: Vec<String>,
    /// Whether its cells are only what stands between separators.
    is_unquoted: bool,
}

impl Row {
    fn new<'a>(line: usize, text: &str, cells: impl Iterator<Item = &'a str>, is_unquoted: bool) -> Self {
        Self { line, text: text.into(), cells: cells.map(tidy).collect(), is_unquoted }
    }

    pub fn cell(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", String::as_str)
    }

    /// How many of its cells have anything in them.
    pub fn filled(&self) -> usize {
        self.cells.iter().filter(|cell| !cell.is_empty()).count()
    }

    /// In a list of two columns, for a row that has more, or that was typed with another separator.
    pub fn split_otherwise(&self, separator: &Separator) -> Option<[String; 2]> {
        let at = |separator: &Separator| {
            let text = self.text.trim();
            let (start, end) = separator.find(text)?;
            Some([&text[..start], &text[end..]].map(|side| tidy(unquoted(side))))
        };
        match self.filled() {
            3.. if self.is_unquoted => at(separator),
            3.. => {
                let mut cells = self.cells.iter().filter(|cell| !cell.is_empty()).cloned();
                Some([cells.next()?, cells.collect::<Vec<_>>().join(" ")])
            }
            // Among tabs, it is the rest of the line before.
            1 if self.cells.len() == 1 && !matches!(separator, Separator::Tab | Separator::Nothing) => {
                let is_dash = *separator == Separator::Dash || Separator::last_resorts().contains(separator);
                let dashes = Separator::last_resorts().into_iter().filter(|_| is_dash);
                Separator::USUAL.into_iter().chain(dashes).find_map(|other| at(&other))
            }
            _ => None,
        }
    }
}

fn unquoted(side: &str) -> &str {
    side.trim()
        .strip_prefix('"')
        .and_then(|side| side.strip_suffix('"'))
        .filter(|side| !side.contains('"'))
        .unwrap_or(side)
}

/// Those that have anything in them.
pub fn split(text: &str, separator: &Separator) -> Vec<Row> {
    let delimiter = if *separator == Separator::Nothing { Some(b'\0') } else { separator.delimiter() };
    let quoted = delimiter.filter(|_| text.contains('"')).and_then(|delimiter| as_csv(text, delimiter));
    let row = |(place, line): (usize, &str)| {
        // A word processor's spaces are of several kinds.
        let plain = line.replace(['\u{a0}', '\u{202f}'], " ");
        let (mut rest, mut cells) = (plain.as_str(), Vec::new());
        while let Some((start, end)) = separator.find(rest).filter(|_| cells.len() < MOST_COLUMNS) {
            cells.push(&rest[..start]);
            rest = &rest[end..];
        }
        Row::new(place + 1, line, cells.into_iter().chain([rest]), true)
    };
    let mut rows = quoted.unwrap_or_else(|| text.lines().enumerate().map(row).collect());
    if *separator == Separator::Nothing {
        // A spreadsheet pads each row to its widest.
        rows.iter_mut().for_each(|row| row.cells[0] = row.cells[0].trim_matches([',', ';', ' ']).into());
    }
    rows.retain(|row| row.filled() > 0);
    rows
}

/// `None` unless its quotes are all as CSV has them. Quizlet escapes nothing, so there a quote is part of the text.
fn as_csv(text: &str, delimiter: u8) -> Option<Vec<Row>> {
    let mut reader = csv::ReaderBuilder::new()
        .has_headers(false)
        .flexible(true)
        .delimiter(delimiter)
        .from_reader(text.as_bytes());
    let (mut rows, mut record, mut start, mut line, mut has_quotes) =
        (Vec::new(), csv::StringRecord::new(), 0, 1, false);
    while reader.read_record(&mut record).ok()? {
        let whole = text.get(start..reader.position().byte() as usize)?;
        let own = whole.trim_matches('\n');
        let (mut rest, mut is_unquoted) = (own, true);
        for cell in &record {
            let is_quoted = rest.starts_with('"');
            let written = if is_quoted { format!("\"{}\"", cell.replace('"', "\"\"")) } else { cell.into() };
            // Stray spaces after the closing quote end up in the cell.
            let padded =
                format!("\"{}\"{}", cell.trim_end().replace('"', "\"\""), &cell[cell.trim_end().len()..]);
            rest = rest
                .strip_prefix(&written)
                .or_else(|| rest.strip_prefix(&padded))?
                .get(1..)
                .unwrap_or_default();
            is_unquoted &= !is_quoted;
        }
        has_quotes |= !is_unquoted;
        let blank_lines = whole.len() - whole.trim_start_matches('\n').len();
        rows.push(Row::new(line + blank_lines, own, record.iter().take(MOST_COLUMNS), is_unquoted));
        (start, line) = (start + whole.len(), line + whole.matches('\n').count());
    }
    has_quotes.then_some(rows)
}

/// Without the marks of a bulleted or numbered list, if it is one.
pub fn without_bullets(text: &str) -> String {
    fn after_bullet(line: &str) -> Option<&str> {
        let line = line.trim_start();
        let after_number = line.trim_start_matches(|letter: char| letter.is_ascii_digit());
        let rest = match after_number.len() < line.len() {
            true => after_number.strip_prefix(['.', ')'])?,
            false => line.strip_prefix(['-', '–', '*', '•', '·', '◦', '▪'])?,
        };
        // In `1. = first`, and in a column of its own beside one other, it is a side.
        let separator = Separator::USUAL.iter().filter_map(|one| one.find(rest)).min();
        let is_a_side = separator.is_some_and(|(start, end)| {
            rest[..start].trim().is_empty()
                && (!rest.starts_with('\t')
                    || Separator::USUAL.iter().all(|one| one.find(&rest[end..]).is_none()))
        });
        (rest.starts_with([' ', '\t']) && !(is_a_side && after_number.len() < line.len()))
            .then(|| rest.trim_start())
    }
    let (marked, all) = (
        text.lines().filter_map(after_bullet).count(),
        text.lines().filter(|line| !line.trim().is_empty()).count(),
    );
    if marked < 2 || 2 * marked <= all {
        return text.into();
    }
    text.lines().flat_map(|line| [after_bullet(line).unwrap_or(line), "\n"]).collect()
}

/// A Markdown table with tabs between its cells, if it is one. The rule under its headings is left empty.
pub fn of_markdown(text: &str) -> Option<String> {
    let is_rule = |line: &str| line.contains("--") && line.chars().all(|letter| "|-: ".contains(letter));
    let row = |line: &str| {
        if is_rule(line) { String::new() } else { line.trim().trim_matches('|').replace('|', "\t") }
    };
    let is_one = text.lines().any(|line| is_rule(line) && line.contains('|'));
    is_one.then(|| text.lines().map(row).collect::<Vec<_>>().join("\n"))
}

/// With a tab for each run of spaces, if most lines are lined up by those.
pub fn of_aligned(text: &str) -> Option<String> {
    let cells = |line: &str| {
        line.split("  ").map(str::trim).filter(|cell| !cell.is_empty()).map(String::from).collect::<Vec<_>>()
    };
    let rows: Vec<_> = text.lines().map(cells).collect();
    let with_at_least = |cells| rows.iter().filter(|row| row.len() >= cells).count();
    (2 * with_at_least(2) > with_at_least(1))
        .then(|| rows.iter().map(|row| row.join("\t")).collect::<Vec<_>>().join("\n"))
}

/// A whole list on one line, as a line for each of its items: `dog, cat, fox`, or Quizlet's `dog,perro;cat,gato`.
pub fn of_one_line(rows: &[Row], may_guess: bool) -> Option<String> {
    let [row] = rows else { return None };
    let items =
        |separator: &Separator| split(&row.text, separator).pop().map(|row| row.cells).unwrap_or_default();
    let are_pairs = |items: &[&str]| {
        items.len() > 1
            && items.iter().all(|item| Separator::USUAL.iter().any(|one| one.find(item).is_some()))
    };
    let by_semicolon: Vec<_> = row.text.split(';').filter(|item| !item.trim().is_empty()).collect();
    let lines = match may_guess && !row.text.contains('\n') {
        true if are_pairs(&by_semicolon) => by_semicolon.join("\n"),
        true => [Separator::Tab, Separator::Semicolon, Separator::Comma]
            .iter()
            .map(items)
            .find(|items| items.iter().filter(|item| !item.is_empty()).count() > 2)?
            .join("\n"),
        false => return None,
    };
    Some(lines)
}

pub struct Columns {
    pub chosen: [usize; 2],
    /// From each that there is to choose from.
    pub examples: Vec<String>,
    pub is_in_doubt: bool,
}

/// The first two that are in use, but for one that only numbers the rows.
pub fn columns(rows: &[Row], separator: &Separator) -> Columns {
    let width = rows.iter().map(|row| row.cells.len()).max().unwrap_or(0);
    let filled = |column: usize| rows.iter().map(move |row| row.cell(column)).filter(|cell| !cell.is_empty());
    // A table has each column in every row. In typed lines, a third is more likely part of the second.
    let is_table = *separator == Separator::Tab || rows.iter().all(|row| row.cells.len() == width);
    let mut used: Vec<_> = (0..if is_table { width } else { width.min(2) })
        .filter(|&column| filled(column).next().is_some())
        .collect();
    let examples = (0..used.last().map_or(0, |last| last + 1))
        .map(|column| filled(column).next().unwrap_or_default().into())
        .collect();
    let counts_up = |column| {
        let numbers: Option<Vec<u32>> =
            filled(column).map(|cell| cell.trim_end_matches(['.', ')']).parse().ok()).collect();
        numbers.is_some_and(|numbers| numbers.windows(2).all(|two| two[0].checked_add(1) == Some(two[1])))
    };
    if used.len() > 2 && counts_up(used[0]) {
        used.remove(0);
    }
    let chosen = match used[..] {
        [first, second, ..] => [first, second],
        _ if *separator == Separator::Nothing => [0, 0],
        _ => [0, 1],
    };
    Columns { chosen, examples, is_in_doubt: used.len() > 2 }
}

//! An `.xlsx` file's sheets, as the text that copying their cells would give.

use std::collections::{BTreeMap, BTreeSet};
use std::io::Cursor;

use calamine::{DataRef, Reader, SheetVisible, Xlsx};

use super::LARGEST;
use super::files::{NotAList, Sheet};

/// In bytes. The strings of all its sheets are read at once.
const LARGEST_UNPACKED: u128 = 50_000_000;

/// Those that are visible, and have anything on them.
pub fn read(bytes: &[u8]) -> Result<Vec<Sheet>, NotAList> {
    let unpacked =
        zip::ZipArchive::new(Cursor::new(bytes)).map_err(|_| NotAList::Damaged)?.decompressed_size();
    if unpacked.is_some_and(|size| size > LARGEST_UNPACKED) {
        return Err(NotAList::TooLarge);
    }
    let mut book = Xlsx::new(Cursor::new(bytes)).map_err(|_| NotAList::OtherKind)?;
    let visible = book.sheets_metadata().iter().filter(|sheet| {
        sheet.visible == SheetVisible::Visible && sheet.typ == calamine::SheetType::WorkSheet
    });
    let mut sheets = Vec::new();
    for name in visible.map(|sheet| sheet.name.clone()).collect::<Vec<_>>() {
        let mut reader = book.worksheet_cells_reader(&name).map_err(|_| NotAList::Damaged)?;
        let (mut cells, mut size) = (BTreeMap::new(), 0);
        while let Some(cell) = reader.next_cell().map_err(|_| NotAList::Damaged)? {
            let text = text_of(cell.get_value());
            size += text.len();
            if size > LARGEST {
                return Err(NotAList::TooLarge);
            } else if !text.trim().is_empty() {
                cells.insert(cell.get_position(), text);
            }
        }
        if !cells.is_empty() {
            sheets.push(Sheet { name, text: as_text(&cells)?, is_a_table: true });
        }
    }
    // The first is opened, and a sheet of one column is more likely a note than the list.
    sheets.sort_by_key(|sheet| !sheet.text.contains('\t'));
    Ok(sheets)
}

fn text_of(cell: &DataRef) -> String {
    match cell {
        DataRef::Empty => String::new(),
        DataRef::SharedString(text) => (*text).into(),
        DataRef::String(text) | DataRef::DateTimeIso(text) | DataRef::DurationIso(text) => text.clone(),
        DataRef::Int(number) => number.to_string(),
        // A spreadsheet shows 15 digits, and so hides that 0.1 + 0.2 isn't quite 0.3.
        DataRef::Float(number) => format!("{number:.14e}").parse().unwrap_or(*number).to_string(),
        DataRef::Bool(is_true) => is_true.to_string().to_uppercase(),
        DataRef::Error(error) => error.to_string(),
        DataRef::DateTime(time) => match time.to_ymd_hms_milli() {
            (.., hour, minute, _, _) if time.as_f64() < 1.0 => format!("{hour}:{minute:02}"),
            (year, month, day, ..) => format!("{year}-{month:02}-{day:02}"),
        },
    }
}

/// Each row is on the line of its number. Empty columns are left out.
fn as_text(cells: &BTreeMap<(u32, u32), String>) -> Result<String, NotAList> {
    let columns: BTreeSet<_> = cells.keys().map(|&(_, column)| column).collect();
    let rows: BTreeSet<_> = cells.keys().map(|&(row, _)| row).collect();
    if rows.len() * columns.len() + rows.last().map_or(0, |&last| last as usize) > LARGEST {
        return Err(NotAList::TooLarge);
    }
    let (mut text, mut next_row) = (Vec::new(), 0);
    for row in rows {
        text.extend(std::iter::repeat_n(b'\n', (row - next_row) as usize));
        let mut writer = csv::WriterBuilder::new().delimiter(b'\t').from_writer(&mut text);
        let record = columns
            .iter()
            .map(|&column| cells.get(&(row, column)).map(|cell| games::deck::tidy(cell)).unwrap_or_default());
        writer.write_record(record).expect("it is only in memory");
        next_row = row + 1;
    }
    Ok(String::from_utf8(text).expect("text"))
}

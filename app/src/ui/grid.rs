//! Arrow keys on a board. A grid's cells are counted row by row.

use leptos::ev;

use super::use_listener;
use crate::platform::device;

/// On arriving at a game, the focus is on its heading or nowhere. An arrow key takes it to `tab_stop`.
pub fn enter_by_arrows(tab_stop: &'static str) {
    use_listener(ev::keydown, move |event| {
        if event.key().starts_with("Arrow") && device::find(":focus:not(h1)").is_none() {
            device::focus(tab_stop);
        }
    });
}

/// Where a key leads from `cell`. Focus stops at the edges, so that they can be felt without sight.
pub fn grid_neighbour((columns, rows): (usize, usize), cell: usize, key: &str) -> Option<usize> {
    let (column, row) = (cell % columns, cell / columns);
    let (column, row) = match key {
        "ArrowLeft" => (column.saturating_sub(1), row),
        "ArrowRight" => (column + 1, row),
        "ArrowUp" => (column, row.saturating_sub(1)),
        "ArrowDown" => (column, row + 1),
        "Home" => (0, row),
        "End" => (columns, row),
        _ => return None,
    };
    Some(row.min(rows - 1) * columns + column.min(columns - 1))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn keys_move_through_the_grid_and_stop_at_its_edges() {
        let keys = ["ArrowLeft", "ArrowRight", "ArrowUp", "ArrowDown", "Home", "End"];
        let from = |cell| keys.map(|key| grid_neighbour((3, 4), cell, key).unwrap());
        assert_eq!(from(4), [3, 5, 1, 7, 3, 5]);
        assert_eq!(from(0), [0, 1, 0, 3, 0, 2]);
        assert_eq!(from(11), [10, 11, 8, 11, 9, 11]);
        assert_eq!(grid_neighbour((3, 4), 4, "Enter"), None);
    }
}

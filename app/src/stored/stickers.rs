//! What a child's wins count for. It is here, below their pages, since backups have it too.

use games::stickers::Stickers;

use crate::platform::storage::Slot;

pub const STICKERS: Slot<Stickers> = Slot::new("parlour.little.stickers");

//! What is on the face of a card.

use crate::ui::Markup;

pub struct Picture {
    pub(super) name: fn() -> &'static str,
    /// In a 64 by 64 box.
    pub(super) shapes: &'static str,
}

impl Picture {
    pub fn name(&self) -> &'static str {
        (self.name)()
    }

    /// On a small card.
    pub fn token(&self) -> Markup {
        Markup::fill(r#"<span class="token">{}</span>"#, &[self.svg()])
    }

    pub fn svg(&self) -> Markup {
        Markup::fill(r#"<svg viewBox="0 0 64 64" aria-hidden="true">{}</svg>"#, &[self.shapes.into()])
    }
}

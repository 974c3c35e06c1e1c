//! Where things are on the screen, in pixels.

use web_sys::Element;

use super::device::find;

/// Of the first match.
pub fn centre(selector: &str) -> Option<(f64, f64)> {
    let area = find(selector)?.get_bounding_client_rect();
    Some((area.x() + area.width() / 2.0, area.y() + area.height() / 2.0))
}

/// The width and height of the first match.
pub fn size(selector: &str) -> Option<(f64, f64)> {
    let area = find(selector)?.get_bounding_client_rect();
    Some((area.width(), area.height()))
}

/// Whether a point is in the element, or no further from it than `slack`.
pub fn is_within(element: &Element, (x, y): (f64, f64), slack: f64) -> bool {
    let area = element.get_bounding_client_rect();
    (area.left() - slack..=area.right() + slack).contains(&x)
        && (area.top() - slack..=area.bottom() + slack).contains(&y)
}

pub fn point_of(event: &web_sys::MouseEvent) -> (f64, f64) {
    (event.client_x().into(), event.client_y().into())
}

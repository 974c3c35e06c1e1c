//! A QR code as one SVG path, a quarter of the size of the library's own drawing.

use qrcode::{Color, EcLevel, QrCode};

/// In modules. A scanner needs it.
const MARGIN: usize = 4;
/// In bytes. A longer text does without some error correction, to stay coarse enough for a camera.
const SHORT: usize = 200;

pub struct Drawing {
    /// In modules, with its margins.
    pub side: usize,
    /// To be stroked one module wide, with square ends.
    pub path: String,
}

/// `None` if the text doesn't fit in one.
pub fn draw(text: &str) -> Option<Drawing> {
    let code =
        QrCode::with_error_correction_level(text, if text.len() <= SHORT { EcLevel::M } else { EcLevel::L })
            .ok()?;
    let (width, mut path) = (code.width(), String::new());
    for (row, modules) in code.into_colors().chunks(width).enumerate() {
        path += &format!("M{MARGIN} {}.5", MARGIN + row);
        for run in modules.chunk_by(PartialEq::eq) {
            path +=
                &if run[0] == Color::Dark { format!("h{}", run.len()) } else { format!("m{} 0", run.len()) };
        }
    }
    Some(Drawing { side: width + 2 * MARGIN, path })
}

impl Drawing {
    /// As a file of its own.
    pub fn svg(&self) -> String {
        let Self { side, path } = self;
        format!(
            r##"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {side} {side}" shape-rendering="crispEdges"><path d="M0 0h{side}v{side}H0" fill="#fff"/><path d="{path}" stroke="#000"/></svg>"##
        )
    }
}

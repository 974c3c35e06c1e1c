//! A square picture that can be shared as a file, and the width of text.

use js_sys::{Array, Object, Reflect, Uint8Array};
use leptos::prelude::{document, window};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    type Element;
    #[wasm_bindgen(method, js_name = getContext)]
    fn context(this: &Element, kind: &str) -> Option<Context>;
    #[wasm_bindgen(method, catch, js_name = toDataURL)]
    fn to_data_url(this: &Element) -> Result<String, JsValue>;

    type Context;
    #[wasm_bindgen(method, setter = fillStyle)]
    fn set_colour(this: &Context, colour: &str);
    #[wasm_bindgen(method, setter = font)]
    fn set_font(this: &Context, font: &str);
    #[wasm_bindgen(method, js_name = setTransform)]
    fn set_transform(this: &Context, a: f64, b: f64, c: f64, d: f64, across: f64, down: f64);
    #[wasm_bindgen(method, js_name = fillRect)]
    fn fill_rect(this: &Context, across: f64, down: f64, width: f64, height: f64);
    #[wasm_bindgen(method, js_name = fillText)]
    fn fill_text(this: &Context, text: &str, across: f64, down: f64, widest: f64);
    #[wasm_bindgen(method, setter = direction)]
    fn set_direction(this: &Context, direction: &str);
    #[wasm_bindgen(method, js_name = measureText)]
    fn measure(this: &Context, text: &str) -> JsValue;
    #[wasm_bindgen(method)]
    fn fill(this: &Context, path: &Path2D);

    type Path2D;
    #[wasm_bindgen(constructor)]
    fn new(outline: &str) -> Path2D;

    type File;
    #[wasm_bindgen(constructor)]
    fn new(parts: &Array, name: &str, options: &Object) -> File;
}

pub struct Canvas {
    element: Element,
    context: Context,
    /// The picture's width, if places are measured from its right.
    mirror: Option<f64>,
}

fn token(name: &str) -> Option<String> {
    window().get_computed_style(&document().document_element()?).ok()??.get_property_value(name).ok()
}

/// In pixels. `font` is as in a style sheet. `None` where a browser has no canvas.
pub fn text_width(text: &str, font: &str) -> Option<f64> {
    thread_local! {
        static RULER: Option<Context> =
            document().create_element("canvas").ok().and_then(|canvas| canvas.unchecked_into::<Element>().context("2d"));
    }
    RULER.with(|ruler| {
        let ruler = ruler.as_ref()?;
        ruler.set_font(font);
        Reflect::get(&ruler.measure(text), &"width".into()).ok()?.as_f64()
    })
}

impl Canvas {
    /// One of the style sheet's, such as `--accent`.
    pub fn colour(name: &str) -> String {
        token(name).unwrap_or_default()
    }

    pub fn new(side: u32, background: &str, is_mirrored: bool) -> Result<Self, JsValue> {
        let element = document().create_element("canvas")?;
        ["width", "height"]
            .into_iter()
            .try_for_each(|name| element.set_attribute(name, &side.to_string()))?;
        let element: Element = element.unchecked_into();
        let context = element.context("2d").ok_or(JsValue::NULL)?;
        context.set_colour(background);
        context.fill_rect(0.0, 0.0, side.into(), side.into());
        context.set_direction(if is_mirrored { "rtl" } else { "ltr" });
        Ok(Self { element, context, mirror: is_mirrored.then_some(side.into()) })
    }

    /// Text that is wider than `widest` is squeezed.
    pub fn write(&self, text: &str, (across, down, widest): (f64, f64, f64), size: u32, colour: &str) {
        self.context.set_transform(1.0, 0.0, 0.0, 1.0, 0.0, 0.0);
        self.context.set_colour(colour);
        self.context.set_font(&format!("700 {size}px {}", token("--font").unwrap_or_default()));
        self.context.fill_text(text, self.mirror.map_or(across, |side| side - across), down, widest);
    }

    /// `outline` is an SVG path.
    pub fn fill(&self, outline: &str, (across, down): (f64, f64), scale: f64, colour: &str) {
        let (wide, across) = self.mirror.map_or((scale, across), |side| (-scale, side - across));
        self.context.set_transform(wide, 0.0, 0.0, scale, across, down);
        self.context.set_colour(colour);
        self.context.fill(&Path2D::new(outline));
    }

    /// At once, and not through `toBlob`: the share sheet opens only during the press.
    pub fn to_file(&self, name: &str) -> Result<JsValue, JsValue> {
        let address = self.element.to_data_url()?;
        let bytes: Vec<u8> = window()
            .atob(address.rsplit(',').next().unwrap_or_default())?
            .chars()
            .map(|byte| byte as u8)
            .collect();
        let options = Object::new();
        Reflect::set(&options, &"type".into(), &"image/png".into())?;
        Ok(File::new(&Array::of1(&Uint8Array::from(&bytes[..])), name, &options).into())
    }
}

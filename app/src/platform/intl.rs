//! Unicode's rules for the page's language: from the browser's `Intl`, and on the server from ICU4X.

use games::Seed;
use js_sys::{Array, Object, Reflect};
use wasm_bindgen::prelude::*;

use super::language::Language;

#[wasm_bindgen(js_namespace = Intl)]
extern "C" {
    type ListFormat;
    #[wasm_bindgen(constructor)]
    fn new(locale: &str, options: &Object) -> ListFormat;
    #[wasm_bindgen(method)]
    fn format(this: &ListFormat, items: &Array) -> String;

    type DisplayNames;
    #[wasm_bindgen(constructor)]
    fn new(locale: &str, options: &Object) -> DisplayNames;
    #[wasm_bindgen(method)]
    fn of(this: &DisplayNames, code: &str) -> String;
}

/// With the digits pinned, which for Arabic differ from one release of Unicode's data to the next.
pub(super) fn locale() -> String {
    [Language::current().code(), "-u-nu-latn"].concat()
}

pub(super) fn options(options: &[(&str, &str)]) -> Object {
    let object = Object::new();
    for &(name, value) in options {
        let _ = Reflect::set(&object, &name.into(), &value.into());
    }
    object
}

/// `kind` is `conjunction` or `disjunction`. No page is first rendered with one, so the server has no need of this.
pub fn list(items: impl Iterator<Item = String>, kind: &str) -> String {
    ListFormat::new(&locale(), &options(&[("type", kind)])).format(&items.map(JsValue::from).collect())
}

/// As the page's language calls it. No page is first rendered with one either.
pub fn language_name(code: &str) -> String {
    language_name_in(&locale(), code)
}

pub fn language_name_in(locale: &str, code: &str) -> String {
    DisplayNames::new(locale, &options(&[("type", "language")])).of(code)
}

/// By the browser's own tables, which would add 6 kB to the wasm.
pub fn lower_case(text: &str) -> String {
    if cfg!(target_arch = "wasm32") {
        js_sys::JsString::from(text).to_lower_case().into()
    } else {
        text.to_lowercase()
    }
}

/// As [`Seed::new`].
pub fn seed(text: &str) -> Seed {
    Seed::of_lower_case(&lower_case(text))
}

/// In the alphabet of the page's language.
pub fn comes_before(one: &str, other: &str) -> bool {
    js_sys::JsString::from(one).locale_compare(other, &Array::of1(&locale().into()), &Object::new()) < 0
}

/// Whether this device writes `1,5`, whatever the language of the page.
pub fn has_decimal_comma() -> bool {
    let locale = leptos::prelude::window().navigator().language().unwrap_or_else(|| "en".into());
    js_sys::Number::from(1.5).to_locale_string(&locale).includes(",", 0)
}

/// With the language's separators from five digits on. English has none, as in the first release's answers.
pub fn number(number: u64) -> String {
    if number < 10_000 || Language::current() == Language::ENGLISH {
        number.to_string()
    } else {
        rules::grouped(number)
    }
}

pub use rules::plural_category;

#[cfg(target_arch = "wasm32")]
mod rules {
    use wasm_bindgen::prelude::*;

    #[wasm_bindgen(js_namespace = Intl)]
    extern "C" {
        type PluralRules;
        #[wasm_bindgen(constructor)]
        fn new(locale: &str) -> PluralRules;
        #[wasm_bindgen(method)]
        fn select(this: &PluralRules, number: f64) -> String;

        type NumberFormat;
        #[wasm_bindgen(constructor)]
        fn new(locale: &str) -> NumberFormat;
        #[wasm_bindgen(method)]
        fn format(this: &NumberFormat, number: f64) -> String;
    }

    // They are slow to make.
    thread_local! {
        static PLURALS: PluralRules = PluralRules::new(&super::locale());
        static NUMBERS: NumberFormat = NumberFormat::new(&super::locale());
    }

    pub fn plural_category(number: u64) -> String {
        PLURALS.with(|rules| rules.select(number as f64))
    }

    pub fn grouped(number: u64) -> String {
        NUMBERS.with(|format| format.format(number as f64))
    }
}

#[cfg(not(target_arch = "wasm32"))]
mod rules {
    use icu_decimal::DecimalFormatter;
    use icu_locale_core::Locale;
    use icu_plurals::PluralRules;

    fn locale() -> Locale {
        super::locale().parse().expect("a language's code is two letters")
    }

    pub fn plural_category(number: u64) -> String {
        let rules = PluralRules::try_new_cardinal(locale().into()).expect("any language has rules");
        format!("{:?}", rules.category_for(number)).to_lowercase()
    }

    pub fn grouped(number: u64) -> String {
        let format =
            DecimalFormatter::try_new(locale().into(), Default::default()).expect("any language has one");
        format.format(&number.into()).to_string()
    }
}

#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests {
    use super::*;

    fn speaking<T>(code: &str, write: impl FnOnce() -> T) -> T {
        Language::from_code(code).unwrap().speak(write)
    }

    #[test]
    fn each_language_has_its_own_plurals() {
        let categories = |code| speaking(code, || [0, 1, 2, 3, 11, 100].map(plural_category).join(" "));
        assert_eq!(categories("en"), "other one other other other other");
        assert_eq!(categories("fr"), "one one other other other other");
        assert_eq!(categories("ar"), "zero one two few many other");
        assert_eq!(categories("zh"), "other other other other other other");
    }

    #[test]
    fn a_long_number_has_the_languages_separators_and_western_digits() {
        let written = ["en", "de", "fr", "hi", "ar"].map(|code| speaking(code, || number(123_400)));
        assert_eq!(written, ["123400", "123.400", "123\u{202f}400", "1,23,400", "123,400"]);
        assert_eq!(speaking("de", || number(3_000)), "3000");
    }
}

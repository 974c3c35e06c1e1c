//! What a message can be given.

use crate::platform::intl;

pub trait Argument {
    fn text(&self) -> String;

    /// The keys of the variants that it picks in a selector, best first.
    fn keys(&self) -> Vec<String> {
        vec![self.text()]
    }
}

/// Whoever a sentence is about. The reader picks the variant `[you]`, and a name picks nothing.
#[derive(Clone, Default, PartialEq)]
pub struct Person {
    pub name: String,
    pub is_reader: bool,
}

impl Argument for Person {
    fn text(&self) -> String {
        self.name.clone()
    }

    fn keys(&self) -> Vec<String> {
        if self.is_reader { vec!["you".into()] } else { Vec::new() }
    }
}

impl Argument for &str {
    fn text(&self) -> String {
        (*self).into()
    }
}

impl Argument for String {
    fn text(&self) -> String {
        self.clone()
    }
}

impl Argument for bool {
    fn text(&self) -> String {
        if *self { "true" } else { "false" }.into()
    }
}

macro_rules! numbers {
    ($($number:ty),+) => {$(
        impl Argument for $number {
            fn text(&self) -> String {
                intl::number(*self as u64)
            }

            fn keys(&self) -> Vec<String> {
                vec![self.to_string(), intl::plural_category(*self as u64)]
            }
        }
    )+};
}
numbers!(u8, u32, u64, usize);

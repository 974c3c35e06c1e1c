//! Turns messages into the JSON that `src/catalogue/pattern.rs` describes.

use std::collections::{BTreeMap, BTreeSet};

use fluent_syntax::ast::{Expression, InlineExpression, Pattern, PatternElement, VariantKey};
use fluent_syntax::unicode;
use serde_json::{Map, Value, json};

use crate::Result;
use crate::sources::{COMMON, Parts};

/// One language's messages, by part and id.
#[derive(Default)]
pub struct Catalogue {
    pub parts: BTreeMap<String, BTreeMap<String, Message>>,
    /// The part and id of each that another includes.
    included: BTreeSet<(String, String)>,
}

#[derive(Default)]
pub struct Message {
    pub pattern: Value,
    /// In the order of their places.
    pub arguments: Vec<String>,
    /// The arguments that are written out.
    pub shown: BTreeSet<String>,
    /// Each argument that chooses, with each key that it chooses by. A default's begins with `*`.
    pub choices: BTreeSet<(String, String)>,
    /// All its words, of every variant.
    pub text: String,
}

impl Catalogue {
    /// A translation's arguments keep the places that they have in `english`.
    pub fn compile(sources: &Parts, english: Option<&Self>) -> Result<Self> {
        let mut catalogue = Self::default();
        for (part, messages) in sources {
            for (id, pattern) in messages {
                let original = english.and_then(|english| english.get(part, id));
                let arguments = original.map(|message| message.arguments.clone()).unwrap_or_default();
                let mut compiler = Compiler {
                    sources,
                    part,
                    message: Message { arguments, ..Message::default() },
                    included: &mut catalogue.included,
                    open: vec![id.clone()],
                };
                let pattern =
                    compiler.pattern(pattern).map_err(|error| format!("{id} in {part}: {error}"))?;
                let message = Message { pattern, ..compiler.message };
                catalogue.parts.entry(part.clone()).or_default().insert(id.clone(), message);
            }
        }
        Ok(catalogue)
    }

    pub fn get(&self, part: &str, id: &str) -> Option<&Message> {
        self.parts.get(part)?.get(id)
    }

    /// Each with its part and id.
    pub fn messages(&self) -> impl Iterator<Item = (&String, &String, &Message)> {
        self.parts
            .iter()
            .flat_map(|(part, messages)| messages.iter().map(move |(id, message)| (part, id, message)))
    }

    pub fn is_included(&self, part: &str, id: &str) -> bool {
        self.included.contains(&(part.into(), id.into()))
    }
}

struct Compiler<'a> {
    sources: &'a Parts,
    part: &'a str,
    message: Message,
    included: &'a mut BTreeSet<(String, String)>,
    /// The ids of the messages that it is inside.
    open: Vec<String>,
}

impl Compiler<'_> {
    fn pattern(&mut self, pattern: &Pattern<String>) -> Result<Value> {
        let mut pieces = Vec::new();
        for element in &pattern.elements {
            let piece = match element {
                PatternElement::TextElement { value } => {
                    self.message.text += value;
                    value.as_str().into()
                }
                PatternElement::Placeable { expression } => self.expression(expression)?,
            };
            match (pieces.last_mut(), piece) {
                (Some(Value::String(before)), Value::String(text)) => *before += &text,
                (_, piece) => pieces.push(piece),
            }
        }
        Ok(if pieces.len() == 1 { pieces.remove(0) } else { pieces.into() })
    }

    fn expression(&mut self, expression: &Expression<String>) -> Result<Value> {
        match expression {
            Expression::Inline(InlineExpression::StringLiteral { value }) => {
                Ok(unicode::unescape_unicode_to_string(value).into())
            }
            Expression::Inline(InlineExpression::VariableReference { id }) => {
                self.message.shown.insert(id.name.clone());
                Ok(self.place_of(&id.name))
            }
            Expression::Inline(InlineExpression::MessageReference { id, attribute: None }) => {
                self.include(&id.name)
            }
            Expression::Select { selector: InlineExpression::VariableReference { id }, variants } => {
                let (on, mut cases, mut default) = (self.place_of(&id.name), Map::new(), Value::Null);
                for variant in variants {
                    let (VariantKey::Identifier { name: key } | VariantKey::NumberLiteral { value: key }) =
                        &variant.key;
                    let mark = if variant.default { "*" } else { "" };
                    self.message.choices.insert((id.name.clone(), format!("{mark}{key}")));
                    let pattern = self.pattern(&variant.value)?;
                    if variant.default { default = pattern } else { _ = cases.insert(key.clone(), pattern) }
                }
                Ok(json!({ "on": on, "cases": cases, "default": default }))
            }
            _ => Err("only text, variables, selectors on variables and other messages are supported".into()),
        }
    }

    fn include(&mut self, id: &str) -> Result<Value> {
        let sources = self.sources;
        let found =
            [self.part, COMMON].into_iter().find_map(|part| Some((part, sources.get(part)?.get(id)?)));
        let (part, pattern) = found.ok_or(format!("there is no message {id}"))?;
        if self.open.iter().any(|open| open == id) {
            return Err(format!("{id} includes itself").into());
        }
        self.included.insert((part.into(), id.into()));
        self.open.push(id.into());
        let compiled = self.pattern(pattern);
        self.open.pop();
        compiled
    }

    fn place_of(&mut self, name: &str) -> Value {
        let arguments = &mut self.message.arguments;
        let known = arguments.iter().position(|argument| argument == name);
        let place = known.unwrap_or_else(|| {
            arguments.push(name.into());
            arguments.len() - 1
        });
        place.into()
    }
}

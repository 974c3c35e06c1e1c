//! The Rust that names the messages, so that the compiler checks each use of one.

use crate::compiler::Catalogue;

pub fn codes(languages: &[&str]) -> String {
    format!("const CODES: [&str; {}] = {languages:?};\n", languages.len())
}

/// The ending of an id whose message a page has in all the languages at once.
pub const EVERYWHERE: &str = "-everywhere";

/// `catalogues` are in the order of `languages`, with English first.
pub fn messages(catalogues: &[&Catalogue], languages: &[&str]) -> String {
    let english = catalogues[0];
    let parts: Vec<_> = english.parts.keys().collect();
    let files_of = |language: &&str| {
        let file =
            |part: &&String| format!(r#"include_str!(concat!(env!("OUT_DIR"), "/{language}-{part}.json")),"#);
        format!("[{}],", parts.iter().map(file).collect::<String>())
    };
    let mut code = format!(
        "pub const PARTS: [&str; {}] = {parts:?};\n\
         pub const FILES: [[&str; PARTS.len()]; {}] = [{}];\n",
        parts.len(),
        languages.len(),
        languages.iter().map(files_of).collect::<String>()
    );
    for (number, (part, messages)) in english.parts.iter().enumerate() {
        code += &format!("pub mod {part} {{\n");
        for (place, (id, message)) in messages.iter().enumerate() {
            code += &match id.ends_with(EVERYWHERE) {
                true => in_each(catalogues, part, id),
                false => item(id, &message.arguments, (number, place), english.is_included(part, id)),
            };
        }
        code += "}\n";
    }
    code
}

/// A function, or a struct with a field for each argument.
fn item(id: &str, arguments: &[String], (part, place): (usize, usize), is_included: bool) -> String {
    let name = id.replace('-', "_");
    let lint = if is_included { "#[allow(dead_code)] " } else { "" };
    if arguments.is_empty() {
        return format!(
            "{lint}pub fn r#{name}() -> &'static str {{ crate::catalogue::text({part}, {place}) }}\n"
        );
    }
    let fields: String =
        arguments.iter().map(|field| format!("pub r#{field}: &'a dyn crate::catalogue::Argument,")).collect();
    let values: String = arguments.iter().map(|field| format!("self.r#{field},")).collect();
    format!(
        "{lint}pub struct r#{name}<'a> {{ {fields} }}\n\
         {lint}impl r#{name}<'_> {{ pub fn text(self) -> String {{ crate::catalogue::fill({part}, {place}, &[{values}]) }} }}\n"
    )
}

fn in_each(catalogues: &[&Catalogue], part: &str, id: &str) -> String {
    let texts: Vec<_> =
        catalogues.iter().map(|one| one.get(part, id).map_or("", |message| &message.text)).collect();
    format!("pub fn r#{}() -> [&'static str; {}] {{ {texts:?} }}\n", id.replace('-', "_"), texts.len())
}

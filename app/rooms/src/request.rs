//! Reading what a client has sent.

use serde::Deserialize;
use serde_json::Value;

use crate::{Choice, Closed, Hello, PROTOCOL, Request};

/// The house rules that are written only once they have been changed, and so are missing from the defaults.
const RULES_LEFT_OUT: [&str; 5] = ["length", "teams", "open_hands", "play_on", "several"];

/// With the id of the command that it was meant to be.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Unreadable(pub Option<u32>);

impl Request {
    pub fn parse(text: &str) -> Result<Self, Unreadable> {
        let mut message: Value = serde_json::from_str(text).map_err(|_| Unreadable(None))?;
        let unreadable = Unreadable(u32::deserialize(&message["do"]["id"]).ok());
        if !message["do"]["command"]["choose"].is_null() {
            let choice = &mut message["do"]["command"]["choose"];
            let mut defaults = serde_json::to_value(Choice::default()).expect("plain data");
            for rule in RULES_LEFT_OUT {
                if let Some(given) = choice["rules"].get(rule) {
                    defaults["rules"][rule] = given.clone();
                }
            }
            *choice = filled_in(choice.take(), defaults).ok_or(unreadable)?;
        }
        Self::deserialize(&message).map_err(|_| unreadable)
    }

    /// Reads a first message. The protocol is looked at first, since another may have another hello.
    pub fn parse_hello(text: &str) -> Result<Hello, Closed> {
        let message: Value = serde_json::from_str(text).map_err(|_| Closed::NoHello)?;
        match (message["hello"]["protocol"].as_u64(), Self::parse(text)) {
            (Some(protocol), _) if protocol != u64::from(PROTOCOL) => Err(Closed::Outdated),
            (_, Ok(Self::Hello(hello))) => Ok(hello),
            _ => Err(Closed::NoHello),
        }
    }
}

/// With the defaults of the fields that it lacks, at any depth. `None` if it has one that they don't.
fn filled_in(given: Value, defaults: Value) -> Option<Value> {
    match (given, defaults) {
        (Value::Object(given), Value::Object(mut fields)) => {
            for (name, value) in given {
                let field = fields.get_mut(&name)?;
                *field = filled_in(value, field.take())?;
            }
            Some(fields.into())
        }
        (given, _) => Some(given),
    }
}

#[cfg(test)]
mod tests {
    use games::uno::{HouseRules, Length};
    use serde_json::json;

    use super::*;
    use crate::{Command, UnoOptions};

    fn parse(command: Value) -> Result<Request, Unreadable> {
        Request::parse(&json!({ "do": { "id": 7, "command": command } }).to_string())
    }

    #[test]
    fn a_choice_takes_defaults_for_what_it_lacks() {
        let rules =
            HouseRules { jump_in: true, teams: true, length: Length::Rounds(3), ..HouseRules::default() };
        let given = json!({ "jump_in": true, "teams": true, "several": false, "length": { "rounds": 3 } });
        assert_eq!(
            parse(json!({ "choose": { "rules": given } })),
            Ok(Request::Do {
                id: 7,
                command: Command::Choose(Choice {
                    uno: UnoOptions { rules, ..UnoOptions::default() },
                    ..Choice::default()
                })
            })
        );
    }

    #[test]
    fn a_command_that_does_not_parse_keeps_its_id() {
        let nested = (0..20).fold(json!(0), |inner, _| json!([inner]));
        let play = |extra| json!({ "act": { "game": 1, "seen": 0, "action": { "move": { "play": { "x": extra } } } } });
        for command in [
            json!("dance"),
            json!({ "choose": { "kind": "chess" } }),
            json!({ "choose": { "dificulty": "hard" } }),
            json!({ "choose": { "rules": { "jumpin": true } } }),
            play(json!(0.5)),
            play(nested),
        ] {
            assert_eq!(parse(command.clone()), Err(Unreadable(Some(7))), "{command}");
        }
        assert_eq!(Request::parse(r#"{"do": {"id": -1, "command": "start"}}"#), Err(Unreadable(None)));
    }
}

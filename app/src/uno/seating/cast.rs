//! Who sits where. People, and bots, each take their parts in the order of their seats.

use games::model::{Control, Seat};
use games::uno::Settings;

use super::mood::Mood;
use super::people::{PEOPLE, People};
use crate::catalogue::{Person, t};
use crate::prelude::*;
use crate::table::{Names, told_apart};
use crate::ui::{Markup, faces, markup};

struct Character {
    name: fn() -> &'static str,
    /// With a `{}` for the eyes, and one for the mouth.
    portrait: &'static str,
}

const CAST: [Character; 9] = [
    Character { name: || t!(uno::fox), portrait: include_str!("portraits/fox.svg") },
    Character { name: || t!(uno::owl), portrait: include_str!("portraits/owl.svg") },
    Character { name: || t!(uno::bear), portrait: include_str!("portraits/bear.svg") },
    Character { name: || t!(uno::cat), portrait: include_str!("portraits/cat.svg") },
    Character { name: || t!(uno::frog), portrait: include_str!("portraits/frog.svg") },
    Character { name: || t!(uno::panda), portrait: include_str!("portraits/panda.svg") },
    Character { name: || t!(uno::pig), portrait: include_str!("portraits/pig.svg") },
    Character { name: || t!(uno::rabbit), portrait: include_str!("portraits/rabbit.svg") },
    Character { name: || t!(uno::lion), portrait: include_str!("portraits/lion.svg") },
];

#[derive(Clone, Copy, PartialEq)]
pub enum Part {
    /// So many people sit before this one.
    Person(usize),
    Bot(usize),
}

impl Part {
    pub fn at(settings: &Settings, seat: Seat) -> Self {
        let people = settings.seats().iter().take(seat).filter(|&&seat| seat == Control::Person).count();
        match settings.seats().get(seat) {
            Some(Control::Person) => Self::Person(people),
            _ => Self::Bot((seat - people) % CAST.len()),
        }
    }

    pub fn face(self, people: &People) -> Face {
        match self {
            Self::Person(person) => Face::Person(people.profile(person).face),
            Self::Bot(bot) => Face::Bot(bot),
        }
    }
}

/// One of the people's faces, or of the cast's.
#[derive(Clone, Copy, PartialEq)]
pub enum Face {
    Person(usize),
    Bot(usize),
}

impl Face {
    pub fn drawn(self, mood: Mood) -> Markup {
        match self {
            Self::Person(face) => faces::face(face, mood.features()),
            Self::Bot(bot) => Markup::fill(CAST[bot].portrait, &mood.features()),
        }
    }
}

pub fn face_at(settings: &Settings, names: &Names, seat: Seat) -> Face {
    match Part::at(settings, seat) {
        // A room may have sent an earlier bot away, so a bot's face goes by its name, less any number that tells it apart.
        Part::Bot(place) if settings.is_apart() => {
            let name = names.of(seat).name;
            let plain = name.trim_end_matches(|symbol: char| symbol.is_ascii_digit()).trim_end();
            Face::Bot(CAST.iter().position(|bot| (bot.name)() == plain).unwrap_or(place))
        }
        part => part.face(&seated()),
    }
}

pub fn portrait(settings: &Settings, names: &Names, seat: Seat) -> AnyView {
    view! { <span class="portrait" aria-hidden="true" {..markup(face_at(settings, names, seat).drawn(Mood::Calm))}></span> }
}

pub fn bot_name(bot: usize) -> String {
    (CAST[bot % CAST.len()].name)().into()
}

/// Whoever plays on this device, unless the page provides those of a room or of an earlier game.
pub fn seated() -> People {
    use_context().or_else(|| PEOPLE.read()).unwrap_or_default()
}

pub fn names(settings: &Settings) -> Names {
    // Storage is read only for several people, and so never for a page's stand-in deal.
    names_of(settings, &if settings.shares_device() { seated() } else { People::default() })
}

/// People who share a device all read the same screen, so none of them is "you".
pub fn names_of(settings: &Settings, people: &People) -> Names {
    let (count, is_alone) = (settings.people(), !settings.shares_device());
    let own = (0..count).map(|person| if is_alone { t!(uno::you).into() } else { people.name(person) });
    let names = told_apart(own.chain((0..settings.bots()).map(bot_name)));
    let person = |seat| match Part::at(settings, seat) {
        Part::Person(person) => Person { name: names[person].clone(), is_reader: is_alone },
        Part::Bot(bot) => Person { name: names[count + bot].clone(), is_reader: false },
    };
    Names((0..settings.seats().len()).map(person).collect())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_person_keeps_a_name_that_a_bot_or_a_later_person_has_too() {
        let bot = Control::Bot(Default::default());
        let seats = [Control::Person, bot, Control::Person, Control::Person, bot];
        let mut people = People::default();
        ["Ann", "fox", "Ann"].iter().enumerate().for_each(|(person, name)| people.rename(person, name));
        let names = names_of(&Settings::new(&seats, Default::default()).unwrap(), &people);
        let names: Vec<_> = names.0.into_iter().map(|person| person.name).collect();
        assert_eq!(names, ["Ann", "Fox 2", "fox", "Ann 2", "Owl"]);
    }
}

//! Reads JSON into any type, by way of a tree and with no reason for a failure.
//!
//! `serde_json::from_str` compiles a parser and its error messages into every type that it reads,
//! which was a tenth of a game's download. Here it reads one type.

use serde::de::value::{MapDeserializer, SeqDeserializer};
use serde::de::{self, Deserialize, Deserializer, Expected, IntoDeserializer, Unexpected, Visitor};

pub enum Json {
    Null,
    Bool(bool),
    Number(i64),
    Text(String),
    List(Vec<Json>),
    Fields(Vec<(Json, Json)>),
    /// A number that nothing stored has: a fraction, or one beyond 63 bits.
    Other,
}

#[derive(Debug, thiserror::Error)]
#[error("not the JSON that was expected")]
pub struct Mismatch;

impl Json {
    pub fn parse(text: &str) -> Result<Self, Mismatch> {
        serde_json::from_str(text).map_err(|_| Mismatch)
    }

    pub fn field(&self, name: &str) -> Result<&Self, Mismatch> {
        let Self::Fields(fields) = self else { return Err(Mismatch) };
        let found = fields.iter().find(|(key, _)| matches!(key, Self::Text(key) if key == name));
        found.map(|(_, value)| value).ok_or(Mismatch)
    }

    pub fn read<'de, T: Deserialize<'de>>(&'de self) -> Result<T, Mismatch> {
        T::deserialize(self)
    }
}

impl<'de> Deserialize<'de> for Json {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(Builder)
    }
}

struct Builder;

impl<'de> Visitor<'de> for Builder {
    type Value = Json;

    fn expecting(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
        formatter.write_str("JSON")
    }

    fn visit_unit<E>(self) -> Result<Json, E> {
        Ok(Json::Null)
    }

    fn visit_bool<E>(self, value: bool) -> Result<Json, E> {
        Ok(Json::Bool(value))
    }

    fn visit_i64<E>(self, value: i64) -> Result<Json, E> {
        Ok(Json::Number(value))
    }

    fn visit_u64<E>(self, value: u64) -> Result<Json, E> {
        Ok(value.try_into().map_or(Json::Other, Json::Number))
    }

    fn visit_f64<E>(self, _: f64) -> Result<Json, E> {
        Ok(Json::Other)
    }

    fn visit_str<E>(self, value: &str) -> Result<Json, E> {
        Ok(Json::Text(value.into()))
    }

    fn visit_seq<A: de::SeqAccess<'de>>(self, mut items: A) -> Result<Json, A::Error> {
        let mut list = Vec::new();
        while let Some(item) = items.next_element()? {
            list.push(item);
        }
        Ok(Json::List(list))
    }

    fn visit_map<A: de::MapAccess<'de>>(self, mut entries: A) -> Result<Json, A::Error> {
        let mut fields = Vec::new();
        while let Some((key, value)) = entries.next_entry()? {
            fields.push((Json::Text(key), value));
        }
        Ok(Json::Fields(fields))
    }
}

impl de::Error for Mismatch {
    fn custom<T>(_: T) -> Self {
        Self
    }

    fn invalid_type(_: Unexpected, _: &dyn Expected) -> Self {
        Self
    }
}

impl<'de> IntoDeserializer<'de, Mismatch> for &'de Json {
    type Deserializer = Self;

    fn into_deserializer(self) -> Self {
        self
    }
}

fn entry((key, value): &(Json, Json)) -> (&Json, &Json) {
    (key, value)
}

/// Each method takes one kind of node, so that a type's code for the other kinds is left out.
macro_rules! accept {
    ($($($method:ident$(($($unused:ty),+))?)+: $node:pat => |$visitor:ident| $visit:expr;)+) => {$($(
        fn $method<V: Visitor<'de>>(self, $($(_: $unused,)+)? $visitor: V) -> Result<V::Value, Mismatch> {
            match self {
                $node => $visit,
                #[allow(unreachable_patterns)]
                _ => Err(Mismatch),
            }
        }
    )+)+};
}

impl<'de> Deserializer<'de> for &'de Json {
    type Error = Mismatch;

    accept! {
        deserialize_bool: Json::Bool(value) => |visitor| visitor.visit_bool(*value);
        deserialize_i8 deserialize_i16 deserialize_i32 deserialize_i64
        deserialize_u8 deserialize_u16 deserialize_u32 deserialize_u64:
            Json::Number(value) => |visitor| visitor.visit_i64(*value);
        deserialize_char deserialize_str deserialize_string deserialize_identifier:
            Json::Text(text) => |visitor| visitor.visit_str(text);
        deserialize_unit deserialize_unit_struct(&str): Json::Null => |visitor| visitor.visit_unit();
        deserialize_seq deserialize_tuple(usize) deserialize_tuple_struct(&str, usize):
            Json::List(items) => |visitor| SeqDeserializer::new(items.iter()).deserialize_any(visitor);
        deserialize_map deserialize_struct(&str, &[&str]):
            Json::Fields(fields) => |visitor| visitor.visit_map(MapDeserializer::new(fields.iter().map(entry)));
        deserialize_newtype_struct(&str): inner => |visitor| visitor.visit_newtype_struct(inner);
        deserialize_ignored_any: _ => |visitor| visitor.visit_unit();
        deserialize_option: node => |visitor| match node {
            Json::Null => visitor.visit_none(),
            _ => visitor.visit_some(node),
        };
        deserialize_enum(&str, &[&str]): node => |visitor| visitor.visit_enum(match node {
            Json::Text(_) => Variant(node, &Json::Null),
            Json::Fields(fields) if fields.len() == 1 => Variant(&fields[0].0, &fields[0].1),
            _ => return Err(Mismatch),
        });
        deserialize_any deserialize_f32 deserialize_f64 deserialize_bytes deserialize_byte_buf:
            _ => |_visitor| Err(Mismatch);
    }
}

/// A name, and what the variant holds.
struct Variant<'de>(&'de Json, &'de Json);

impl<'de> de::EnumAccess<'de> for Variant<'de> {
    type Error = Mismatch;
    type Variant = &'de Json;

    fn variant_seed<S: de::DeserializeSeed<'de>>(self, seed: S) -> Result<(S::Value, &'de Json), Mismatch> {
        Ok((seed.deserialize(self.0)?, self.1))
    }
}

impl<'de> de::VariantAccess<'de> for &'de Json {
    type Error = Mismatch;

    fn unit_variant(self) -> Result<(), Mismatch> {
        self.read()
    }

    fn newtype_variant_seed<S: de::DeserializeSeed<'de>>(self, seed: S) -> Result<S::Value, Mismatch> {
        seed.deserialize(self)
    }

    fn tuple_variant<V: Visitor<'de>>(self, _: usize, visitor: V) -> Result<V::Value, Mismatch> {
        self.deserialize_seq(visitor)
    }

    fn struct_variant<V: Visitor<'de>>(self, _: &[&str], visitor: V) -> Result<V::Value, Mismatch> {
        self.deserialize_map(visitor)
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use serde::{Deserialize, Serialize};

    use super::*;

    #[derive(Debug, PartialEq, Serialize, Deserialize)]
    enum Shape {
        Unit,
        Newtype(Option<u8>),
        Tuple(bool, i64),
        Struct { text: String, pair: [u32; 2] },
    }

    proptest! {
        #![proptest_config(crate::contract::seeded())]

        #[test]
        fn it_agrees_with_serde_json_on_whole_and_damaged_text(
            (byte, number, text, pair) in any::<(Option<u8>, i64, String, [u32; 2])>(),
            place in any::<prop::sample::Index>(),
            patch in r#"[-0-9.,:"\[\]{}a-z]{0,2}"#,
        ) {
            let shapes = vec![Shape::Unit, Shape::Newtype(byte), Shape::Tuple(true, number), Shape::Struct { text, pair }];
            let read = |text: &str| Json::parse(text).and_then(|json| json.read::<Vec<Shape>>()).ok();
            let mut written = serde_json::to_string(&shapes).unwrap();
            prop_assert_eq!(read(&written), Some(shapes));
            written.insert_str(written.floor_char_boundary(place.index(written.len())), &patch);
            prop_assert_eq!(read(&written), serde_json::from_str(&written).ok());
        }
    }
}

//! A tree of JSON, as [`Saved::migrate`](crate::save::Saved::migrate) takes it. serde_json does the work.

use serde::de::{self, Deserialize, Deserializer, IntoDeserializer, Visitor};
use serde::forward_to_deserialize_any;
use serde_json::Value;

#[deprecated = "use `serde_json::Value`"]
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

#[deprecated = "use `serde_json::Error`"]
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

    fn to_value(&self) -> Value {
        match self {
            Self::Null => Value::Null,
            Self::Bool(value) => (*value).into(),
            Self::Number(value) => (*value).into(),
            Self::Text(text) => text.as_str().into(),
            Self::List(items) => items.iter().map(Self::to_value).collect(),
            Self::Fields(fields) => (fields.iter())
                .filter_map(|(key, value)| Some((key.to_value().as_str()?.to_owned(), value.to_value())))
                .collect(),
            // Any fraction: like this one, it can be skipped, and is no whole number.
            Self::Other => 0.5.into(),
        }
    }
}

impl From<&Value> for Json {
    fn from(value: &Value) -> Self {
        match value {
            Value::Null => Self::Null,
            Value::Bool(value) => Self::Bool(*value),
            Value::Number(number) => number.as_i64().map_or(Self::Other, Self::Number),
            Value::String(text) => Self::Text(text.clone()),
            Value::Array(items) => Self::List(items.iter().map(Self::from).collect()),
            Value::Object(fields) => Self::Fields(
                fields.iter().map(|(key, value)| (Self::Text(key.clone()), value.into())).collect(),
            ),
        }
    }
}

impl<'de> Deserialize<'de> for Json {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Ok(Self::from(&Value::deserialize(deserializer)?))
    }
}

impl de::Error for Mismatch {
    fn custom<T>(_: T) -> Self {
        Self
    }
}

impl<'de> IntoDeserializer<'de, Mismatch> for &'de Json {
    type Deserializer = Self;

    fn into_deserializer(self) -> Self {
        self
    }
}

impl<'de> Deserializer<'de> for &'de Json {
    type Error = Mismatch;

    fn deserialize_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Mismatch> {
        match self {
            Json::Other => Err(Mismatch),
            _ => self.to_value().deserialize_any(visitor).map_err(|_| Mismatch),
        }
    }

    fn deserialize_option<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Mismatch> {
        if matches!(self, Json::Null) { visitor.visit_none() } else { visitor.visit_some(self) }
    }

    fn deserialize_newtype_struct<V: Visitor<'de>>(self, _: &str, visitor: V) -> Result<V::Value, Mismatch> {
        visitor.visit_newtype_struct(self)
    }

    fn deserialize_enum<V: Visitor<'de>>(
        self,
        name: &'static str,
        variants: &'static [&'static str],
        visitor: V,
    ) -> Result<V::Value, Mismatch> {
        self.to_value().deserialize_enum(name, variants, visitor).map_err(|_| Mismatch)
    }

    fn deserialize_ignored_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Mismatch> {
        visitor.visit_unit()
    }

    forward_to_deserialize_any! {
        bool i8 i16 i32 i64 u8 u16 u32 u64 f32 f64 char str string bytes byte_buf unit unit_struct seq
        tuple tuple_struct map struct identifier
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

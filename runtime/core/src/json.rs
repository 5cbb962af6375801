//! Values as JSON, with numbers kept exact in both directions.

use std::collections::BTreeMap;
use std::fmt;

use serde_json::value::RawValue;

use crate::Value;

const MAX_DEPTH: usize = 100;

impl Value {
    pub fn from_json(text: &str) -> Result<Self, String> {
        convert(parse(text)?, 0)
    }
}

fn parse<'a, T: serde::Deserialize<'a>>(text: &'a str) -> Result<T, String> {
    serde_json::from_str(text).map_err(|error| error.to_string())
}

fn convert(raw: &RawValue, depth: usize) -> Result<Value, String> {
    if depth > MAX_DEPTH {
        return Err(format!("JSON may nest at most {MAX_DEPTH} levels deep"));
    }
    let text = raw.get();
    Ok(match text.as_bytes().first() {
        Some(b'{') => Value::Map(
            parse::<BTreeMap<String, &RawValue>>(text)?
                .into_iter()
                .map(|(key, member)| Ok((key, convert(member, depth + 1)?)))
                .collect::<Result<_, String>>()?,
        ),
        Some(b'[') => parse::<Vec<&RawValue>>(text)?
            .into_iter()
            .map(|item| convert(item, depth + 1))
            .collect::<Result<_, _>>()?,
        Some(b'"') => Value::Text(parse(text)?),
        Some(b't' | b'f') => Value::Bool(parse(text)?),
        Some(b'n') => Value::Null,
        _ => Value::Number(text.parse()?),
    })
}

/// Compact JSON. An unknown, which JSON cannot hold, is the bare word `unknown`.
impl fmt::Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let quoted = |text: &str| serde_json::to_string(text).map_err(|_| fmt::Error);
        let comma = |position: usize| if position == 0 { "" } else { "," };
        match self {
            Self::Null => f.write_str("null"),
            Self::Unknown => f.write_str("unknown"),
            Self::Bool(flag) => flag.fmt(f),
            Self::Number(number) => number.fmt(f),
            Self::Text(text) => f.write_str(&quoted(text)?),
            Self::List(items) => {
                f.write_str("[")?;
                for (position, item) in items.iter().enumerate() {
                    write!(f, "{}{item}", comma(position))?;
                }
                f.write_str("]")
            }
            Self::Map(members) => {
                f.write_str("{")?;
                for (position, (key, member)) in members.iter().enumerate() {
                    write!(f, "{}{}:{member}", comma(position), quoted(key)?)?;
                }
                f.write_str("}")
            }
        }
    }
}

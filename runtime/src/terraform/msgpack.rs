//! Values in Terraform's MessagePack encoding.

use provgen_core::{Number, Value};
use rmpv::ValueRef;

/// Any extension is an unknown. This is the plain one, without refinements.
const UNKNOWN: ValueRef = ValueRef::Ext(0, &[0]);

pub(super) fn decode(mut bytes: &[u8]) -> Result<Value, String> {
    convert(&rmpv::decode::read_value_ref(&mut bytes).map_err(|error| error.to_string())?)
}

fn convert(packed: &ValueRef) -> Result<Value, String> {
    let float =
        |float: f64| Number::from_exact_float(float).map(Value::Number).ok_or("a number must be finite");
    Ok(match packed {
        ValueRef::Nil => Value::Null,
        ValueRef::Ext(..) => Value::Unknown,
        ValueRef::Boolean(flag) => (*flag).into(),
        ValueRef::Integer(integer) => {
            let wide = integer.as_i64().map(i128::from).or(integer.as_u64().map(i128::from));
            Value::Number(wide.unwrap_or_default().into())
        }
        ValueRef::F32(single) => float((*single).into())?,
        ValueRef::F64(double) => float(*double)?,
        ValueRef::String(text) => text.as_str().ok_or("text must be UTF-8")?.into(),
        ValueRef::Array(items) => items.iter().map(convert).collect::<Result<_, _>>()?,
        ValueRef::Map(entries) => Value::Map(
            entries
                .iter()
                .map(|(key, value)| Ok((convert(key)?.text().to_owned(), convert(value)?)))
                .collect::<Result<_, String>>()?,
        ),
        ValueRef::Binary(_) => return Err("no attribute has a dynamic type".to_owned()),
    })
}

pub(super) fn encode(value: &Value) -> Vec<u8> {
    let mut bytes = Vec::new();
    write(&mut bytes, value).expect("writing to memory cannot fail");
    bytes
}

fn write(bytes: &mut Vec<u8>, value: &Value) -> Result<(), rmpv::encode::Error> {
    let mut scalar = |packed: ValueRef| rmpv::encode::write_value_ref(bytes, &packed);
    match value {
        Value::Null => scalar(ValueRef::Nil),
        Value::Unknown => scalar(UNKNOWN),
        Value::Bool(flag) => scalar(ValueRef::Boolean(*flag)),
        Value::Text(text) => scalar(text.as_str().into()),
        Value::Number(number) => match number.to_integer::<i64>() {
            Some(integer) => scalar(integer.into()),
            None => scalar(number.to_string().as_str().into()),
        },
        Value::List(items) => {
            rmp::encode::write_array_len(bytes, items.len() as u32)?;
            items.iter().try_for_each(|item| write(bytes, item))
        }
        Value::Map(entries) => {
            rmp::encode::write_map_len(bytes, entries.len() as u32)?;
            entries.iter().try_for_each(|(key, member)| {
                rmp::encode::write_str(bytes, key)?;
                write(bytes, member)
            })
        }
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;

    #[test]
    fn unknowns_and_numbers_have_their_literal_forms() {
        assert_eq!(encode(&Value::Unknown), [0xd4, 0, 0]);
        assert_eq!(decode(&[0xc7, 3, 12, 0x81, 1, 0xc2]), Ok(Value::Unknown));
        assert_eq!(decode(&[0xcb, 0x3f, 0xe0, 0, 0, 0, 0, 0, 0]), Value::from_json("0.5"));
        assert_eq!(encode(&Value::from_json("0.1").unwrap()), b"\xa30.1");
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..ProptestConfig::default() })]

        #[test]
        fn whatever_decodes_encodes_to_a_fixed_point(bytes: Vec<u8>) {
            if let Ok(value) = decode(&bytes) {
                let encoded = encode(&value);
                prop_assert_eq!(encode(&decode(&encoded).unwrap()), encoded);
            }
        }
    }
}

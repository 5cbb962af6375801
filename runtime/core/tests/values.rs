//! Codecs, rules and JSON, against literal values and seeded properties.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use provgen_core::{Codec, Limit, Rule, Subject, Unit, Value, Variant, kubernetes, time};

fn json(text: &str) -> Value {
    Value::from_json(text).unwrap()
}

fn colours(numeric: bool) -> Codec {
    let shown = if numeric { "1" } else { "red" };
    Codec::Enum { variants: vec![Variant::new("RED", shown)].into(), numeric, open: false }
}

#[test]
fn codecs_give_the_literal_wire_value_and_read_it_back() {
    let cases = [
        (Codec::Size(Unit::GiB), "0.5", "536870912", "0.5"),
        (Codec::Size(Unit::GB), "20", "20000000000", "20"),
        (Codec::Duration, r#""1h30m""#, r#""5400s""#, r#""1h30m0s""#),
        (Codec::Duration, r#""1.5s""#, r#""1.5s""#, r#""1.5s""#),
        (Codec::NumberAsText, "3", r#""3""#, "3"),
        (Codec::IntegerAsText, r#""08""#, "8", r#""8""#),
        (Codec::PlainText, r#""pä55""#, r#""cMOkNTU=""#, r#""pä55""#),
        (Codec::Milliseconds, r#""1m0.5s""#, "60500", r#""1m0.5s""#),
        (Codec::Seconds, "300", r#""300s""#, "300"),
        (Codec::Float { single: true }, "0.123456789", "0.12345679", "0.12345679"),
        (colours(false), r#""Red""#, r#""RED""#, r#""red""#),
        (colours(false), r#""7""#, r#""7""#, r#""7""#),
        (colours(true), "1", r#""RED""#, "1"),
        (Codec::Presence, "true", "{}", "true"),
        (Codec::Json { sparse: true }, r#""{\"b\": 1, \"a\": \"\"}""#, r#"{"b":1}"#, r#""{\"b\":1}""#),
        (
            Codec::Instant { to_second: true },
            r#""2030-01-01T03:00:00.5+03:00""#,
            r#""2030-01-01T00:00:00.5Z""#,
            r#""2030-01-01T00:00:00Z""#,
        ),
    ];
    for (codec, written, on_wire, read_back) in cases {
        assert_eq!(codec.encode(&json(written)), Ok(json(on_wire)), "{codec:?}");
        assert_eq!(codec.decode(&json(on_wire)), json(read_back), "{codec:?}");
    }
}

#[test]
fn codecs_say_what_a_wrong_value_must_be() {
    let int32 = Codec::Integer { bits: 32, signed: true };
    for (codec, written, message) in [
        (int32.clone(), "1.5", "must be a whole number that fits in 32 bits"),
        (int32, "2147483648", "must be a whole number that fits in 32 bits"),
        (colours(false), r#""blue""#, "must be one of red"),
        (Codec::Duration, r#""soon""#, "must be a duration, such as 90s, 15m or 1h30m"),
        (Codec::Bool, r#""""#, "must be a bool"),
    ] {
        assert_eq!(codec.encode(&json(written)), Err(message.to_owned()));
    }
}

#[test]
fn rules_accept_their_bound_and_refuse_what_lies_past_it() {
    use {Limit::*, Subject::*};
    for (rule, allowed, refused) in [
        (Rule::new(Value, Matches, "|[a-z]+"), r#""abc""#, r#""abc\n""#),
        (Rule::new(Length, AtMost, "2"), r#""яя""#, r#""abc""#),
        (Rule::new(Length, AtMost, "2"), r#"{"long key":"ab"}"#, r#"{"k":"abc"}"#),
        (Rule::new(ByteLength, AtMost, "1"), r#""YQ==""#, r#""YWI=""#),
        (Rule::new(Value, AtMost, "24h"), r#""86400s""#, r#""86401s""#),
        (Rule::new(Value, Above, "-1"), "0", "-1"),
        (Rule::new(Value, OneOf, "2,4"), "[2,4]", "[2,3]"),
        (Rule::new(Size, Below, "2"), "[1]", "[1,2]"),
        (Rule::new(Size, Unique, ""), "[1,2]", "[1,1.0]"),
        (Rule::new(Key, Matches, "[a-z]"), r#"{"a":"B"}"#, r#"{"A":"b"}"#),
    ] {
        assert!(rule.allows(&json(allowed)), "{rule:?} on {allowed}");
        assert!(!rule.allows(&json(refused)), "{rule:?} on {refused}");
    }
}

#[test]
fn a_bound_is_described_in_the_unit_that_users_write() {
    let rule = Rule::new(Subject::Value, Limit::AtMost, "274877906944");
    assert_eq!(rule.describe(Some(&Codec::Size(Unit::GiB)), false), "the value must be at most 256 GiB");
}

#[test]
fn deep_json_is_refused() {
    let error = Value::from_json(&("[".repeat(5000) + &"]".repeat(5000))).unwrap_err();
    assert!(error.contains("100 levels"), "{error}");
}

fn any_value() -> impl Strategy<Value = Value> {
    let leaf = prop_oneof![
        Just(Value::Null),
        any::<bool>().prop_map(Value::Bool),
        (any::<i128>(), -40..40).prop_map(|(digits, power)| json(&format!("{digits}e{power}"))),
        any::<String>().prop_map(Value::Text),
    ];
    leaf.prop_recursive(3, 20, 4, |inner| {
        prop_oneof![
            prop::collection::vec(inner.clone(), 0..4).prop_map(Value::List),
            prop::collection::btree_map(any::<String>(), inner, 0..4).prop_map(Value::Map),
        ]
    })
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..ProptestConfig::default() })]

    #[test]
    fn json_round_trips(value in any_value()) {
        prop_assert_eq!(json(&value.to_string()), value);
    }

    #[test]
    fn any_byte_count_survives_a_unit(bytes in 0..i64::MAX) {
        let codec = Codec::Size(Unit::GiB);
        prop_assert_eq!(codec.encode(&codec.decode(&bytes.into())), Ok(bytes.into()));
    }

    #[test]
    fn any_duration_survives_both_spellings(nanoseconds in any::<i64>()) {
        let on_wire = Value::from(time::in_seconds(time::SignedDuration::from_nanos(nanoseconds)));
        prop_assert_eq!(Codec::Duration.encode(&Codec::Duration.decode(&on_wire)), Ok(on_wire));
    }

    #[test]
    fn any_count_of_milliseconds_survives_as_a_duration(count in any::<i64>()) {
        let codec = Codec::Milliseconds;
        prop_assert_eq!(codec.encode(&codec.decode(&count.into())), Ok(count.into()));
    }


#[test]
    fn a_kubernetes_message_survives_the_wire(spec in any_value(), name in ".+") {
        let message = Value::object([("name", name.as_str().into()), ("spec", spec)]);
        let on_wire = kubernetes::nested(message.clone(), ("v1", "Secret"));
        prop_assert_eq!(on_wire.at("metadata.name").text(), name);
        prop_assert_eq!(kubernetes::flattened(on_wire), message);
    }

#[test]
    fn any_reply_decodes_to_null_or_the_right_type(reply in any_value()) {
        for codec in [Codec::Text, Codec::Size(Unit::MiB), Codec::Duration, Codec::NumberAsText, colours(true)] {
            let decoded = codec.decode(&reply);
            let zero = codec.primitive().zero();
            prop_assert!(decoded.is_null() || std::mem::discriminant(&decoded) == std::mem::discriminant(&zero));
        }
    }
}

#[test]
fn a_path_gathers_through_lists() {
    let server = json(r#"{"ips": [{"id": "a", "lan": {"id": 1}}, {"id": "b"}]}"#);
    for (path, found) in
        [("ips.id", r#"["a","b"]"#), ("ips.0.lan.id", "1"), ("ips.lan.id", "[1]"), ("disks.0.id", "null")]
    {
        assert_eq!(server.gathered(path), json(found), "{path}");
    }
}

//! Seeded properties of planning and reconciling, against a server that fills, respells and reorders.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use provgen_core::Value;

use super::compare::Comparer;
use super::request::{Target, encode_into};
use super::{Effect, Plan, Record, plan, reply};

use crate::tables::*;

const fn field(name: &'static str, mode: Mode, item: Item) -> Attribute {
    let (create, read) = (Some(name), Source::Reply(name));
    Attribute {
        name,
        mode,
        item,
        create,
        update: create,
        read,
        on_change: OnChange::Update,
        ..Attribute::BLANK
    }
}

const TEXT: Item = Item::Scalar(&Codec::Text);

static RULE: [Attribute; 4] = [
    field("port", Mode::Required, Item::Scalar(&Codec::Integer { bits: 32, signed: true })),
    field("note", Mode::Owned, TEXT),
    field("ttl", Mode::Kept, Item::Scalar(&Codec::Duration)),
    field("serial", Mode::Output, TEXT),
];

static ATTRIBUTES: [Attribute; 5] = [
    field("size", Mode::Kept, Item::Scalar(&Codec::Size(Unit::GiB))),
    Attribute { on_change: OnChange::Replace, ..field("zone", Mode::Kept, TEXT) },
    Attribute { collection: Collection::Set, ..field("tags", Mode::Owned, TEXT) },
    Attribute {
        collection: Collection::Set,
        ..field("rules", Mode::Owned, Item::Object(Syntax::Nested, &RULE))
    },
    Attribute {
        collection: Collection::List,
        ..field("steps", Mode::Owned, Item::Object(Syntax::Nested, &RULE))
    },
];

static METHOD: Method = Method::NONE;
static RESOURCE: Resource = Resource {
    product: "",
    example: "{}",
    name: "",
    description: "",
    attributes: &ATTRIBUTES,
    id: &[],
    get: &METHOD,
    create: &METHOD,
    update: None,
    delete: Deletion::Impossible,
    denied_means_gone: false,
    short_id: false,
    id_separator: "",
    pattern: None,
    read_through: None,
    update_style: UpdateStyle::Whole,
    wait: None,
    constants: &[],
    timeouts: Timeouts::seconds(1, 1, 1, 1),
    manners: Manners::NONE,
    history: crate::tables::History::NONE,
    carried: &[],
    hooks: Hooks::NONE,
    identity: crate::tables::Identity::Parts(&[]),
    listing: None,
};

fn planned(prior: &Value, config: &Value, last_config: Option<&Value>) -> Plan {
    plan(&Value::Null, &RESOURCE, prior, config, last_config.map(|last| Record::of(&RESOURCE, last)).as_ref())
}

/// What the server says once it has been sent the state.
fn served(state: &Value) -> Value {
    let mut object = Value::object([("size", (1 << 30).into()), ("zone", "default".into())]);
    encode_into(&mut object, &ATTRIBUTES, state, Target::create(&METHOD));
    for list in ["rules", "steps"] {
        for (position, rule) in object.slot(list).items_mut().iter_mut().enumerate() {
            rule.set("serial", position.to_string());
            if rule.get("ttl").is_null() {
                rule.set("ttl", "7s");
            }
        }
    }
    ["tags", "rules"].iter().for_each(|set| object.slot(set).items_mut().reverse());
    reply::decode(&ATTRIBUTES, &object)
}

/// The state after an apply and a refresh.
fn applied(prior: &Value, config: &Value, last_config: Option<&Value>) -> Value {
    let (comparer, state) = (Comparer::PLAIN, planned(prior, config, last_config).state);
    let fresh = served(&state);
    comparer.reconcile(&ATTRIBUTES, &comparer.settle(&ATTRIBUTES, &state, &fresh), &fresh)
}

fn one_of(json: &'static [&'static str]) -> impl Strategy<Value = Value> {
    prop::sample::select(json).prop_map(|text| Value::from_json(text).unwrap())
}

fn configs() -> impl Strategy<Value = Value> {
    let rules = || {
        let rule = (
            1..4_i64,
            one_of(&["null", r#""""#, r#""a""#]),
            one_of(&["null", r#""1m""#, r#""60s""#, r#""2h""#]),
        );
        let rule = rule.prop_map(|(port, note, ttl)| {
            Value::object([("port", port.into()), ("note", note), ("ttl", ttl), ("serial", Value::Null)])
        });
        prop::collection::vec(rule, 0..5).prop_map(Value::List)
    };
    let tags = one_of(&["null", "[]", r#"["a"]"#, r#"["a","b"]"#]);
    (one_of(&["null", "0.1", "20"]), one_of(&["null", r#""east""#, r#""west""#]), tags, rules(), rules())
        .prop_map(|(size, zone, tags, rules, steps)| {
            Value::object([
                ("size", size),
                ("zone", zone),
                ("tags", tags),
                ("rules", rules),
                ("steps", steps),
            ])
        })
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), cases: 1000, failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn after_any_two_applies_the_next_plan_has_no_change(first in configs(), second in configs()) {
        let state = applied(&applied(&Value::Null, &first, None), &second, Some(&first));
        prop_assert!(state.is_wholly_known());
        prop_assert_eq!(planned(&state, &second, Some(&second)).changes, []);
    }

    #[test]
    fn an_import_needs_no_change(config in configs()) {
        let imported = Comparer::PLAIN.reconcile(&ATTRIBUTES, &Value::Null, &served(&config));
        prop_assert_eq!(planned(&imported, &config, None).changes, []);
    }

    #[test]
    fn only_a_new_value_replaces_and_omission_never_does(first in configs(), second in configs()) {
        let prior = applied(&Value::Null, &first, None);
        let replaces = planned(&prior, &second, Some(&first)).changes.iter().any(|change| change.effect == Effect::Replace);
        prop_assert_eq!(replaces, !second.get("zone").is_null() && second.get("zone") != prior.get("zone"));
    }

    #[test]
    fn reordering_a_list_is_a_change_and_reordering_a_set_is_not(config in configs()) {
        let prior = applied(&Value::Null, &config, None);
        for (name, is_ordered) in [("steps", true), ("rules", false)] {
            let mut reordered = config.clone();
            reordered.slot(name).items_mut().reverse();
            let ports = |config: &Value| config.get(name).map_elements(|rule| rule.get("port").clone());
            if !is_ordered || ports(&reordered) != ports(&config) {
                prop_assert_eq!(planned(&prior, &reordered, Some(&config)).changes.is_empty(), !is_ordered);
            }
        }
    }
}

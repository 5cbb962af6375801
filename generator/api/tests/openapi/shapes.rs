use provgen_core::Value;
use provgen_model::{Api, Field};

use crate::{ENTRY, document, fields, folder_of, read, read_folder};

fn schemas(schemas: &str) -> Api {
    read(&document("", schemas))
}

fn field(schema: &str) -> Field {
    schemas(&format!("A: {{properties: {{a: {schema}}}}}")).messages["A"].fields[0].clone()
}

fn rules(schema: &str) -> Vec<String> {
    field(schema)
        .rules
        .iter()
        .map(|rule| format!("{:?} {:?} {}", rule.subject, rule.limit, rule.operand))
        .collect()
}

fn values(api: &Api, name: &str) -> Vec<String> {
    assert!(api.enums[name].is_textual);
    api.enums[name].values.iter().map(|value| format!("{}={}", value.name, value.number)).collect()
}

fn one_ofs(api: &Api, name: &str) -> Vec<(String, bool)> {
    api.messages[name].one_ofs.iter().map(|one_of| (one_of.fields.join(" "), one_of.required)).collect()
}

#[test]
fn members_keep_their_names_order_and_types() {
    let api = schemas(
        "A: {required: [z], properties: {
          z: {type: string}, at: {type: string, format: date-time}, rawData: {type: string, format: byte},
          n: {type: integer}, u: {type: integer, format: uint32}, f: {type: number, format: float},
          on: {type: boolean}, list: {type: array, items: @A}, map: {additionalProperties: {type: string}},
          fake: {type: object, additionalProperties: true, properties: {<key>: {type: boolean}}},
          properties: {properties: {x: {type: string}}}, again: {$ref: '#/components/schemas/A/properties/properties'}}}",
    );
    let expected = [
        "z!: Text",
        "at: Instant",
        "rawData: Bytes",
        "n: Integer { bits: 64, signed: true }",
        "u: Integer { bits: 32, signed: false }",
        "f: Float { single: false }",
        "on: Bool",
        "list: List of Message(A)",
        "map: Map of Text",
        "fake: Map of Bool",
        "properties: Message(A.properties)",
        "again: Message(A.properties)",
    ];
    assert_eq!(fields(&api, "A"), expected);
    assert_eq!(api.about.notes, [""; 0]);
}

#[test]
fn what_cannot_be_typed_or_addressed_has_a_note() {
    let api = schemas(
        "A: {properties: {free: {type: object}, mixed: {oneOf: [{type: string}, @A]}, any: {},
          grid: {type: array, items: {type: array, items: {type: string}}}, a.b: {type: string}}}",
    );
    assert_eq!(fields(&api, "A"), ["free: Json", "mixed: Json", "any: Json", "grid: List of Json"]);
    let notes: Vec<_> =
        api.about.notes.iter().map(|note| note.replace("api.yaml#/components/schemas/", "")).collect();
    let expected = [
        "A/properties/free: left as JSON, as the object is free-form",
        "A/properties/mixed: left as JSON, as the value has no single JSON type",
        "A/properties/any: left as JSON, as no type is stated",
        "A/properties/grid/items: left as JSON, as a list is within a list or map",
        "A: `a.b` is left out, as its name has a dot",
    ];
    assert_eq!(notes, expected);
}

#[test]
fn all_of_merges_and_a_wrapper_is_its_target() {
    let api = schemas(
        "Child: {allOf: [@Base, {required: [id], properties: {up: {allOf: [@Base], description: Above}}}]},
         Base: {description: Any, properties: {id: {type: string}, kind: {enum: [a]}}}",
    );
    assert_eq!(fields(&api, "Child"), ["id!: Text", "kind: Enum(Base.kind)", "up: Message(Base)"]);
    assert_eq!(api.messages["Child"].fields[2].description, "Above");
    assert_eq!(api.messages["Base"].description, "Any");
}

#[test]
fn variants_merge_and_a_discriminator_is_an_enum() {
    let api = schemas(
        "Pet: {oneOf: [@Cat, @Dog], discriminator: {propertyName: kind, mapping: {cat: '#/components/schemas/Cat'}}},
         Cat: {required: [kind], properties: {kind: {type: string}, size: {enum: [s]}, purrs: {type: boolean}}},
         Dog: {required: [kind], properties: {kind: {type: string}, size: {enum: [l]}, barks: {type: boolean}}}",
    );
    assert_eq!(
        fields(&api, "Pet"),
        ["kind: Enum(Pet.kind)", "size: Enum(Pet.size)", "purrs: Bool", "barks: Bool"]
    );
    assert_eq!(values(&api, "Pet.kind"), ["cat=1", "Dog=2"]);
    assert_eq!(values(&api, "Pet.size"), ["s=1", "l=2"]);
    assert_eq!(one_ofs(&api, "Pet"), []);
}

#[test]
fn only_exact_choices_are_one_ofs() {
    let members =
        "properties: {a: {type: string, x-one-of: g}, b: {type: string, x-one-of: g}, c: {x-one-of: h}}";
    let api = schemas(&format!(
        "Group: {{{members}}}, Exact: {{{members}, oneOf: [{{required: [a]}}, {{required: [b]}}]}},
         Loose: {{properties: {{a: {{}}, b: {{}}}}, anyOf: [{{required: [a]}}, {{required: [b]}}]}}"
    ));
    assert_eq!(one_ofs(&api, "Group"), [("a b".to_owned(), false)]);
    assert_eq!(one_ofs(&api, "Exact"), [("a b".to_owned(), true)]);
    assert_eq!(one_ofs(&api, "Loose"), []);
}

#[test]
fn enums_are_textual_and_yaml_words_stay_text() {
    let api = schemas("A: {type: string, enum: [yes, no, null]}, B: {type: string, x-extensible-enum: [on]}");
    assert_eq!(values(&api, "A"), ["yes=1", "no=2"]);
    assert_eq!(values(&api, "B"), ["on=1"]);
}

#[test]
fn flags_and_values_are_read() {
    for schema in
        ["{type: string, nullable: true}", "{type: [string, 'null']}", "{oneOf: [@A, {type: 'null'}]}"]
    {
        assert!(field(schema).nullable, "{schema}");
    }
    let password = field(
        "{type: string, format: password, writeOnly: true, deprecated: true, default: d, examples: [e]}",
    );
    assert!(password.secret && password.input_only && password.deprecated && !password.output_only);
    assert_eq!((password.default, password.example), (Some(Value::from("d")), Some(Value::from("e"))));
    assert!(field("{$ref: '#/components/schemas/A', readOnly: true}").output_only);
}

#[test]
fn bounds_are_rules() {
    assert_eq!(
        rules("{type: integer, minimum: 1, maximum: 9, exclusiveMaximum: true}"),
        ["Value AtLeast 1", "Value Below 9"]
    );
    assert_eq!(rules("{type: number, exclusiveMinimum: 0.5}"), ["Value Above 0.5"]);
    assert_eq!(rules("{type: integer, enum: [1, 2]}"), ["Value OneOf 1,2"]);
    assert_eq!(
        rules("{type: array, uniqueItems: true, maxItems: 3, items: {type: string, minLength: 2}}"),
        ["Value Unique ", "Length AtLeast 2", "Size AtMost 3"]
    );
}

#[test]
fn patterns_match_the_whole_text() {
    let pattern =
        |pattern| field(&format!("{{type: string, pattern: '{pattern}'}}")).rules[0].operand.clone();
    assert_eq!(pattern("^(a|b)[|]$"), "(a|b)[|]");
    assert_eq!(pattern("a+"), "(?s:.*)(?:a+)(?s:.*)");
    assert_eq!(pattern("^a|b$"), "(?s:.*)(?:^a|b$)(?s:.*)");
    assert_eq!(pattern(r"^a\$"), r"(?s:.*)(?:^a\$)(?s:.*)");
}

#[test]
fn cycles_end() {
    let api = schemas(
        "List: {type: array, items: @List}, Both: {allOf: [@Both, @Pet]}, Either: {oneOf: [@Either, @Cat]},
         Pet: {properties: {list: @List}, oneOf: [@Cat, @Dog]},
         Cat: {allOf: [@Pet, {properties: {foe: @Dog}}]}, Dog: {allOf: [@Pet, {properties: {prey: @Cat}}]}",
    );
    assert_eq!(fields(&api, "Cat"), ["list: List of Json", "foe: Message(Dog)"]);
    assert_eq!(fields(&api, "Pet"), ["list: List of Json", "foe: Message(Dog)", "prey: Message(Cat)"]);
}

#[test]
fn references_cross_files_within_the_project() {
    let entry =
        document("", "A: {properties: {b: {$ref: '../common/Big%20One.json'}}}, Named: {$ref: c.yaml}");
    let folder = folder_of(&[
        (ENTRY, &format!("\u{feff}{entry}")),
        ("project/spec/c.yaml", "properties: {c: {type: string}}"),
        ("project/common/Big One.json", r#"{"properties": {"c": {"$ref": "../spec/c.yaml"}}}"#),
    ]);
    let api = read_folder(&folder).unwrap();
    assert_eq!(fields(&api, "A"), ["b: Message(Big One)"]);
    assert_eq!(fields(&api, "Big One"), ["c: Message(Named)"]);
}

#[test]
fn a_misplaced_reference_finds_its_one_namesake() {
    let api = schemas("A: {properties: {a: {$ref: '#/definitions/A'}}}");
    assert_eq!(fields(&api, "A"), ["a: Message(A)"]);
    let note = "api.yaml#/components/schemas/A/properties/a: there is nothing at `#/definitions/A`, \
                so api.yaml#/components/schemas/A is taken";
    assert_eq!(api.about.notes, [note]);
}

#[test]
fn a_namespace_begins_every_name() {
    let folder = folder_of(&[(ENTRY, &document("/a: {get: {}}", "A: {properties: {b: {enum: [c]}}}"))]);
    let api = provgen_api::openapi::read(&folder.path().join(ENTRY), "shop", &[]).unwrap();
    let names: Vec<_> = api.messages.keys().chain(api.enums.keys()).collect();
    assert_eq!(names, ["shop.A", "shop.Empty", "shop.GetARequest", "shop.A.b"]);
}

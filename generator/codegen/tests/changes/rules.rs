//! Each rule fires, and a near miss does not.

use provgen_codegen::changes::{Bump, Rule, Style};

use super::changes;

const TEXT: &str = "a: {type: string}";
const NUMBER: &str = "a: {type: integer}";
const LIST: &str = "a: {type: array, items: {type: string}}";
const OBJECT: &str = "a: {type: object, properties: {b: {type: string}}}";
const PAIR: &str = "a: {type: string}, b: {type: string}";

/// The rule; the old state; a new one that breaks it; one that breaks nothing. `@` stands for the old properties.
#[rustfmt::skip]
const BREAKING: &[(Rule, &str, &str, &str)] = &[
    (Rule::ResourceRemoved, TEXT, "@ | name: item", "@ | name: item, renamed_from: store_thing"),
    (Rule::DataSourceRemoved, TEXT, "@ | data_source: false", "@ | deprecated: Use items."),
    (Rule::FieldRemoved, PAIR, TEXT, "@ | fields: {b: {deprecated: true}}"),
    (Rule::FieldRemoved, "a: {type: string} | fields: {a: {renamed_from: z}}", TEXT, "@ | fields: {a: {name: b, renamed_from: [a, z]}}"),
    (Rule::FieldRenamed, TEXT, "@ | fields: {a: {name: b}}", "@ | fields: {a: {name: b, renamed_from: a}}"),
    (Rule::TypeChanged, TEXT, NUMBER, "a: {type: string, format: hostname}"),
    (Rule::TypeChanged, "a: {type: number}", NUMBER, "a: {type: number, format: float}"),
    (Rule::NestingChanged, TEXT, LIST, "@ | blocks: false"),
    (Rule::NestingChanged, OBJECT, "@ | blocks: true, timeouts: {syntax: nested}", "@ | blocks: true, timeouts: {syntax: nested}, fields: {a: {syntax: nested}}"),
    (Rule::ListSetChanged, LIST, "@ | fields: {a: {set: true}}", "@ | fields: {a: {set: false}}"),
    (Rule::ListSetChanged, "a: {type: array, items: {type: string}} | fields: {a: {set: true}}", LIST, "@ | fields: {a: {set: true, description: All.}}"),
    (Rule::UnitChanged, "a: {type: integer} | fields: {a: {unit: MiB}}", "@ | fields: {a: {unit: GiB}}", "a: {type: integer, format: int64} | fields: {a: {unit: MiB}}"),
    (Rule::MadeRequired, TEXT, "@ | | required: [a]", "@ | fields: {a: {mode: kept}}"),
    (Rule::MadeRequired, "a: {type: string, readOnly: true}", "a: {type: string} | | required: [a]", TEXT),
    (Rule::NewRequiredField, "", "a: {type: string} | | required: [a]", "a: {type: object, required: [b], properties: {b: {type: string}}}"),
    (Rule::NewOwnedField, "", "description: {type: string} | fields: {description: {mode: owned}}", "description: {type: string}"),
    (Rule::NewDefaultReplaces, "", "a: {type: string} | fields: {a: {default: x, replace: always}}", "a: {type: string} | fields: {a: {default: x}}"),
    (Rule::MadeReadOnly, TEXT, "a: {type: string, readOnly: true}", "a: {type: string}, b: {type: string, readOnly: true}"),
    (Rule::ServerFilledDropped, TEXT, "@ | fields: {a: {mode: owned}}", "@ | fields: {a: {remembered: true}}"),
    (Rule::ServerFilledDropped, TEXT, "a: {type: string, writeOnly: true}", "a: {type: string, nullable: true}"),
    (Rule::DefaultChanged, TEXT, "@ | fields: {a: {default: x}}", "a: {type: string, example: x}"),
    (Rule::DefaultChanged, "a: {type: number} | fields: {a: {default: 1}}", "@ | fields: {a: {default: 2}}", "@ | fields: {a: {default: 1.0}}"),
    (Rule::DefaultChanged, "a: {type: string} | fields: {a: {default: x y}}", TEXT, "@ | fields: {a: {default: 'x y'}}"),
    (Rule::MinimumRaised, "a: {type: integer, minimum: 2}", "a: {type: integer, minimum: 10}", "a: {type: integer, minimum: 1, exclusiveMinimum: true}"),
    (Rule::MinimumRaised, "a: {type: number, minimum: 2}", "a: {type: number, minimum: 2, exclusiveMinimum: true}", "a: {type: number, minimum: -3}"),
    (Rule::MinimumRaised, LIST, "a: {type: array, items: {type: string}, minItems: 1}", "a: {type: array, items: {type: string}, minItems: 0}"),
    (Rule::MaximumLowered, "a: {type: string, maxLength: 10}", "a: {type: string, maxLength: 9}", "a: {type: string, maxLength: 100}"),
    (Rule::MaximumLowered, "a: {type: integer, enum: [1, 2]}", "a: {type: integer, maximum: 1}", "a: {type: integer, maximum: 2}"),
    (Rule::PatternChanged, "a: {type: string, pattern: '^[a-z ]+$'}", "a: {type: string, pattern: '^[a-y]+$'}", TEXT),
    (Rule::UniquenessAdded, LIST, "a: {type: array, items: {type: string}, uniqueItems: true}", "a: {type: array, items: {type: string}, uniqueItems: false}"),
    (Rule::EnumValueRemoved, "a: {type: string, enum: [x, 'y, z']}", "a: {type: string, enum: [x, y, z]}", "a: {type: string, enum: ['y, z', w, x]}"),
    (Rule::EnumValueRemoved, "a: {type: integer, enum: [1, 2]}", "a: {type: integer, enum: [1, 3]}", "a: {type: integer, enum: [3, 2, 1]}"),
    (Rule::EquivalenceRemoved, "a: {type: string} | fields: {a: {same_but_for: [case]}}", TEXT, "@ | fields: {a: {same_but_for: [whitespace, case]}}"),
    (Rule::NewExactlyOne, PAIR, "@ | | oneOf: [{required: [a]}, {required: [b]}]", "@ | | anyOf: [{}, {required: [b]}]"),
    (Rule::NewExactlyOne, "a: {type: string} | | required: [a]", "@, b: {type: string}, c: {type: string} | | required: [a], oneOf: [{required: [b]}, {required: [c]}]", "@, b: {type: string} | | oneOf: [{required: [a]}, {required: [b]}]"),
    (Rule::NewConflict, PAIR, "@ | fields: {a: {excludes: [b]}}", "@, c: {type: string} | fields: {a: {excludes: [c]}}"),
    (Rule::MadeReplacing, TEXT, "@ | fields: {a: {replace: always}}", "@, b: {type: string} | fields: {b: {replace: always}}"),
    (Rule::MadeReplacing, NUMBER, "@ | fields: {a: {replace: when_smaller}}", "@ | sends: all"),
    (Rule::IdFormatChanged, TEXT, "@ | short_id: true", "@ | | | thing_id => uid"),
    (Rule::ImportFormatChanged, "a: {type: string} | short_id: true", "@ | short_id: true, id_separator: ':'", "@ | short_id: true, id_separator: /"),
    (Rule::IdentityChanged, TEXT, "@ | fields: {shop: {name: store}}", "@ | fields: {shop: {name: store, renamed_from: shop}}"),
    (Rule::SensitivityChanged, TEXT, "a: {type: string, format: password}", "@, b: {type: string, format: password}"),
    (Rule::SensitivityChanged, "token: {type: string}", "@ | fields: {token: {sensitive: false}}", "@ | fields: {token: {sensitive: true}}"),
    (Rule::VariableChanged, TEXT, "@ | | | ENDPOINT => URL", "@ | | | The address => Its address"),
    (Rule::MoveDropped, "a: {type: string} | moved_from: item", TEXT, "@ | moved_from: [ware, item]"),
];

fn after(old: &str, new: &str) -> String {
    new.replace('@', old.split('|').next().unwrap())
}

#[test]
fn each_breaking_rule_fires_and_says_how_to_soften_it_and_a_near_miss_breaks_nothing() {
    let mut faults = Vec::new();
    for (rule, old, breaking, near_miss) in BREAKING {
        let (fired, missed) = (changes(old, &after(old, breaking)), changes(old, &after(old, near_miss)));
        let found = fired.findings.iter().find(|finding| finding.rule == *rule);
        if !found.is_some_and(|finding| finding.breaking && finding.soften.is_some())
            || fired.bump != Bump::Major
        {
            faults.push(format!("{rule:?} missed {old} -> {breaking}: {:?}", fired.findings));
        }
        if missed.is_breaking() {
            faults.push(format!("{old} -> {near_miss} breaks: {:?}", missed.findings[0]));
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
    for rule in Rule::ALL.iter().filter(|rule| rule.bump() == Bump::Major) {
        assert!(BREAKING.iter().any(|(tested, ..)| tested == rule), "{rule:?} has no case");
    }
}

#[test]
fn harmless_changes_call_for_a_minor_or_a_patch_release() {
    for (rule, bump, old, new) in [
        (Rule::DataSourceAdded, Bump::Minor, "a: {type: string} | data_source: false", TEXT),
        (Rule::FieldAdded, Bump::Minor, TEXT, PAIR),
        (Rule::SecretAdded, Bump::Minor, TEXT, "@, b: {type: object, properties: {apiKey: {type: string}}}"),
        (Rule::Renamed, Bump::Minor, TEXT, "@ | name: item, renamed_from: store_thing"),
        (Rule::Deprecated, Bump::Minor, TEXT, "a: {type: string, deprecated: true}"),
        (Rule::StateUpgraded, Bump::Minor, TEXT, "@ | upgrades: [{retyped: {a: string}}]"),
        (Rule::Relaxed, Bump::Minor, "a: {type: string} | | required: [a]", TEXT),
        (Rule::Adjusted, Bump::Patch, TEXT, "@ | fields: {a: {same_but_for: [case]}}"),
    ] {
        let found = changes(old, &after(old, new));
        assert!(found.findings.iter().any(|finding| finding.rule == rule), "{rule:?}: {found:?}");
        assert_eq!(found.bump, bump, "{found:?}");
    }
    let renamed = changes(TEXT, &after(TEXT, "@ | name: item"));
    assert!(
        renamed
            .findings
            .iter()
            .any(|finding| finding.rule == Rule::ResourceAdded && finding.name == "shop_item")
    );
}

#[test]
fn reordering_and_rewording_a_spec_changes_nothing() {
    let mut random = fastrand::Rng::with_seed(5);
    let mut spelt = || {
        let mut shuffled = |mut items: Vec<String>| {
            random.shuffle(&mut items);
            items.join(", ")
        };
        let mut words = |words: &str| shuffled(words.split(' ').map(str::to_owned).collect());
        let (values, numbers, prose, required) =
            (words("x y z"), words("1 2 10"), words("so is it said"), words("a e"));
        let members =
            words("b:~{type:~string} c:~{type:~boolean} userId:~{type:~string} UserID:~{type:~integer}")
                .replace('~', " ");
        let choice = words("{required:~[f]} {required:~[g]}").replace('~', " ");
        let properties = shuffled(vec![
            format!("a: {{type: string, enum: [{values}], description: '{prose}'}}"),
            format!("d: {{type: object, properties: {{{members}}}}}"),
            format!("e: {{type: integer, enum: [{numbers}]}}"),
            "f: {type: string}".to_owned(),
            "g: {type: string}".to_owned(),
        ]);
        format!("{properties} | | required: [{required}], oneOf: [{choice}]")
    };
    for _ in 0..20 {
        let found = changes(&spelt(), &spelt());
        assert!(found.findings.is_empty() && found.bump == Bump::None, "{found:?}");
    }
}

#[test]
fn reports_name_the_next_version_and_keep_a_specs_text_as_text() {
    let found = changes("a: {type: string, enum: ['<b>`x', y]}", "a: {type: string, enum: [y]}");
    let version = "1.4.2".parse().unwrap();
    let markdown = found.render(Style::Markdown, &version);
    assert!(
        markdown.starts_with("### Breaking changes\n\n- `shop_store_thing.a`: no longer takes `` <b>`x ``"),
        "{markdown}"
    );
    assert!(markdown.ends_with("a major release: 2.0.0 after 1.4.2.\n"), "{markdown}");
    assert!(found.guide(&version).contains("# Upgrading to 2.0.0"));
    for (bump, old, new) in [
        (Bump::Minor, "1.4.2", "1.5.0"),
        (Bump::Patch, "1.4.2", "1.4.3"),
        (Bump::Major, "0.4.2", "0.5.0"),
        (Bump::Minor, "0.4.2", "0.4.3"),
    ] {
        assert_eq!(bump.after(&old.parse().unwrap()).to_string(), new);
    }
}

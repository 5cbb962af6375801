//! The three resources over the IAM policy of a kind that has resource names.

use provgen_core::{Codec, Collection, Leeway, Limit, Mode, NameForm, Rule, Subject, Syntax, Value};

use super::context::Context;
use super::{IDENTIFIER_RULE, is_identifier};
use crate::definition::GrantKind;
use crate::model::{Attribute, Deletion, IdPart, Item, Manners, OnChange, Placing, Resource, Source};

const MEMBERS: [&str; 2] = ["user:first@example.com", "user:second@example.com"];

impl Context<'_> {
    pub fn policy_resources(&mut self, target: &Resource) -> Vec<Resource> {
        let entry = self.entry;
        let Some(at) = entry.definition.iam.first().map(|kind| entry.file.of(kind)) else {
            return Vec::new();
        };
        let own = |name: &str| self.service.method(name).map(|method| method.full_name());
        let Some((read, write)) = own("GetIamPolicy").zip(own("SetIamPolicy")) else {
            self.problems
                .error(&at, format!("{} has no GetIamPolicy and SetIamPolicy", entry.definition.api.value))
                .help("if the server has them, add its namespace to `protobuf.iam_mixin` in cloud.yaml");
            return Vec::new();
        };
        let (id, placing) = self.target_arguments(target);
        let resource = |kind: GrantKind| {
            let mut attributes =
                vec![output("id", "The object's name, and what else identifies this resource.")];
            attributes.extend(placing.iter().cloned().chain(own_attributes(kind)));
            attributes.push(Attribute { volatile: true, ..output("etag", "The etag of the whole policy.") });
            let is_whole = kind == GrantKind::Policy;
            Resource {
                attributes,
                id: id.clone(),
                pattern: target.pattern.clone(),
                delete: if is_whole { Deletion::Reset } else { Deletion::Hook },
                manners: Manners { is_setting: is_whole, ..Manners::default() },
                ..self.grant_resource(kind, &target.name, (&read, &write), &target.history)
            }
        };
        entry.definition.iam.iter().map(|kind| resource(kind.value)).collect()
    }

    /// The parts of the object's name. Its own takes the whole name too, so none other is required.
    fn target_arguments(&mut self, target: &Resource) -> (Vec<IdPart>, Vec<Attribute>) {
        let declared = self.entry.definition.iam_target.as_ref();
        if let Some(name) = declared.filter(|name| !is_identifier(&name.value)) {
            self.problems.error(&self.entry.file.of(name), format!("the name {IDENTIFIER_RULE}"));
        }
        let mut id = target.id.clone();
        let of_ancestor =
            |part: &IdPart| target.attributes.iter().find(|it| Some(&it.name) == part.argument.as_ref());
        let mut arguments: Vec<Attribute> = (id.iter().rev().skip(1).rev().filter_map(of_ancestor))
            .map(|ancestor| Attribute {
                mode: Mode::Kept,
                fallback: ancestor.fallback.clone(),
                placing: ancestor.placing.clone(),
                samples: Some(Vec::new()),
                ..identifying(&ancestor.name, &ancestor.description)
            })
            .collect();
        let is_free = |name: &String| {
            arguments.iter().all(|it| it.name != *name)
                && !["role", "member", "members", "condition", "provider", "connection"].contains(&&**name)
        };
        let noun = Some(self.entry.noun.clone()).filter(is_free);
        let name = declared.map(|name| name.value.clone()).or(noun).unwrap_or("name".to_owned());
        id.last_mut().into_iter().for_each(|own| own.argument = Some(name.clone()));
        arguments.push(Attribute {
            placing: target
                .pattern
                .clone()
                .map(|pattern| Placing::Name { pattern, sent: NameForm::LastSegment }),
            samples: Some(vec![format!("${{{}}}", target.name).into()]),
            ..identifying(&name, &format!("The id or the whole name of the {}.", self.noun()))
        });
        (id, arguments)
    }
}

fn output(name: &str, description: &str) -> Attribute {
    Attribute {
        read: Source::Code,
        reasons: vec!["every resource of this kind has it".to_owned()],
        ..Attribute::new(name, Mode::Output, Codec::Text, description)
    }
}

fn identifying(name: &str, description: &str) -> Attribute {
    Attribute {
        mode: Mode::Required,
        needed: true,
        on_change: OnChange::Replace,
        ..output(name, description)
    }
}

fn own_attributes(kind: GrantKind) -> Vec<Attribute> {
    let sampled = |texts: &[&str], attribute| Attribute {
        samples: Some(texts.iter().map(|it| (*it).into()).collect()),
        ..attribute
    };
    let edited = |name, description| Attribute {
        needed: false,
        on_change: OnChange::Hook,
        ..identifying(name, description)
    };
    let of_members = |attribute| Attribute {
        rules: vec![Rule::new(Subject::Value, Limit::Matches, "allUsers|allAuthenticatedUsers|[^: ]+:.+")],
        leeway: vec![Leeway::Case],
        ..attribute
    };
    // The two kinds take different roles, as both examples may be applied to one object.
    let (role, members) = match kind {
        GrantKind::Policy => {
            let policies =
                MEMBERS.map(|it| format!(r#"{{"bindings":[{{"members":["{it}"],"role":"roles/viewer"}}]}}"#));
            let data = Attribute {
                item: Item::Scalar(Codec::Json { sparse: true }),
                ..edited("policy_data", "The whole policy.")
            };
            return vec![sampled(&policies.each_ref().map(String::as_str), data)];
        }
        GrantKind::Member => (
            "roles/viewer",
            sampled(&MEMBERS[..1], identifying("member", "Who gets the role, as `type:id`.")),
        ),
        GrantKind::Binding => (
            "roles/editor",
            Attribute {
                collection: Collection::Set,
                samples: Some(MEMBERS.map(|member| Value::from_iter([member])).into()),
                ..edited("members", "All who have the role, each as `type:id`.")
            },
        ),
    };
    let term = |name, description| Attribute { needed: true, ..edited(name, description) };
    let terms = vec![
        sampled(&["example"], term("title", "The condition's name.")),
        sampled(
            &["request.time.getHours() > 8"],
            term("expression", "The condition, in the Common Expression Language."),
        ),
        Attribute { mode: Mode::Owned, needed: false, ..edited("description", "What the condition is for.") },
    ];
    let condition = Attribute {
        mode: Mode::Owned,
        needed: false,
        item: Item::Object(Syntax::Block, terms),
        ..edited(
            "condition",
            "When the grant applies. Grants of one role under different conditions are different grants. A change takes one write, with no gap in access.",
        )
    };
    vec![sampled(&[role], identifying("role", "The role to give.")), of_members(members), condition]
}

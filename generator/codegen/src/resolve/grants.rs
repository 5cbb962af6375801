//! The `_iam_member` and `_iam_binding` resources that a definition asks for.

use provgen_core::{Codec, Collection, Limit, Mode, Rule, Subject, Value};

use super::context::Context;
use crate::definition::GrantKind;
use crate::hooks::has_hook;
use crate::model::{Attribute, Deletion, IdPart, Kind, OnChange, Resource, Source, UpdateStyle};
use crate::model::{History, Manners};

const TIMEOUT_SECONDS: u64 = 5 * 60;

impl Context<'_> {
    pub fn grant_resources(
        &mut self,
        target: &str,
        argument: Option<&str>,
        history: &History,
    ) -> Vec<Resource> {
        let entry = self.entry;
        let Some(at) = entry.definition.iam.first().map(|kind| entry.file.of(kind)) else {
            return Vec::new();
        };
        let has_hooks = ["read_grants", "write_grants"]
            .iter()
            .all(|point| has_hook(self.ground.cloud.hooks.as_ref(), point));
        let Some(grants) = self.ground.conventions.grants.as_ref().filter(|_| has_hooks) else {
            self.problems.error(
                &at,
                "`iam` needs `api.grants` in cloud.yaml, and the `read_grants` and `write_grants` hooks",
            );
            return Vec::new();
        };
        let Some((read, write)) = self.method(&grants.read, &at).zip(self.method(&grants.write, &at)) else {
            return Vec::new();
        };
        let own_id =
            argument.unwrap_or_else(|| self.methods.id_fields.last().map_or("", |field| &field.name));
        let target_argument = entry.definition.id_alias.as_ref().map_or(own_id, |alias| &alias.value);
        let samples =
            self.settings_at(target_argument).own.sample.filter(|_| entry.definition.has_only_grants());
        let samples = samples.map(|samples| samples.into_iter().map(|sample| sample.0).collect::<Vec<_>>());
        if entry.definition.iam.iter().any(|kind| kind.value == GrantKind::Policy) {
            self.problems.error(&at, "`policy` is for a kind that has GetIamPolicy and SetIamPolicy");
        }
        let resource = |kind: GrantKind| Resource {
            attributes: attributes(kind, target_argument, &self.noun(), samples.clone()),
            id: vec![IdPart {
                field: target_argument.to_owned(),
                numeric: false,
                is_key: false,
                in_object: None,
                argument: None,
            }],
            ..self.grant_resource(kind, target, (&read.full_name(), &write.full_name()), history)
        };
        entry.definition.iam.iter().map(|kind| resource(kind.value)).collect()
    }

    /// With no attribute and no id yet.
    pub fn grant_resource(
        &self,
        kind: GrantKind,
        target: &str,
        (read, write): (&str, &str),
        history: &History,
    ) -> Resource {
        let (suffix, description) = match kind {
            GrantKind::Member => {
                ("member", "Gives one member a role on one {}. Its other members are left as they are.")
            }
            GrantKind::Binding => (
                "binding",
                "Sets who has a role on one {}. A member added elsewhere is removed at the next apply.",
            ),
            GrantKind::Policy => {
                ("policy", "Sets the whole IAM policy of one {}. Any other grant on it is removed.")
            }
        };
        Resource {
            name: format!("{target}_iam_{suffix}"),
            product: self.entry.product.clone(),
            origin: self.entry.file.path.clone(),
            lines: 0,
            description: description.replace("{}", &self.noun()),
            kind: Kind::Grants,
            attributes: Vec::new(),
            id: Vec::new(),
            get: read.to_owned(),
            create: write.to_owned(),
            update: Some(write.to_owned()),
            delete: Deletion::Hook,
            denied_means_gone: false,
            short_id: false,
            id_separator: ",".to_owned(),
            pattern: None,
            manners: Manners::default(),
            history: history.with_ending(&format!("_iam_{suffix}")),
            carried: Vec::new(),
            held: Vec::new(),
            read_through: None,
            update_style: UpdateStyle::Whole,
            wait: None,
            constants: Vec::new(),
            timeouts: [TIMEOUT_SECONDS; 4],
            hooks: None,
            data_source: None,
            listing: None,
        }
    }
}

fn attributes(kind: GrantKind, target: &str, noun: &str, targets: Option<Vec<Value>>) -> Vec<Attribute> {
    let read = |name: &str, mode, on_change, description: &str| Attribute {
        read: Source::Code,
        on_change,
        reasons: vec!["every resource of this kind has it".to_owned()],
        ..Attribute::new(name, mode, Codec::Text, description)
    };
    let identifying = |name: &str, description: &str| Attribute {
        needed: true,
        ..read(name, Mode::Required, OnChange::Replace, description)
    };
    let member_form = vec![Rule::new(Subject::Value, Limit::Matches, "[^:]+:.+")];
    // The two kinds take different roles, as both examples may be applied to one object.
    let (role, members) = match kind {
        GrantKind::Member => (
            "viewer",
            Attribute {
                rules: member_form,
                samples: Some(vec!["userAccount:first-user".into()]),
                ..identifying("member", "Who gets the role, as `type:id`.")
            },
        ),
        GrantKind::Binding | GrantKind::Policy => (
            "editor",
            Attribute {
                collection: Collection::Set,
                rules: member_form,
                samples: Some(
                    ["userAccount:first-user", "userAccount:second-user"]
                        .map(|member| [member].into_iter().collect())
                        .into(),
                ),
                ..read("members", Mode::Required, OnChange::Hook, "All who have the role, each as `type:id`.")
            },
        ),
    };
    vec![
        read("id", Mode::Output, OnChange::Record, "The identifying arguments, joined by slashes."),
        Attribute { samples: targets, ..identifying(target, &format!("The id of the {noun}.")) },
        Attribute { samples: Some(vec![role.into()]), ..identifying("role", "The role to give.") },
        members,
        Attribute {
            rules: vec![
                Rule::new(Subject::Value, Limit::AtLeast, "0"),
                Rule::new(Subject::Value, Limit::Below, "300"),
            ],
            samples: Some(vec![Value::Null, 1.into(), 2.into()]),
            ..Attribute::new(
                "sleep_after",
                Mode::Owned,
                Codec::Integer { bits: 32, signed: true },
                "Seconds to wait after a change, for it to spread.",
            )
        },
    ]
}

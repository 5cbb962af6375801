//! The attributes that a cloud's conventions add to every resource: beside its labels, and for its deletion.

use provgen_core::{Codec, Collection, Mode, Variant};
use provgen_model::conventions::LabelMap;

use super::context::Context;
use crate::model::{Attribute, Source};

const POLICIES: [&str; 3] = ["DELETE", "PREVENT", "ABANDON"];

impl Context<'_> {
    pub fn add_label_outputs(&self, attributes: &mut Vec<Attribute>) -> Vec<(String, LabelMap)> {
        let mut found = Vec::new();
        for (name, map) in &self.ground.conventions.label_maps {
            let is_taken = |name: &String| attributes.iter().any(|other| other.name == *name);
            if is_taken(&map.effective) || map.managed.as_ref().is_some_and(is_taken) {
                continue;
            }
            let is_shared = |own: &&mut Attribute| {
                own.name == *name
                    && own.collection == Collection::Map
                    && own.codec() == Some(&Codec::Text)
                    && own.mode.is_settable()
                    && own.on_change.is_in_place()
                    && matches!(own.read, Source::Reply(_))
            };
            let Some(own) = attributes.iter_mut().find(is_shared) else { continue };
            let output = |name: &str, read, description: String| Attribute {
                collection: Collection::Map,
                read,
                reasons: vec!["output: `api.label_maps` in cloud.yaml adds it".to_owned()],
                ..Attribute::new(name, Mode::Output, Codec::Text, description)
            };
            let read = std::mem::replace(&mut own.read, Source::Code);
            (own.mode, own.arrived) = (Mode::Owned, false);
            own.reasons[0] = "owned: it holds only the configuration's own keys".to_owned();
            own.description += &format!(" Keys that others set stay, and show in `{}`.", map.effective);
            attributes.push(output(&map.effective, read, format!("All the `{name}` that the server has.")));
            attributes.extend(map.managed.iter().map(|managed| {
                output(
                    managed,
                    Source::Code,
                    format!("The entries of `{name}`, with those that the provider adds."),
                )
            }));
            found.push((name.clone(), map.clone()));
        }
        found
    }

    pub fn add_deletion_policy(&self, attributes: &mut Vec<Attribute>) -> Option<String> {
        let name = self.ground.conventions.deletion_policy.as_ref()?;
        if attributes.iter().any(|other| other.name == *name) {
            // A definition's own may have more values, which its hook acts on.
            return Some(name.clone());
        }
        let variants = POLICIES.iter().map(|policy| Variant::new(policy, policy)).collect();
        let description = "`PREVENT` refuses to delete it, and with `ABANDON` it only leaves the state. The default is the provider's.";
        attributes.push(Attribute {
            samples: Some(vec![provgen_core::Value::Null, POLICIES[0].into()]),
            reasons: vec!["`api.deletion_policy` in cloud.yaml adds it, and it is never sent".to_owned()],
            ..Attribute::new(
                name,
                Mode::Owned,
                Codec::Enum { variants, numeric: false, open: false },
                description,
            )
        });
        Some(name.clone())
    }
}

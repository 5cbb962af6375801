//! Gives each secret argument a write-only twin, and a version that says when to send it.

use provgen_core::{Codec, Collection, Mode, Primitive, Syntax, WRITE_ONLY, WRITE_ONLY_VERSION};

use super::context::Context;
use super::singular;
use crate::model::{Attribute, Item, OnChange};

impl Context<'_> {
    pub fn add_twins(&self, attributes: &mut Vec<Attribute>) {
        let mut taken: Vec<String> = attributes.iter().map(|attribute| attribute.name.clone()).collect();
        let mut added = Vec::new();
        for attribute in attributes.iter_mut().filter(|attribute| attribute.mode.is_settable()) {
            let stem = if attribute.collection == Collection::One {
                attribute.name.clone()
            } else {
                singular(&attribute.name)
            };
            let names = [WRITE_ONLY, WRITE_ONLY_VERSION].map(|ending| format!("{stem}{ending}"));
            if self.may_have_twin(attribute) && !names.iter().any(|name| taken.contains(name)) {
                taken.extend(names.clone());
                added.extend(twin_and_version(attribute, names));
            }
            // The CLIs allow nothing write-only in a set, and a plain value has no flags on its members.
            let is_open = attribute.collection != Collection::Set && !attribute.in_set;
            match &mut attribute.item {
                Item::Object(syntax, members) if is_open && *syntax != Syntax::Plain => {
                    self.add_twins(members)
                }
                _ => {}
            }
        }
        attributes.extend(added);
    }

    fn may_have_twin(&self, attribute: &Attribute) -> bool {
        attribute.sensitive
            && attribute.collection != Collection::Map
            && attribute.codec().is_some_and(|codec| codec.primitive() == Primitive::Text)
            && attribute.on_change != OnChange::Record
            && attribute.former_names.is_empty()
            && self.settings_at(&attribute.setting).settings.write_only != Some(false)
    }
}

fn twin_and_version(secret: &mut Attribute, [twin, version]: [String; 2]) -> [Attribute; 2] {
    let name = secret.name.clone();
    if secret.mode == Mode::Required {
        secret.mode = Mode::Owned;
        secret.one_required = vec![name.clone(), twin.clone()];
    }
    secret.excludes.push(twin.clone());
    let unsampled = |name: &str, codec, description| Attribute {
        samples: Some(Vec::new()),
        arrived: secret.arrived,
        deprecated: secret.deprecated.clone(),
        reasons: vec![format!("`{}` is a secret, so it has a write-only twin", secret.name)],
        ..Attribute::new(name, Mode::Owned, codec, description)
    };
    let one = if secret.collection == Collection::One { "" } else { " with one item" };
    let effect = match secret.on_change {
        OnChange::Replace => "replaces the resource",
        OnChange::Refuse(_) => "is refused",
        _ => "sends it again",
    };
    [
        Attribute {
            sensitive: true,
            write_only: true,
            excludes: vec![name.clone()],
            ..unsampled(
                &twin,
                Codec::Text,
                format!("Like `{name}`{one}, but in no plan and no state. It needs `{version}`."),
            )
        },
        unsampled(
            &version,
            Codec::Integer { bits: 64, signed: true },
            format!("The version of `{twin}`, whose own changes go unseen. A change here {effect}."),
        ),
    ]
}

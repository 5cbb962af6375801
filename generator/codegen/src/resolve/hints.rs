//! Declarations and hooks that the spec may have made needless.

use provgen_core::Mode;
use provgen_model::Role;

use super::context::Context;
use super::nodes::{Node, Slot};
use crate::definition::{Deprecation, Replace};
use crate::model::{Attribute, OnChange, walk};

impl Context<'_> {
    pub fn hint_at_settings(&mut self, node: &Node, attribute: &Attribute, reply: &[Slot]) {
        let (own, field) = (&node.declared.own, node.field());
        let (is_updated, is_returned) = (
            attribute.update.is_some(),
            reply.iter().any(|slot| slot.field.name == node.name && slot.field.is_alike(field)),
        );
        for (key, is_needless, fact) in [
            ("update", own.update.is_some() && is_updated, "the update request has"),
            ("replace", own.replace == Some(Replace::Always) && is_updated, "the update request has"),
            ("read", own.read.is_some() && is_returned, "the reply has"),
            ("read_with", own.read_with.is_some() && is_returned, "the reply has"),
            ("mode", own.mode == Some(Mode::Required) && attribute.needed, "the spec requires"),
            ("mode", own.mode == Some(Mode::Output) && field.output_only, "the spec makes an output of"),
            ("sensitive", own.sensitive == Some(true) && field.is_secret(), "the spec makes a secret of"),
            (
                "deprecated",
                matches!(own.deprecated, Some(Deprecation::Flag(true))) && field.deprecated,
                "the spec deprecates",
            ),
        ] {
            if is_needless {
                self.problems.hint(
                    &node.declared.at,
                    format!("{fact} `{}`, so `{key}` may be needless", node.declared.path),
                );
            }
        }
    }

    pub fn hint_at_hooks(&mut self, attributes: &[Attribute]) {
        let (Some(hooks), definition) = (&self.entry.hooks, &self.entry.definition) else { return };
        let all = walk(attributes);
        let sent_by_hook: Vec<_> =
            all.iter().filter(|(_, attribute)| attribute.on_change == OnChange::Hook).collect();
        if let Some(at) = hooks
            .place_of("update")
            .filter(|_| !sent_by_hook.is_empty() && sent_by_hook.iter().all(|(_, it)| it.update.is_some()))
        {
            self.problems.hint(at, "the update request has all that this hook sends, so it may be needless");
        }
        for (point, role, is_by_hook) in [
            ("create", Role::Create, definition.creates_by_hook()),
            ("update", Role::Update, definition.updates_by_hook()),
            ("delete", Role::Delete, definition.deletes_by_hook()),
        ] {
            let method = self.service.methods.iter().find(|method| method.role == Some(role) && is_by_hook);
            if let Some((at, method)) = hooks.place_of(point).zip(method) {
                self.problems.hint(at, format!("the API has {}, so this hook may be needless", method.name));
            }
        }
    }
}

//! The text that says which field of a one-of is there.

use provgen_core::{CHOICE, Codec, Mode, Variant};

use super::context::Context;
use super::nodes::Node;
use crate::model::{Attribute, Item, Source};

impl Context<'_> {
    pub fn add_variant(&mut self, holder: &mut Attribute, node: &Node) {
        let Some(settings) = &node.declared.settings.variant else { return };
        let api = self.ground.api;
        for message in node.slots().filter_map(|slot| api.message_of(slot.field)) {
            let messages = || {
                message.fields.iter().filter(|field| field.message_name().is_some()).map(|field| &field.name)
            };
            for name in settings.of.keys().filter(|name| messages().all(|known| known != *name)) {
                let problem = format!("`{}` holds no message `{name}`", node.declared.path);
                self.problems.error(&node.declared.at, problem).suggest(name, messages());
            }
        }
        let variants = settings
            .of
            .iter()
            .map(|(api, shown)| Variant { api: api.clone().into(), shown: shown.clone().into() });
        let codec = Codec::Enum { variants: variants.collect(), numeric: false, open: false };
        let default = settings.default.as_ref().filter(|_| node.input().is_some());
        if let Some(text) = default.filter(|text| settings.of.values().all(|known| known != *text)) {
            self.problems
                .error(&node.declared.at, format!("the default `{text}` is not under `of`"))
                .suggest(text, settings.of.values());
        }
        let mode = match (node.input(), default) {
            (None, _) => Mode::Output,
            (_, None) => Mode::Required,
            _ => Mode::Kept,
        };
        let choice = Attribute {
            create: node.create.as_ref().map(|_| CHOICE.to_owned()),
            update: node.update.as_ref().map(|_| CHOICE.to_owned()),
            read: if holder.read == Source::Nowhere {
                Source::Nowhere
            } else {
                Source::Reply(CHOICE.to_owned())
            },
            on_change: holder.on_change.clone(),
            default: default.map(|text| text.as_str().into()),
            setting: node.declared.path.clone(),
            reasons: vec![format!("variant: {} declares it", node.declared.at)],
            ..Attribute::new(&settings.name, mode, codec, "Which kind it is.")
        };
        holder.whole = true;
        let Item::Object(_, members) = &mut holder.item else { return };
        let is_in_alternative = |member: &Attribute| {
            let read = if let Source::Reply(path) = &member.read { Some(path) } else { None };
            let path = member.create.as_ref().or(member.update.as_ref()).or(read);
            path.and_then(|path| path.split('.').next()).is_some_and(|field| settings.of.contains_key(field))
        };
        let is_bare = |member: &mut Attribute| {
            is_in_alternative(member) && member.syntax().is_some() && member.members().is_empty()
        };
        let dropped: Vec<String> = members.extract_if(.., is_bare).map(|member| member.name).collect();
        for member in members.iter_mut().filter(|member| is_in_alternative(member)) {
            member.excludes.retain(|rival| !dropped.contains(rival));
            member.one_required.clear();
            if member.mode.is_computed() && member.default.is_none() && member.syntax().is_none() {
                member.follows.push(choice.name.clone());
            }
        }
        if members.iter().any(|member| member.name == choice.name) {
            self.problems.error(&node.declared.at, format!("two attributes are named `{}`", choice.name));
        }
        members.insert(0, choice);
    }
}

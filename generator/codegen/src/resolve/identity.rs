//! What identifies a resource's objects, and where a create learns it.

use provgen_core::{Codec, Mode};
use provgen_model::{Method, Type};

use super::context::Context;
use super::is_identifier;
use crate::hooks::has_hook;
use crate::model::{Attribute, IdPart, Source};

impl Context<'_> {
    pub fn id_attributes(&mut self, id: &[IdPart], others: &mut [Attribute]) -> Vec<Attribute> {
        let own_id = id.last().and_then(|part| part.in_object.clone()).map(Source::Reply);
        for output in others.iter_mut().filter(|it| it.mode == Mode::Output && !self.is_transcoded()) {
            output.repeats_id |= own_id.as_ref() == Some(&output.read)
                || id.last().is_some_and(|part| part.field == output.name);
        }
        let others = &*others;
        let alias = self.entry.definition.id_alias.as_ref();
        let output = |name: &str, description: String, read: Source| Attribute {
            read,
            reasons: vec!["output: every resource has its id".to_owned()],
            ..Attribute::new(name, Mode::Output, Codec::Text, description)
        };
        let mut made = vec![output("id", format!("The id of the {}.", self.noun()), Source::Code)];
        let renames =
            |name: &&String| others.iter().any(|other| other.name == **name && other.on_change.is_in_place());
        made[0].follows =
            id.iter().filter_map(|part| part.argument.as_ref()).filter(renames).cloned().collect();
        let entry = self.entry;
        made[0].follows.extend(
            entry
                .definition
                .id_follows
                .iter()
                .map(|name| self.named(name, others, |it| it.mode.is_settable())),
        );
        if let Some(alias) = alias {
            let in_object =
                self.methods.id_fields.last().and_then(|id| self.methods.id_in_object(self.ground.api, id));
            match in_object.filter(|_| {
                is_identifier(&alias.value)
                    && made.iter().chain(others).all(|other| other.name != alias.value)
            }) {
                Some(field) => made.push(Attribute {
                    repeats_id: true,
                    ..output(&alias.value, "The same as `id`.".to_owned(), Source::Reply(field.name.clone()))
                }),
                None => drop(self.problems.error(
                    &self.entry.file.of(alias),
                    "`id_alias` needs a new attribute name, and a reply with an id",
                )),
            }
        }
        made
    }

    pub fn id_separator(&mut self) -> String {
        let declared = self.entry.definition.id_separator.as_ref();
        if let Some(name) = declared.filter(|name| !["/", ":", ","].contains(&name.value.as_str())) {
            self.problems
                .error(&self.entry.file.of(name), "`id_separator` must be a slash, a colon or a comma");
        }
        declared.map_or(self.methods.id_separator(), |name| &name.value).to_owned()
    }

    pub fn id_parts(&mut self, create: &Method, attributes: &mut [Attribute]) -> Vec<IdPart> {
        let entry = self.entry;
        if let Some(names) = entry.definition.id.as_ref().filter(|_| entry.definition.is_hand_written()) {
            let part = |name| {
                let argument =
                    self.named(name, attributes, |it| it.mode == Mode::Required && it.read == Source::Code);
                IdPart {
                    field: argument.clone(),
                    numeric: false,
                    is_key: false,
                    in_object: None,
                    argument: Some(argument),
                }
            };
            return names.iter().map(part).collect();
        }
        let api = self.ground.api;
        let metadata = api.message(
            create.operation.as_ref().and_then(|operation| operation.metadata.as_deref()).unwrap_or_default(),
        );
        let mut parts = Vec::new();
        for field in self.methods.id_fields.clone() {
            let in_object = self.methods.id_in_object(api, field).map(|field| field.name.clone());
            let is_in_path = self.is_in_create_path(&field.name);
            let sets_it = |attribute: &&mut Attribute| {
                let reads_it = in_object.clone().map(Source::Reply).as_ref() == Some(&attribute.read);
                // A namesake alone proves nothing: creating an image takes the `image_id` of another.
                let is_namesake = attribute.create.as_ref() == Some(&field.name)
                    && (is_in_path || in_object.is_none() || entry.definition.deletes_by_reset());
                is_namesake || (reads_it && !is_in_path && attribute.create.is_some())
            };
            let argument = attributes.iter_mut().find(sets_it).map(|attribute| {
                // An object that was found at a path has that path's names, however its reply spells them.
                if attribute.read == Source::Nowhere || is_in_path || self.is_transcoded() {
                    attribute.read = Source::Code;
                    attribute.reasons.retain(|reason| !reason.starts_with("input only"));
                }
                attribute.name.clone()
            });
            let is_own_name = self.pattern().is_some() && self.methods.id_fields.last() == Some(&field);
            let in_object = in_object.or(is_own_name.then(|| "name".to_owned()));
            let is_located = create.http.as_ref().is_some_and(|http| http.has_location && http.status != 202)
                && self.methods.id_fields.last() == Some(&field);
            let is_in_result = is_located
                || has_hook(self.entry.hooks.as_ref(), "create")
                || in_object.as_ref().is_some_and(|holder| {
                    api.field_at(api.message(create.result().unwrap_or_default()), holder).is_some()
                });
            if metadata.field(&field.name).is_none() && argument.is_none() && !is_in_result {
                self.problems.error(
                    &self.at(),
                    format!("nothing that Create takes or gives holds `{}`, which Get needs", field.name),
                );
            }
            if self.has_short_id() && argument.is_none() && self.methods.id_fields.last() != Some(&field) {
                self.problems.error(
                    &self.at(),
                    format!("with a short id, an argument must hold the parent `{}`", field.name),
                );
            }
            parts.push(IdPart {
                field: field.name.clone(),
                is_key: self.entry.definition.item_of.is_some()
                    && api.message(&self.methods.get.request).field(&field.name).is_none(),
                numeric: matches!(field.ty, Type::Integer { .. }),
                in_object,
                argument,
            });
        }
        parts
    }
}

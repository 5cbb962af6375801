//! The top-level fields of a resource's requests and reply, without ids, options and envelopes.

use provgen_core::{Collection, Value};
use provgen_model::{Field, Message, Method, Pages, Type};

use super::context::Context;
use super::nodes::{Sides, Slot};
use crate::model::{MethodName, UpdateStyle};

impl<'a> Context<'a> {
    pub fn top_level(&self, create: &'a Method, object: &'a Message) -> Sides<'a> {
        let api = self.ground.api;
        let is_id = |slot: &Slot| self.methods.id_fields.iter().any(|id| id.name == slot.path);
        let (definition, pages) =
            (&self.entry.definition, Pages::of(api, self.ground.conventions, self.methods.get));
        let mut read = self.opened(object).unwrap_or_else(|| Slot::all_of(object));
        read.retain(|slot| self.methods.read_through().is_some() || !pages.uses(&slot.path));
        // A hook that writes is given the object itself.
        let for_hook = || read.iter().filter(|slot| slot.path != "id" && !is_id(slot)).cloned();
        let mut update = self
            .methods
            .update
            .map(|update| self.unwrapped(api.message(&update.request), object))
            .unwrap_or_default();
        update.extend(for_hook().filter(|_| definition.updates_by_hook()));
        // A query says how to make a call, and is no part of the object.
        let is_option = |method: Option<&Method>, slot: &Slot| {
            !slot.field.required
                && method
                    .and_then(|method| method.http.as_ref())
                    .is_some_and(|http| http.query.contains(&slot.path))
        };
        update.retain(|slot| {
            !is_id(slot) && slot.field.ty != Type::Paths && !is_option(self.methods.update, slot)
        });
        let mut create = self.unwrapped(api.message(&create.request), object);
        if definition.creates_by_hook() {
            let chosen = self.methods.id_fields.iter().filter(|id| id.name != "id");
            create = chosen.map(|id| Slot::of(&id.name, id)).chain(for_hook()).collect();
        }
        // A body member that repeats a path parameter gets that one's value, unless an update renames.
        let repeats_id = |slot: &Slot| {
            self.methods.get.http.is_some()
                && self.methods.id_fields.iter().any(|id| slot.path.strip_prefix("new_") == Some(&id.name))
        };
        create.retain(|slot| {
            !repeats_id(slot)
                && (is_id(slot)
                    || definition.creates_by_hook()
                    || !is_option(Some(self.methods.get), slot)
                    || !is_option(self.methods.create, slot))
        });
        let is_created_by_id =
            self.methods.id_fields.last().is_some_and(|own| self.is_in_create_path(&own.name));
        update.retain(|slot| {
            !repeats_id(slot)
                || (!is_created_by_id
                    && create.iter().any(|other| slot.path.strip_prefix("new_") == Some(&other.path)))
        });
        // An id that creation does not choose is not for an update to choose either.
        let own_holder = self.methods.id_fields.last().and_then(|own| self.methods.id_in_object(api, own));
        let holds_own_id = |slot: &Slot| own_holder.as_ref().is_some_and(|holder| holder.name == slot.path);
        create.retain(|slot| !holds_own_id(slot) || !is_created_by_id || slot.field.required);
        update.retain(|slot| !holds_own_id(slot) || create.iter().any(holds_own_id));
        // A whole object has in its envelope what the path says too.
        if self.update_style() == UpdateStyle::Whole {
            let of_update = self.methods.update.map(|update| api.message(&update.request));
            let is_lacking =
                |slot: &&Slot| self.repeats_path(slot) && update.iter().all(|other| other.path != slot.path);
            let lacking = create
                .iter()
                .filter(is_lacking)
                .filter_map(|slot| Some(Slot::of(&slot.path, api.field_at(of_update?, &slot.path)?)));
            update.extend(lacking.collect::<Vec<_>>());
        }
        let conventions = self.ground.conventions;
        let named = self.methods.id_fields.iter().filter(|id| !conventions.localities.contains(&id.name));
        let is_shown_as_id = self.has_short_id() || named.count() == 1;
        read.retain(|slot| slot.path != "id" || !(is_shown_as_id && holds_own_id(slot)));
        if self.is_transcoded() {
            [&mut create, &mut update]
                .into_iter()
                .for_each(|side| side.retain(|slot| !is_version_mark(&slot.path)));
        }
        Sides { create, update, read }
    }

    /// Whether it is a member of an envelope, named as a part of the id is.
    pub fn repeats_path(&self, slot: &Slot) -> bool {
        self.ground
            .conventions
            .envelope
            .as_ref()
            .is_some_and(|envelope| slot.path == format!("{envelope}.{}", slot.field.name))
            && self.methods.id_fields.iter().any(|id| id.name == slot.field.name)
    }

    pub fn is_in_create_path(&self, field: &str) -> bool {
        self.methods
            .create
            .and_then(|create| create.http.as_ref())
            .is_some_and(|http| http.path_fields().any(|name| name == field))
    }

    /// A message's fields with those of the cloud's envelope in its place, if it has one.
    pub fn opened(&self, message: &'a Message) -> Option<Vec<Slot<'a>>> {
        let (envelope, contents) = self.ground.api.envelope_in(message, self.ground.conventions)?;
        let (outer, mut slots): (Vec<_>, Vec<_>) =
            Slot::all_of(message).into_iter().partition(|slot| slot.path == envelope.name);
        let is_id = |name: &str| self.methods.id_fields.iter().any(|id| id.name == name);
        slots.retain(|slot| is_id(&slot.path) || contents.field(&slot.path).is_none());
        let inner = Slot::within(contents, outer.first())
            .into_iter()
            .filter(|slot| !is_id(&slot.field.name) || message.field(&slot.field.name).is_none());
        slots.extend(inner.map(|slot| Slot { is_certain: true, ..slot }));
        Some(slots)
    }

    /// A request's fields, with a message that only wraps the object's own fields opened out.
    fn unwrapped(&self, request: &'a Message, object: &Message) -> Vec<Slot<'a>> {
        if let Some(slots) = self.opened(request) {
            return slots;
        }
        if self.is_transcoded() {
            return Slot::all_of(request);
        }
        let is_in_object = |name: &str| {
            object.field(&self.ground.conventions.plain_name(name)).or(object.field(name)).is_some()
        };
        let wrapped_by = |slot: &Slot<'a>| {
            let is_single = slot.field.collection == Collection::One && slot.choices.is_empty();
            let wrapper =
                self.ground.api.message_of(slot.field).filter(|_| is_single && !is_in_object(&slot.path))?;
            let known = wrapper.fields.iter().filter(|field| is_in_object(&field.name)).count();
            let is_id = |name: &str| self.methods.id_fields.iter().any(|id| id.name == name);
            let clashes = wrapper
                .fields
                .iter()
                .any(|field| request.field(&field.name).is_some() && !is_id(&field.name));
            (known > 0 && known * 2 >= wrapper.fields.len() && !clashes).then_some(wrapper)
        };
        let mut slots = Slot::all_of(request);
        let wrappers: Vec<_> = slots
            .iter()
            .enumerate()
            .filter_map(|(position, slot)| Some((position, wrapped_by(slot)?)))
            .collect();
        if let [(position, wrapper)] = wrappers[..] {
            let inner = Slot::within(wrapper, Some(&slots[position]))
                .into_iter()
                .filter(|inner| request.field(&inner.field.name).is_none());
            slots.splice(position..=position, inner.map(|inner| Slot { is_certain: true, ..inner }));
        }
        slots
    }

    /// A request with nothing to put in a wrapper, or in a flattened message, still has to carry one that it requires.
    pub fn required_wrappers(&self, method: &Method, object: &Message) -> Option<(MethodName, Value)> {
        let request = self.ground.api.message(&method.request);
        let slots = self.unwrapped(request, object);
        let is_flattened = |field: &&Field| {
            let is_single = field.collection == Collection::One && field.message_name().is_some();
            is_single && self.settings_at(&field.name).settings.flatten == Some(true)
        };
        let opened = slots.iter().filter_map(|slot| request.field(slot.path.split_once('.')?.0));
        let wrappers =
            opened.chain(request.fields.iter().filter(is_flattened)).filter(|wrapper| wrapper.required);
        let empty = Value::object(wrappers.map(|wrapper| (wrapper.name.as_str(), Value::empty_object())));
        (!empty.is_empty()).then(|| (method.full_name(), empty))
    }
}

/// Whether a field only tells one version of an object from the next.
pub(super) fn is_version_mark(name: &str) -> bool {
    name == "etag" || is_fingerprint(name)
}

/// A mark that an update has to send back.
pub(super) fn is_fingerprint(name: &str) -> bool {
    matches!(name, "fingerprint" | "labelFingerprint")
}

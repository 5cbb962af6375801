//! Fields that another call reads or writes: `read_with`, and `update` with a method.

use provgen_core::Collection;
use provgen_model::{Field, Message, Method, snake_case};

use super::context::{Context, Declared};
use super::nodes::{Node, Slot};
use crate::model::{Attribute, Source};

impl<'a> Context<'a> {
    /// The field of the other call's reply: at the `read` path, or of this name, or else its items.
    pub fn joined_slot(&mut self, declared: &Declared, name: &str) -> Option<Slot<'a>> {
        let (api, method) =
            (self.ground.api, self.method(declared.settings.read_with.as_ref()?, &declared.at)?);
        let reply = Slot::all_of(api.message(&method.reply));
        let named = |name: &str| reply.iter().find(|slot| slot.path == name).cloned();
        let slot = match declared.settings.read {
            Some(_) => self.slot_at(declared, &reply),
            None => named(name).or_else(|| named(&api.items_of(method, self.ground.conventions)?.name)),
        }?;
        Some(Slot { path: format!("{}.{}", place_of(method), slot.path), ..slot })
    }

    /// Says how the other call is made. Where its whole reply is the attribute, gives that message.
    pub fn join(
        &mut self,
        attribute: &mut Attribute,
        declared: &Declared,
        takes_whole: bool,
        neighbours: &[Slot<'a>],
    ) -> Option<&'a Message> {
        let (api, method) =
            (self.ground.api, self.method(declared.settings.read_with.as_ref()?, &declared.at)?);
        let request = api.message(&method.request);
        let is_id = |field: &Field| self.methods.id_fields.iter().any(|id| id.name == field.name);
        let is_picked_by_id =
            self.methods.id_fields.last().is_some_and(|own| request.field(&own.name).is_some())
                && request.fields.iter().all(|field| !field.required || is_id(field));
        let link = request.fields.iter().find(|field| {
            !is_picked_by_id && !is_id(field) && neighbours.iter().any(|slot| slot.path == field.name)
        });
        let is_read = matches!(&attribute.read, Source::Reply(path) if path.starts_with(&place_of(method)));
        if method.mutating || !(is_picked_by_id || link.is_some()) || !(is_read || takes_whole) {
            self.misplaced(
                declared,
                "read_with",
                "a method that takes the id, or a neighbour in the reply, and gives this field",
            );
            return None;
        }
        attribute.join = Some((method.full_name(), link.map(|link| link.name.clone())));
        (!is_read).then(|| {
            attribute.read = Source::Reply(place_of(method));
            api.message(&method.reply)
        })
    }

    /// The field of a method's request that takes a top-level argument.
    pub fn taker(&self, method: &Method, declared: &Declared, name: &str) -> Option<Slot<'a>> {
        let (api, conventions) = (self.ground.api, self.ground.conventions);
        let request = api.message(&method.request);
        if let Some(path) = &declared.settings.update_field {
            return api.field_at(request, path).map(|field| Slot::of(path, field));
        }
        let mut slots = self.opened(request).unwrap_or_else(|| Slot::all_of(request));
        slots.retain(|slot| self.methods.id_fields.iter().all(|id| id.name != slot.path));
        let ends_in_name = |slot: &Slot| {
            let own = conventions.plain_name(&slot.field.name);
            format!("_{}", snake_case(&own)).ends_with(&format!("_{}", snake_case(name)))
        };
        slots.into_iter().filter(ends_in_name).min_by_key(|slot| slot.field.name.len())
    }

    /// Fields that the definition brings in from other calls, though Create, Update and Get lack them.
    pub fn companions(&mut self, holder: &str, known: &[Node<'a>]) -> Vec<Node<'a>> {
        let mut nodes = Vec::new();
        for path in self.entry.definition.fields.keys().map(|key| &key.value) {
            let (parent, name) = path.rsplit_once('.').unwrap_or(("", path));
            if parent != holder || known.iter().any(|node| node.name == name) {
                continue;
            }
            let declared = self.settings_at(path);
            let (update, read) = (
                self.own_method_slot(&declared, name).filter(|_| holder.is_empty()),
                self.joined_slot(&declared, name),
            );
            if update.is_some() || read.is_some() {
                nodes.push(Node { update, read, ..Node::new(name, self.declared(path)) });
            }
        }
        nodes
    }

    pub fn own_method_slot(&mut self, declared: &Declared, name: &str) -> Option<Slot<'a>> {
        let method =
            self.method(declared.settings.update.as_ref().filter(|method| *method != "hook")?, &declared.at)?;
        self.taker(method, declared, name).map(|slot| Slot { is_apart: true, ..slot })
    }
}

impl Node<'_> {
    pub fn is_single_message(&self) -> bool {
        self.field().collection == Collection::One && self.field().message_name().is_some()
    }
}

/// The member under which the engine puts the other call's reply. No API has a field of such a name.
fn place_of(method: &Method) -> String {
    format!("${}", method.full_name().replace('.', "/"))
}

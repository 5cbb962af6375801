//! Lines up the fields of the create request, the update request and the read reply.

use provgen_core::Collection;
use provgen_model::{Field, Message};

use super::context::{Context, Declared};

/// A field in one of the three messages.
#[derive(Clone)]
pub(super) struct Slot<'a> {
    /// From the message of the attribute that will hold it.
    pub path: String,
    pub field: &'a Field,
    /// The choices that lead here, outermost first.
    pub choices: Vec<Choice>,
    /// Whether the message that has this field must itself be sent.
    pub is_certain: bool,
    /// Whether its path passes through a list, and so gives a value for each item.
    pub is_gathered: bool,
    /// Whether it is in the request of a method of its own, not in that of Update.
    pub is_apart: bool,
}

/// One alternative of a one-of.
#[derive(Clone, PartialEq)]
pub(super) struct Choice {
    pub group: String,
    pub alternative: String,
    pub required: bool,
    /// How many alternatives the one-of has.
    pub size: usize,
}

#[derive(Default)]
pub(super) struct Sides<'a> {
    pub create: Vec<Slot<'a>>,
    pub update: Vec<Slot<'a>>,
    pub read: Vec<Slot<'a>>,
}

/// What becomes one attribute.
#[derive(Clone)]
pub(super) struct Node<'a> {
    pub name: String,
    pub declared: Declared,
    pub create: Option<Slot<'a>>,
    pub update: Option<Slot<'a>>,
    pub read: Option<Slot<'a>>,
    pub is_presence: bool,
    /// What is declared of the flattened messages that it came out of, innermost first.
    pub lifted_from: Vec<Declared>,
}

impl<'a> Node<'a> {
    pub fn new(name: &str, declared: Declared) -> Self {
        Self {
            name: name.to_owned(),
            declared,
            create: None,
            update: None,
            read: None,
            is_presence: false,
            lifted_from: Vec::new(),
        }
    }
    /// The slot that the user's value goes into, if any.
    pub fn input(&self) -> Option<&Slot<'a>> {
        self.create.as_ref().or(self.update.as_ref())
    }

    pub fn slots(&self) -> impl Iterator<Item = &Slot<'a>> {
        [&self.create, &self.read, &self.update].into_iter().flatten()
    }

    pub fn is_demanded(&self) -> bool {
        self.create.as_ref().is_some_and(Slot::is_demanded)
    }

    pub fn field(&self) -> &'a Field {
        self.input().or(self.read.as_ref()).expect("a node has at least one slot").field
    }
}

impl<'a> Slot<'a> {
    pub fn of(path: &str, field: &'a Field) -> Self {
        Self {
            path: path.to_owned(),
            field,
            choices: Vec::new(),
            is_certain: true,
            is_gathered: false,
            is_apart: false,
        }
    }

    /// Whether no request can go without it.
    pub fn is_demanded(&self) -> bool {
        self.field.required && self.is_certain
    }

    pub fn collection(&self) -> Collection {
        if self.is_gathered { Collection::List } else { self.field.collection }
    }
    pub fn all_of(message: &'a Message) -> Vec<Self> {
        Self::within(message, None)
    }

    /// The fields of a message, as seen from the message that has it in `outer`.
    pub fn within(message: &'a Message, outer: Option<&Slot>) -> Vec<Self> {
        let is_certain = outer.is_none_or(|outer| outer.is_certain && outer.field.required);
        let slot = |field: &'a Field| {
            let path = outer.map_or(field.name.clone(), |outer| format!("{}.{}", outer.path, field.name));
            let choice = message.one_of(&field.name).map(|one_of| Choice {
                group: format!("{}/{}", outer.map_or("", |outer| &outer.path), one_of.fields.join(",")),
                alternative: field.name.clone(),
                required: one_of.required && is_certain,
                size: one_of.fields.len(),
            });
            let choices = outer.iter().flat_map(|outer| outer.choices.clone()).chain(choice).collect();
            Self { choices, is_certain, ..Self::of(&path, field) }
        };
        message.fields.iter().map(slot).collect()
    }
}

impl<'a> Context<'a> {
    /// `holder` is the settings path of the attribute whose members these are.
    pub fn nodes(&mut self, sides: Sides<'a>, holder: &str) -> Vec<Node<'a>> {
        let mut nodes = Vec::new();
        for node in self.line_up(sides, holder) {
            let settings = &node.declared.settings;
            let is_message = node.is_single_message();
            if (node.declared.own.flatten.is_some() || node.declared.own.presence.is_some()) && !is_message {
                self.misplaced(&node.declared, "flatten` or `presence", "a single message");
            }
            let presence = settings.presence.clone().filter(|_| is_message);
            let is_flattened = is_message && settings.flatten == Some(true);
            if settings.omit != Some(true) && (is_flattened || presence.is_some()) {
                nodes.extend(presence.map(|name| Node { name, is_presence: true, ..node.clone() }));
                if is_flattened {
                    nodes.extend(self.lift(&node));
                }
            } else {
                nodes.push(node);
            }
        }
        nodes
    }

    fn lift(&mut self, node: &Node<'a>) -> Vec<Node<'a>> {
        let api = self.ground.api;
        let inside = |slot: &Option<Slot<'a>>| {
            let message = slot.as_ref().and_then(|slot| api.message_of(slot.field));
            message.map(|message| Slot::within(message, slot.as_ref())).unwrap_or_default()
        };
        let sides =
            Sides { create: inside(&node.create), update: inside(&node.update), read: inside(&node.read) };
        let mut lifted = self.nodes(sides, &node.declared.path);
        lifted.iter_mut().for_each(|inner| inner.lifted_from.push(node.declared.clone()));
        lifted
    }

    fn line_up(&mut self, Sides { create, mut update, read }: Sides<'a>, holder: &str) -> Vec<Node<'a>> {
        let conventions = self.ground.conventions;
        let plain = |slot: &Slot| conventions.plain_name(&slot.field.name);
        let given: Vec<&str> = create.iter().map(|slot| slot.field.name.as_str()).collect();
        let path_of =
            |name: &str| if holder.is_empty() { name.to_owned() } else { format!("{holder}.{name}") };
        let mut inputs = Vec::new();
        // A mask may name a whole message, which would lose what is fixed in it unless that is sent along.
        let keeps_fixed = !holder.is_empty() && self.methods.get.transcoding().is_some();
        update.retain(|slot| !slot.field.output_only && (keeps_fixed || !slot.field.immutable));
        for slot in create.into_iter().filter(|slot| !slot.field.output_only) {
            // A request may have both `config` and `config_spec`.
            let name = Some(plain(&slot))
                .filter(|name| !given.contains(&name.as_str()))
                .unwrap_or(slot.field.name.clone());
            let is_renaming = |other: &Slot| {
                self.methods.get.http.is_some() && other.path.strip_prefix("new_") == Some(&slot.path)
            };
            let declared = self.settings_at(&path_of(&name)).settings;
            let in_update = declared
                .update_field
                .filter(|_| declared.update.is_none())
                .unwrap_or(slot.field.name.clone());
            let namesake =
                update.iter().position(|other| other.field.name == in_update || is_renaming(other));
            let twin = namesake.or_else(|| {
                update
                    .iter()
                    .position(|other| plain(other) == name && !given.contains(&other.field.name.as_str()))
            });
            let twin =
                twin.map(|position| update.remove(position)).filter(|twin| twin.field.is_alike(slot.field));
            inputs.push((name, Some(slot), twin));
        }
        inputs.extend(update.into_iter().map(|slot| (plain(&slot), None, Some(slot))));

        let mut nodes = Vec::new();
        // A method of its own can make an argument of what only the reply has.
        for slot in read.iter().filter(|_| holder.is_empty()) {
            let name = &slot.field.name;
            if inputs.iter().all(|(known, ..)| known != name)
                && let Some(update) = self.own_method_slot(&self.settings_at(name), name)
            {
                inputs.push((name.clone(), None, Some(update)));
            }
        }
        for (name, create, update) in inputs {
            let mut node = Node { create, update, ..Node::new(&name, self.declared(&path_of(&name))) };
            let settings = &node.declared.settings;
            if let Some(field) =
                settings.update_field.as_ref().filter(|_| settings.update.is_none() && node.update.is_none())
            {
                self.problems.error(
                    &node.declared.at,
                    format!("the update request has no field `{field}` of this type"),
                );
            }
            node.read = self.read_slot(&node, &read);
            nodes.push(node);
        }

        let is_claimed = |slot: &Slot| {
            let mut claimed = nodes.iter().filter_map(|node| node.read.as_ref());
            claimed.any(|read| read.path == slot.path || read.path.starts_with(&format!("{}.", slot.path)))
                && self.entry.definition.fields.keys().all(|key| {
                    nodes.iter().any(|node| node.name == slot.field.name)
                        || key.value != path_of(&slot.field.name)
                })
        };
        let outputs: Vec<Slot> =
            read.iter().filter(|slot| !slot.field.input_only && !is_claimed(slot)).cloned().collect();
        for slot in outputs {
            // It has the name of an input, but is of another type.
            let is_namesake = nodes.iter().any(|node| node.name == slot.field.name);
            let name =
                if is_namesake { format!("observed_{}", slot.field.name) } else { slot.field.name.clone() };
            let declared = self.declared(&path_of(&name));
            let read = match declared.settings.read.as_deref() {
                _ if declared.settings.read_with.is_some() => self.joined_slot(&declared, &name),
                None | Some("hook") => None,
                Some(_) => self.slot_at(&declared, &read),
            };
            nodes.push(Node { read: read.or(Some(slot)), ..Node::new(&name, declared) });
        }
        nodes.extend(self.companions(holder, &nodes).into_iter().map(|node| {
            match node.declared.settings.read_with {
                None => Node { read: self.read_slot(&node, &read), ..node },
                Some(_) => node,
            }
        }));
        nodes
    }

    fn read_slot(&mut self, node: &Node<'a>, read: &[Slot<'a>]) -> Option<Slot<'a>> {
        let input = node.field();
        match node.declared.settings.read.as_deref() {
            Some("hook" | "never") => None,
            _ if node.declared.settings.read_with.is_some() => self.joined_slot(&node.declared, &node.name),
            Some(path) => {
                let found = self.slot_at(&node.declared, read)?;
                if !(Field { collection: found.collection(), ..found.field.clone() }).is_alike(input) {
                    self.problems.error(
                        &node.declared.at,
                        format!("`{path}` is not of the same type as `{}`", node.declared.path),
                    );
                }
                Some(found)
            }
            None => {
                let named = |slot: &&Slot| slot.field.name == node.name || slot.field.name == input.name;
                read.iter()
                    .filter(named)
                    .find(|slot| slot.field.is_alike(input) && !slot.field.input_only)
                    .cloned()
            }
        }
    }

    /// The slot at the path that a `read` key gives.
    pub fn slot_at(&mut self, declared: &Declared, read: &[Slot<'a>]) -> Option<Slot<'a>> {
        let path = declared.settings.read.as_deref()?;
        let (mut candidates, mut found, mut is_gathered) = (read.to_vec(), None::<Slot>, false);
        let (mut is_first, mut start) = (false, None);
        for name in path.split('.') {
            let is_list = found.as_ref().is_some_and(|outer| outer.field.collection == Collection::List);
            if is_list && name == "0" {
                is_first = true;
                continue;
            }
            is_gathered |= is_list && !std::mem::take(&mut is_first);
            let Some(slot) = candidates.iter().find(|slot| slot.field.name == name).cloned() else {
                let known = candidates.iter().map(|slot| &slot.field.name);
                self.problems
                    .error(&declared.at, format!("the reply has no field `{path}`"))
                    .suggest(name, known);
                return None;
            };
            let inner =
                self.ground.api.message_of(slot.field).filter(|_| slot.field.collection != Collection::Map);
            candidates = inner.map(Slot::all_of).unwrap_or_default();
            // The first step may lie in an envelope.
            start.get_or_insert_with(|| slot.path.clone());
            found = Some(slot);
        }
        if is_first {
            self.problems.error(&declared.at, format!("`{path}` must go on to a field of that item"));
        }
        let rest = path.find('.').map_or("", |dot| &path[dot..]);
        found.zip(start).map(|(slot, start)| Slot { path: start + rest, is_gathered, ..slot })
    }
}

//! Lines up the fields of the create request, the update request and the read reply.

use provgen_core::Collection;
use provgen_model::{Field, Message};

use super::context::{Context, Declared};
use crate::model::UpdateStyle;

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
}

/// One alternative of a one-of.
#[derive(Clone, PartialEq)]
pub(super) struct Choice {
    pub group: String,
    pub alternative: String,
    pub required: bool,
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
    /// The slot that the user's value goes into, if any.
    pub fn input(&self) -> Option<&Slot<'a>> {
        self.create.as_ref().or(self.update.as_ref())
    }

    pub fn field(&self) -> &'a Field {
        self.input().or(self.read.as_ref()).expect("a node has at least one slot").field
    }
}

impl<'a> Slot<'a> {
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
            });
            let choices = outer.iter().flat_map(|outer| outer.choices.clone()).chain(choice).collect();
            Self { path, field, choices, is_certain }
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
            let is_message =
                node.field().collection == Collection::One && node.field().message_name().is_some();
            if (node.declared.own.flatten.is_some() || node.declared.own.presence.is_some()) && !is_message {
                self.misplaced(&node.declared, "flatten` or `presence", "a single message");
            }
            let presence = settings.presence.clone().filter(|_| is_message);
            let is_flattened = is_message && settings.flatten == Some(true);
            if settings.omit == Some(true) {
                self.check_omission(&node);
            } else if is_flattened || presence.is_some() {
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

    fn check_omission(&mut self, node: &Node) {
        let is_masked = self.update_style() != UpdateStyle::Whole;
        let required = [&node.create, &node.update]
            .into_iter()
            .flatten()
            .any(|slot| slot.field.required && slot.is_certain);
        if required || (node.update.is_some() && !is_masked) {
            let cause = if required {
                "the API requires it"
            } else {
                "every update sends the whole object, and would reset it"
            };
            self.problems
                .error(&node.declared.at, format!("`{}` cannot be omitted: {cause}", node.declared.path));
        }
    }

    fn line_up(&mut self, Sides { create, mut update, read }: Sides<'a>, holder: &str) -> Vec<Node<'a>> {
        let conventions = self.ground.conventions;
        let plain = |slot: &Slot| conventions.plain_name(&slot.field.name);
        let given: Vec<&str> = create.iter().map(|slot| slot.field.name.as_str()).collect();
        let mut inputs = Vec::new();
        update.retain(|slot| !slot.field.output_only && !slot.field.immutable);
        for slot in create.into_iter().filter(|slot| !slot.field.output_only) {
            // A request may have both `config` and `config_spec`.
            let name = Some(plain(&slot))
                .filter(|name| !given.contains(&name.as_str()))
                .unwrap_or(slot.field.name.clone());
            let is_renaming = |other: &Slot| {
                self.methods.get.http.is_some() && other.path.strip_prefix("new_") == Some(&slot.path)
            };
            let namesake =
                update.iter().position(|other| other.field.name == slot.field.name || is_renaming(other));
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

        let path_of =
            |name: &str| if holder.is_empty() { name.to_owned() } else { format!("{holder}.{name}") };
        let mut nodes = Vec::new();
        for (name, create, update) in inputs {
            let declared = self.declared(&path_of(&name));
            let mut node = Node {
                name,
                declared,
                create,
                update,
                read: None,
                is_presence: false,
                lifted_from: Vec::new(),
            };
            node.read = self.read_slot(&node, &read);
            nodes.push(node);
        }
        let is_claimed = |slot: &Slot| {
            let mut claimed = nodes.iter().filter_map(|node| node.read.as_ref());
            claimed.any(|read| read.path == slot.path || read.path.starts_with(&format!("{}.", slot.path)))
        };
        let outputs: Vec<Slot> =
            read.iter().filter(|slot| !slot.field.input_only && !is_claimed(slot)).cloned().collect();
        for slot in outputs {
            // It has the name of an input, but is of another type.
            let is_namesake = nodes.iter().any(|node| node.name == slot.field.name);
            let name =
                if is_namesake { format!("observed_{}", slot.field.name) } else { slot.field.name.clone() };
            let declared = self.declared(&path_of(&name));
            let read = if declared.own.read.is_some() {
                self.slot_at(&declared, &read).or(Some(slot))
            } else {
                Some(slot)
            };
            nodes.push(Node {
                name,
                declared,
                create: None,
                update: None,
                read,
                is_presence: false,
                lifted_from: Vec::new(),
            });
        }
        nodes
    }

    fn read_slot(&mut self, node: &Node<'a>, read: &[Slot<'a>]) -> Option<Slot<'a>> {
        let input = node.field();
        match node.declared.settings.read.as_deref() {
            Some("hook" | "never") => None,
            Some(path) => {
                let found = self.slot_at(&node.declared, read)?;
                if !found.field.is_alike(input) {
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
        let mut candidates = read.to_vec();
        let mut found = None;
        for name in path.split('.') {
            let Some(slot) = candidates.iter().find(|slot| slot.field.name == name).cloned() else {
                let known = candidates.iter().map(|slot| &slot.field.name);
                self.problems
                    .error(&declared.at, format!("the reply has no field `{path}`"))
                    .suggest(name, known);
                return None;
            };
            let inner =
                self.ground.api.message_of(slot.field).filter(|_| slot.field.collection == Collection::One);
            candidates = inner.map(|message| Slot::within(message, Some(&slot))).unwrap_or_default();
            found = Some(slot);
        }
        found
    }
}

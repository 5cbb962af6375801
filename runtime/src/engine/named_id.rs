//! A resource's identity: its import id, taken apart and named.

use provgen_core::Value;

use super::{ID, canonical};
use crate::tables::{Attribute, Identity, Resource, find};
use crate::{Error, Result};

/// Tells apart the grants of one role in a policy. Most have no condition.
const CONDITION_TITLE: &str = "condition_title";

impl Identity {
    pub fn names(&self) -> &'static [&'static str] {
        let (Self::Parts(names) | Self::Attributes(names, _) | Self::Policy(names)) = self;
        names
    }
}

impl Resource {
    /// Nothing while a part is unknown or missing.
    pub fn identity_of(&self, state: &Value) -> Option<Value> {
        let (mut identity, attributes) = match self.identity {
            _ if state.is_null() || state.get(ID).is_unknown() => return None,
            Identity::Parts(_) => return self.identity_in(&self.whole_id(state)),
            Identity::Attributes(names, _) => (Value::empty_object(), names),
            Identity::Policy(names) => {
                let texts: Vec<&str> =
                    self.id.iter().map(|part| state.get(part.argument.unwrap_or_default()).text()).collect();
                (self.identity_in(&self.name_from(&texts, Value::NULL).ok()?)?, &names[self.id.len()..])
            }
        };
        for name in attributes {
            let value = if *name == CONDITION_TITLE { state.at("condition.title") } else { state.get(name) };
            if value.is_unknown() || (value.is_empty() && *name != CONDITION_TITLE) {
                return None;
            }
            identity.set(name, value);
        }
        Some(identity)
    }

    pub(super) fn identity_in(&self, whole_id: &str) -> Option<Value> {
        let (parts, named) = (self.parts_of(whole_id).ok()?, self.identity.names().iter().zip(self.id));
        Some(Value::object(named.map(|(name, part)| (*name, parts.get(part.field).bare().into()))))
    }

    /// Whether an import can do without this part.
    pub fn identity_may_lack(&self, name: &str) -> bool {
        name == CONDITION_TITLE
            || self.identity_argument(name).is_some_and(|argument| argument.fallback.is_some())
    }

    fn identity_argument(&self, name: &str) -> Option<&'static Attribute> {
        let position = self.identity.names().iter().position(|known| *known == name)?;
        match self.identity {
            Identity::Parts(_) | Identity::Policy(_) => {
                find(self.attributes, self.id.get(position)?.argument?)
            }
            Identity::Attributes(..) => find(self.attributes, name),
        }
    }

    /// `settings` are the provider's.
    pub fn import_id_of(&self, identity: &Value, settings: &Value) -> Result<String> {
        let names = self
            .identity
            .names()
            .iter()
            .filter(|name| **name != CONDITION_TITLE || !identity.get(name).is_empty());
        let parts: Vec<Value> =
            names.map(|name| self.identity_part(name, identity, settings)).collect::<Result<_>>()?;
        let texts = parts.iter().map(Value::bare);
        if let Identity::Attributes(_, separator) = self.identity {
            return Ok(texts.collect::<Vec<_>>().join(separator));
        }
        let id = self.join_id(parts.iter().take(self.id.len()).cloned());
        let id = id.ok_or_else(|| Error::other("The identity is incomplete."))?;
        Ok(texts.skip(self.id.len()).fold(id, |id, word| format!("{id} {word}")))
    }

    fn identity_part(&self, name: &str, identity: &Value, settings: &Value) -> Result<Value> {
        let argument = self.identity_argument(name);
        let fallback = argument.and_then(|argument| argument.fallback);
        let mut sources = [identity.get(name)].into_iter().chain(fallback.map(|it| settings.get(it)));
        let value = sources.find(|value| !value.is_empty() && !value.is_unknown()).ok_or_else(|| {
            let elsewhere = fallback.map(|argument| format!(", or `{argument}` in the provider"));
            Error::other(format!("Set `{name}` in the identity{}.", elsewhere.unwrap_or_default()))
        })?;
        // A parent may be given as its own `id` has it, with a locality.
        let parent = argument.filter(|argument| argument.placing.is_some());
        Ok(parent.and_then(|parent| canonical(parent, value).ok()).unwrap_or_else(|| value.clone()))
    }
}

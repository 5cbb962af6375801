//! How a resource is updated, and what it waits for.

use provgen_core::{Codec, Collection, Value};
use provgen_model::{Field, Http, Transcoding, Type};

use super::context::Context;
use crate::definition::{Name, Sends, WaitSettings};
use crate::model::{Attribute, Source, UpdateStyle, Wait, walk};

impl Context<'_> {
    pub fn update_style(&self) -> UpdateStyle {
        let Some(update) = self.methods.update else { return UpdateStyle::Whole };
        match (&update.http, self.entry.definition.sends) {
            (None, _) => self
                .ground
                .api
                .message(&update.request)
                .mask()
                .map_or(UpdateStyle::Whole, |mask| UpdateStyle::Mask(mask.name.clone())),
            (Some(Http { transcoding: Some(Transcoding { mask: Some(mask), .. }), .. }), None) => {
                UpdateStyle::Mask(mask.clone())
            }
            (Some(_), Some(Sends::All)) => UpdateStyle::Whole,
            (Some(http), _) if http.merge_patch => UpdateStyle::Merge,
            (Some(http), None) if http.verb == "PUT" || http.transcoding.is_some() => UpdateStyle::Whole,
            (Some(_), _) => UpdateStyle::Changed,
        }
    }

    /// What resets a field in a JSON update, where leaving it out would change nothing.
    pub fn cleared(&self, field: &Field) -> Option<Value> {
        self.zero_of(field).filter(|_| self.methods.get.http.is_some() && !self.is_transcoded())
    }

    /// The same, for a method of the field's own.
    pub fn cleared_apart(&self, field: &Field) -> Option<Value> {
        match field.message_name() {
            Some(_) if self.is_transcoded() && field.collection == Collection::One => {
                Some(Value::empty_object())
            }
            _ => self.zero_of(field).filter(|_| self.methods.get.http.is_some()),
        }
    }

    fn zero_of(&self, field: &Field) -> Option<Value> {
        let zero = match (field.collection, &field.ty) {
            (Collection::List | Collection::Set, _) => Some(Value::List(Vec::new())),
            (Collection::Map, _) => Some(Value::empty_object()),
            (_, Type::Text) => Some("".into()),
            (_, Type::Bool) => Some(false.into()),
            (_, Type::Integer { .. } | Type::Float { .. }) if !field.nullable => Some(0.into()),
            _ => None,
        };
        let zero = zero.filter(|zero| field.rules.iter().all(|rule| rule.allows(zero)));
        field.default.clone().or(zero).or(field.nullable.then_some(Value::Null))
    }

    /// A habit's wait applies to the resources that have its attribute.
    pub fn wait(&mut self, attributes: &[Attribute]) -> Option<Wait> {
        let all = walk(attributes);
        let is_text = |attribute: &Attribute| {
            matches!(attribute.codec(), Some(Codec::Text | Codec::Enum { numeric: false, .. }))
        };
        let texts = || {
            all.iter()
                .filter(|(_, attribute)| is_text(attribute) && attribute.read != Source::Nowhere)
                .map(|(path, _)| path)
        };
        let is_missing = |name: &&Name| texts().all(|path| *path != name.value);
        let applies = |wait: &&WaitSettings| !is_missing(&&wait.on);
        let own = self.entry.definition.wait.as_ref();
        for on in own.iter().flat_map(|wait| wait.message.iter().chain([&wait.on])).filter(is_missing) {
            self.problems
                .error(&self.entry.file.of(on), format!("no text attribute is named `{}`", on.value))
                .suggest(&on.value, texts());
        }
        let wait = own.or_else(|| self.habits().filter_map(|habits| habits.wait.as_ref()).find(applies))?;
        Some(Wait {
            attribute: wait.on.value.clone(),
            pending: wait.pending.clone(),
            failed: wait.failed.clone(),
            gone: wait.gone.clone(),
            doubtful: wait.doubtful.clone(),
            message: wait.message.as_ref().map(|name| name.value.clone()),
        })
    }
}

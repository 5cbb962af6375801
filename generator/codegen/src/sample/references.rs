//! Which other resource an argument names, and what must therefore exist first.

use provgen_core::{Mode, NameForm, Pattern, Value};
use provgen_model::snake_case;

use super::Samples;
use crate::model::{Attribute, Deletion, Kind, Placing, Provider, Resource};

impl<'a> Samples<'a> {
    /// The resources whose examples must exist before this value can be used, in that order.
    pub fn prerequisites(&self, value: &Value) -> Vec<&'a Resource> {
        let mut ordered = Vec::new();
        self.visit_prerequisites(value, &mut Vec::new(), &mut ordered);
        ordered
    }

    fn visit_prerequisites(&self, value: &Value, seen: &mut Vec<&'a str>, ordered: &mut Vec<&'a Resource>) {
        match referenced(self.provider, value) {
            Some((resource, _)) if !seen.contains(&resource.name.as_str()) => {
                seen.push(&resource.name);
                self.visit_prerequisites(&Samples::of(self.provider, resource).example(), seen, ordered);
                ordered.push(resource);
            }
            _ => {
                let inner = value.items().iter().chain(value.entries().map(|(_, member)| member));
                inner.for_each(|inner| self.visit_prerequisites(inner, seen, ordered));
            }
        }
    }

    pub(super) fn depends_on_itself(&self, value: &Value) -> bool {
        self.prerequisites(value).iter().any(|needed| needed.name == self.name)
    }

    /// A reference to the resource that an argument names: the only one with such an id, or the product's own.
    pub(super) fn reference_for(&self, attribute: &Attribute) -> Option<Value> {
        let objects = || self.provider.resources.iter().filter(|resource| resource.kind == Kind::Object);
        if let Some(grants) = named(self.provider, self.name).filter(|own| own.kind == Kind::Grants) {
            return objects()
                .find(|target| target.origin == grants.origin)
                .map(|target| format!("${{{}}}", target.name).into());
        }
        if let Some(Placing::Name { pattern, sent }) = &attribute.placing {
            let (own, shape) = (named(self.provider, self.name), Pattern(pattern).shape());
            let is_meant = |target: &&Resource| {
                let is_near =
                    own.is_some_and(|own| own.get.split('/').next() == target.get.split('/').next());
                target.name != self.name
                    && target.pattern.as_deref().is_some_and(|pattern| Pattern(pattern).shape() == shape)
                    && (*sent == NameForm::Whole || (*sent == NameForm::LastSegment && is_near))
            };
            return objects().find(is_meant).map(|target| format!("${{{}}}", target.name).into());
        }
        if named(self.provider, self.name).is_some_and(|own| own.pattern.is_some()) {
            return None;
        }
        let sent =
            attribute.create.as_ref().or(attribute.update.as_ref()).and_then(|path| path.rsplit('.').next());
        let spellings = [&*snake_case(sent.unwrap_or_default()), &attribute.name].map(str::to_owned);
        let as_id = spellings
            .iter()
            .map(|name| name.strip_suffix('s').unwrap_or(name))
            .find(|name| name.ends_with("_id"));
        let is_sent =
            attribute.create.is_some() || (attribute.placing.is_some() && attribute.mode == Mode::Required);
        let field = as_id
            .or((attribute.needed || attribute.mode == Mode::Required).then_some(&spellings[0]))
            .filter(|_| is_sent && attribute.fallback.is_none())?;
        let is_named = |target: &&Resource| {
            let own = target.id.last().map(|part| snake_case(&part.field)).unwrap_or_default();
            let noun = target.name.split_once('_').map_or("", |(_, noun)| noun);
            // A bare `name` is far more often the resource's own than another's.
            (own == field && !matches!(field, "name" | "id"))
                || (own == "id" && field.strip_suffix("_id") == Some(noun))
        };
        let alike: Vec<&Resource> =
            objects().filter(|target| target.delete != Deletion::Reset).filter(is_named).collect();
        let near: Vec<&Resource> =
            alike.iter().copied().filter(|target| target.product == self.product).collect();
        let (([target], _) | ([], [target])) = (&near[..], &alike[..]) else { return None };
        let id = target.id_without_locality();
        let is_circular = (target.name == self.name && !self.is_query)
            || (attribute.needed
                && id.len() > 1
                && self.attributes.iter().all(|own| own.name != snake_case(&id[0].field)));
        let member = if id.len() == 1 || target.short_id {
            String::new()
        } else {
            format!(".{}", target.holder_of(id.last()?)?)
        };
        (!is_circular).then(|| format!("${{{}{member}}}", target.name).into())
    }
}

/// The resource that a value refers to, and the attribute.
pub fn referenced<'a, 'b>(provider: &'a Provider, value: &'b Value) -> Option<(&'a Resource, &'b str)> {
    let reference = value.text().strip_prefix("${")?.strip_suffix('}')?;
    let (name, attribute) = reference.split_once('.').unwrap_or((reference, "id"));
    Some((named(provider, name)?, attribute))
}

fn named<'a>(provider: &'a Provider, name: &str) -> Option<&'a Resource> {
    let position = provider.resources.binary_search_by_key(&name, |resource| &resource.name).ok()?;
    Some(&provider.resources[position])
}

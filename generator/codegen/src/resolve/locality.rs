//! Finds the attribute that says where an object is, and those that name other objects there.

use provgen_core::Codec;
use provgen_model::{Api, Conventions, ObjectMethods};

use super::context::{Context, Declared};
use crate::model::{Attribute, Placing};

/// Where the objects that one id field names are kept.
pub(super) struct Home<'a> {
    document: &'a str,
    id_field: &'a str,
    locality: Option<&'a str>,
}

pub(super) fn homes<'a>(api: &'a Api, conventions: &Conventions) -> Vec<Home<'a>> {
    let of_service = |service| {
        let id_fields = ObjectMethods::of(api, service)?.id_fields;
        let locality = Some(id_fields.first()?.name.as_str())
            .filter(|name| conventions.localities.iter().any(|known| known == name));
        Some(Home { document: &service.document, id_field: &id_fields.last()?.name, locality })
    };
    api.services.values().filter(|_| !conventions.localities.is_empty()).filter_map(of_service).collect()
}

impl Context<'_> {
    pub fn place(&mut self, attribute: &mut Attribute, declared: &Declared, is_top_level: bool) {
        let localities = &self.ground.conventions.localities;
        let binding = self.methods.create.unwrap_or(self.methods.get).http.as_ref();
        let in_path = attribute.create.clone().filter(|field| {
            is_top_level
                && binding.is_some_and(|http| {
                    http.path_fields().any(|name| name == field)
                        || (self.methods.create.is_none() && http.query.contains(field))
                })
        });
        if let Some(field) = in_path.filter(|field| localities.contains(field)) {
            attribute.placing = self.pattern_of(&field).map(Placing::Locality);
            // The objects that an example needs are all in the default one.
            attribute.samples.get_or_insert_default();
            attribute.fallback = Some(field);
            return;
        }
        let is_text = attribute.codec() == Some(&Codec::Text);
        let target = match declared.settings.locality.as_deref() {
            Some("none") => return,
            Some(locality) if is_text && localities.iter().any(|known| known == locality) => Some(locality),
            Some(_) => {
                return self.misplaced(
                    declared,
                    "locality",
                    "text, and takes `none` or one of `api.localities`",
                );
            }
            None => {
                match self.locality_named_by(&attribute.name).filter(|_| is_text && !localities.is_empty()) {
                    Some(inferred) => inferred,
                    None => return,
                }
            }
        };
        attribute.placing = Some(self.reference(target.and_then(|locality| self.pattern_of(locality))));
        attribute.reasons.push(format!("a reference: it may begin with a {}", target.unwrap_or("locality")));
    }

    pub fn reference(&self, target: Option<String>) -> Placing {
        let patterns: Vec<String> =
            self.ground.conventions.localities.iter().filter_map(|name| self.pattern_of(name)).collect();
        Placing::Reference { any: patterns.join("|"), target }
    }

    /// Nothing if the name is of no id, or of a global object's. The inner value is missing if it cannot be told.
    fn locality_named_by(&self, name: &str) -> Option<Option<&str>> {
        let name = format!("_{}", name.strip_suffix('s').unwrap_or(name));
        let named = || {
            self.ground.homes.iter().filter(|home| {
                home.id_field.ends_with("_id") && name.ends_with(&format!("_{}", home.id_field))
            })
        };
        let merit = |home: &&Home| (home.id_field.len(), home.document == self.service.document);
        let Some(best) = named().max_by_key(merit) else { return name.ends_with("_id").then_some(None) };
        let is_agreed = named().all(|home| merit(&home) != merit(&best) || home.locality == best.locality);
        if is_agreed { best.locality.map(Some) } else { Some(None) }
    }

    fn pattern_of(&self, argument: &str) -> Option<String> {
        let (_, declared) =
            self.ground.cloud.settings.arguments.iter().find(|(name, _)| name.value == argument)?;
        Some(declared.pattern.as_ref()?.value.clone())
    }
}

//! The forms of a resource's id.

use provgen_core::Pattern;

use super::{Attribute, IdPart, Kind, OnChange, Placing, Resource, Source};

impl Resource {
    /// The attributes whose values, joined by the separator, are the import id.
    pub fn import_id(&self) -> (Vec<&str>, &str) {
        match self.kind {
            Kind::Object => {
                let parents = self.id.iter().rev().skip(1).rev().filter(|_| self.short_id);
                (
                    parents.filter_map(|part| part.argument.as_deref()).chain(["id"]).collect(),
                    &self.id_separator,
                )
            }
            Kind::Grants if self.pattern.is_some() => {
                let own = self
                    .attributes
                    .iter()
                    .map(|it| it.name.as_str())
                    .filter(|it| matches!(*it, "role" | "member"));
                (
                    self.id
                        .last()
                        .and_then(|target| target.argument.as_deref())
                        .into_iter()
                        .chain(own)
                        .collect(),
                    " ",
                )
            }
            Kind::Grants => {
                let identifying =
                    self.attributes.iter().filter(|attribute| attribute.on_change == OnChange::Replace);
                (identifying.map(|attribute| attribute.name.as_str()).collect(), ",")
            }
        }
    }

    /// The parts of the id that name objects, which a zone or a region does not.
    pub fn id_without_locality(&self) -> &[IdPart] {
        let is_locality = |attribute: &Attribute| matches!(attribute.placing, Some(Placing::Locality(_)));
        &self.id[usize::from(self.id.len() > 1 && self.attributes.iter().any(is_locality))..]
    }

    /// The attribute that holds a part of the id by itself.
    pub fn holder_of<'a>(&'a self, part: &'a IdPart) -> Option<&'a str> {
        let reads_it = |attribute: &&Attribute| {
            part.in_object.clone().map(Source::Reply).as_ref() == Some(&attribute.read)
        };
        part.argument.as_deref().or_else(|| Some(&self.attributes.iter().find(reads_it)?.name))
    }

    /// The import id with a placeholder for each part, such as `<cluster_id>:<user_name>`.
    pub fn import_format(&self) -> String {
        let (attributes, separator) = self.import_id();
        if let Some(pattern) = &self.pattern {
            return attributes[1..]
                .iter()
                .fold(Pattern(pattern).described(), |id, name| format!("{id} <{name}>"));
        }
        let parts = if self.kind == Kind::Object {
            self.id.iter().map(|part| part.field.as_str()).collect()
        } else {
            attributes
        };
        format!("<{}>", parts.join(&format!(">{separator}<")))
    }
}

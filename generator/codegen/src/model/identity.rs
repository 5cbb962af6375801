//! The names in a resource's identity.

use heck::ToSnakeCase;

use super::{IdPart, Kind, Resource};

impl Resource {
    /// The runtime's `Identity` explains them.
    pub fn identity(&self) -> Vec<String> {
        if self.has_identity_of_attributes() {
            return self.import_id().0.into_iter().map(str::to_owned).collect();
        }
        let name_of = |(position, part): (usize, &IdPart)| {
            let argument = self.attributes.iter().find(|it| Some(&it.name) == part.argument.as_ref());
            match argument {
                // States hold identities, and a rename alone brings no upgrade.
                Some(argument) => argument.former_names.first().unwrap_or(&argument.name).clone(),
                None if position + 1 == self.id.len() => "id".to_owned(),
                None if part.field == "id" => "parent_id".to_owned(),
                None => part.field.to_snake_case(),
            }
        };
        let of_grant = [("role", "role"), ("member", "member"), ("condition", "condition_title")].into_iter();
        let of_grant = of_grant.filter(|(name, _)| {
            self.kind == Kind::Grants && self.attributes.iter().any(|it| it.name == *name)
        });
        self.id.iter().enumerate().map(name_of).chain(of_grant.map(|(_, name)| name.to_owned())).collect()
    }

    fn has_identity_of_attributes(&self) -> bool {
        self.kind == Kind::Grants && self.pattern.is_none()
    }

    /// The provider's argument that stands in for the part of the identity at this position.
    pub fn identity_fallback(&self, position: usize) -> Option<&String> {
        let name = match self.has_identity_of_attributes() {
            true => self.import_id().0[position],
            false => self.id.get(position)?.argument.as_deref()?,
        };
        self.attributes.iter().find(|attribute| attribute.name == name)?.fallback.as_ref()
    }
}

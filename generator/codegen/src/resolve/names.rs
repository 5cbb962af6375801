//! Resource names: the arguments that make up a resource's own, and those that hold another's.

use provgen_core::{Codec, Mode, NameForm, Pattern};

use super::context::{Context, Declared};
use super::nodes::Node;
use crate::model::{Attribute, Placing};

/// Every variable for an object ends so, and none for a place such as a project or a location.
const OF_OBJECT: &str = "Id";

impl<'a> Context<'a> {
    pub fn pattern(&self) -> Option<Pattern<'a>> {
        self.ground.api.services.get(&self.methods.get.service)?.pattern.as_deref().map(Pattern)
    }

    pub fn is_transcoded(&self) -> bool {
        self.methods.get.transcoding().is_some()
    }

    /// `in_spec` is the pattern that the spec gives its values.
    pub fn name_others(&mut self, attribute: &mut Attribute, declared: &Declared, in_spec: Option<&String>) {
        let is_text = attribute.codec() == Some(&Codec::Text);
        let (pattern, sent) = match (&declared.settings.names, in_spec) {
            (Some(pattern), _) if is_text && Pattern(pattern).is_valid() => (pattern, NameForm::Whole),
            (Some(_), _) if declared.own.names.is_some() => {
                return self.misplaced(
                    declared,
                    "names",
                    "text, and takes a pattern such as `shelves/{shelf}`",
                );
            }
            (_, Some(pattern)) if is_text => (pattern, NameForm::AsGiven),
            _ => return,
        };
        attribute.placing = Some(Placing::Name { pattern: pattern.clone(), sent });
        attribute.sensitive &= declared.settings.sensitive == Some(true);
    }

    /// For a top-level attribute whose mode has been chosen.
    pub fn name_own(&mut self, attribute: &mut Attribute, node: &Node) {
        let Some(pattern) = self.pattern().filter(|_| self.methods.create.is_some()) else { return };
        let variables: Vec<&str> = pattern.variables().collect();
        let Some(position) = variables.iter().position(|it| attribute.create.as_deref() == Some(it)) else {
            return;
        };
        let (variable, is_own) = (variables[position], position + 1 == variables.len());
        if variable.ends_with(OF_OBJECT) {
            let pattern = pattern.up_to(variable).0.to_owned();
            attribute.placing = Some(Placing::Name { pattern, sent: NameForm::LastSegment });
            attribute.sensitive = false;
            if !is_own {
                attribute.description = format!("{} Its whole name will do too.", attribute.description);
            }
        } else if !is_own && node.declared.settings.fallback.is_none() {
            attribute.fallback = self.provider_scope(variable);
        }
        let has_nearer_parent =
            !is_own && variables[position + 1..variables.len() - 1].iter().any(|it| it.ends_with(OF_OBJECT));
        if (has_nearer_parent || attribute.fallback.is_some()) && node.declared.settings.mode.is_none() {
            attribute.mode = Mode::Kept;
            attribute.reasons[0] = "kept: the provider, or the parent's whole name, may give it".to_owned();
            // The objects that an example needs are all in the default place.
            attribute.samples.get_or_insert_default();
        }
    }
}

//! Deprecations, former names and state upgrades.

use provgen_core::Syntax;

use super::attribute::Holder;
use super::context::{Context, Declared};
use super::{IDENTIFIER_RULE, is_identifier};
use crate::definition::{Deprecation, Names};
use crate::hooks::has_hook;
use crate::model::{Attribute, History};
use crate::prose;

impl Context<'_> {
    /// `in_spec` is the description of the method that makes or reads it, if the spec deprecates that.
    pub fn history(&mut self, in_spec: Option<&str>) -> History {
        let (definition, top) = (&self.entry.definition, self.entry.file.at(1, 1));
        let [former_names, moved_from] =
            [&definition.renamed_from, &definition.moved_from].map(|names| Names::each(names.as_ref()));
        for name in former_names.iter().chain(moved_from).filter(|name| !is_identifier(name)) {
            self.problems.error(&top.of_text(name), format!("the name `{name}` {IDENTIFIER_RULE}"));
        }
        let steps = top.of_text("upgrades");
        for step in &definition.upgrades {
            if step.paths().next().is_none() {
                self.problems.error(&steps, "each upgrade must name an attribute");
            }
            if !step.by_hook.is_empty() && !has_hook(self.entry.hooks.as_ref(), "upgrade") {
                self.problems.error(&steps.of_text("by_hook"), "`by_hook` needs an `upgrade` hook");
            }
            for name in step.renamed.values().filter(|name| !is_identifier(name)) {
                self.problems.error(&steps.of_text(name), format!("the new name `{name}` {IDENTIFIER_RULE}"));
            }
        }
        if definition.query.is_some() && !(moved_from.is_empty() && definition.upgrades.is_empty()) {
            self.problems
                .error(&self.at(), "a query has no state, so it takes no `moved_from` or `upgrades`");
        }
        let prefixed = |name: &String| format!("{}_{name}", self.ground.cloud.name);
        History {
            deprecated: self.deprecation(definition.deprecated.as_ref(), in_spec),
            former_names: former_names.iter().map(prefixed).collect(),
            moved_from: moved_from.iter().map(prefixed).collect(),
            upgrades: definition.upgrades.clone(),
        }
    }

    /// What users are told to do instead. `in_spec` is the description of what the spec deprecates.
    pub fn deprecation(&self, declared: Option<&Deprecation>, in_spec: Option<&str>) -> Option<String> {
        match declared {
            Some(Deprecation::Advice(advice)) => return Some(prose::sentence(&self.markdown(advice))),
            Some(Deprecation::Flag(false)) => return None,
            None if in_spec.is_none() => return None,
            Some(Deprecation::Flag(true)) | None => {}
        }
        let description = self.markdown(in_spec.unwrap_or_default());
        let is_advice = |sentence: &&str| {
            ["deprecat", "instead"].iter().any(|word| sentence.to_lowercase().contains(word))
        };
        let advice: String = description.split_inclusive(". ").filter(is_advice).collect();
        Some(prose::sentence(if advice.is_empty() { "A later release may remove it" } else { advice.trim() }))
    }

    pub fn apply_history(
        &mut self,
        attribute: &mut Attribute,
        declared: &Declared,
        holder: &Holder,
        in_spec: Option<&str>,
    ) {
        attribute.deprecated = self.deprecation(declared.settings.deprecated.as_ref(), in_spec);
        attribute.former_names = Names::each(declared.settings.renamed_from.as_ref()).to_vec();
        if !attribute.former_names.is_empty() && holder.syntax == Some(Syntax::Plain) && !holder.is_output {
            self.misplaced(
                declared,
                "renamed_from",
                "what is not within a `plain` argument, which must list every member",
            );
        }
    }
}

impl History {
    /// For a resource whose name is this one's and an ending.
    pub(super) fn with_ending(&self, ending: &str) -> Self {
        let former_names = self.former_names.iter().map(|name| format!("{name}{ending}")).collect();
        Self { deprecated: self.deprecated.clone(), former_names, ..Self::default() }
    }
}

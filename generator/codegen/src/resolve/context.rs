//! One definition being resolved: its settings, and where to report what is wrong with them.

use std::collections::BTreeSet;

use provgen_model::{Method, ObjectMethods, Service};

use super::Ground;
use crate::definition::{FieldSettings, Fields, Habits, Name};
use crate::problem::Location;
use crate::project::Entry;
use crate::{Problems, prose};

pub(super) struct Context<'a> {
    pub ground: Ground<'a>,
    pub entry: &'a Entry,
    pub service: &'a Service,
    pub methods: ObjectMethods<'a>,
    pub problems: &'a mut Problems,
    /// Every path that a setting could address.
    pub paths: BTreeSet<String>,
    /// How many attributes have been made, which is limited.
    pub expanded: usize,
}

/// All that is declared of one field.
#[derive(Clone)]
pub(super) struct Declared {
    pub path: String,
    /// The definition's settings over the habits.
    pub settings: FieldSettings,
    /// The definition's alone. One that does not apply is an error, where a habit is passed over.
    pub own: FieldSettings,
    pub at: Location,
}

impl<'a> Context<'a> {
    /// The product's habits, then the cloud's.
    pub fn habits(&self) -> impl Iterator<Item = &'a Habits> + use<'a> {
        let (settings, product) = (&self.ground.cloud.settings, &self.entry.product);
        let of_product =
            settings.products.iter().find(|(name, _)| name.value == *product).map(|(_, habits)| habits);
        of_product.into_iter().chain([&settings.habits])
    }

    pub fn uses_blocks(&self) -> bool {
        self.entry
            .definition
            .blocks
            .or_else(|| self.habits().find_map(|habits| habits.blocks))
            .unwrap_or(false)
    }

    /// The line that names the service, for what concerns the whole resource.
    pub fn at(&self) -> Location {
        self.entry.file.of(&self.entry.definition.api)
    }

    pub fn declared(&mut self, path: &str) -> Declared {
        let find = |fields: &'a Fields| -> Option<(&Name, &FieldSettings)> {
            fields.iter().find(|(key, _)| key.value == path)
        };
        let own = find(&self.entry.definition.fields);
        let habits: Vec<_> = self.habits().filter_map(|habits| find(&habits.fields)).collect();
        let at = match (own, habits.first()) {
            (Some((key, _)), _) => self.entry.file.of(key),
            (None, Some((key, _))) => self.ground.cloud.file.of(key),
            (None, None) => self.at(),
        };
        let own = own.map(|(_, settings)| settings.clone()).unwrap_or_default();
        let settings = habits.iter().fold(own.clone(), |settings, (_, habit)| settings.over(habit));
        self.paths.insert(path.to_owned());
        Declared { path: path.to_owned(), settings, own, at }
    }

    pub fn method(&mut self, name: &str, at: &Location) -> Option<&'a Method> {
        self.ground.method(name, Some(&self.entry.definition.api.value), at, self.problems)
    }

    pub fn misplaced(&mut self, declared: &Declared, key: &str, fits: &str) {
        self.problems
            .error(&declared.at, format!("`{key}` does not apply to `{}`: it is for {fits}", declared.path));
    }

    pub fn markdown(&self, comment: &str) -> String {
        prose::markdown(comment, self.ground.cloud.settings.docs_site.as_deref())
    }

    /// The kind of object in words, such as "route table".
    pub fn noun(&self) -> String {
        self.entry.noun.replace('_', " ")
    }

    pub fn report_unknown_paths(&mut self) {
        let definition = &self.entry.definition;
        for key in definition.fields.keys().filter(|key| !self.paths.contains(&key.value)) {
            let message = format!("{} has no field `{}`", definition.api.value, key.value);
            self.problems.error(&self.entry.file.of(key), message).suggest(&key.value, &self.paths);
        }
        for key in definition.extra.keys() {
            if let Some((parent, _)) =
                key.value.rsplit_once('.').filter(|(parent, _)| !self.paths.contains(*parent))
            {
                let message = format!("{} has no field `{parent}`", definition.api.value);
                self.problems.error(&self.entry.file.of(key), message).suggest(parent, &self.paths);
            }
        }
    }
}

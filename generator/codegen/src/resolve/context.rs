//! One definition being resolved: its settings, and where to report what is wrong with them.

use std::collections::BTreeSet;
use std::sync::Arc;

use provgen_model::{Method, ObjectMethods, Service};

use super::Ground;
use crate::definition::{FieldSettings, Fields, Habits};
use crate::model::Held;
use crate::problem::{Location, SourceFile};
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
    pub held: Vec<Held>,
    pub hook_fields: Vec<String>,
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
    pub fn new(
        ground: Ground<'a>,
        entry: &'a Entry,
        service: &'a Service,
        methods: ObjectMethods<'a>,
        problems: &'a mut Problems,
    ) -> Self {
        Self {
            ground,
            entry,
            service,
            methods,
            problems,
            paths: BTreeSet::new(),
            expanded: 0,
            held: Vec::new(),
            hook_fields: Vec::new(),
        }
    }

    /// The product's habits, then the cloud's, each with its file.
    pub fn habit_files(&self) -> impl Iterator<Item = (&'a Arc<SourceFile>, &'a Habits)> + use<'a> {
        let cloud = self.ground.cloud;
        let of_product = cloud.products.get(&self.entry.product).map(|(file, habits)| (file, habits));
        of_product.into_iter().chain([(&cloud.file, &cloud.settings.habits)])
    }

    pub fn habits(&self) -> impl Iterator<Item = &'a Habits> + use<'a> {
        self.habit_files().map(|(_, habits)| habits)
    }

    pub fn has_short_id(&self) -> bool {
        self.entry.definition.short_id.unwrap_or(self.ground.conventions.short_ids)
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

    /// Like [`Context::settings_at`], for a field that is known to exist.
    pub fn declared(&mut self, path: &str) -> Declared {
        self.paths.insert(path.to_owned());
        self.settings_at(path)
    }

    pub fn settings_at(&self, path: &str) -> Declared {
        self.layered(path, &self.entry.definition.fields, |habits| &habits.fields)
    }

    pub fn layered(&self, path: &str, own: &'a Fields, of_habits: fn(&Habits) -> &Fields) -> Declared {
        let matching = |file: &'a Arc<SourceFile>, fields: &'a Fields| {
            let mut found: Vec<_> = fields.iter().filter(|(key, _)| addresses(&key.value, path)).collect();
            // The more a key spells out, the more say it has.
            found.sort_by_key(|(key, _)| (key.value != path, std::cmp::Reverse(key.value.len())));
            found.into_iter().map(move |(key, settings)| (key.value == path, (file.of(key), settings)))
        };
        // A key with a wildcard is passed over where it does not apply, as a habit is.
        let (exact, wild): (Vec<_>, Vec<_>) =
            matching(&self.entry.file, own).partition(|(is_exact, _)| *is_exact);
        let of_habits = self.habit_files().flat_map(|(file, habits)| matching(file, of_habits(habits)));
        let habits: Vec<_> = wild.into_iter().chain(of_habits).map(|(_, found)| found).collect();
        let own = exact.into_iter().next().map(|(_, found)| found);
        let at = own.as_ref().or(habits.first()).map_or_else(|| self.at(), |(at, _)| at.clone());
        let own = own.map(|(_, settings)| settings.clone()).unwrap_or_default();
        let settings = habits.iter().fold(own.clone(), |settings, (_, habit)| settings.over(habit));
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
        let is_elsewhere =
            |it: &FieldSettings| it.channel.is_some() && it.channel != self.ground.cloud.channel;
        let keys =
            definition.fields.iter().filter(|(_, settings)| !is_elsewhere(settings)).map(|(key, _)| key);
        for key in keys.filter(|key| !self.paths.iter().any(|path| addresses(&key.value, path))) {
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

/// `*.rest` stands for every path that ends in `rest`.
fn addresses(key: &str, path: &str) -> bool {
    match key.strip_prefix("*.") {
        Some(ending) => {
            path.strip_suffix(ending).is_some_and(|start| start.is_empty() || start.ends_with('.'))
        }
        None => key == path,
    }
}

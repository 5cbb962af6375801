//! The configurations that `gen` derived for each resource.

use std::collections::HashSet;
use std::sync::OnceLock;

use anyhow::{Context, Result, anyhow};
use provgen_core::Value;

use crate::Suite;

pub(crate) struct Cases(Value);

#[derive(Clone, Copy)]
pub(crate) struct Case<'a> {
    pub resource: &'a str,
    data: &'a Value,
}

/// The values for a settable attribute at any depth.
pub(crate) struct Sampled<'a> {
    pub path: &'a str,
    pub values: &'a [Value],
    pub is_declared: bool,
    /// The siblings that it is not to be combined with.
    pub apart: Vec<&'a str>,
    /// The top-level arguments that must be set whenever it is.
    pub with: Vec<&'a str>,
}

impl Cases {
    pub fn parse(json: &str) -> Result<Self> {
        Value::from_json(json).map(Self).map_err(|cause| anyhow!("cases.json: {cause}"))
    }

    /// Parsed once, as a test program has one suite.
    pub fn of_suite(suite: &Suite) -> Result<&'static Self> {
        static PARSED: OnceLock<Result<Cases>> = OnceLock::new();
        PARSED.get_or_init(|| Self::parse(suite.cases)).as_ref().map_err(|error| anyhow!("{error}"))
    }

    pub fn all(&self) -> impl Iterator<Item = Case<'_>> {
        self.0.entries().map(|(resource, data)| Case { resource, data })
    }

    /// The selected ones, or else all, with what they need, in groups that can exist together.
    pub fn rounds(&self, selected: &[&str]) -> Vec<Vec<Case<'_>>> {
        let is_selected = |case: Case| selected.contains(&case.resource.trim_start_matches("data."));
        let chosen = self.all().filter(|case| selected.is_empty() || is_selected(*case));
        let (exclusive, others): (Vec<Case>, Vec<Case>) = chosen.partition(Case::is_exclusive);
        let with_needs = |round: &Vec<Case>| {
            let names: HashSet<&str> =
                round.iter().flat_map(|case| case.needs().chain([case.resource])).collect();
            self.all().filter(|case| names.contains(case.resource)).collect()
        };
        [others, exclusive].iter().filter(|round| !round.is_empty()).map(with_needs).collect()
    }

    pub fn of(&self, resource: &str) -> Result<Case<'_>> {
        self.all()
            .find(|case| case.resource == resource)
            .with_context(|| format!("there is no case for {resource}"))
    }
}

impl<'a> Case<'a> {
    /// In it, the text `${type}` stands for the id of that type's example.
    pub fn example(&self) -> &'a Value {
        self.data.get("example")
    }

    /// Whether the example would undo others that share its prerequisites.
    pub fn is_exclusive(&self) -> bool {
        self.data.get("is_exclusive").is_true()
    }

    /// The example with one change that is made in place, if any can be.
    pub fn updated(&self) -> Value {
        let changed = self.data.get("change").entries();
        changed.fold(self.example().clone(), |example, (name, value)| example.with(name, value))
    }

    /// The resources that the example refers to, directly or not.
    pub fn needs(&self) -> impl Iterator<Item = &'a str> + use<'a> {
        self.data.get("needs").items().iter().map(Value::text)
    }

    pub fn fields(&self) -> impl Iterator<Item = Sampled<'a>> + use<'a> {
        self.data.get("fields").entries().map(|(path, field)| Sampled {
            path,
            values: field.get("values").items(),
            is_declared: field.get("declared").is_true(),
            with: field.get("with").items().iter().map(Value::text).collect(),
            apart: field.get("apart").items().iter().map(Value::text).collect(),
        })
    }

    /// For each top-level argument, its first value that the example does not have.
    pub fn variations(&self) -> impl Iterator<Item = (&'a str, &'a Value)> + use<'a> {
        let example = self.example();
        let top_level = self.fields().filter(|field| !field.path.contains('.'));
        top_level.filter_map(|Sampled { path: name, values, .. }| {
            Some((name, values.iter().find(|it| *it != example.get(name))?))
        })
    }

    /// The example as HCL: as it is (`hcl`), with one change (`hcl_updated`), its data source (`hcl_lookup`),
    /// or its ephemeral resource (`hcl_ephemeral`).
    pub fn hcl(&self, which: &str) -> &'a str {
        self.data.get(which).text()
    }

    pub fn import_id(&self, state: &Value) -> String {
        let parts =
            self.data.get("import_attributes").items().iter().map(|name| state.get(name.text()).text());
        parts.collect::<Vec<_>>().join(self.data.get("import_separator").text())
    }
}

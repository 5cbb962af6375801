//! The configurations that `gen` derived for each resource.

use anyhow::{Context, Result, anyhow};
use provgen_core::Value;

pub(crate) struct Cases(Value);

#[derive(Clone, Copy)]
pub(crate) struct Case<'a> {
    pub resource: &'a str,
    data: &'a Value,
}

impl Cases {
    pub fn parse(json: &str) -> Result<Self> {
        Value::from_json(json).map(Self).map_err(|cause| anyhow!("cases.json: {cause}"))
    }

    pub fn all(&self) -> impl Iterator<Item = Case<'_>> {
        self.0.entries().map(|(resource, data)| Case { resource, data })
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

    /// The resources that the example refers to, directly or not.
    pub fn needs(&self) -> impl Iterator<Item = &'a str> + use<'a> {
        self.data.get("needs").items().iter().map(Value::text)
    }

    /// For each argument, values other than the example's.
    pub fn variations(&self) -> impl Iterator<Item = (&'a str, &'a [Value])> + use<'a> {
        self.data.get("variations").entries().map(|(name, values)| (name.as_str(), values.items()))
    }

    /// The example as HCL: as it is (`hcl`), with one change (`hcl_updated`), or its data source (`hcl_lookup`).
    pub fn hcl(&self, which: &str) -> &'a str {
        self.data.get(which).text()
    }

    pub fn import_id(&self, state: &Value) -> String {
        let parts =
            self.data.get("import_attributes").items().iter().map(|name| state.get(name.text()).text());
        parts.collect::<Vec<_>>().join(self.data.get("import_separator").text())
    }
}

//! What the generated tests report: their failures, and which fields they exercised.

use std::collections::BTreeMap;
use std::path::Path;
use std::{fmt, fs};

use anyhow::{Result, anyhow};
use provgen_codegen::model::Provider;
use provgen_core::Value;
use serde::{Deserialize, Serialize};

#[derive(Serialize)]
pub struct Results {
    pub cloud: String,
    pub passed: bool,
    fields: Fields,
    pub tests: Vec<Test>,
}

#[derive(Serialize)]
struct Fields {
    settable: usize,
    exercised: usize,
    /// From 0 to 1.
    share: f64,
}

#[derive(Deserialize, Serialize)]
pub struct Test {
    pub name: String,
    pub seconds: f64,
    pub failures: Vec<Failure>,
    exercised: usize,
    /// Why each of the resource's other settable fields was not.
    unexercised: BTreeMap<String, String>,
}

#[derive(Deserialize, Serialize)]
pub struct Failure {
    pub message: String,
    law: Option<u8>,
    field: Option<String>,
    /// What to apply in turn to see it. A test reports JSON, which becomes HCL here.
    configurations: Vec<String>,
}

impl Results {
    /// Each test has left a file in the folder.
    pub fn read(provider: &Provider, passed: bool, folder: &Path) -> Result<Self> {
        let mut tests = Vec::new();
        for file in fs::read_dir(folder)? {
            let mut test: Test = serde_json::from_slice(&fs::read(file?.path())?)?;
            for config in test.failures.iter_mut().flat_map(|failure| &mut failure.configurations) {
                let value = Value::from_json(config).map_err(|cause| anyhow!(cause))?;
                *config =
                    provgen_codegen::whole_configuration(provider, provider.resource(&test.name)?, &value);
            }
            tests.push(test);
        }
        tests.sort_by(|one, other| one.name.cmp(&other.name));
        let exercised: usize = tests.iter().map(|test| test.exercised).sum();
        let settable = exercised + tests.iter().map(|test| test.unexercised.len()).sum::<usize>();
        let share = if settable == 0 { 1.0 } else { exercised as f64 / settable as f64 };
        Ok(Self {
            cloud: provider.slug.clone(),
            passed,
            fields: Fields { settable, exercised, share },
            tests,
        })
    }
}

impl fmt::Display for Results {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        // A failure keeps fields from being reached, so listing those would only bury it.
        for test in self.tests.iter().filter(|test| test.failures.is_empty()) {
            for (field, reason) in &test.unexercised {
                writeln!(f, "Not exercised: {}.{field}: {reason}", test.name)?;
            }
        }
        for failure in self.tests.iter().flat_map(|test| &test.failures) {
            writeln!(f, "\n{failure}")?;
        }
        let Fields { settable, exercised, share } = self.fields;
        match settable {
            0 => Ok(()),
            _ => write!(f, "Exercised {exercised} of {settable} settable fields ({:.1}%)", share * 100.0),
        }
    }
}

impl fmt::Display for Failure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "{}", self.message)?;
        let mut steps = ["The smallest configuration that shows it", "Then"].iter().zip(&self.configurations);
        steps.try_for_each(|(heading, config)| write!(f, "\n# {heading}:\n{config}"))
    }
}

//! JSON Schemas of the YAML files, and the reference page, from the types that the files are read into.

mod for_editors;
mod reference;

pub use reference::reference;
use schemars::Schema;
use schemars::generate::SchemaSettings;

use crate::corrections::Correction;
use crate::definition::{CloudFile, Definition, Gap, Habits};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FileKind {
    Cloud,
    Definition,
    Habits,
    Corrections,
    Coverage,
}

impl FileKind {
    pub const ALL: [Self; 5] =
        [Self::Cloud, Self::Definition, Self::Habits, Self::Corrections, Self::Coverage];

    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|kind| kind.name() == name)
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Cloud => "cloud",
            Self::Definition => "definition",
            Self::Habits => "habits",
            Self::Corrections => "corrections",
            Self::Coverage => "coverage",
        }
    }

    /// The schema for editors, as the text of a JSON file.
    pub fn schema(self) -> String {
        let mut schema = self.derived();
        for_editors::adapt(&mut schema);
        format!("{:#}\n", schema.as_value())
    }

    /// In draft 7, which the YAML language server takes best.
    fn derived(self) -> Schema {
        let generator = SchemaSettings::draft07().into_generator();
        match self {
            Self::Cloud => generator.into_root_schema_for::<CloudFile>(),
            Self::Definition => generator.into_root_schema_for::<Definition>(),
            Self::Habits => generator.into_root_schema_for::<Habits>(),
            Self::Corrections => list_file(generator.into_root_schema_for::<Vec<Correction>>()),
            Self::Coverage => list_file(generator.into_root_schema_for::<Vec<Gap>>()),
        }
    }
}

/// Drops the title that is made up for a list, such as `Array_of_Gap`.
fn list_file(mut schema: Schema) -> Schema {
    schema.remove("title");
    schema
}

/// The names under `type`, which holds one or a list.
fn types_of(schema: &serde_json::Value) -> Vec<&str> {
    let types = &schema["type"];
    types
        .as_array()
        .map_or(std::slice::from_ref(types), Vec::as_slice)
        .iter()
        .filter_map(|it| it.as_str())
        .collect()
}

/// The doc comment, on one line.
fn description_of(schema: &serde_json::Value) -> Option<String> {
    Some(schema["description"].as_str()?.split_whitespace().collect::<Vec<_>>().join(" "))
}

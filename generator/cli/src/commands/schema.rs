//! `gen schema`, which needs no project.

use anyhow::Result;
use clap::Args;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use provgen_codegen::file_schemas::{FileKind, reference};

use crate::pipeline::print;

#[derive(Args)]
#[group(required = true, multiple = false)]
pub struct Wanted {
    /// The kind of file
    #[arg(value_parser = kinds())]
    kind: Option<FileKind>,
    /// Print a Markdown page of every key instead
    #[arg(long)]
    reference: bool,
}

fn kinds() -> impl TypedValueParser<Value = FileKind> {
    PossibleValuesParser::new(FileKind::ALL.map(FileKind::name))
        .try_map(|name| FileKind::named(&name).ok_or("no such kind of file"))
}

impl Wanted {
    pub(super) fn print(self) -> Result<()> {
        print(self.kind.map_or_else(reference, FileKind::schema).trim_end())
    }
}

//! The lock as text. An object's shape is spelt out once, and later uses point to it.

use std::collections::HashMap;
use std::fmt;

use super::{END, Entry, FORMAT, Schema, mode_word};

/// The place where each shape was first written.
type Shapes<'a> = HashMap<&'a [Entry], String>;

impl fmt::Display for Schema {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "# Written by `gen generate`. Commit it, and review its changes.\nformat {FORMAT}")?;
        let mut shapes = Shapes::new();
        for section in &self.sections {
            writeln!(f, "\n{} {}{}", section.kind.word(), section.name, section.facts)?;
            write_members(
                f,
                &format!("{}:{}", section.kind.word(), section.name),
                "",
                &section.members,
                &mut shapes,
            )?;
        }
        writeln!(f, "\n{END}")
    }
}

fn write_members<'a>(
    f: &mut fmt::Formatter<'_>,
    section: &str,
    prefix: &str,
    members: &'a [Entry],
    shapes: &mut Shapes<'a>,
) -> fmt::Result {
    for entry in members {
        let path = format!("{prefix}{}", entry.name);
        write!(f, "  {path}: {} {}{}", entry.ty, mode_word(entry.mode), entry.facts)?;
        if entry.members.is_empty() {
            writeln!(f)?;
        } else if let Some(first) = shapes.get(entry.members.as_slice()) {
            writeln!(f, " like={first}")?;
        } else {
            writeln!(f)?;
            shapes.insert(&entry.members, format!("{section}.{path}"));
            write_members(f, section, &format!("{path}."), &entry.members, shapes)?;
        }
    }
    Ok(())
}

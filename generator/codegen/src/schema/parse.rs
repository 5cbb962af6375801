//! Reads a lock back.

use std::collections::HashMap;
use std::iter::Peekable;
use std::sync::Arc;

use provgen_core::Mode;

use super::{END, Entry, FORMAT, Facts, Key, Members, Schema, Section, SectionKind, mode_word};
use crate::Problems;
use crate::problem::SourceFile;

const MAX_DEPTH: usize = 64;

/// A line's number, and what is wrong there.
type Fault = (usize, String);

/// `name` is the lock's, for errors.
pub fn parse(name: &str, text: &str, problems: &mut Problems) -> Option<Schema> {
    let text = text.trim_start_matches('\u{feff}');
    let numbered = (1..).zip(text.lines().map(str::trim_end));
    let mut lines = numbered.filter(|(_, line)| !line.is_empty() && !line.starts_with('#')).peekable();
    let at = |line| Arc::new(SourceFile { path: name.to_owned(), text: text.to_owned() }).at(line, 1);
    let (line, first) = lines.next().unwrap_or((1, ""));
    let read = match first.strip_prefix("format ").and_then(|number| number.parse::<u32>().ok()) {
        Some(FORMAT) => Parser { lines, shapes: HashMap::new() }.schema(text.lines().count()),
        Some(newer) if newer > FORMAT => {
            let message =
                format!("a newer `gen` wrote this lock: its format is {newer}, and this one reads {FORMAT}");
            problems.error(&at(line), message).help("upgrade `gen`");
            return None;
        }
        _ => Err((line, format!("it does not begin with `format {FORMAT}`"))),
    };
    read.map_err(|(line, cause)| {
        problems.error(&at(line), format!("the lock is corrupt: {cause}")).help("restore it from version control; `gen generate --afresh` writes a new one, which forgets earlier releases")
    }).ok()
}

struct Parser<'a, I: Iterator<Item = (usize, &'a str)>> {
    lines: Peekable<I>,
    /// By the place where each is spelt out.
    shapes: HashMap<String, Members>,
}

impl<'a, I: Iterator<Item = (usize, &'a str)>> Parser<'a, I> {
    fn schema(mut self, last_line: usize) -> Result<Schema, Fault> {
        let mut sections = Vec::new();
        while let Some((number, line)) = self.lines.next() {
            if line == END {
                return self.lines.next().map_or(Ok(Schema { sections }), |(number, _)| {
                    Err((number, format!("it goes on after `{END}`")))
                });
            }
            let mut words = line.splitn(3, ' ');
            let (word, name) = (words.next().unwrap_or_default(), words.next().unwrap_or_default());
            let kind = SectionKind::ALL.into_iter().find(|kind| kind.word() == word && !name.is_empty());
            let kind =
                kind.ok_or((number, "this line is neither a heading nor an attribute under one".to_owned()))?;
            let facts = Facts::parse(words.next().unwrap_or_default()).map_err(|cause| (number, cause))?;
            let members = self.members(&format!("{word}:{name}"), "", 0)?;
            sections.push(Section { kind, name: name.to_owned(), facts, members });
        }
        Err((last_line, format!("it is cut short, as it lacks the last line, `{END}`")))
    }

    fn members(&mut self, section: &str, prefix: &str, depth: usize) -> Result<Members, Fault> {
        let (mut members, start) = (Vec::<Entry>::new(), format!("  {prefix}"));
        while let Some((number, line)) =
            self.lines.next_if(|(_, line)| line.starts_with(&start) && depth < MAX_DEPTH)
        {
            let mut entry = entry(&line[start.len()..]).map_err(|cause| (number, cause))?;
            if members.last().is_some_and(|last| last.name >= entry.name) {
                return Err((number, format!("`{}` is repeated, or out of order", entry.name)));
            }
            let path = format!("{prefix}{}", entry.name);
            entry.members = match entry.facts.take(Key::Like) {
                Some(place) => {
                    self.shapes.get(&place).cloned().ok_or((number, format!("nothing above is `{place}`")))?
                }
                None => self.members(section, &format!("{path}."), depth + 1)?,
            };
            if !entry.members.is_empty() {
                self.shapes.insert(format!("{section}.{path}"), entry.members.clone());
            }
            members.push(entry);
        }
        Ok(Arc::new(members))
    }
}

fn entry(line: &str) -> Result<Entry, String> {
    let mut words = line.splitn(4, ' ');
    let name = words
        .next()
        .and_then(|name| name.strip_suffix(':'))
        .filter(|name| !name.is_empty() && !name.contains('.'));
    let (ty, mode) = (words.next().filter(|ty| is_type(ty)), words.next());
    let mode = [Mode::Required, Mode::Kept, Mode::Owned, Mode::Output]
        .into_iter()
        .find(|known| Some(mode_word(*known)) == mode);
    let (Some(name), Some(ty), Some(mode)) = (name, ty, mode) else {
        return Err(
            "an attribute's line must be `path: type mode`, below the attribute that holds it".to_owned()
        );
    };
    let facts = Facts::parse(words.next().unwrap_or_default())?;
    Ok(Entry { name: name.to_owned(), ty: ty.to_owned(), mode, facts, members: Members::default() })
}

fn is_type(word: &str) -> bool {
    let word = word.strip_prefix("map-of-").filter(|rest| *rest == "map-of-string").unwrap_or(word);
    let element = ["list-of-", "set-of-", "map-of-"].iter().find_map(|start| word.strip_prefix(start));
    ["string", "number", "bool", "block", "single-block", "attributes", "object", "one-object"]
        .contains(&element.unwrap_or(word))
}

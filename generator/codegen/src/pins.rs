//! Moves the pins in `cloud.yaml`, and leaves the rest of its text as it is.

use std::sync::Arc;

use anyhow::{Context, Result};
use provgen_api::Source;
use regex::Regex;
use serde::Serialize;

use crate::definition::{self, CloudFile};
use crate::problem::{SourceFile, no_such};
use crate::{Cloud, Problems};

#[derive(Debug, Serialize)]
pub struct Move {
    pub source: String,
    pub from: String,
    pub to: String,
}

impl Cloud {
    /// From the project's root, and its text.
    pub fn settings_file(&self) -> (&str, &str) {
        (&self.file.path, &self.file.text)
    }

    /// Whether its sources can be had as they were before an update, which a path cannot.
    pub fn is_wholly_pinned(&self) -> bool {
        self.settings.sources.values().all(|source| source.pin().is_some())
    }

    /// Each target is `SOURCE=VERSION`, or a version for the first pinned source. With none, all go to the newest.
    pub fn move_pins(
        &mut self,
        targets: &[String],
        announce: &dyn Fn(&str),
        problems: &mut Problems,
    ) -> Result<Vec<Move>> {
        let sources = &self.settings.sources;
        let pinned = || {
            sources.iter().filter(|(_, source)| source.pin().is_some()).map(|(name, _)| name.value.as_str())
        };
        let mut wanted = Vec::new();
        for target in targets {
            wanted.push(match target.split_once('=').filter(|(name, _)| !name.contains('/')) {
                Some((name, _)) if pinned().all(|known| known != name) => {
                    return Err(no_such("pinned source", name, pinned()));
                }
                Some(named) => named,
                None => (
                    pinned().next().context("--to needs a pinned source, and this cloud has only paths")?,
                    target.as_str(),
                ),
            });
        }
        let (mut text, mut expected, mut moves) = (self.file.text.clone(), Vec::new(), Vec::new());
        for (name, old) in sources {
            let (at, to) = (
                self.file.of(name),
                wanted.iter().find(|(source, _)| *source == name.value).map(|(_, to)| *to),
            );
            let moved = (old.pin().is_some() && (to.is_some() || wanted.is_empty())).then(|| {
                announce(&name.value);
                old.moved(to)
            });
            let new =
                moved.and_then(|moved| problems.unless_failed(&at, moved)).unwrap_or_else(|| old.clone());
            if new != *old {
                text = rewritten(&text, at.line, old, &new);
                let shown = |source: &Source| {
                    if old.pin() == new.pin() { source.sha256.clone() } else { source.pin().cloned() }
                };
                moves.push(Move {
                    source: name.value.clone(),
                    from: shown(old).unwrap_or_default(),
                    to: shown(&new).unwrap_or_default(),
                });
            }
            expected.push(new);
        }
        let file = Arc::new(SourceFile { path: self.file.path.clone(), text });
        let settings = definition::parse::<CloudFile>(&file, &mut Problems::default())
            .filter(|it| it.sources.values().eq(&expected));
        self.settings = settings.with_context(|| {
            format!(
                "{}: its pins cannot be rewritten; give each source its own, with no YAML alias",
                file.path
            )
        })?;
        self.file = file;
        Ok(moves)
    }
}

/// Replaces the first of each old value from the source's line on.
fn rewritten(text: &str, line: usize, old: &Source, new: &Source) -> String {
    let start = text.split_inclusive('\n').take(line - 1).map(str::len).sum();
    let (head, mut rest) = (&text[..start], text[start..].to_owned());
    let pins = |source: &Source| {
        [source.version.clone(), source.commit.clone(), source.url.clone(), source.sha256.clone()]
    };
    for ((key, old), new) in ["version", "commit", "url", "sha256"].into_iter().zip(pins(old)).zip(pins(new))
    {
        let Some((old, new)) = old.zip(new).filter(|(old, new)| old != new) else { continue };
        let pattern = format!(r#"(?m)^[^#\n]*?\b{key}["']?\s*:\s*["']?({})"#, regex::escape(&old));
        let place = Regex::new(&pattern).ok().and_then(|regex| Some(regex.captures(&rest)?.get(1)?.range()));
        place.into_iter().for_each(|place| rest.replace_range(place, &new));
    }
    format!("{head}{rest}")
}

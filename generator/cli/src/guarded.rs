//! A folder that `gen` shares with people. It replaces or deletes only what it wrote, and no one has changed.

use std::collections::BTreeMap;
use std::fs;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use provgen_api::sha256;
use provgen_codegen::Files;

use crate::output::{Staged, is_inside};

/// The checksum of each file that was written, as `sha256sum` prints them.
const LISTING: &str = ".provgen-files";
const HEADING: &str =
    "# Written by `gen package`, which changes only the files that still have these checksums.\n";

pub struct Guarded {
    folder: PathBuf,
    checksums: BTreeMap<String, String>,
}

impl Guarded {
    pub fn open(folder: &Path) -> Result<Self> {
        let path = folder.join(LISTING);
        let listing = match fs::read_to_string(&path) {
            Err(error) if error.kind() == ErrorKind::NotFound => HEADING.to_owned(),
            read => read.with_context(|| format!("cannot read {}", path.display()))?,
        };
        ensure!(
            listing.starts_with(HEADING.trim_end()),
            "gen did not write {}, and will not overwrite it",
            path.display()
        );
        let entries =
            listing.lines().filter_map(|line| line.split_once("  ")).filter(|(_, path)| is_inside(path));
        Ok(Self {
            folder: folder.to_owned(),
            checksums: entries.map(|(sum, path)| (path.to_owned(), sum.to_owned())).collect(),
        })
    }

    /// Whether something is there that someone else wrote, or changed.
    pub fn is_foreign(&self, path: &str) -> bool {
        let place = self.folder.join(path);
        let is_as_written =
            || fs::read(&place).is_ok_and(|bytes| self.checksums.get(path) == Some(&sha256(&bytes)));
        place.symlink_metadata().is_ok_and(|found| !found.is_file() || !is_as_written())
    }

    /// The chosen ones of its own files.
    pub fn read(&self, is_chosen: impl Fn(&str) -> bool) -> Result<Files> {
        self.own(is_chosen).map(|path| Ok((path.clone(), fs::read(self.folder.join(path))?))).collect()
    }

    fn own(&self, is_chosen: impl Fn(&str) -> bool) -> impl Iterator<Item = &String> {
        self.checksums
            .keys()
            .filter(move |path| is_chosen(path) && self.folder.join(path).exists() && !self.is_foreign(path))
    }

    /// Writes all or nothing. Of its own files that `is_replaced` picks, those not written again are deleted.
    pub fn write(mut self, files: &Files, is_replaced: impl Fn(&str) -> bool) -> Result<()> {
        let differs =
            |path: &str, bytes: &Vec<u8>| fs::read(self.folder.join(path)).ok().as_ref() != Some(bytes);
        let taken: Vec<&str> = files
            .iter()
            .filter(|(path, bytes)| self.is_foreign(path) && differs(path, bytes))
            .map(|(path, _)| path.as_str())
            .collect();
        ensure!(
            taken.is_empty(),
            "nothing was written, as gen did not write these files in {}, or they have been changed since; move them away:\n  {}",
            self.folder.display(),
            taken.join("\n  ")
        );
        let stale: Vec<String> =
            self.own(is_replaced).filter(|path| !files.contains_key(*path)).cloned().collect();
        // A file of someone's that happens to be equal stays theirs.
        let written: Vec<_> = files
            .iter()
            .filter(|(path, _)| !self.is_foreign(path))
            .map(|(path, bytes)| (path.clone(), sha256(bytes)))
            .collect();
        self.checksums.retain(|path, _| !stale.contains(path));
        self.checksums.extend(written);
        let listing = HEADING.to_owned()
            + &self.checksums.iter().map(|(path, sum)| format!("{sum}  {path}\n")).collect::<String>();
        let all = files
            .iter()
            .map(|(path, bytes)| (path.as_str(), bytes.as_slice()))
            .chain([(LISTING, listing.as_bytes())]);
        Staged::all(all.map(|(path, bytes)| (self.folder.join(path), bytes)))?.commit()?;
        stale.iter().map(|path| self.folder.join(path)).try_for_each(|path| {
            fs::remove_file(&path).with_context(|| format!("cannot delete {}", path.display()))
        })
    }
}

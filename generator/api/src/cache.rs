//! Files kept in the user's cache folder, or in `PROVGEN_CACHE`.

use std::io::Write;
use std::path::PathBuf;
use std::{env, fs};

use anyhow::{Context, Result};
use serde::Serialize;
use serde::de::DeserializeOwned;
use sha2::{Digest, Sha256};

pub struct Cache(PathBuf);

impl Cache {
    pub fn open(section: &str) -> Result<Self> {
        let root = env::var_os("PROVGEN_CACHE")
            .map(PathBuf::from)
            .or_else(|| Some(dirs::cache_dir()?.join("provgen")))
            .context("there is no cache folder: set PROVGEN_CACHE")?;
        Ok(Self(root.join(section)))
    }

    pub(crate) fn holds(&self, path: &std::path::Path) -> bool {
        path.starts_with(&self.0)
    }

    pub fn read(&self, key: &str) -> Option<Vec<u8>> {
        fs::read(self.0.join(key)).ok()
    }

    /// What is kept for these inputs, which is made if nothing is.
    pub(crate) fn get_or_make(
        &self,
        inputs: &str,
        make: impl FnOnce() -> Result<Vec<u8>>,
    ) -> Result<Vec<u8>> {
        let key = sha256(inputs.as_bytes());
        self.read(&key).map_or_else(|| make().and_then(|bytes| self.write(&key, &bytes).map(|()| bytes)), Ok)
    }

    /// The path of a file that holds these bytes.
    pub(crate) fn file_with(&self, name: &str, bytes: &[u8]) -> Result<PathBuf> {
        if self.read(name).is_none_or(|kept| kept != bytes) {
            self.write(name, bytes)?;
        }
        Ok(self.0.join(name))
    }

    /// The path of a folder, which is filled if it is not there. Other processes see it whole or not at all.
    pub(crate) fn folder_with(
        &self,
        name: &str,
        fill: impl FnOnce(&std::path::Path) -> Result<()>,
    ) -> Result<PathBuf> {
        let path = self.0.join(name);
        if !path.is_dir() {
            fs::create_dir_all(&self.0)?;
            let staged = tempfile::tempdir_in(&self.0)?;
            fill(staged.path())?;
            fs::rename(&staged, &path).or_else(|error| if path.is_dir() { Ok(()) } else { Err(error) })?;
        }
        Ok(path)
    }

    /// Other processes see the whole file or none of it.
    pub fn write(&self, key: &str, bytes: &[u8]) -> Result<()> {
        let write = || -> std::io::Result<()> {
            fs::create_dir_all(&self.0)?;
            let mut file = tempfile::NamedTempFile::new_in(&self.0)?;
            file.write_all(bytes)?;
            file.persist(self.0.join(key))?;
            Ok(())
        };
        write().with_context(|| format!("cannot write to the cache at {}", self.0.display()))
    }
}

pub fn sha256(bytes: &[u8]) -> String {
    Sha256::digest(bytes).iter().map(|byte| format!("{byte:02x}")).collect()
}

/// What this build of the readers makes of these inputs. Reading a large spec is most of a run.
pub(crate) fn model<T: Serialize + DeserializeOwned>(
    inputs: &str,
    read: impl FnOnce() -> Result<T>,
) -> Result<T> {
    let (cache, key) =
        (Cache::open("models")?, sha256(format!("{} {inputs}", env!("PROVGEN_READER_HASH")).as_bytes()));
    if let Some(model) = cache.read(&key).and_then(|bytes| postcard::from_bytes(&bytes).ok()) {
        return Ok(model);
    }
    let model = read()?;
    cache.write(&key, &postcard::to_stdvec(&model)?)?;
    Ok(model)
}

//! Files kept in the user's cache folder, or in `PROVGEN_CACHE`.

use std::io::Write;
use std::path::PathBuf;
use std::{env, fs};

use anyhow::{Context, Result};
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

    pub fn read(&self, key: &str) -> Option<Vec<u8>> {
        fs::read(self.0.join(key)).ok()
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

pub(crate) fn sha256(bytes: &[u8]) -> String {
    Sha256::digest(bytes).iter().map(|byte| format!("{byte:02x}")).collect()
}

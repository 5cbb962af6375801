//! The scheduled workflow that `gen init --workflow` writes.

use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};

use crate::pipeline::status;

pub(super) struct Workflow {
    path: PathBuf,
    cloud: String,
}

impl Workflow {
    /// Fails now, before anything else is written, if the file is taken.
    pub fn new(root: &Path, cloud: &str) -> Result<Self> {
        let path = root.join(format!(".github/workflows/update-{cloud}.yml"));
        ensure!(path.symlink_metadata().is_err(), "{} already exists", path.display());
        Ok(Self { path, cloud: cloud.to_owned() })
    }

    pub fn write(self) -> Result<()> {
        let text = include_str!("../templates/update.yml").replace("CLOUD_NAME", &self.cloud);
        fs::create_dir_all(self.path.parent().unwrap_or(&self.path))
            .and_then(|()| fs::File::create_new(&self.path)?.write_all(text.as_bytes()))
            .with_context(|| format!("cannot create {}", self.path.display()))?;
        status(
            "Created",
            &format!(".github/workflows/update-{}.yml; its first lines say what it needs", self.cloud),
        );
        Ok(())
    }
}

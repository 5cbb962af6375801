//! A copy of a project, for a test to change.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use tempfile::TempDir;
use walkdir::WalkDir;

use crate::{Ran, fixture, generator, outside_cargo, root, run};

/// All scratch projects share it, so that the libraries compile once.
const BUILD_FOLDER: &str = "target/scratch";

pub struct Scratch(TempDir);

impl Scratch {
    /// Its path has a space, which nothing may mind.
    pub fn empty() -> Self {
        Self(tempfile::Builder::new().prefix("a project ").tempdir().expect("a temporary folder"))
    }

    /// A fixture's `specs` and `overrides`, for several tests to share. It stays until the next run replaces it.
    pub fn lasting(fixture_name: &str) -> Self {
        let name = &fixture_name.replace('/', "-");
        let holder = root().join(BUILD_FOLDER);
        fs::create_dir_all(holder.join(name))
            .and_then(|()| fs::remove_dir_all(holder.join(name)))
            .expect("writable");
        let scratch =
            Self(tempfile::Builder::new().prefix(name).rand_bytes(0).tempdir_in(holder).expect("a folder"));
        scratch.copy_in(&fixture(fixture_name), "");
        scratch
    }

    /// With this checkout's definitions and hooks of one cloud.
    pub fn of(cloud: &str) -> Self {
        let scratch = Self::empty();
        for folder in ["specs", "overrides"].map(|folder| format!("{folder}/{cloud}")) {
            scratch.copy_in(&root().join(&folder), &folder);
        }
        scratch
    }

    /// Like [`Scratch::of`], with only these products. The rest would take minutes to compile.
    pub fn of_products(cloud: &str, products: &[&str]) -> Self {
        let scratch = Self::of(cloud);
        let kept = [products, &["emulator", "provider"]].concat();
        for folder in ["specs", "overrides"].map(|folder| scratch.path().join(folder).join(cloud)) {
            let folders =
                folder.read_dir().expect("a folder").flatten().filter(|entry| entry.path().is_dir());
            for other in folders.filter(|entry| kept.iter().all(|name| entry.file_name() != *name)) {
                fs::remove_dir_all(other.path()).expect("writable");
            }
        }
        scratch
    }

    pub fn copy_in(&self, from: &Path, to: &str) {
        files_in(from).into_iter().for_each(|(path, bytes)| self.write(Path::new(to).join(path), bytes));
    }

    pub fn path(&self) -> &Path {
        self.0.path()
    }

    pub fn read(&self, path: &str) -> String {
        fs::read_to_string(self.path().join(path)).unwrap_or_else(|error| panic!("{path}: {error}"))
    }

    pub fn write(&self, path: impl AsRef<Path>, content: impl AsRef<[u8]>) {
        let path = self.path().join(path);
        fs::create_dir_all(path.parent().expect("a parent"))
            .and_then(|()| fs::write(path, content))
            .expect("writable");
    }

    /// Replaces the first occurrence of a text, and gives its line.
    #[track_caller]
    pub fn edit(&self, path: &str, old: &str, new: &str) -> usize {
        let text = self.read(path);
        let start = text.find(old).unwrap_or_else(|| panic!("{path} has no {old:?}"));
        self.write(path, text.replacen(old, new, 1));
        text[..start].matches('\n').count() + 1
    }

    pub fn files(&self, folder: &str) -> BTreeMap<PathBuf, Vec<u8>> {
        files_in(&self.path().join(folder))
    }

    /// Runs git here, as a user with no settings.
    pub fn git(&self, arguments: &str) -> String {
        let mut git = Command::new("git");
        git.current_dir(self.path()).env("GIT_CONFIG_GLOBAL", "/dev/null").args([
            "-c",
            "user.name=test",
            "-c",
            "user.email=test@example.com",
        ]);
        run(git.args(arguments.split(' '))).exits(0).stdout.trim().to_owned()
    }

    /// Commits every file, and gives the commit.
    pub fn commit(&self) -> String {
        ["init", "add .", "commit --message=change"].iter().for_each(|step| drop(self.git(step)));
        self.git("rev-parse HEAD")
    }

    /// Copies in this checkout's runtime with its times. `gen` leaves equal files alone, so Cargo rebuilds nothing.
    fn spare_the_runtime(&self) {
        let (from, to) = (root().join("generated/.provgen"), self.path().join("generated/.provgen"));
        if from.exists() && !to.exists() {
            fs::create_dir_all(self.path().join("generated")).expect("writable");
            run(Command::new("cp").arg("-Rp").args([from, to])).exits(0);
        }
    }

    pub fn command(&self, arguments: &str) -> Command {
        if ["build", "test", "sandbox", "emulate", "package"].iter().any(|name| arguments.starts_with(name)) {
            self.spare_the_runtime();
        }
        let mut command = generator(self.path());
        command.env("CARGO_TARGET_DIR", root().join(BUILD_FOLDER)).args(arguments.split(' '));
        command
    }

    pub fn cargo(&self, arguments: &str) -> Ran {
        let mut cargo = outside_cargo("cargo");
        run(cargo
            .current_dir(self.path())
            .env("CARGO_TARGET_DIR", root().join(BUILD_FOLDER))
            .args(arguments.split(' ')))
    }

    /// Runs every `shell` block of a page here, with `gen` on PATH.
    pub fn follow(&self, page: &Path, variables: &[(&str, &str)]) -> Ran {
        let script = crate::fenced(page, "shell").concat();
        let path = format!(
            "{}:{}",
            root().join("target/release").display(),
            std::env::var("PATH").unwrap_or_default()
        );
        self.spare_the_runtime();
        let mut shell = outside_cargo("sh");
        shell
            .current_dir(self.path())
            .env("PATH", path)
            .env("CARGO_TARGET_DIR", root().join(BUILD_FOLDER))
            .env("TF_CLI_ARGS", "-no-color");
        run(shell.env("no_proxy", "127.0.0.1").envs(variables.iter().copied()).args(["-euc", &script]))
    }

    pub fn run(&self, arguments: &str) -> Ran {
        run(&mut self.command(arguments))
    }
}

pub fn files_in(folder: &Path) -> BTreeMap<PathBuf, Vec<u8>> {
    let files = WalkDir::new(folder).into_iter().flatten().filter(|entry| entry.file_type().is_file());
    files
        .map(|file| {
            (
                file.path().strip_prefix(folder).expect("inside").to_owned(),
                fs::read(file.path()).expect("readable"),
            )
        })
        .collect()
}

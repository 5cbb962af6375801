//! Drives `gen`, the CLIs and the vendor's SDK as a user would. `tests/run` installs them all.

mod cloud;
mod folder;
mod gitea;
mod kubernetes;
mod official_google;
mod output;
mod plugin;
mod prism;
mod project;
mod scripted;
mod seaweed;
mod stack;

use std::net::TcpListener;
use std::path::{Path, PathBuf};
use std::process::Command;

pub use cloud::{Call, Cloud};
pub use folder::Folder;
pub use gitea::Gitea;
pub use kubernetes::Kubernetes;
pub use official_google::official_google;
pub use output::{Ran, run};
pub use plugin::Plugin;
pub use prism::Prism;
pub use project::{Scratch, files_in};
pub use scripted::Scripted;
pub use seaweed::Seaweed;
pub use stack::Stack;

pub fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).ancestors().nth(2).expect("this crate is two folders deep")
}

/// Third-party data that is not part of this repository.
pub fn shared(path: &str) -> PathBuf {
    root().join("../shared").join(path)
}

fn free_port() -> u16 {
    TcpListener::bind("127.0.0.1:0").and_then(|listener| listener.local_addr()).expect("a free port").port()
}

pub fn fixture(name: &str) -> PathBuf {
    root().join("tests/e2e/fixtures").join(name)
}

/// A program that `tests/run` has put in place.
fn prepared(path: &str) -> PathBuf {
    let path = root().join(path);
    assert!(path.exists(), "{} is missing; run the tests with tests/run", path.display());
    path
}

/// The release build of `gen`, at work on a project.
pub fn generator(project: &Path) -> Command {
    let mut command = outside_cargo(prepared("target/release/gen"));
    command.arg("-C").arg(project);
    command
}

fn outside_cargo(program: impl AsRef<std::ffi::OsStr>) -> Command {
    let mut command = Command::new(program);
    // Build scripts watch the variables that `cargo test` sets, and would run again.
    let of_cargo = std::env::vars_os().map(|(name, _)| name).filter(|name| {
        name.to_str().is_some_and(|name| {
            ["CARGO_PKG_", "CARGO_MANIFEST_", "OUT_DIR"].iter().any(|prefix| name.starts_with(prefix))
        })
    });
    of_cargo.fold(&mut command, Command::env_remove);
    command
}

pub fn provider() -> PathBuf {
    prepared("generated/yandex/bin/terraform-provider-yandex")
}

/// The oldest release that is tested, and one that has every feature.
pub const OLD_TERRAFORM: &str = "1.5.7";
pub const NEW_TERRAFORM: &str = "1.15.5";

/// A Python that has Yandex's SDK and the protobuf compiler.
pub fn python() -> PathBuf {
    prepared("target/tools/python/bin/python")
}

/// What `gen` derived for each resource of a cloud: its example as `hcl`, what that `needs`, and so on.
pub fn cases(cloud: &str) -> serde_json::Map<String, serde_json::Value> {
    let text = std::fs::read(prepared(&format!("generated/{cloud}/tests/cases.json"))).expect("readable");
    serde_json::from_slice(&text).expect("JSON")
}

/// The official provider's schema.
pub fn official_schema(cloud: &str) -> serde_json::Value {
    let text = std::fs::read(shared(&format!("incumbents/{cloud}.json"))).expect("it is in ../shared");
    serde_json::from_slice(&text).expect("JSON")
}

/// Each block of a page that is fenced as this language.
pub fn fenced(page: &Path, language: &str) -> Vec<String> {
    let page = std::fs::read_to_string(page).expect("the page exists");
    let opening = format!("```{language}\n");
    page.split(&opening).skip(1).filter_map(|rest| Some(rest.split_once("```")?.0.to_owned())).collect()
}

//! Puts the sources that providers build on into `gen`, which may run far from this checkout.

use std::path::{Path, PathBuf};
use std::{env, fs};

const CARRIED: [&str; 17] = [
    "LICENSE",
    ".cargo/config.toml",
    "Cargo.lock",
    "Cargo.toml",
    "emulator/Cargo.toml",
    "emulator/src",
    "generator/model/Cargo.toml",
    "generator/model/src",
    "runtime/Cargo.toml",
    "runtime/build.rs",
    "runtime/core/Cargo.toml",
    "runtime/core/src",
    "runtime/proto",
    "runtime/src",
    "rustfmt.toml",
    "tests/harness/Cargo.toml",
    "tests/harness/src",
];

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let root = Path::new(&env::var("CARGO_MANIFEST_DIR")?).join("../..");
    println!("cargo::rustc-env=PROVGEN_HOST={}", env::var("TARGET")?);
    let mut entries = String::new();
    for carried in CARRIED.map(|path| root.join(path)) {
        println!("cargo::rerun-if-changed={}", carried.display());
        for entry in walkdir::WalkDir::new(carried).sort_by_file_name() {
            let path = entry?.into_path();
            if path.is_file() {
                let name = path.strip_prefix(&root)?.to_string_lossy().replace('\\', "/");
                entries += &format!("({name:?}, include_str!({path:?})),\n");
            }
        }
    }
    Ok(fs::write(PathBuf::from(env::var("OUT_DIR")?).join("carried.rs"), format!("&[{entries}]"))?)
}

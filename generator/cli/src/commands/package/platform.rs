//! Platforms, as Rust names them and as the registries do.

use anyhow::{Context, Result};

/// The one that `gen` was built for.
const HOST: &str = env!("PROVGEN_HOST");

/// The registries' name, and the Rust target that it stands for unless it is this machine's.
const KNOWN: [(&str, &str); 10] = [
    ("linux_amd64", "x86_64-unknown-linux-musl"),
    ("linux_arm64", "aarch64-unknown-linux-musl"),
    ("linux_386", "i686-unknown-linux-musl"),
    ("linux_arm", "armv7-unknown-linux-musleabihf"),
    ("darwin_amd64", "x86_64-apple-darwin"),
    ("darwin_arm64", "aarch64-apple-darwin"),
    ("windows_amd64", "x86_64-pc-windows-gnu"),
    ("windows_arm64", "aarch64-pc-windows-msvc"),
    ("windows_386", "i686-pc-windows-gnu"),
    ("freebsd_amd64", "x86_64-unknown-freebsd"),
];

#[derive(Debug, PartialEq)]
pub(super) struct Platform {
    /// Such as `linux_amd64`.
    pub name: &'static str,
    /// None for this machine's own, which shares its build with `gen build`.
    pub target: Option<String>,
}

impl Platform {
    /// By either kind of name. With none, this machine's.
    pub fn named(given: Option<&str>) -> Result<Self> {
        let given = given.unwrap_or(HOST);
        let is_kin = |known: &str, target: &str| parts(known) == parts(target);
        let found = KNOWN.iter().find(|(name, target)| *name == given || is_kin(target, given));
        let names = KNOWN.map(|(name, _)| name).join(", ");
        let (name, usual) = found.with_context(|| {
            format!("`{given}` is no Rust target that the registries have a name for, nor one of {names}")
        })?;
        let target = match *name == given {
            true => Some(*usual).filter(|usual| !is_kin(usual, HOST)),
            false => Some(given).filter(|given| *given != HOST),
        };
        Ok(Self { name, target: target.map(str::to_owned) })
    }

    pub fn program_ending(&self) -> &'static str {
        if self.name.starts_with("windows") { ".exe" } else { "" }
    }
}

/// A target's processor and system.
fn parts(target: &str) -> (Option<&str>, Option<&str>) {
    (target.split('-').next(), target.split('-').nth(2))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_platform_goes_by_either_name() {
        let named =
            |given| Platform::named(Some(given)).map(|it| (it.name, it.target.unwrap_or_default())).ok();
        assert_eq!(named("i686-pc-windows-msvc"), Some(("windows_386", "i686-pc-windows-msvc".to_owned())));
        assert_eq!(named("freebsd_amd64"), Some(("freebsd_amd64", "x86_64-unknown-freebsd".to_owned())));
        assert_eq!(named("aarch64-linux-android"), None);
        let host = Platform::named(None).unwrap();
        assert_eq!((&host.target, &Platform::named(Some(host.name)).unwrap()), (&None, &host));
    }
}

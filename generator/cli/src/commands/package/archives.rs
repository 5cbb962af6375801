//! A release as the registries take it, and a filesystem mirror of it.

use std::fs;
use std::io::{Cursor, Write};
use std::path::Path;
use std::process::Command;

use anyhow::{Context, Result, ensure};
use provgen_api::sha256;
use provgen_codegen::{Files, LOCK_FILE};
use semver::Version;
use zip::write::SimpleFileOptions;

use super::platform::Platform;
use super::{MANIFEST, pulumi};
use crate::arguments::PackageOptions;
use crate::cargo::programs_of;
use crate::commands::Run;
use crate::guarded::Guarded;
use crate::pipeline::Resolved;
use crate::workspace::Workspace;

/// Each CLI looks in a mirror under its own registry's name.
const REGISTRIES: [&str; 2] = ["registry.terraform.io", "registry.opentofu.org"];

impl Run {
    /// Gives the paths in `dist` of the release's files.
    pub(super) fn write_archives(
        &self,
        resolved: Resolved,
        version: &Version,
        options: &PackageOptions,
        dist: &Path,
    ) -> Result<Vec<String>> {
        let targets = options
            .target
            .iter()
            .map(|target| Some(target.as_str()))
            .chain(options.target.is_empty().then_some(None));
        let platforms: Vec<Platform> = targets.map(Platform::named).collect::<Result<_>>()?;
        let gpg = options
            .sign
            .as_ref()
            .map(|_| which::which("gpg").context("gpg is needed to sign a release: install GnuPG"))
            .transpose()?;
        let generated = self.write_generated(resolved)?;
        let (provider, guarded) = (&generated.provider, Guarded::open(dist)?);
        let (folder, stem) = (
            format!("{}/{version}", provider.slug),
            format!("terraform-provider-{}_{version}", provider.slug),
        );

        // Archives of this version for other platforms stay in the release.
        let mut release =
            guarded.read(|path| path.starts_with(&format!("{folder}/")) && path.ends_with(".zip"))?;
        let mut plugins = guarded.read(|path| path.starts_with(&format!("{folder}/pulumi-resource-")))?;
        let mut files = Files::new();
        for platform in &platforms {
            let program = program(&generated.workspace, &provider.slug, version, platform)?;
            if provider.serves_pulumi() {
                let (name, plugin) = pulumi::archive(&provider.name, version, platform, &program)?;
                plugins.insert(format!("{folder}/{name}"), plugin);
            }
            let (name, archive) = (
                format!("{stem}_{}.zip", platform.name),
                archive(&provider.slug, version, platform, &program)?,
            );
            files.extend(
                REGISTRIES.map(|registry| {
                    (format!("mirror/{registry}/{}/{name}", provider.address), archive.clone())
                }),
            );
            release.insert(format!("{folder}/{name}"), archive);
        }
        release.insert(format!("{folder}/{stem}_manifest.json"), MANIFEST.into());
        let sums: String = release
            .iter()
            .map(|(path, bytes)| format!("{}  {}\n", sha256(bytes), &path[folder.len() + 1..]))
            .collect();
        let sums_path = format!("{folder}/{stem}_SHA256SUMS");
        if let Some((gpg, key)) = gpg.zip(options.sign.as_ref()) {
            release.insert(format!("{sums_path}.sig"), signature(&gpg, key, &sums)?);
        }
        release.insert(sums_path, sums.into_bytes());
        // The registries would take each file in the checksums for one of theirs.
        release.extend(plugins);
        let paths = release.keys().cloned().collect();
        files.extend(release);
        files.insert(format!("{folder}/{LOCK_FILE}"), provider.schema.to_string().into_bytes());
        guarded.write(&files, |path| path.starts_with(&format!("{folder}/")))?;
        Ok(paths)
    }
}

fn program(workspace: &Workspace, cloud: &str, version: &Version, platform: &Platform) -> Result<Vec<u8>> {
    let name = format!("terraform-provider-{cloud}");
    let mut build = workspace.cargo("build", cloud)?;
    build.args(["--bin", &name]).args(platform.target.iter().flat_map(|target| ["--target", target]));
    let built = programs_of(build.env("PROVGEN_PROVIDER_VERSION", version.to_string()), cloud);
    let built = built.map_err(|error| match &platform.target {
        Some(target) => error.context(format!(
            "building for {target} takes `rustup target add {target}`, and a C compiler and linker for it"
        )),
        None => error,
    })?;
    Ok(fs::read(built.last().context("cargo built no program")?)?)
}

fn archive(cloud: &str, version: &Version, platform: &Platform, program: &[u8]) -> Result<Vec<u8>> {
    // With no time in it, equal programs give equal archives.
    let options = SimpleFileOptions::default()
        .compression_method(zip::CompressionMethod::Deflated)
        .unix_permissions(0o755);
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    zip.start_file(format!("terraform-provider-{cloud}_v{version}{}", platform.program_ending()), options)?;
    zip.write_all(program)?;
    Ok(zip.finish()?.into_inner())
}

/// Detached and binary: the registries refuse an armoured one.
fn signature(gpg: &Path, key: &str, sums: &str) -> Result<Vec<u8>> {
    let mut file = tempfile::NamedTempFile::new()?;
    file.write_all(sums.as_bytes())?;
    let mut command = Command::new(gpg);
    command.args(["--no-armor", "--output", "-", "--local-user", key, "--detach-sign"]).arg(file.path());
    let signed =
        command.stdin(std::process::Stdio::inherit()).stderr(std::process::Stdio::inherit()).output()?;
    ensure!(signed.status.success(), "gpg could not sign with the key `{key}`; nothing was written");
    Ok(signed.stdout)
}

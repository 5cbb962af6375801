//! A release as `pulumi plugin install` takes it.

use anyhow::Result;
use flate2::Compression;
use flate2::write::GzEncoder;
use semver::Version;

use super::platform::Platform;

/// The archive's name, by which Pulumi finds it on a download server, and its content.
pub(super) fn archive(
    cloud: &str,
    version: &Version,
    platform: &Platform,
    program: &[u8],
) -> Result<(String, Vec<u8>)> {
    let plugin = format!("pulumi-resource-{cloud}");
    let mut header = tar::Header::new_gnu();
    header.set_size(program.len() as u64);
    header.set_mode(0o755);
    let mut archive = tar::Builder::new(GzEncoder::new(Vec::new(), Compression::default()));
    archive.append_data(&mut header, format!("{plugin}{}", platform.program_ending()), program)?;
    let name = format!("{plugin}-v{version}-{}.tar.gz", platform.name.replace('_', "-"));
    Ok((name, archive.into_inner()?.finish()?))
}

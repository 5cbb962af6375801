//! Where a spec comes from, and how its pin is kept.

use std::path::{Path, PathBuf};
use std::{env, fs};

use anyhow::{Context, Result, bail, ensure};
use serde::Deserialize;

use crate::cache::sha256;
use crate::{Cache, download, npm};

/// # Source
///
/// Where one spec comes from. Its keys must make up one of [these forms](cloud.md#sources).
#[derive(Clone, Debug, Default, PartialEq, Deserialize, schemars::JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Source {
    /// A folder of `.proto` files, a `.whl` file, an OpenAPI document or a file of CRDs, relative to `cloud.yaml`. With `git`
    /// or `npm`, a path inside the repository or the package.
    pub path: Option<String>,
    /// The name of a package on PyPI, whose wheel your own `pip` downloads.
    pub pypi: Option<String>,
    /// A package on npm, which your own `npm` fetches. It takes `version`, `sha256`, and the `path` of a
    /// document or of a folder of `.proto` files in it.
    pub npm: Option<String>,
    /// The package's version.
    pub version: Option<String>,
    /// A repository that holds an OpenAPI document, which your own `git` fetches.
    pub git: Option<String>,
    /// The whole hash of a commit in that repository.
    pub commit: Option<String>,
    /// The address of an OpenAPI document, which your own `curl` fetches.
    pub url: Option<String>,
    /// The checksum of what is fetched. Only a `git` source may lack it, and a mirror's copy is then used
    /// unchecked.
    pub sha256: Option<String>,
    /// An OpenAPI document's namespace; with several documents, it defaults to the file's stem. It begins the
    /// names of messages and methods (`vpc.Route`, `vpc.CreateRoute`), and a service's name then includes the
    /// server's base path.
    #[serde(rename = "as")]
    pub namespace: Option<String>,
    /// `true` if an OpenAPI file is only there for other documents to refer to, by its source name or its
    /// `url`.
    #[serde(default)]
    pub library: bool,
    /// For CRDs, what comes before `/apis` in each path, such as `/k8s/clusters/{cluster_id}`. A parameter in
    /// it becomes an argument, and a part of the id.
    #[serde(default)]
    pub prefix: String,
}

pub enum Fetched {
    Wheel { name: String, bytes: Vec<u8> },
    Folder(PathBuf),
    Document(Document),
}

/// An OpenAPI document, or a file of CRDs.
#[derive(Debug, Default)]
pub struct Document {
    pub path: PathBuf,
    /// Begins the names of its messages.
    pub namespace: Option<String>,
    /// What other documents may call it in a reference: its local name, and its URL.
    pub aliases: Vec<String>,
    /// Whether it is only there for other documents to refer to.
    pub is_library: bool,
    /// Whether its path stands for its content, as in the cache.
    pub is_pinned: bool,
    /// What begins the paths of its Kubernetes kinds.
    pub prefix: String,
}

impl Fetched {
    pub fn folder(&self) -> Option<&Path> {
        if let Self::Folder(path) = self { Some(path) } else { None }
    }

    pub fn document(&self) -> Option<&Document> {
        match self {
            Self::Document(document) => Some(document),
            Self::Wheel { .. } | Self::Folder(_) => None,
        }
    }
}

impl Source {
    /// Tries the cache, then `PROVGEN_MIRROR`, then the network, which it announces.
    pub fn fetch(&self, local_name: &str, cloud_folder: &Path, announce: &dyn Fn(&str)) -> Result<Fetched> {
        ensure!(is_plain_name(local_name), "a source's name may hold only letters, digits and `.-_+`");
        let mirrored = env::var_os("PROVGEN_MIRROR")
            .zip(cloud_folder.file_name())
            .map(|(mirror, cloud)| Path::new(&mirror).join(cloud).join(local_name))
            .filter(|path| path.is_file());
        let pinned = |sum: &str, download: &dyn Fn() -> Result<Vec<u8>>| {
            fetch_by_checksum(sum, mirrored.as_deref(), &|| {
                announce(local_name);
                download()
            })
        };
        let wheel = |bytes| Fetched::Wheel { name: local_name.to_owned(), bytes };
        if let Some(package) = &self.npm {
            let (Some(version), Some(sum), None, None, None) =
                (&self.version, &self.sha256, &self.pypi, &self.git, &self.url)
            else {
                bail!("an `npm` source takes `version`, `sha256` and `path`")
            };
            ensure!(
                npm::is_package_name(package) && is_plain_name(version),
                "`{package} {version}` is not a package and a version"
            );
            let tarball = pinned(sum, &|| Ok(download::npm_package(&format!("{package}@{version}"))?.1))?;
            let path = npm::unpacked(&tarball, self.path.as_deref().unwrap_or("."))?;
            return Ok(if path.is_dir() {
                Fetched::Folder(path)
            } else {
                Fetched::Document(Document { is_pinned: true, ..self.document(local_name, path) })
            });
        }
        let bytes = match (
            &self.path,
            (&self.pypi, &self.version),
            (&self.git, &self.commit),
            &self.url,
            &self.sha256,
        ) {
            (Some(path), (None, None), (None, None), None, None) => {
                let path = cloud_folder.join(path);
                return Ok(match path.extension() {
                    _ if path.is_dir() => Fetched::Folder(path),
                    Some(ending) if ending == "whl" => {
                        wheel(fs::read(&path).with_context(|| format!("cannot read {}", path.display()))?)
                    }
                    _ => Fetched::Document(self.document(local_name, path)),
                });
            }
            (None, (Some(package), Some(version)), (None, None), None, Some(sum)) => {
                ensure!(is_plain_name(package), "`{package}` is not a package name");
                ensure!(is_plain_name(version), "`{version}` is not a version");
                return pinned(sum, &|| Ok(download::wheel(&format!("{package}=={version}"))?.1)).map(wheel);
            }
            (Some(path), (None, None), (Some(repository), Some(commit)), None, sum) => {
                ensure!(is_hexadecimal(commit, 40), "`commit` must be a whole hash of 40 hexadecimal digits");
                let download = || download::committed_file(repository, commit, path);
                match (sum, &mirrored) {
                    (Some(sum), _) => pinned(sum, &download)?,
                    // Nothing can vouch for this copy, so it is never kept under the commit's name.
                    (None, Some(copy)) => fs::read(copy)?,
                    (None, None) => {
                        Cache::open("commits")?.get_or_make(&format!("{commit} {path}"), || {
                            announce(local_name);
                            download()
                        })?
                    }
                }
            }
            (None, (None, None), (None, None), Some(url), Some(sum)) => {
                pinned(sum, &|| download::web_file(url))?
            }
            _ => bail!(
                "a source takes `path`; or `pypi` or `npm`, `version` and `sha256`; or `git`, `commit`, `path` and \
                 `sha256`; or `url` and `sha256`"
            ),
        };
        // Two folders of its own keep its references from reaching anything else in the cache.
        let path =
            Cache::open(&format!("documents/{}/spec", sha256(&bytes)))?.file_with(local_name, &bytes)?;
        Ok(Fetched::Document(Document { is_pinned: true, ..self.document(local_name, path) }))
    }

    fn document(&self, local_name: &str, path: PathBuf) -> Document {
        let aliases = self.url.iter().cloned().chain([local_name.to_owned()]).collect();
        Document {
            path,
            namespace: self.namespace.clone(),
            aliases,
            is_library: self.library,
            prefix: self.prefix.clone(),
            is_pinned: false,
        }
    }
}

pub(crate) fn is_plain_name(text: &str) -> bool {
    text.starts_with(|first: char| first.is_ascii_alphanumeric())
        && text.chars().all(|letter| letter.is_ascii_alphanumeric() || ".-_+".contains(letter))
}

pub(crate) fn is_hexadecimal(text: &str, length: usize) -> bool {
    text.len() == length && text.chars().all(|digit| digit.is_ascii_hexdigit())
}

fn fetch_by_checksum(
    pinned: &str,
    mirrored: Option<&Path>,
    download: &dyn Fn() -> Result<Vec<u8>>,
) -> Result<Vec<u8>> {
    let pinned = pinned.to_ascii_lowercase();
    ensure!(is_hexadecimal(&pinned, 64), "`sha256` must be 64 hexadecimal digits");
    let cache = Cache::open("sources")?;
    if let Some(bytes) = cache.read(&pinned).filter(|bytes| sha256(bytes) == pinned) {
        return Ok(bytes);
    }
    let (origin, bytes) = match mirrored {
        Some(path) => (path.display().to_string(), fs::read(path)?),
        None => ("the download".to_owned(), download()?),
    };
    let actual = sha256(&bytes);
    ensure!(actual == pinned, "wrong checksum: {origin} has sha256 {actual}, but the pin is {pinned}");
    cache.write(&pinned, &bytes)?;
    Ok(bytes)
}

//! Finds a project's clouds, and loads one cloud's definitions, hooks and sources.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::{Context, Result, bail};
use provgen_api::Fetched;
use provgen_api::protobuf::Spec;
use serde::de::DeserializeOwned;
use walkdir::WalkDir;

use crate::Problems;
use crate::corrections::{self, Correction};
use crate::definition::{self, CloudFile, Definition, Gap, Habits};
use crate::hooks::{self, HookFile, PROVIDER_POINTS, QUERY_POINTS, RESOURCE_POINTS};
use crate::problem::{SourceFile, no_such};
use crate::writings::{self, GUIDES, Notes, SCENARIOS, Scenarios};

const MAX_FILE_BYTES: u64 = 4 << 20;
/// Where a cloud keeps its own copy of a spec, which is no definition.
pub const SPEC_FOLDER: &str = "_spec";
const EMULATOR_FOLDER: &str = "emulator";

const HABITS: &str = "habits";
const CORRECTIONS: &str = "corrections";

pub(crate) type Parsed<T> = (Arc<SourceFile>, T);

pub struct Project {
    pub root: PathBuf,
}

pub struct Cloud {
    pub name: String,
    pub channel: Option<String>,
    folder: PathBuf,
    pub(crate) file: Arc<SourceFile>,
    pub(crate) settings: CloudFile,
    pub(crate) entries: Vec<Entry>,
    /// The habits of each folder of definitions that has its own.
    pub(crate) products: BTreeMap<String, Parsed<Habits>>,
    corrections: Vec<Parsed<Vec<Correction>>>,
    pub(crate) gaps: Option<Parsed<Vec<Gap>>>,
    pub(crate) hooks: Option<HookFile>,
    /// By file name.
    pub(crate) guides: BTreeMap<String, String>,
    pub(crate) scenarios: Scenarios,
    /// The path of the emulator's hooks, from the project's root.
    pub(crate) emulator_hooks: Option<String>,
}

/// One definition, with its hooks.
pub(crate) struct Entry {
    pub product: String,
    pub noun: String,
    pub file: Arc<SourceFile>,
    pub definition: Definition,
    pub hooks: Option<HookFile>,
    pub notes: Option<Notes>,
}

impl Entry {
    /// Without the cloud's prefix.
    pub fn resource_name(&self) -> String {
        self.definition
            .name
            .as_ref()
            .map_or_else(|| format!("{}_{}", self.product, self.noun), |name| name.value.clone())
    }
}

impl Project {
    /// The nearest folder, from `start` upwards, that has `specs/`.
    pub fn find(start: &Path) -> Result<Self> {
        let start = start.canonicalize().with_context(|| format!("cannot open {}", start.display()))?;
        let root = start.ancestors().find(|folder| folder.join("specs").is_dir());
        let root =
            root.with_context(|| format!("there is no specs/ folder in {} or above it", start.display()))?;
        Ok(Self { root: root.to_owned() })
    }

    pub fn clouds(&self) -> Result<Vec<String>> {
        let mut names = Vec::new();
        for entry in fs::read_dir(self.root.join("specs"))? {
            let entry = entry?;
            names.extend(
                yaml_file(&entry.path(), "cloud").map(|_| entry.file_name().to_string_lossy().into_owned()),
            );
        }
        names.sort();
        Ok(names)
    }

    /// Each cloud, and after it each of its channels, as `<cloud>-<channel>`.
    pub fn providers(&self) -> Result<Vec<String>> {
        let mut names = Vec::new();
        for cloud in self.clouds()? {
            let channels = self.channels(&cloud)?;
            names.push(cloud);
            names.extend(channels);
        }
        Ok(names)
    }

    /// Each as `<cloud>-<channel>`. A `cloud.yaml` that cannot be understood has none.
    pub fn channels(&self, cloud: &str) -> Result<Vec<String>> {
        let path = yaml_file(&self.root.join("specs").join(cloud), "cloud");
        let parsed = self.parse::<CloudFile>(path, &mut Problems::default())?;
        let channels = parsed.iter().flat_map(|(_, settings)| settings.channels.keys());
        Ok(channels.map(|channel| format!("{cloud}-{}", channel.value)).collect())
    }

    /// Gives nothing when `cloud.yaml` itself cannot be understood.
    pub fn load(&self, name: &str, problems: &mut Problems) -> Result<Option<Cloud>> {
        let clouds = self.clouds()?;
        let (name, channel) = match name.split_once('-') {
            Some((cloud, channel)) if clouds.iter().any(|known| known == cloud) => (cloud, Some(channel)),
            _ => (name, None),
        };
        let folder = self.root.join("specs").join(name);
        let Some(path) = yaml_file(&folder, "cloud").filter(|_| clouds.iter().any(|cloud| cloud == name))
        else {
            return Err(no_such("cloud", name, &clouds));
        };
        let file = self.read(&path)?;
        let settings = definition::parse::<CloudFile>(&file, problems);
        let channels: Vec<String> =
            settings.iter().flat_map(|it| it.channels.keys()).map(|it| it.value.clone()).collect();
        if let Some(channel) =
            channel.filter(|name| settings.is_some() && !channels.iter().any(|it| it == name))
        {
            return Err(no_such("channel", channel, &channels));
        }
        let gaps = self.parse(yaml_file(&folder, "coverage"), problems)?;
        let mut corrections = Vec::from_iter(self.parse(yaml_file(&folder, CORRECTIONS), problems)?);
        let (mut products, mut definitions) = (BTreeMap::new(), Vec::new());
        for path in files_in(&folder, 2, &["yaml", "yml"])? {
            let product =
                path.strip_prefix(&folder)?.iter().next().unwrap_or_default().to_string_lossy().into_owned();
            match path.file_stem().and_then(|stem| stem.to_str()) {
                _ if product == SPEC_FOLDER => {}
                Some(HABITS) => {
                    products.extend(self.parse(Some(path), problems)?.map(|habits| (product, habits)))
                }
                Some(CORRECTIONS) => corrections.extend(self.parse(Some(path), problems)?),
                _ => definitions.push(path),
            }
        }

        let overrides = self.root.join("overrides").join(name);
        let provider_hooks = overrides.join("provider.rs");
        let emulator_hooks = overrides.join(EMULATOR_FOLDER).join("mod.rs");

        let mut expected = vec![provider_hooks.clone()];
        let scenarios = self.scenarios(&overrides.join(SCENARIOS), problems)?;
        let mut guides = BTreeMap::new();
        for path in files_in(&overrides.join(GUIDES), 1, &["md"])? {
            let text = writings::with_steps(&self.read(&path)?, 0, &scenarios, problems);
            guides.insert(path.file_name().unwrap_or_default().to_string_lossy().into_owned(), text);
        }
        let mut entries = Vec::new();
        for path in definitions {
            let place = path.strip_prefix(&folder)?.with_extension("");
            let own_hooks = overrides.join(&place).with_extension("rs");
            let parsed = self.parse::<Definition>(Some(path), problems)?;
            let shared =
                parsed.as_ref().and_then(|(file, definition)| Some((file, definition.hooks.as_ref()?)));
            let hooks_path = shared.map_or(own_hooks.clone(), |(_, other)| {
                own_hooks.with_file_name(format!("{}.rs", other.value))
            });
            let is_query = parsed.as_ref().is_some_and(|(_, definition)| definition.query.is_some());
            let hooks =
                self.scan(&hooks_path, if is_query { QUERY_POINTS } else { RESOURCE_POINTS }, problems)?;
            if let Some((file, other)) = shared.filter(|_| hooks.is_none()) {
                problems.error(&file.of(other), format!("there is no {}", self.relative(&hooks_path)));
            }
            let notes_path = own_hooks.with_extension("md");
            let notes = notes_path
                .is_file()
                .then(|| self.read(&notes_path))
                .transpose()?
                .map(|file| Notes::parse(file, &scenarios, problems));
            expected.extend([hooks_path, notes_path]);
            let mut parts = place.iter().map(|part| part.to_string_lossy().into_owned());
            if let Some((file, mut definition)) = parsed {
                if !definition.narrow_to(channel, &channels, &file, problems) {
                    continue;
                }
                let (product, noun) =
                    (parts.next().unwrap_or_default(), parts.next_back().unwrap_or_default());
                entries.push(Entry { product, noun, file, definition, hooks, notes });
            }
        }
        for stray in files_in(&overrides, 1, &["rs", "md"])? {
            // A hooks file may keep modules of its own in the folder of its name.
            let is_hooks_or_module =
                expected.iter().any(|hooks| stray == *hooks || stray.starts_with(hooks.with_extension("")));
            if !is_hooks_or_module
                && ![EMULATOR_FOLDER, GUIDES].iter().any(|folder| stray.starts_with(overrides.join(folder)))
            {
                let file = self.read(&stray)?;
                let candidates = expected.iter().map(|path| self.relative(path));
                problems
                    .error(
                        &file.at(1, 1),
                        format!(
                            "no definition goes with these {}",
                            if file.path.ends_with(".md") { "notes" } else { "hooks" }
                        ),
                    )
                    .suggest(&file.path, candidates);
            }
        }
        let hooks = self.scan(&provider_hooks, PROVIDER_POINTS, problems)?;
        let emulator_hooks = emulator_hooks.is_file().then(|| self.relative(&emulator_hooks));
        Ok(settings.map(|settings| Cloud {
            name: name.to_owned(),
            channel: channel.map(str::to_owned),
            folder,
            file,
            settings,
            entries,
            products,
            corrections,
            gaps,
            hooks,
            guides,
            scenarios,
            emulator_hooks,
        }))
    }

    /// Every Rust file in the cloud's overrides, by its path from the root.
    pub fn hook_files(&self, cloud: &str) -> Result<crate::Files> {
        let cloud = cloud.split('-').next().unwrap_or(cloud);
        let paths = files_in(&self.root.join("overrides").join(cloud), 1, &["rs"])?;
        paths
            .iter()
            .map(|path| Ok((self.relative(path), self.read(path)?.text.clone().into_bytes())))
            .collect()
    }

    fn scenarios(&self, folder: &Path, problems: &mut Problems) -> Result<Scenarios> {
        let mut scenarios = Scenarios::new();
        for path in files_in(folder, 1, &["tf"])? {
            let file = self.read(&path)?;
            match path
                .strip_prefix(folder)?
                .iter()
                .map(|part| part.to_string_lossy())
                .collect::<Vec<_>>()
                .as_slice()
            {
                [name, step] => drop(scenarios.entry(name.to_string()).or_default().insert(
                    step.to_string(),
                    file.text.lines().map(|line| format!("{}\n", line.trim_end())).collect(),
                )),
                _ => drop(problems.error(&file.at(1, 1), "a step must be `scenarios/<name>/<step>.tf`")),
            }
        }
        Ok(scenarios)
    }

    fn parse<T: DeserializeOwned>(
        &self,
        path: Option<PathBuf>,
        problems: &mut Problems,
    ) -> Result<Option<Parsed<T>>> {
        let file = path.map(|path| self.read(&path)).transpose()?;
        Ok(file.and_then(|file| definition::parse(&file, problems).map(|parsed| (file, parsed))))
    }

    fn scan(
        &self,
        path: &Path,
        points: &'static [hooks::Point],
        problems: &mut Problems,
    ) -> Result<Option<HookFile>> {
        path.is_file().then(|| Ok(hooks::scan(self.read(path)?, points, problems))).transpose()
    }

    fn read(&self, path: &Path) -> Result<Arc<SourceFile>> {
        let name = self.relative(path);
        if path.metadata().is_ok_and(|metadata| metadata.len() > MAX_FILE_BYTES) {
            bail!("{name} is larger than the limit of 4 MiB");
        }
        let text = fs::read_to_string(path).with_context(|| format!("cannot read {name}"))?;
        Ok(Arc::new(SourceFile { path: name, text: text.trim_start_matches('\u{feff}').to_owned() }))
    }

    fn relative(&self, path: &Path) -> String {
        let parts = path.strip_prefix(&self.root).unwrap_or(path).iter().map(|part| part.to_string_lossy());
        parts.collect::<Vec<_>>().join("/")
    }
}

impl Cloud {
    /// Gives nothing if any source fails, which is then among the problems.
    pub fn fetch(&self, announce: &dyn Fn(&str), problems: &mut Problems) -> Option<Vec<Fetched>> {
        let fetched = self.settings.sources.iter().map(|(name, source)| {
            problems.unless_failed(&self.file.of(name), source.fetch(&name.value, &self.folder, announce))
        });
        fetched.collect::<Vec<_>>().into_iter().collect()
    }

    pub fn read(&self, sources: &[Fetched], problems: &mut Problems) -> Option<Spec> {
        let mut settings =
            self.settings.protobuf.as_ref().map(|settings| settings.value.clone()).unwrap_or_default();
        let own =
            self.settings.channels.iter().filter(|(name, _)| Some(&name.value) == self.channel.as_ref());
        settings.rest.extend(own.flat_map(|(_, channel)| channel.rest.clone()));
        let at = self.settings.sources.first().map_or(self.file.at(1, 1), |(name, _)| self.file.of(name));
        let mut spec = problems.unless_failed(&at, provgen_api::read(sources, &settings))?;
        for (file, corrections) in &self.corrections {
            corrections::apply(corrections, file, &mut spec, problems);
        }
        Some(spec)
    }
}

fn yaml_file(folder: &Path, stem: &str) -> Option<PathBuf> {
    ["yaml", "yml"].iter().map(|ending| folder.join(stem).with_extension(ending)).find(|path| path.is_file())
}

/// In name order, and without the hidden files that editors leave.
fn files_in(folder: &Path, min_depth: usize, extensions: &[&str]) -> Result<Vec<PathBuf>> {
    let mut paths = Vec::new();
    if folder.is_dir() {
        let is_visible = |entry: &walkdir::DirEntry| !entry.file_name().to_string_lossy().starts_with('.');
        for entry in WalkDir::new(folder).sort_by_file_name().into_iter().filter_entry(is_visible) {
            let entry = entry?;
            let is_wanted = entry
                .path()
                .extension()
                .is_some_and(|ending| extensions.iter().any(|wanted| ending == *wanted));
            paths.extend((is_wanted && entry.depth() >= min_depth).then(|| entry.into_path()));
        }
    }
    Ok(paths)
}

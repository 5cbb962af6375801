//! Finds the hooks in a file of plain Rust functions.

use std::sync::Arc;

use syn::{Item, Visibility};

use crate::Problems;
use crate::problem::{Location, SourceFile};

#[derive(Debug)]
pub struct Point {
    pub name: &'static str,
    pub is_async: bool,
    pub parameters: &'static [&'static str],
}

const fn plain(name: &'static str, parameters: &'static [&'static str]) -> Point {
    Point { name, is_async: false, parameters }
}

const fn calling(name: &'static str, parameters: &'static [&'static str]) -> Point {
    Point { name, is_async: true, parameters }
}

pub const RESOURCE_POINTS: &[Point] = &[
    plain("same", &["attribute", "left", "right"]),
    plain("decide", &["proposal"]),
    plain("ready", &["state"]),
    plain("validate", &["config", "diagnostics"]),
    plain("encode", &["state"]),
    plain("decode", &["state"]),
    plain("upgrade", &["state", "version"]),
    calling("create", &["job"]),
    calling("read", &["job"]),
    calling("update", &["job"]),
    calling("delete", &["job"]),
    calling("import", &["job"]),
    calling("find", &["job"]),
];

pub const QUERY_POINTS: &[Point] =
    &[plain("pick", &["sought", "items"]), calling("answer", &["client", "arguments"])];

pub const PROVIDER_POINTS: &[Point] = &[
    plain("configure", &["config", "environment", "settings"]),
    plain("classify", &["method", "error"]),
    calling("authenticate", &["client"]),
    calling("read_grants", &["client", "method", "target"]),
    calling("write_grants", &["client", "method", "target", "add", "remove"]),
];

#[derive(Clone, Debug)]
pub struct HookFile {
    /// From the project's root.
    pub path: String,
    pub points: Vec<&'static Point>,
    /// Where each of them is.
    places: Vec<Location>,
    pub has_every_point: bool,
}

impl HookFile {
    pub(crate) fn place_of(&self, name: &str) -> Option<&Location> {
        self.places.get(self.points.iter().position(|point| point.name == name)?)
    }
}

pub fn has_hook(file: Option<&HookFile>, name: &str) -> bool {
    file.is_some_and(|file| file.points.iter().any(|point| point.name == name))
}

/// Every public function must be a hook, so that a misspelt one cannot go unnoticed.
pub fn scan(file: Arc<SourceFile>, known: &'static [Point], problems: &mut Problems) -> HookFile {
    let at = |span: proc_macro2::Span| file.at(span.start().line, span.start().column + 1);
    let items = syn::parse_file(&file.text).map_err(|error| problems.error(&at(error.span()), error)).ok();
    let (mut points, mut places) = (Vec::new(), Vec::new());
    for item in items.map(|parsed| parsed.items).unwrap_or_default() {
        let Item::Fn(function) = item else { continue };
        let (signature, is_public) = (&function.sig, !matches!(function.vis, Visibility::Inherited));
        let (name, at) = (signature.ident.to_string(), at(signature.ident.span()));
        match known.iter().find(|point| point.name == name) {
            Some(point) => {
                if !is_public
                    || point.is_async != signature.asyncness.is_some()
                    || point.parameters.len() != signature.inputs.len()
                {
                    let keyword = if point.is_async { "async fn" } else { "fn" };
                    problems.error(
                        &at,
                        format!("this hook must be `pub {keyword} {name}({})`", point.parameters.join(", ")),
                    );
                }
                points.push(point);
                places.push(at);
            }
            None if is_public => {
                problems
                    .error(&at, format!("there is no hook point `{name}`"))
                    .suggest(&name, known.iter().map(|point| point.name));
            }
            None => {}
        }
    }
    HookFile { path: file.path.clone(), has_every_point: points.len() == known.len(), points, places }
}

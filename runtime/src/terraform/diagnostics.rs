//! Diagnostics and paths, as the CLI takes them.

use provgen_core::{Collection, Path, Step, Syntax};

use super::wire;
use super::wire::attribute_path::step::Selector;
use crate::tables::{Attribute, find};
use crate::{Diagnostics, Severity};

pub(super) fn convert(attributes: &'static [Attribute], diagnostics: Diagnostics) -> Vec<wire::Diagnostic> {
    let converted = diagnostics.0.into_iter().map(|diagnostic| wire::Diagnostic {
        severity: if diagnostic.severity == Severity::Error { 1 } else { 2 },
        summary: diagnostic.summary,
        detail: diagnostic.detail,
        path: (!diagnostic.path.0.is_empty()).then(|| convert_path(attributes, &diagnostic.path)),
    });
    converted.collect()
}

/// Steps into a list of one where the CLI has one, and stops at a set, whose items have no address.
pub(super) fn convert_path(mut attributes: &'static [Attribute], path: &Path) -> wire::AttributePath {
    let mut selectors = Vec::new();
    let mut is_in_wrapper = false;
    for step in &path.0 {
        if std::mem::take(&mut is_in_wrapper) {
            selectors.push(Selector::Index(0));
        }
        match step {
            Step::Index(index) => selectors.push(Selector::Index(*index as i64)),
            Step::Key(key) => selectors.push(Selector::Key(key.clone())),
            Step::Member(name) => {
                selectors.push(Selector::Member(name.to_string()));
                let Some(attribute) =
                    find(attributes, name).filter(|found| found.collection != Collection::Set)
                else {
                    break;
                };
                is_in_wrapper = attribute.collection == Collection::One
                    && attribute.syntax().is_some_and(Syntax::wraps_one_in_list);
                attributes = attribute.members();
            }
        }
    }
    let steps = selectors.into_iter().map(|selector| wire::attribute_path::Step { selector: Some(selector) });
    wire::AttributePath { steps: steps.collect() }
}

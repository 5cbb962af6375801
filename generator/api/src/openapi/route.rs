//! Paths as a spec writes them, compared without regard to the names of their parameters.

use provgen_core::split_template;

use super::unique;

#[derive(Clone)]
pub(super) struct Route {
    pub text: String,
    /// The segments, with `{}` for each parameter.
    pub shape: Vec<String>,
    pub parameters: Vec<String>,
    /// The request field for each parameter.
    pub fields: Vec<String>,
}

/// A parent's parameter with such a name would pass for a member of the child.
const BARE_NAMES: [&str; 5] = ["id", "key", "name", "slug", "uuid"];

impl Route {
    pub fn new(text: &str) -> Self {
        let mut parameters = Vec::new();
        let anonymous = fill(text, |name| {
            parameters.push(name.to_owned());
            String::new()
        });
        let shape = anonymous.split('/').filter(|segment| !segment.is_empty()).map(str::to_owned).collect();
        let fields = parameters.iter().map(|name| field_for(name, text)).collect();
        Self { text: text.to_owned(), shape, parameters, fields }
    }

    pub fn is_item(&self) -> bool {
        self.shape.last().is_some_and(|segment| segment == "{}")
    }

    /// The last segment that holds no parameter.
    pub fn noun(&self) -> Option<&str> {
        self.shape.iter().rev().map(String::as_str).find(|segment| !segment.contains('{'))
    }

    pub fn is_collection_of(&self, item: &Self) -> bool {
        !self.is_item() && item.shape.split_last().is_some_and(|(_, collection)| collection == self.shape)
    }

    /// An item's parameters but the last.
    pub fn parents(&self) -> &[String] {
        self.fields.split_last().map_or(&[], |(_, parents)| parents)
    }

    /// Its parameters in order, under the names that an item path has for them.
    pub fn parameters_as_in(&self, item: &Self) -> Vec<String> {
        let shared = self.shape.iter().zip(&item.shape).take_while(|(own, other)| own == other);
        let shared: usize = shared.map(|(segment, _)| segment.matches("{}").count()).sum();
        let mut names: Vec<String> = item.fields.iter().take(shared).cloned().collect();
        for name in self.fields.iter().skip(shared) {
            names.push(unique(name, |name| names.iter().any(|other| other == name)));
        }
        let missing: Vec<&String> = item.parents().iter().filter(|parent| !names.contains(parent)).collect();
        let mut unmatched: Vec<&mut String> =
            names.iter_mut().filter(|name| !item.parents().contains(name)).collect();
        if let ([missing], [unmatched]) = (&missing[..], &mut unmatched[..]) {
            unmatched.clone_from(missing);
        }
        names
    }

    /// The path with other names for its parameters.
    pub fn with_parameters(&self, names: &[String]) -> String {
        let mut names = names.iter();
        fill(&self.text, |name| names.next().map_or(name, String::as_str).to_owned())
    }
}

/// In `/teams/{id}/members`, `id` becomes `team_id`.
fn field_for(parameter: &str, path: &str) -> String {
    let before = path.split_once(&format!("/{{{parameter}}}/")).filter(|(_, after)| !after.is_empty());
    let noun = before
        .and_then(|(before, _)| before.rsplit('/').next())
        .filter(|noun| !noun.is_empty() && !noun.contains(['{', '.']));
    match noun.filter(|_| BARE_NAMES.contains(&parameter)) {
        Some(noun) => format!("{}_{parameter}", noun.strip_suffix('s').unwrap_or(noun)),
        None => parameter.to_owned(),
    }
}

/// Replaces what stands between each pair of braces.
fn fill(path: &str, mut replace: impl FnMut(&str) -> String) -> String {
    let (start, parameters) = split_template(path);
    parameters
        .fold(start.to_owned(), |filled, (name, literal)| format!("{filled}{{{}}}{literal}", replace(name)))
}

//! What Pulumi calls a package, a module, a type and a property.

use provgen_core::{Path, Step};

use crate::tables::{DataSource, Provider, Resource};

/// Keywords of the SDKs' languages, and names that an SDK has files of its own for.
const RESERVED_MODULES: [&str; 14] = [
    "config",
    "default",
    "export",
    "function",
    "global",
    "import",
    "index",
    "input",
    "interface",
    "lambda",
    "output",
    "package",
    "provider",
    "switch",
];
/// A class of such a name would hide one that the TypeScript SDK needs.
const RESERVED_TYPES: [&str; 3] = ["error", "object", "promise"];
const RESERVED_PROPERTIES: [&str; 2] = ["pulumi", "urn"];

fn module_name(product: &str) -> String {
    let name = product.replace(['_', '-'], "");
    if RESERVED_MODULES.contains(&name.as_str()) { name + "s" } else { name }
}

/// A type's module, and its name in there.
#[derive(Clone)]
pub(super) struct Token {
    package: &'static str,
    module: String,
    pub name: String,
}

impl Token {
    pub fn new(provider: &Provider, product: &str, full_name: &str) -> Self {
        let package = provider.name;
        let own = after_word(full_name, package).unwrap_or(full_name);
        let can_stand_alone =
            |rest: &&str| rest.starts_with(char::is_alphabetic) && !RESERVED_TYPES.contains(rest);
        let within = after_word(own, product).filter(can_stand_alone);
        Self { package, module: module_name(product), name: capitalised(within.unwrap_or(own)) }
    }

    pub fn of_provider(provider: &Provider) -> Self {
        Self { package: provider.name, module: "index".to_owned(), name: "Provider".to_owned() }
    }

    pub fn between(&self, before: &str, after: &str) -> Self {
        Self { name: format!("{before}{}{after}", self.name), ..self.clone() }
    }
}

impl std::fmt::Display for Token {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "{}:{}:{}", self.package, self.module, self.name)
    }
}

fn after_word<'a>(name: &'a str, word: &str) -> Option<&'a str> {
    name.strip_prefix(word)?.strip_prefix('_')
}

pub(super) fn resource_token(provider: &Provider, resource: &Resource) -> Token {
    Token::new(provider, resource.product, resource.name)
}

pub(super) fn function_token(provider: &Provider, source: &DataSource) -> String {
    Token::new(provider, source.product, source.name).between("get", "").to_string()
}

/// By its token, or a former one.
pub(super) fn resource_named(provider: &Provider, token: &str) -> Option<&'static Resource> {
    let module = token.split(':').nth(1)?;
    let candidates = || provider.resources.iter().copied().filter(|it| module_name(it.product) == module);
    let is_named = |it: &Resource, name: &str| Token::new(provider, it.product, name).to_string() == token;
    candidates()
        .find(|it| is_named(it, it.name))
        .or_else(|| candidates().find(|it| it.history.former_names.iter().any(|name| is_named(it, name))))
}

/// `v4_cidr_blocks` gives `V4CidrBlocks`.
pub(super) fn capitalised(name: &str) -> String {
    let words = name.split(|letter: char| !letter.is_ascii_alphanumeric()).filter(|word| !word.is_empty());
    words.map(|word| word[..1].to_ascii_uppercase() + &word[1..]).collect()
}

pub fn property_name(name: &str) -> String {
    let mut camel = capitalised(name);
    camel.get_mut(..1).into_iter().for_each(str::make_ascii_lowercase);
    if RESERVED_PROPERTIES.contains(&name) { camel + "Value" } else { camel }
}

/// For a property that the schema no longer has.
pub(super) fn attribute_name(property: &str) -> String {
    let spelled = |letter: char| match letter.is_ascii_uppercase() {
        true => format!("_{}", letter.to_ascii_lowercase()),
        false => letter.to_string(),
    };
    property.chars().map(spelled).collect()
}

pub(super) fn property_path(path: &Path) -> Path {
    let renamed = |step: &Step| match step {
        Step::Member(name) => Step::Member(property_name(name).into()),
        other => other.clone(),
    };
    Path(path.0.iter().map(renamed).collect())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_are_in_camel_case_and_keep_clear_of_reserved_words() {
        let names = ["v4_cidr_blocks", "name", "urn", "rule_2"].map(property_name);
        assert_eq!(names, ["v4CidrBlocks", "name", "urnValue", "rule2"]);
        assert_eq!(attribute_name("v4CidrBlocks"), "v4_cidr_blocks");
        assert_eq!(["load_balancer", "function"].map(module_name), ["loadbalancer", "functions"]);
    }
}

//! The plain XML of S3: elements that hold either text or other elements.

use std::fmt;

use crate::{Error, Result};

/// S3 nests a few levels at most.
const MAX_DEPTH: usize = 32;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Element {
    pub name: String,
    /// Written as it is after the name. Reading drops attributes.
    pub attributes: &'static str,
    pub text: String,
    pub children: Vec<Element>,
}

impl Element {
    pub fn leaf(name: &str, text: impl Into<String>) -> Self {
        Self { name: name.to_owned(), text: text.into(), ..Self::default() }
    }

    pub fn of(name: &str, children: impl IntoIterator<Item = Self>) -> Self {
        Self { name: name.to_owned(), children: children.into_iter().collect(), ..Self::default() }
    }

    pub fn parse(text: &str) -> Result<Self> {
        let document = roxmltree::Document::parse(text)
            .map_err(|cause| Error::other(format!("it is not XML: {cause}")))?;
        Ok(Self::read(document.root_element(), MAX_DEPTH))
    }

    fn read(node: roxmltree::Node, depth: usize) -> Self {
        let children = node.children().filter(|child| child.is_element() && depth > 0);
        Self {
            children: children.map(|child| Self::read(child, depth - 1)).collect(),
            ..Self::leaf(node.tag_name().name(), node.text().unwrap_or_default())
        }
    }

    /// Every element of this name within it, at any depth.
    pub fn all(&self, name: &str) -> Vec<&Self> {
        let within = self
            .children
            .iter()
            .flat_map(|child| if child.name == name { vec![child] } else { child.all(name) });
        within.collect()
    }

    /// The text of the first element of this name within it, or nothing.
    pub fn text_of(&self, name: &str) -> &str {
        self.all(name).first().map_or("", |found| &found.text)
    }
}

impl fmt::Display for Element {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "<{}{}>", self.name, self.attributes)?;
        for letter in self.text.chars() {
            match letter {
                '<' | '>' | '&' | '\r' => write!(f, "&#{};", u32::from(letter))?,
                _ => write!(f, "{letter}")?,
            }
        }
        self.children.iter().try_for_each(|child| child.fmt(f))?;
        write!(f, "</{}>", self.name)
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(3), ..ProptestConfig::default() })]
        #[test]
        fn any_text_stays_text(text in "[a-z<>&;/\"' \\]\r\né]{0,24}") {
            let written = Element::of("Tag", [Element::leaf("Key", &text)]);
            prop_assert_eq!(Element::parse(&written.to_string()).ok(), Some(written));
        }
    }
}

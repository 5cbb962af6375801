//! Tables of attributes. Each shape is written once: in the one module that uses it, or else in `shapes.rs`.

use std::collections::{HashMap, HashSet};
use std::fmt::Write;
use std::sync::Arc;

use heck::ToShoutySnakeCase;

use super::attributes::entry;
use crate::model::Attribute;

/// A module's position among those that [`Shapes::of`] was given.
pub type Owner = usize;

struct Shape {
    /// What its name is made from.
    hint: String,
    name: String,
    length: usize,
    /// With a placeholder for the path of each shape that it holds.
    entries: Arc<str>,
    inner: Vec<usize>,
    /// None once a second module uses it.
    owner: Option<Owner>,
}

#[derive(Default)]
pub struct Shapes {
    all: Vec<Shape>,
    by_content: HashMap<(Arc<str>, Vec<usize>), usize>,
    /// By the address of a slice of attributes.
    by_address: HashMap<usize, usize>,
}

/// No literal holds this character as it is.
pub const PLACEHOLDER: char = '\0';

impl Shapes {
    /// Takes each module's top-level tables, each with a word for its name.
    pub fn of<'a>(modules: impl IntoIterator<Item = Vec<(&'static str, &'a [Attribute])>>) -> Self {
        let mut shapes = Self::default();
        for (owner, tables) in modules.into_iter().enumerate() {
            for (hint, attributes) in tables.into_iter().filter(|(_, attributes)| !attributes.is_empty()) {
                shapes.add(owner, hint.to_owned(), attributes);
            }
        }
        let (mut taken, mut counts) = (HashSet::new(), HashMap::new());
        for shape in &mut shapes.all {
            let stem = shape.hint.to_shouty_snake_case();
            let count = counts.entry((shape.owner, stem.clone())).or_insert(0);
            while shape.name.is_empty() || !taken.insert((shape.owner, shape.name.clone())) {
                *count += 1;
                shape.name = if *count == 1 { stem.clone() } else { format!("{stem}_{count}") };
            }
        }
        shapes
    }

    fn add(&mut self, owner: Owner, hint: String, attributes: &[Attribute]) -> usize {
        let (mut entries, mut inner) = (String::new(), Vec::new());
        for attribute in attributes {
            entry(attribute, &mut entries);
            for (ending, held) in [("", attribute.members()), ("_carried", &attribute.carried)] {
                if !held.is_empty() {
                    inner.push(self.add(owner, format!("{hint}_{}{ending}", attribute.name), held));
                }
            }
        }
        let (all, entries) = (&mut self.all, Arc::<str>::from(entries));
        let position = *self.by_content.entry((entries.clone(), inner.clone())).or_insert_with(|| {
            all.push(Shape {
                hint,
                name: String::new(),
                length: attributes.len(),
                entries,
                inner,
                owner: Some(owner),
            });
            all.len() - 1
        });
        all[position].owner.take_if(|first| *first != owner);
        self.by_address.insert(attributes.as_ptr().addr(), position);
        position
    }

    /// The path of the static that holds these attributes, from a module that lies `depth` below its user.
    pub fn path(&self, attributes: &[Attribute], depth: usize) -> String {
        match attributes {
            [] => "[]".to_owned(),
            _ => self.path_at(self.by_address[&attributes.as_ptr().addr()], depth),
        }
    }

    fn path_at(&self, position: usize, depth: usize) -> String {
        let Shape { name, owner, .. } = &self.all[position];
        let module = owner.map_or("crate::shapes::".to_owned(), |_| "super::".repeat(depth));
        format!("{module}{name}")
    }

    /// The statics of one module, or with none, those that several share.
    pub fn statics(&self, owner: Option<Owner>) -> String {
        let (mut text, visibility) = (String::new(), if owner.is_none() { "pub " } else { "" });
        for Shape { name, length, entries, inner, .. } in self.all.iter().filter(|shape| shape.owner == owner)
        {
            let _ = writeln!(text, "{visibility}static {name}: [Attribute; {length}] = [");
            let mut paths = inner.iter().map(|position| self.path_at(*position, 0));
            for part in entries.split(PLACEHOLDER) {
                text += part;
                text.extend(paths.next());
            }
            text += "];\n";
        }
        text
    }
}

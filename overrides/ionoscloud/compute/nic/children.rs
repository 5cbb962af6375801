//! Blocks that are created with their parent, and afterwards each at its own address. Servers use this too.

use provgen_runtime::hooks::*;
use provgen_runtime::tables::Collection;

// Every kind of object has these two.
use super::msg::nic::{ID, PROPERTIES};

pub struct Children {
    pub list: &'static Handle<Items>,
    /// The request field that picks one.
    pub id_field: &'static str,
    pub create: &'static Method,
    pub update: &'static Method,
    pub delete: &'static Method,
    /// The properties that every update must have.
    pub required: &'static [&'static str],
}

impl Children {
    pub fn check_at_most_one(&self, config: &Value, diagnostics: &mut Diagnostics) {
        let name = self.list.name();
        if self.list.get(config).len() > 1 {
            diagnostics.error(&Path::of(name), format!("Too many {name} blocks"), "There can be only one.");
        }
    }

    /// Brings the list in `holder` to its plan, and notes the new ids under the list's name.
    /// `parents` has the request fields that the resource's own id lacks.
    pub async fn update(&self, job: &Job<'_>, holder: &Path, parents: &Value) -> Result<()> {
        let path = holder.member(self.list.name());
        let (existing, wanted) = (path.find(job.prior).items(), path.find(job.planned).items());
        for old in existing.iter().filter(|old| wanted.iter().all(|item| item.get(ID) != old.get(ID))) {
            match job.call(self.delete, parents.clone().with(self.id_field, old.get(ID))).await {
                Err(error) if error.kind != ErrorKind::NotFound => return Err(error),
                _ => {}
            }
        }
        let mut made = Vec::new();
        for (position, item) in wanted.iter().enumerate() {
            let mut request = parents.clone();
            if item.get(ID).is_unknown() {
                job.encode(self.list, item).entries().for_each(|(name, member)| request.set(name, member));
                made.push(job.call(self.create, request).await?.get(ID).clone());
                job.note(self.list.name(), Value::List(made.clone()));
            } else if let Some(patch) = self.patch(job, &path.then(Step::Index(position))) {
                patch.entries().for_each(|(name, member)| request.set(name, member));
                job.call(self.update, request.with(self.id_field, item.get(ID))).await?;
            }
        }
        Ok(())
    }

    /// The properties that the plan changes in one item, if any.
    fn patch(&self, job: &Job<'_>, item: &Path) -> Option<Value> {
        let message = job.encode(self.list, item.find(job.planned));
        let mut patch = Value::empty_object();
        for member in self.list.attribute().members() {
            let field = member.create.and_then(|path| path.strip_prefix(PROPERTIES)?.strip_prefix('.'));
            let is_changed = job.changed_paths().any(|path| *path == item.member(member.name));
            if let Some(field) = field.filter(|_| is_changed) {
                let sent = message.get(PROPERTIES).get(field);
                patch.set(field, if sent.is_null() { cleared(member) } else { sent.clone() });
            }
        }
        patch.entries().next()?;
        self.required.iter().for_each(|field| patch.set(field, message.get(PROPERTIES).get(field)));
        Some(patch)
    }
}

fn cleared(member: &Attribute) -> Value {
    member.cleared_value().unwrap_or_else(|| match member.collection {
        Collection::One => member.codec().map_or(Value::Null, |codec| codec.primitive().zero()),
        _ => Value::List(Vec::new()),
    })
}

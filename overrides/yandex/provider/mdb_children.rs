//! The users, databases or topics that a cluster declares in its own blocks.

use provgen_runtime::hooks::*;

use super::mdb;

const NAME: &str = "name";
const PASSWORD: &str = "password";

pub struct Children {
    /// `user`, `database` or `topic`, as the requests' fields begin.
    noun: &'static str,
    /// The specs of those that exist, and of those that are wanted.
    pub before: Vec<Value>,
    pub after: Vec<Value>,
}

impl Children {
    /// From the state that the cluster has. `encode` gives an item's spec.
    pub fn of(
        job: &Job<'_>,
        list: &Handle<Items>,
        current: &Value,
        encode: impl Fn(&Value) -> Value,
    ) -> Self {
        let before: Vec<Value> = list.get(current).iter().map(&encode).collect();
        let is_declared = !list.get(job.planned).is_empty();
        let after =
            if is_declared { list.get(job.planned).iter().map(&encode).collect() } else { before.clone() };
        let mut children = Self { noun: list.name(), before, after };
        if job.prior.is_null() {
            // No plan has shown the deletion or the reset of what a backup has brought.
            for spec in &mut children.after {
                let restored = named(&children.before, spec).unwrap_or_default();
                *spec = spec.entries().fold(restored, |merged, (field, value)| merged.with(field, value));
            }
            children.after.extend(missing(&children.before, &children.after));
        } else if !job.changed_paths().any(|path| path.names().eq([list.name(), PASSWORD])) {
            // After an import, the configured passwords are only recorded.
            for spec in &mut children.before {
                spec.set(PASSWORD, named(&children.after, spec).unwrap_or_default().get(PASSWORD));
            }
        }
        children
    }

    /// Makes the new ones, without the `deferred` fields, which [`Children::update`] then sets.
    pub async fn create(&mut self, job: &Job<'_>, method: &'static Method, deferred: &[&str]) -> Result<()> {
        for mut spec in missing(&self.after, &self.before) {
            for field in deferred {
                spec.remove_at(field);
            }
            job.call(method, self.wrapped(&spec)).await?;
            self.before.push(spec);
        }
        Ok(())
    }

    pub async fn update(&self, job: &Job<'_>, method: &'static Method) -> Result<()> {
        self.update_as(job, method, Value::clone).await
    }

    /// For a method that takes a spec, and not its fields.
    pub async fn update_specs(&self, job: &Job<'_>, method: &'static Method) -> Result<()> {
        self.update_as(job, method, |spec| self.wrapped(spec)).await
    }

    async fn update_as(
        &self,
        job: &Job<'_>,
        method: &'static Method,
        fields: impl Fn(&Value) -> Value,
    ) -> Result<()> {
        for spec in &self.after {
            if let Some(old) = named(&self.before, spec) {
                let request = mdb::with_differences(self.picking(spec), &fields(&old), &fields(spec));
                mdb::update(job, method, request).await?;
            }
        }
        Ok(())
    }

    pub async fn delete(&self, job: &Job<'_>, method: &'static Method) -> Result<()> {
        for spec in missing(&self.before, &self.after) {
            job.call(method, self.picking(&spec)).await?;
        }
        Ok(())
    }

    /// Whether the one with this name exists, and is not wanted.
    pub fn drops(&self, name: &Value) -> bool {
        missing(&self.before, &self.after).iter().any(|spec| spec.get(NAME) == name)
    }

    fn wrapped(&self, spec: &Value) -> Value {
        Value::empty_object().with(&format!("{}_spec", self.noun), spec)
    }

    fn picking(&self, spec: &Value) -> Value {
        Value::empty_object().with(&format!("{}_name", self.noun), spec.get(NAME))
    }
}

/// A list of blocks, and the methods that create, update and delete one of them.
pub type Managed<'a> = (&'a Handle<Items>, [&'static Method; 3]);

/// Brings both lists to the plan, where a permission needs its database and a database needs no user.
pub async fn update_both(
    job: &Job<'_>,
    current: &Value,
    users: Managed<'_>,
    databases: Managed<'_>,
) -> Result<()> {
    let ([create_user, update_user, delete_user], [create_database, _, delete_database]) =
        (users.1, databases.1);
    let [mut users, mut databases] =
        [users.0, databases.0].map(|list| Children::of(job, list, current, |item| job.encode(list, item)));
    databases.create(job, create_database, &[]).await?;
    users.create(job, create_user, &[]).await?;
    users.update(job, update_user).await?;
    users.delete(job, delete_user).await?;
    databases.delete(job, delete_database).await
}

/// The item that has this one's name.
pub fn named(items: &[Value], item: &Value) -> Option<Value> {
    items.iter().find(|other| other.get(NAME) == item.get(NAME)).cloned()
}

fn missing(items: &[Value], among: &[Value]) -> Vec<Value> {
    items.iter().filter(|item| named(among, item).is_none()).cloned().collect()
}

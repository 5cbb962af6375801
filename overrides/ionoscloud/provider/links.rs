//! Objects that are linked to a resource one call at a time, such as a group's users.

use provgen_runtime::hooks::*;

/// The calls that list, make and break one kind of link.
pub struct Links {
    pub list: &'static Method,
    pub add: &'static Method,
    pub remove: &'static Method,
    /// Each makes a request, of the fields that pick the resource and the other object's id.
    pub to_add: fn(Value, &Value) -> Value,
    pub to_remove: fn(Value, &Value) -> Value,
}

impl Links {
    pub async fn objects(&self, job: &Job<'_>) -> Result<Vec<Value>> {
        job.client.list(self.list, &job.addressed(self.list, Value::Null)?, "items").await
    }

    /// Links what is wanted, and unlinks what no longer is. A link that is already so takes no call.
    pub async fn change(&self, job: &Job<'_>, before: &[Value], wanted: &[Value]) -> Result<()> {
        if before.is_empty() && wanted.is_empty() {
            return Ok(());
        }
        let (own, linked) = (job.addressed(self.list, Value::Null)?, ids_of(&self.objects(job).await?));
        for id in linked.items().iter().filter(|id| before.contains(id) && !wanted.contains(id)) {
            job.client.call(self.remove, &(self.to_remove)(own.clone(), id)).await?;
        }
        for id in wanted.iter().filter(|id| !linked.items().contains(id)) {
            job.client.call(self.add, &(self.to_add)(own.clone(), id)).await?;
        }
        Ok(())
    }
}

pub fn ids_of(objects: &[Value]) -> Value {
    objects.iter().map(|object| object.get("id")).collect()
}

//! What Container Registry and Cloud Registry do alike, each with methods of its own.

use provgen_runtime::hooks::*;

use super::attr::FOLDER_ID;

// Both APIs spell these so, and the provider's own handles reach neither.
const ACTION: &str = "action";
const IP: &str = "ip";
const PERMISSIONS: &str = "permissions";

/// The attributes that list addresses, each named for its action.
pub struct Permissions(pub [&'static Handle<Items>; 2]);

impl Permissions {
    pub fn validate(&self, config: &Value, diagnostics: &mut Diagnostics) {
        if self.0.iter().all(|addresses| addresses.value(config).is_null()) {
            diagnostics.error(&Path::default(), "Missing addresses", "Set `pull`, `push` or both.");
        }
    }

    pub async fn read(&self, job: &Job<'_>) -> Result<Value> {
        let (reply, mut state) = (job.fetch().await?, Value::empty_object());
        for addresses in self.0 {
            let action = addresses.name().to_uppercase();
            let granted = reply.get(PERMISSIONS).items().iter().filter(|it| it.get(ACTION).text() == action);
            addresses.set(&mut state, Value::from_iter(granted.map(|it| it.get(IP))));
        }
        job.fill_from_id(&mut state)?;
        Ok(state)
    }

    /// Replaces all of the registry's permissions, which the method takes in this field.
    pub async fn write(&self, job: &Job<'_>, method: &'static Method, field: &str) -> Result<()> {
        let all = self.0.iter().flat_map(|addresses| {
            let action = addresses.name().to_uppercase();
            let permission =
                move |ip: &Value| Value::object([(ACTION, action.as_str().into()), (IP, ip.clone())]);
            addresses.get(job.planned).iter().map(permission)
        });
        let request = Value::object([(field, all.collect())]);
        job.call(method, request).await.map(drop)
    }
}

/// The id of the registry of this name in the provider's folder. None if the id itself is given.
pub async fn find(job: &Job<'_>, list: &'static Method, id: &str, name: &str) -> Result<Option<String>> {
    if id.is_empty() == name.is_empty() {
        return Err(Error::other("set exactly one of `registry_id` and `registry_name`"));
    }
    if name.is_empty() {
        return Ok(None);
    }
    let folder = FOLDER_ID.value(job.client.session.settings());
    let listed = job.client.list(list, &Value::object([("folder_id", folder.clone())]), "registries").await?;
    let named = listed.iter().filter(|registry| registry.get("name").text() == name);
    let ids = named.map(|registry| registry.get("id").bare()).collect();
    let names = listed.iter().map(|registry| registry.get("name").to_string());
    exactly_one(&format!("with the name {name:?}"), ids, names).map(Some)
}

/// Creates the object in the place where `get` looks. An upsert would take over one that is there already.
pub async fn create_new(job: &Job<'_>, get: &'static Method, place: &Value) -> Result<()> {
    match job.client.call(get, place).await {
        Ok(found) => {
            return Err(Error::new(ErrorKind::AlreadyExists, format!("it exists, as {}", found.get("id"))));
        }
        Err(error) if error.kind != ErrorKind::NotFound => return Err(error),
        Err(_) => {}
    }
    let made = job.create(job.create_request()).await;
    // The place was free a moment ago, so whatever a failed create has left there is ours. One read may lag.
    for _ in 0..2 {
        if job.id().is_none()
            && let Ok(left) = job.client.call(get, place).await
        {
            job.claim_object(&left);
        }
    }
    made
}

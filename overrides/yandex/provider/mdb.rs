//! What the managed databases have in common. Each has its own copy of the same messages.

use provgen_runtime::hooks::*;

pub const CONFIG_SPEC: &str = "config_spec";
const GROWTH_LIMIT: &str = "disk_size_autoscaling.disk_size_limit";
const MASK: &str = "update_mask";
/// Messages that a mask names only as a whole.
const INDIVISIBLE: [&str; 4] = ["backup_window_start", "maintenance_window", "pgaudit", "tags"];
const UNSPECIFIED: &str = "unspecified";
const ANYTIME: &str = "ANYTIME";
const WEEKLY: &str = "WEEKLY";
const WEEKLY_WINDOW: &str = "weekly_maintenance_window";

/// Adds to an update request each field in which two messages differ, with its path in the mask.
pub fn with_differences(mut request: Value, before: &Value, after: &Value) -> Value {
    for path in differences(before, after) {
        // A server checks the required neighbours of a field too.
        let outer = path.split('.').next().unwrap_or_default();
        request.set(outer, after.get(outer));
        request.slot(MASK).push(path.into());
    }
    request
}

/// The plan with its changes undone. Unlike the prior state, it lacks the blocks that were only left out.
pub fn unchanged(job: &Job<'_>) -> Value {
    let mut state = job.planned.clone();
    for path in job.changed_paths() {
        let depth = path.0.iter().take_while(|step| matches!(step, Step::Member(_))).count();
        let path = path.names().take(depth).collect::<Vec<_>>().join(".");
        *state.slot_at(&path) = job.prior.at(&path).clone();
    }
    state
}

/// A state as the resource's `encode` hook rewrites it.
pub fn as_sent(job: &Job<'_>, state: &Value) -> Value {
    let mut state = state.clone();
    job.resource.hooks.encode.into_iter().for_each(|encode| encode(&mut state));
    state
}

/// A state's `config_spec`, whether that is one block or is flattened.
pub fn config_spec(job: &Job<'_>, state: &Value) -> Value {
    let (state, mut request) = (as_sent(job, state), Value::empty_object());
    for attribute in job.resource.attributes {
        let (handle, value) = (Handle::<Object>::new(attribute, &[]), state.get(attribute.name));
        if let Some(path) = attribute.create.filter(|path| path.starts_with(CONFIG_SPEC))
            && !value.is_null()
            && !value.is_unknown()
        {
            *request.slot_at(path) =
                if attribute.members().is_empty() { handle.sent(&state) } else { job.encode(&handle, value) };
        }
    }
    request.remove_at(CONFIG_SPEC)
}

fn differences(before: &Value, after: &Value) -> Vec<String> {
    let mut names: Vec<&String> = before.entries().chain(after.entries()).map(|(name, _)| name).collect();
    names.sort();
    names.dedup();
    let mut paths = Vec::new();
    for name in names {
        let (old, new) = (before.get(name), after.get(name));
        if [old, new].iter().any(|side| matches!(side, Value::Map(_)))
            && !INDIVISIBLE.contains(&name.as_str())
        {
            paths.extend(differences(old, new).into_iter().map(|path| format!("{name}.{path}")));
        } else if comparable(old) != comparable(new) {
            paths.push(name.clone());
        }
    }
    paths
}

/// Lists of messages, such as permissions, have no order.
fn comparable(value: &Value) -> Value {
    let mut value = value.clone();
    match &mut value {
        Value::List(items) if items.is_empty() => return Value::Null,
        Value::Map(members) if members.is_empty() => return Value::Null,
        Value::List(items) if matches!(items[0], Value::Map(_)) => items.sort(),
        _ => {}
    }
    value
}

pub fn has_changes(request: &Value) -> bool {
    !request.get(MASK).is_empty()
}

/// Sends an update, unless its mask is empty, which would reset every field.
pub async fn update(job: &Job<'_>, method: &'static Method, request: Value) -> Result<()> {
    if has_changes(&request) { send(job, method, request).await } else { Ok(()) }
}

pub async fn send(job: &Job<'_>, method: &'static Method, request: Value) -> Result<()> {
    match job.call(method, request).await {
        // The reset of a value that was the default anyway.
        Err(error) if error.message.to_lowercase().contains("no changes detected") => Ok(()),
        sent => sent.map(drop),
    }
}

/// All the items of one of a cluster's lists.
pub async fn list(job: &Job<'_>, method: &'static Method) -> Result<Vec<Value>> {
    let request = Value::object([("cluster_id", job.id_fields()?.remove_at("cluster_id"))]);
    let listed = job.client.list(method, &request, method.items.unwrap_or_default()).await;
    listed.map_err(Error::about_the_object)
}

/// Puts a value into an object's message, where `job.decode` looks for the attribute.
pub fn provide<T>(message: &mut Value, attribute: &Handle<T>, value: Value) {
    *message.slot_at(attribute.attribute().reply_path().unwrap_or_default()) = value;
}

pub fn invalid(diagnostics: &mut Diagnostics, path: &Path, detail: impl Into<String>) {
    diagnostics.error(path, format!("Invalid {path}"), detail);
}

/// A flag that may be absent, from `true`, `false` or `unspecified`.
pub fn flag(text: &str) -> Value {
    text.parse().map_or(Value::Null, Value::Bool)
}

pub fn flag_text(flag: &Value) -> String {
    if flag.is_null() { UNSPECIFIED.to_owned() } else { flag.bare() }
}

pub fn validate_flag(text: &str, path: &Path, diagnostics: &mut Diagnostics) {
    if !["", UNSPECIFIED].contains(&text) && flag(text).is_null() {
        invalid(diagnostics, path, "It must be `true`, `false` or `unspecified`.");
    }
}

pub fn validate_window(window: &Handle<Object>, config: &Value, diagnostics: &mut Diagnostics) {
    let [kind, day, hour] = ["type", "day", "hour"].map(|name| window.value(config).get(name));
    let is_known_to_be_set = |value: &Value| !value.is_empty() && !value.is_unknown();
    let problem = match kind.text() {
        _ if kind.is_unknown() => return,
        "" | ANYTIME if is_known_to_be_set(day) || is_known_to_be_set(hour) => {
            "`ANYTIME` takes no `day` or `hour`."
        }
        WEEKLY if day.is_empty() || hour.is_empty() => "`WEEKLY` needs a `day` and an `hour`.",
        "" | ANYTIME | WEEKLY => return,
        _ => "Its `type` must be `ANYTIME` or `WEEKLY`.",
    };
    invalid(diagnostics, &Path::of(window.name()), problem);
}

/// The message of a state's maintenance window. With none, the server's is any time.
pub fn encode_window(job: &Job<'_>, window: &Handle<Object>, state: &Value) -> Value {
    match window.value(state).get("type").text() {
        WEEKLY => job.encode(window, window.value(state)),
        _ => Value::object([("anytime", Value::empty_object())]),
    }
}

pub fn decode_window(window: &Handle<Object>, cluster: &Value, state: &mut Value) {
    let is_weekly = !cluster.get(window.name()).get(WEEKLY_WINDOW).is_null();
    state.slot(window.name()).set("type", if is_weekly { WEEKLY } else { ANYTIME });
}

/// What a restore takes of a create request. Users and databases come from the backup.
pub fn as_restoration(mut request: Value) -> Value {
    const KEY: &str = "disk_encryption_key_id";
    request.remove_at("user_specs");
    request.remove_at("database_specs");
    // An empty key says that there is none. With no field, the cluster would inherit the backup's.
    let key = request.get(KEY).text().to_owned();
    request.with(KEY, key)
}

pub fn validate_restore(backup: &Handle<Object>, config: &Value, diagnostics: &mut Diagnostics) {
    if let Err(error) = restore_time(backup.value(config).get("time").text()) {
        invalid(diagnostics, &Path::of(backup.name()), error.message);
    }
}

/// The moment to restore a backup to, if one is given.
pub fn restore_time(text: &str) -> Result<Option<Timestamp>> {
    let parsed = match text.parse() {
        _ if text.is_empty() => return Ok(None),
        Ok(0) => Ok(Timestamp::now()),
        Ok(seconds) => Timestamp::from_second(seconds),
        Err(_) => format!("{text}Z").parse(),
    };
    parsed
        .map(Some)
        .map_err(|_| Error::other("Its `time` must be like `2006-01-02T15:04:05`, or Unix seconds."))
}

/// Whether autoscaling has grown a disk beyond the size that is asked for. All three are in one unit.
pub fn has_outgrown(actual: &Value, asked: &Value, limit: &Value) -> bool {
    !limit.is_empty() && actual.number().zip(asked.number()).is_some_and(|(actual, asked)| actual > asked)
}

/// Keeps an update from shrinking a disk that autoscaling has grown. Each message has `resources`.
pub fn keep_grown_disk(actual: &Value, before: &mut Value, after: &mut Value) {
    keep_growth("resources.disk_size", actual, before, after);
}

/// The same, for the size at this path.
pub fn keep_growth(size: &str, actual: &Value, before: &mut Value, after: &mut Value) {
    if has_outgrown(actual.at(size), after.at(size), after.at(GROWTH_LIMIT)) {
        for spec in [before, after] {
            *spec.slot_at(size) = actual.at(size).clone();
        }
    }
}

/// Shows such a disk with the size that is asked for, in the attributes that hold `disk_size_autoscaling`.
pub fn hide_growth(size: &str, expected: &Value, fresh: &mut Value) {
    if has_outgrown(fresh.at(size), expected.at(size), fresh.at(GROWTH_LIMIT)) {
        *fresh.slot_at(size) = expected.at(size).clone();
    }
}

/// Whether two lists, such as a user's roles, differ in their order at most.
pub fn same_in_any_order(left: &Value, right: &Value) -> bool {
    let [left, right] =
        [left, right].map(|list| list.items().iter().collect::<std::collections::BTreeSet<_>>());
    left == right
}

//! A host has no name until the server makes it, so a configuration's hosts are known by their likeness.

use provgen_runtime::hooks::*;

use super::mdb;

/// Where an update leaves the planned hosts, with their names, for the read that follows.
const NOTE: &str = "hosts";

/// The members that hold the user's own name for a host, and the server's.
pub const LABEL: &str = "name";
pub const FQDN: &str = "fqdn";

/// How users write hosts: as blocks, or as a map under their labels.
pub trait Form: Sync {
    const IS_MAP: bool;
}

impl Form for Items {
    const IS_MAP: bool = false;
}

impl Form for Object {
    const IS_MAP: bool = true;
}

/// The hosts in either form. A map's keys become labels.
pub fn listed(hosts: &Value) -> Vec<Value> {
    let labelled = hosts.entries().map(|(label, host)| host.clone().with(LABEL, label.as_str()));
    hosts.items().iter().cloned().chain(labelled).collect()
}

/// The reverse of [`listed`]. In a map, a host with no label goes by its name on the server.
pub fn shown<T: Form>(hosts: impl IntoIterator<Item = Value>) -> Value {
    let keyed = |mut host: Value| {
        let label = host.remove_at(LABEL);
        (if label.is_empty() { host.get(FQDN) } else { &label }.text().to_owned(), host)
    };
    let hosts = hosts.into_iter();
    if T::IS_MAP { Value::Map(hosts.map(keyed).collect()) } else { hosts.collect() }
}

/// Adds the hosts to their cluster's message, for `job.decode`.
pub async fn fetch<T: Form>(
    job: &Job<'_>,
    list: &'static Method,
    attribute: &Handle<T>,
    cluster: &mut Value,
) -> Result<()> {
    let hosts = mdb::list(job, list).await?;
    let hosts = match T::IS_MAP {
        true => Value::object(hosts.iter().map(|host| (host.get("name").text(), host.clone()))),
        false => Value::List(hosts),
    };
    mdb::provide(cluster, attribute, hosts);
    Ok(())
}

/// Whether a wanted host may be an existing one.
pub type Likeness<'a> = &'a dyn Fn(&Value, &Value) -> bool;

/// For each wanted host, its existing one. Each likeness pairs those that the earlier ones left.
pub fn pair<'a>(wanted: &[Value], existing: &'a [Value], likenesses: &[Likeness]) -> Vec<Option<&'a Value>> {
    let mut free: Vec<&Value> = existing.iter().collect();
    let mut partners = vec![None; wanted.len()];
    for is_like in likenesses {
        for (host, partner) in wanted.iter().zip(&mut partners).filter(|(_, partner)| partner.is_none()) {
            *partner =
                free.iter().position(|other| is_like(host, other)).map(|position| free.remove(position));
        }
    }
    partners
}

/// The existing hosts that no wanted one has.
pub fn unpaired<'a>(existing: &'a [Value], partners: &[Option<&Value>]) -> Vec<&'a Value> {
    existing
        .iter()
        .filter(|host| !partners.iter().flatten().any(|partner| std::ptr::eq(*partner, *host)))
        .collect()
}

/// Whether two hosts have the same text, where the wanted one has any.
pub fn agree(member: &Handle<String>, wanted: &Value, existing: &Value) -> bool {
    member.get(wanted).is_empty() || have_same(member, wanted, existing)
}

pub fn have_same(member: &Handle<String>, wanted: &Value, existing: &Value) -> bool {
    !member.get(wanted).is_empty() && member.sent(wanted) == member.sent(existing)
}

pub fn remember(job: &Job<'_>, hosts: &[Value]) {
    job.note(NOTE, hosts.iter().collect());
}

/// The hosts that a read should find, in the order in which to show them.
pub fn expected<T>(job: &Job<'_>, attribute: &Handle<T>) -> Vec<Value> {
    match job.noted(NOTE) {
        Value::List(hosts) => hosts,
        _ => listed(attribute.value(job.expected())),
    }
}

/// Adds one host, as the server takes no more at a time, and gives its name.
pub async fn add(job: &Job<'_>, add: &'static Method, list: &'static Method, spec: Value) -> Result<Value> {
    let before = mdb::list(job, list).await?;
    job.call(add, Value::object([("host_specs", Value::List(vec![spec]))])).await?;
    let mut names = mdb::list(job, list).await?.into_iter().map(|mut host| host.remove_at("name"));
    let name = names.find(|name| before.iter().all(|host| host.get("name") != name));
    name.ok_or_else(|| Error::other(format!("{list} does not show the new host")))
}

pub async fn update(
    job: &Job<'_>,
    method: &'static Method,
    name: &Value,
    before: &Value,
    after: &Value,
) -> Result<()> {
    let spec = mdb::with_differences(Value::object([("host_name", name.clone())]), before, after);
    if mdb::has_changes(&spec) {
        mdb::send(job, method, Value::object([("update_host_specs", Value::List(vec![spec]))])).await?;
    }
    Ok(())
}

pub async fn delete(job: &Job<'_>, method: &'static Method, name: &Value) -> Result<()> {
    job.call(method, Value::object([("host_names", Value::from_iter([name]))])).await.map(drop)
}

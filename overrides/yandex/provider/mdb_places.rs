//! Hosts that depend on no other, and so are known by where they are. They may be blocks, or a map.

use provgen_runtime::hooks::*;

use super::mdb;
use super::mdb_hosts::{self, FQDN, LABEL};

pub const SPECS: &str = "host_specs";
/// What a host cannot change.
const PLACE: [&str; 4] = ["zone", "subnet_id", "shard_name", "type"];
const SETTINGS: [&str; 2] = ["assign_public_ip", "replica_priority"];

pub struct Hosts<'a> {
    job: &'a Job<'a>,
    attribute: &'static Attribute,
}

/// What an update has to do. A wanted host has a name on the server if it exists.
pub struct Changes {
    pub existing: Vec<Value>,
    pub wanted: Vec<Value>,
    pub unwanted: Vec<Value>,
}

impl<'a> Hosts<'a> {
    pub fn of(job: &'a Job<'a>) -> Result<Self> {
        let attribute = job.resource.attributes.iter().find(|attribute| attribute.create == Some(SPECS));
        Ok(Self { job, attribute: attribute.ok_or_else(|| Error::other("it has no hosts"))? })
    }

    pub fn specs(&self, hosts: &[Value]) -> Value {
        hosts.iter().map(|host| self.job.encode(&self.handle::<Items>(), host)).collect()
    }

    pub fn within(&self, state: &Value) -> Vec<Value> {
        mdb_hosts::listed(state.get(self.attribute.name))
    }

    /// The cluster's message, and its attributes. The hosts have the expected order and labels.
    pub async fn read(&self, list: &'static Method) -> Result<(Value, Value)> {
        match self.attribute.name {
            "hosts" => self.read_as::<Object>(list).await,
            _ => self.read_as::<Items>(list).await,
        }
    }

    async fn read_as<T: mdb_hosts::Form>(&self, list: &'static Method) -> Result<(Value, Value)> {
        let (job, handle) = (self.job, self.handle::<T>());
        let mut cluster = job.fetch().await?;
        mdb_hosts::fetch(job, list, &handle, &mut cluster).await?;
        let mut state = job.decode(&cluster);
        job.fill_from_id(&mut state)?;
        let (expected, listed) = (mdb_hosts::expected(job, &handle), self.within(&state));
        let partners = pair(&expected, &listed);
        let labelled = |(wanted, partner): (&Value, &Option<&Value>)| {
            Some((*partner)?.clone().with(LABEL, wanted.get(LABEL)))
        };
        let known = expected.iter().zip(&partners).filter_map(labelled);
        let others = mdb_hosts::unpaired(&listed, &partners).into_iter().cloned();
        handle.set(&mut state, mdb_hosts::shown::<T>(known.chain(others)));
        Ok((cluster, state))
    }

    /// Updates the hosts that stay, and tells what is left to do.
    pub async fn update(&self, method: &'static Method) -> Result<Changes> {
        let (mut wanted, existing) = (self.within(self.job.planned), self.within(self.job.prior));
        let partners = pair(&wanted, &existing);
        for (host, partner) in wanted.iter_mut().zip(&partners) {
            host.set(FQDN, partner.map_or(Value::NULL, |old| old.get(FQDN)));
            if let Some(old) = partner {
                PLACE.iter().for_each(|member| host.set(member, old.get(member)));
                let [before, after] =
                    [old, &*host].map(|host| self.job.encode(&self.handle::<Items>(), host));
                mdb_hosts::update(self.job, method, old.get(FQDN), &before, &after).await?;
            }
        }
        mdb_hosts::remember(self.job, &wanted);
        let unwanted = mdb_hosts::unpaired(&existing, &partners).into_iter().cloned().collect();
        Ok(Changes { existing, wanted, unwanted })
    }

    pub async fn add(&self, method: &'static Method, hosts: &[Value]) -> Result<()> {
        for spec in self.specs(hosts).items() {
            mdb::send(self.job, method, Value::object([(SPECS, Value::from_iter([spec]))])).await?;
        }
        Ok(())
    }

    fn handle<T>(&self) -> Handle<T> {
        Handle::new(self.attribute, &[])
    }
}

impl Changes {
    /// The new hosts by one of their members, and whether an existing host has that value too.
    pub fn new_by(&self, member: &str) -> Vec<(Vec<Value>, bool)> {
        let mut new: Vec<Value> =
            self.wanted.iter().filter(|host| host.get(FQDN).is_null()).cloned().collect();
        new.sort_by_key(|host| host.get(member).text().to_owned());
        let groups = new.chunk_by(|one, other| one.get(member).text() == other.get(member).text());
        let is_known = |host: &Value| self.existing.iter().any(|old| agrees(member, host, old));
        groups.map(|group| (group.to_vec(), is_known(&group[0]))).collect()
    }
}

fn agrees(member: &str, wanted: &Value, existing: &Value) -> bool {
    wanted.get(member).text().is_empty() || wanted.get(member) == existing.get(member)
}

fn pair<'a>(wanted: &[Value], existing: &'a [Value]) -> Vec<Option<&'a Value>> {
    let has_same =
        |member, host: &Value, old: &Value| !host.get(member).text().is_empty() && agrees(member, host, old);
    // A host that has a name on the server is no other.
    let may_be = |host: &Value, old: &Value| {
        host.get(FQDN).text().is_empty() && PLACE.iter().all(|member| agrees(member, host, old))
    };
    let is_alike = |host: &Value, old: &Value| {
        SETTINGS
            .iter()
            .map(|member| (host.get(member), old.get(member)))
            .all(|(new, old)| new == old || new.is_empty() && old.is_empty())
    };
    mdb_hosts::pair(
        wanted,
        existing,
        &[
            &|host, old| has_same(FQDN, host, old),
            &|host, old| may_be(host, old) && has_same(LABEL, host, old),
            &|host, old| may_be(host, old) && is_alike(host, old),
            &may_be,
        ],
    )
}

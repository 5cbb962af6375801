//! The hosts of PostgreSQL and MySQL: a master, and replicas that may follow one another.
//! A host's `name` is only a label: the server knows each by its `fqdn`.

use provgen_runtime::hooks::*;

use super::mdb;
use super::mdb_hosts::{self as shared, FQDN, Form, LABEL};

const MASTER_LABEL: &str = "host_master_name";
const SOURCE: &str = "replication_source";
const SOURCE_LABEL: &str = "replication_source_name";
const PUBLIC: &str = "assign_public_ip";

pub struct Replicas<T: 'static> {
    pub attribute: &'static Handle<T>,
    pub list: &'static Method,
    pub add: &'static Method,
    pub update: &'static Method,
    pub delete: &'static Method,
    pub fail_over: &'static Method,
}

impl<T: Form> Replicas<T> {
    pub fn validate(&self, config: &Value, diagnostics: &mut Diagnostics) {
        let (hosts, path) = (&self.of(config), Path::of(self.attribute.name()));
        if self.attribute.value(config).is_unknown()
            || hosts.iter().any(|host| host.is_unknown() || host.get(LABEL).is_unknown())
        {
            return;
        }
        for (position, host) in hosts.iter().enumerate() {
            let step =
                if T::IS_MAP { Step::Key(text(host, LABEL).to_owned()) } else { Step::Index(position) };
            let (path, source) = (path.then(step), text(host, SOURCE_LABEL));
            if hosts[..position].iter().any(|other| have_same(LABEL, host, other)) {
                mdb::invalid(diagnostics, &path, "No two hosts may have the same `name`.");
            } else if !source.is_empty() && labelled(hosts, source).is_none() {
                let noun = if T::IS_MAP { "key" } else { "`name`" };
                mdb::invalid(diagnostics, &path, format!("No host has the {noun} {source}."));
            } else if depth(hosts, host) > hosts.len() {
                mdb::invalid(diagnostics, &path, "`replication_source_name` leads round in a circle.");
            }
        }
        let master = text(config, MASTER_LABEL);
        if !master.is_empty() && labelled(hosts, master).is_none_or(|host| !is_root(host)) {
            let detail = "It must be the `name` of a host that has no `replication_source_name`.";
            mdb::invalid(diagnostics, &Path::of(MASTER_LABEL), detail);
        }
    }

    /// For a create request, which cannot name sources, as no host has a name yet.
    pub fn specs(&self, job: &Job<'_>) -> Value {
        self.of(job.planned).iter().map(|host| job.encode(self.attribute, host)).collect()
    }

    /// Puts the hosts in the expected order, and gives them their labels.
    pub fn decode(&self, job: &Job<'_>, state: &mut Value) {
        let (expected, listed) = (shared::expected(job, self.attribute), self.of(state));
        let partners = pair(&expected, &listed);
        let known = expected
            .iter()
            .zip(&partners)
            .filter_map(|(wanted, partner)| Some((*partner)?.clone().with(LABEL, wanted.get(LABEL))));
        let hosts: Vec<Value> =
            known.chain(shared::unpaired(&listed, &partners).into_iter().cloned()).collect();
        let with_source = |host: &Value| {
            let source = text(host, SOURCE);
            let label =
                hosts.iter().find(|other| text(other, FQDN) == source).map(|other| text(other, LABEL));
            host.clone().with(SOURCE_LABEL, label.filter(|label| !label.is_empty()).unwrap_or(source))
        };
        self.attribute.set(state, shared::shown::<T>(hosts.iter().map(with_source)));
    }

    /// Adds before it deletes, so that the cluster never has fewer hosts than it needs.
    pub async fn update(&self, job: &Job<'_>, current: &Value) -> Result<()> {
        let (mut wanted, existing) = (self.of(job.planned), &self.of(current));
        let partners = pair(&wanted, existing);
        for (host, partner) in wanted.iter_mut().zip(&partners) {
            // Under a new key, the plan takes a host for a new one. What it leaves open stays as it is.
            if let Some(old) = partner.filter(|old| T::IS_MAP && !have_same(LABEL, host, old)) {
                for (name, value) in old.entries() {
                    if host.get(name).is_unknown() && name != SOURCE_LABEL {
                        host.set(name, value);
                    }
                }
            }
            host.set(FQDN, partner.map_or(Value::NULL, |partner| partner.get(FQDN)));
        }
        let mut sources_first: Vec<usize> = (0..wanted.len()).collect();
        sources_first.sort_by_key(|position| depth(&wanted, &wanted[*position]));
        let (roots, cascading): (Vec<usize>, Vec<usize>) =
            sources_first.into_iter().partition(|position| depth(&wanted, &wanted[*position]) == 0);
        for position in roots {
            self.put(job, &mut wanted, position, partners[position]).await?;
        }
        let master = self.master(job).await?;
        if let Some(host) = successor(job, &wanted, &master) {
            job.call(self.fail_over, Value::object([("host_name", host.get(FQDN).clone())])).await?;
        }
        for position in cascading {
            self.put(job, &mut wanted, position, partners[position]).await?;
        }
        let mut unwanted = shared::unpaired(existing, &partners);
        unwanted.sort_by_key(|host| (std::cmp::Reverse(depth(existing, host)), *host.get(FQDN) == master));
        for host in unwanted {
            shared::delete(job, self.delete, host.get(FQDN)).await?;
        }
        Ok(())
    }

    /// Adds or updates one of the wanted hosts, whose source exists by now.
    async fn put(
        &self,
        job: &Job<'_>,
        wanted: &mut [Value],
        position: usize,
        partner: Option<&Value>,
    ) -> Result<()> {
        let spec = |host: &Value, source: &str| job.encode(self.attribute, host).with(SOURCE, source);
        let source = labelled(wanted, text(&wanted[position], SOURCE_LABEL));
        let after = spec(&wanted[position], source.map_or("", |source| text(source, FQDN)));
        match partner {
            Some(old) => {
                // A new cluster's hosts have all that was asked of them, but for their sources.
                let before =
                    spec(if job.prior.is_null() { &wanted[position] } else { old }, text(old, SOURCE));
                let [before, after] = [before, after].map(changeable);
                shared::update(job, self.update, old.get(FQDN), &before, &after).await?;
            }
            None => wanted[position].set(FQDN, shared::add(job, self.add, self.list, after).await?),
        }
        shared::remember(job, wanted);
        Ok(())
    }

    async fn master(&self, job: &Job<'_>) -> Result<Value> {
        let hosts = mdb::list(job, self.list).await?;
        let master = hosts.into_iter().find(|host| text(host, "role") == "MASTER");
        Ok(master.unwrap_or_default().remove_at("name"))
    }

    fn of(&self, state: &Value) -> Vec<Value> {
        shared::listed(self.attribute.value(state))
    }
}

/// The host to fail over to: the chosen one, or any in place of a master that is to replicate from another.
fn successor<'a>(job: &Job<'_>, wanted: &'a [Value], master: &Value) -> Option<&'a Value> {
    let must_yield = wanted.iter().any(|host| host.get(FQDN) == master && !is_root(host));
    let chosen = labelled(wanted, text(job.planned, MASTER_LABEL));
    chosen.or(wanted.iter().find(|host| must_yield && is_root(host))).filter(|host| host.get(FQDN) != master)
}

fn changeable(mut spec: Value) -> Value {
    spec.remove_at("zone_id");
    spec.remove_at("subnet_id");
    spec
}

fn pair<'a>(wanted: &[Value], existing: &'a [Value]) -> Vec<Option<&'a Value>> {
    // A host that has a name on the server is no other.
    let may_be = |host: &Value, old: &Value| {
        let agrees = |member| text(host, member).is_empty() || have_same(member, host, old);
        text(host, FQDN).is_empty() && agrees("zone") && agrees("subnet_id")
    };
    let is_as_public = |host: &Value, old: &Value| {
        may_be(host, old) && host.get(PUBLIC).is_true() == old.get(PUBLIC).is_true()
    };
    let is_as_cascading =
        |host: &Value, old: &Value| is_as_public(host, old) && is_root(host) == text(old, SOURCE).is_empty();
    let is_as_ranked = |host: &Value, old: &Value| {
        ["priority", "backup_priority"].iter().all(|member| {
            let [asked, held] = [host, old].map(|host| host.get(member).integer().unwrap_or_default());
            host.get(member).is_unknown() || asked == held
        })
    };
    shared::pair(
        wanted,
        existing,
        &[
            &|host, old| have_same(FQDN, host, old),
            &|host, old| may_be(host, old) && have_same(LABEL, host, old),
            &|host, old| is_as_cascading(host, old) && is_as_ranked(host, old),
            &|host, old| is_as_public(host, old) && is_as_ranked(host, old),
            &is_as_cascading,
            &is_as_public,
            &may_be,
        ],
    )
}

fn labelled<'a>(hosts: &'a [Value], label: &str) -> Option<&'a Value> {
    hosts.iter().find(|host| !label.is_empty() && [text(host, LABEL), text(host, FQDN)].contains(&label))
}

/// How many sources lie above a host. In a circle, it is more than there are hosts.
fn depth(hosts: &[Value], host: &Value) -> usize {
    let source_of = |host: &Value| labelled(hosts, text(host, SOURCE_LABEL));
    std::iter::successors(source_of(host), |host| source_of(host)).take(hosts.len() + 1).count()
}

fn is_root(host: &Value) -> bool {
    text(host, SOURCE_LABEL).is_empty()
}

fn have_same(member: &str, host: &Value, other: &Value) -> bool {
    !text(host, member).is_empty() && text(host, member) == text(other, member)
}

fn text<'a>(holder: &'a Value, member: &str) -> &'a str {
    holder.get(member).text()
}

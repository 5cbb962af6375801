//! A cluster's version, which may be a minor one, and its kubeconfig.

use provgen_runtime::hooks::*;

use super::attr::{self, auto_upgrade::ENABLE, kubeconfig, open_id_connect_config::ISSUER_URL};
use super::msg::{
    cluster, cluster_status as status, list_versions_request, list_versions_response, upgrade_cluster_request,
};
use super::{api, msg};
use crate::hooks::files;
use crate::hooks::k8s_versions::{covers, is_minor, minor_of, newest};

pub fn validate(config: &Value, diagnostics: &mut Diagnostics) {
    let version = attr::VERSION.get(config);
    if upgrades_itself(config) && !version.is_empty() && !is_minor(version) {
        let detail =
            format!("With `auto_upgrade`, Scaleway chooses the patch. Write `{}`.", minor_of(version));
        diagnostics.error(&Path::of(attr::VERSION.name()), "Invalid version", detail);
    }
}

pub fn same(attribute: &Attribute, left: &Value, right: &Value) -> Option<bool> {
    ISSUER_URL.is(attribute).then(|| left.text().trim_end_matches('/') == right.text().trim_end_matches('/'))
}

/// A type changes in place only within its family, `kapsule` or `multicloud`.
pub fn decide(change: &Proposal) -> Option<Effect> {
    let [old, new] = [change.old, change.new].map(|kind| kind.text().split('-').next());
    (attr::TYPE.covers(change.path) && !change.new.is_unknown() && old != new).then_some(Effect::Replace)
}

pub async fn create(job: &Job<'_>) -> Result<()> {
    job.create(job.create_request().with(msg::create_cluster_request::VERSION, full_version(job).await?))
        .await
}

pub async fn read(job: &Job<'_>) -> Result<Value> {
    let mut state = job.read().await?;
    let expected = attr::VERSION.get(job.expected());
    if is_minor(expected) || (expected.is_empty() && upgrades_itself(&state)) {
        let minor = minor_of(attr::VERSION.get(&state)).to_owned();
        attr::VERSION.set(&mut state, minor);
    }
    let access = match attr::STATUS.get(&state) {
        status::CREATING | status::DELETING | status::DELETED => {
            attr::KUBECONFIG.value(job.expected()).without_unknowns()
        }
        _ => read_kubeconfig(job).await?,
    };
    attr::KUBECONFIG.set(&mut state, access);
    Ok(state)
}

pub async fn update(job: &Job<'_>) -> Result<()> {
    job.update().await?;
    if !job.changed(&attr::VERSION)
        || covers(attr::VERSION.get(job.planned), job.fetch().await?.get(cluster::VERSION).text())
    {
        return Ok(());
    }
    job.settled().await?;
    let request = Value::object([
        (upgrade_cluster_request::VERSION, full_version(job).await?.into()),
        (upgrade_cluster_request::UPGRADE_POOLS, attr::UPGRADE_POOLS.get(job.planned).into()),
    ]);
    job.call(&api::UPGRADE_CLUSTER, request).await.map(drop)
}

pub async fn delete(job: &Job<'_>) -> Result<()> {
    // The read tells a cluster that is gone from any other failure.
    job.fetch().await?;
    let takes_along = attr::DELETE_ADDITIONAL_RESOURCES.get(job.prior);
    let request =
        Value::object([(msg::delete_cluster_request::WITH_ADDITIONAL_RESOURCES, takes_along.into())]);
    job.call(&api::DELETE_CLUSTER, request).await.map(drop)
}

fn upgrades_itself(state: &Value) -> bool {
    ENABLE.get(attr::AUTO_UPGRADE.value(state))
}

async fn full_version(job: &Job<'_>) -> Result<String> {
    let wanted = attr::VERSION.get(job.planned);
    if !is_minor(wanted) {
        return Ok(wanted.to_owned());
    }
    let request = Value::object([(list_versions_request::REGION, attr::REGION.sent(job.planned))]);
    let offered = job.client.list(&api::LIST_VERSIONS, &request, list_versions_response::VERSIONS).await?;
    let names: Vec<&str> = offered.iter().map(|version| version.get(msg::version::NAME).text()).collect();
    let found = newest(wanted, names.iter().copied()).map(str::to_owned);
    found.ok_or_else(|| {
        Error::other(format!("Kubernetes {wanted} is not on offer. Choose from: {}", names.join(", ")))
    })
}

/// Reading a cluster takes fewer permissions than administering it.
async fn read_kubeconfig(job: &Job<'_>) -> Result<Value> {
    let file = match files::download(job, &api::GET_CLUSTER_KUBE_CONFIG).await {
        Err(error) if error.kind == ErrorKind::Denied => Value::Null,
        file => file?,
    };
    // The file has one cluster and one user, so each key occurs once.
    let value_of = |key: &str| {
        let mut values =
            file.text().lines().filter_map(|line| line.trim_start_matches([' ', '-']).strip_prefix(key));
        Value::from(values.next().unwrap_or_default().trim().trim_matches('"'))
    };
    let access = Value::object([
        (kubeconfig::CONFIG_FILE.name(), file.clone()),
        (kubeconfig::HOST.name(), value_of("server:")),
        (kubeconfig::CLUSTER_CA_CERTIFICATE.name(), value_of("certificate-authority-data:")),
        (kubeconfig::TOKEN.name(), value_of("token:")),
    ]);
    Ok((!file.is_empty()).then_some(access).into_iter().collect())
}

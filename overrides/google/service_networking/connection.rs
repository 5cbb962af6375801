//! The API has no Get, and names a network by the number of its project.

use provgen_runtime::hooks::*;

use super::msg::connection::{NETWORK, PEERING, RESERVED_PEERING_RANGES};
use super::msg::patch_connection_request::{CONNECTION_ID, FORCE, SERVICE_ID, UPDATE_MASK};
use super::{api, attr, msg};

const NETWORKS: Pattern = Pattern("projects/{project}/global/networks/{network}");

struct Connection {
    /// As the user wrote it.
    network: String,
    service: String,
    /// The fields that pick it.
    request: Value,
}

impl Connection {
    /// The id is the network and the service, escaped, with a colon between them.
    async fn of(job: &Job<'_>) -> Result<Self> {
        let state = job.expected();
        let (network, service) = match attr::NETWORK.get(state) {
            "" => {
                attr::ID.get(state).rsplit_once(':').map(|(network, service)| (unescaped(network), service))
            }
            network => Some((network.to_owned(), attr::SERVICE.get(state))),
        }
        .ok_or_else(|| Error::other("the id must have the form <network>:<service>"))?;
        let malformed = || Error::other(format!("`{network}` is no name like {}", NETWORKS.described()));
        let given = NETWORKS.values_in(&network).ok_or_else(malformed)?;
        let of_provider = crate::attr::PROJECT.get(job.client.session.settings());
        let project = given.get(1).map_or(of_provider, |(_, project)| project);
        if project.is_empty() {
            return Err(Error::other("give the network's whole name, or set `project` in the provider"));
        }
        let request = Value::object([(msg::get_project_request::PROJECT, project.into())]);
        // A missing project must not pass for a missing connection.
        let found = job.client.call(&api::GET_PROJECT, &request).await.map_err(Error::other)?;
        let number = last_segment(found.get(msg::project::NAME).text());
        let numbered =
            NETWORKS.filled(|it| if it == "project" { number } else { given[0].1 }).ok_or_else(malformed)?;
        let request = Value::object([(SERVICE_ID, service.into()), (NETWORK, numbered.into())]);
        Ok(Self { service: service.to_owned(), network, request })
    }

    fn id(&self) -> String {
        format!("{}:{}", self.network.replace(':', "%3A").replace('/', "%2F"), self.service)
    }

    async fn find(&self, job: &Job<'_>) -> Result<Option<Value>> {
        let listed = job.client.list(
            &api::LIST_CONNECTIONS,
            &self.request,
            msg::list_connections_response::CONNECTIONS,
        );
        Ok(listed.await?.into_iter().find(|it| it.get(NETWORK) == self.request.get(NETWORK)))
    }

    fn with_ranges(&self, job: &Job) -> Value {
        self.request.clone().with(RESERVED_PEERING_RANGES, attr::RESERVED_PEERING_RANGES.value(job.planned))
    }

    async fn patch(&self, job: &Job<'_>) -> Result<()> {
        let request = self.with_ranges(job).with(CONNECTION_ID, "-").with(FORCE, true);
        let request = request.with(UPDATE_MASK, Value::from_iter([RESERVED_PEERING_RANGES]));
        job.client.call(&api::PATCH_CONNECTION, &request).await.map(drop)
    }
}

fn unescaped(network: &str) -> String {
    network.replace("%2F", "/").replace("%3A", ":")
}

pub async fn create(job: &Job<'_>) -> Result<()> {
    let connection = Connection::of(job).await?;
    let exists = connection.find(job).await?.is_some();
    if exists && !attr::UPDATE_ON_CREATION_FAIL.get(job.planned) {
        return Err(Error::new(ErrorKind::AlreadyExists, format!("{} already exists", connection.id())));
    }
    job.claim(&connection.id());
    match exists {
        true => connection.patch(job).await,
        false => job.client.call(&api::CREATE_CONNECTION, &connection.with_ranges(job)).await.map(drop),
    }
}

pub async fn read(job: &Job<'_>) -> Result<Value> {
    let connection = Connection::of(job).await?;
    let found = connection.find(job).await.map_err(Error::about_the_object)?;
    let found = found.ok_or_else(|| Error::new(ErrorKind::Gone, "the network has no such connection"))?;
    Ok(Value::object([
        (attr::ID.name(), connection.id().into()),
        (attr::NETWORK.name(), connection.network.into()),
        (attr::SERVICE.name(), connection.service.into()),
        (attr::PEERING.name(), found.get(PEERING).clone()),
        (attr::RESERVED_PEERING_RANGES.name(), found.get(RESERVED_PEERING_RANGES).clone()),
    ]))
}

pub async fn update(job: &Job<'_>) -> Result<()> {
    Connection::of(job).await?.patch(job).await
}

pub async fn delete(job: &Job<'_>) -> Result<()> {
    let Connection { request, .. } = Connection::of(job).await?;
    let request = Value::object([
        (SERVICE_ID, request.get(SERVICE_ID).clone()),
        (CONNECTION_ID, attr::PEERING.value(job.prior).clone()),
        (msg::delete_connection_request::CONSUMER_NETWORK, request.get(NETWORK).clone()),
    ]);
    let request =
        if request.get(CONNECTION_ID).is_empty() { request.with(CONNECTION_ID, "-") } else { request };
    job.client.call(&api::DELETE_CONNECTION, &request).await.map(drop).map_err(Error::about_the_object)
}

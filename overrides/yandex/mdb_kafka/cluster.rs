//! A cluster is spread over three services: its own with its hosts, its users' and its topics'.

use provgen_runtime::hooks::*;

use super::api::{cluster_service, topic_service, user_service};
use super::attr::config::kafka::{KAFKA_CONFIG, kafka_config::LOG_PREALLOCATE};
use super::attr::config::{KAFKA, VERSION};
use super::attr::{CONFIG, HOST, MAINTENANCE_WINDOW, SUBNET_IDS, TOPIC, USER};
use super::msg::{cluster, update_cluster_request as change};
use crate::hooks::{kafka, mdb, mdb_children::Children};

const DISK_SIZE: &str = "kafka.resources.disk_size";

pub fn validate(config: &Value, diagnostics: &mut Diagnostics) {
    mdb::validate_window(&MAINTENANCE_WINDOW, config, diagnostics);
    let settings = KAFKA_CONFIG.value(KAFKA.value(CONFIG.value(config)));
    if version(config).starts_with('4') && !LOG_PREALLOCATE.value(settings).is_null() {
        let path = Path::of(CONFIG.name()).member(KAFKA.name()).member(KAFKA_CONFIG.name());
        mdb::invalid(diagnostics, &path, "Kafka 4 has no `log_preallocate`.");
    }
}

pub async fn create(job: &Job<'_>) -> Result<()> {
    let window = mdb::encode_window(job, &MAINTENANCE_WINDOW, job.planned);
    let request = job.create_request().with(MAINTENANCE_WINDOW.name(), window);
    job.create(kafka::for_version(&request, version(job.planned))).await
}

pub async fn read(job: &Job<'_>) -> Result<Value> {
    let mut message = job.fetch().await?;
    for (attribute, list) in
        [(&HOST, &cluster_service::LIST_HOSTS), (&USER, &user_service::LIST), (&TOPIC, &topic_service::LIST)]
    {
        mdb::provide(&mut message, attribute, Value::List(mdb::list(job, list).await?));
    }
    let mut state = job.decode(&kafka::as_defined(&message));
    job.fill_from_id(&mut state)?;
    mdb::decode_window(&MAINTENANCE_WINDOW, &message, &mut state);
    mdb::hide_growth(DISK_SIZE, CONFIG.value(job.expected()), state.slot(CONFIG.name()));
    Ok(state)
}

pub async fn update(job: &Job<'_>) -> Result<()> {
    job.update().await?;
    let [mut before, mut after] = [&mdb::unchanged(job), job.planned].map(|state| {
        Value::object([
            (change::CONFIG_SPEC, mdb::config_spec(job, state)),
            (change::MAINTENANCE_WINDOW, mdb::encode_window(job, &MAINTENANCE_WINDOW, state)),
            (change::SUBNET_IDS, SUBNET_IDS.sent(state)),
        ])
    });
    if job.changed(&CONFIG) {
        let (before, after) = (before.slot(change::CONFIG_SPEC), after.slot(change::CONFIG_SPEC));
        mdb::keep_growth(DISK_SIZE, job.fetch().await?.get(cluster::CONFIG), before, after);
    }
    // New brokers need the subnets, changed or not.
    let subnets = Value::object([(change::SUBNET_IDS, SUBNET_IDS.sent(job.planned))]);
    let request = mdb::with_differences(subnets, &before, &after);
    mdb::update(job, &cluster_service::UPDATE, kafka::for_version(&request, version(job.planned))).await?;
    if job.changed(&TOPIC) {
        let spec = |topic: &Value| kafka::for_version(&job.encode(&TOPIC, topic), version(job.planned));
        let mut topics = Children::of(job, &TOPIC, job.prior, spec);
        topics.create(job, &topic_service::CREATE, &[]).await?;
        topics.update_specs(job, &topic_service::UPDATE).await?;
        topics.delete(job, &topic_service::DELETE).await?;
    }
    if job.changed(&USER) {
        let mut users = Children::of(job, &USER, job.prior, |user| job.encode(&USER, user));
        users.create(job, &user_service::CREATE, &[]).await?;
        users.update(job, &user_service::UPDATE).await?;
        users.delete(job, &user_service::DELETE).await?;
    }
    Ok(())
}

fn version(state: &Value) -> &str {
    VERSION.get(CONFIG.value(state))
}

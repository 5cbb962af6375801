//! A release's name and namespace go to the server as two of its values.

use provgen_runtime::hooks::*;

use super::api::helm_release_service::{INSTALL, UPDATE};
use super::attr::{NAME, NAMESPACE, USER_VALUES};
use super::msg::{
    helm_release, install_helm_release_metadata, install_helm_release_request, value, value_with_key,
};

pub async fn create(job: &Job<'_>) -> Result<()> {
    let started = job.client.start(&INSTALL, &request(job)).await?;
    match started.metadata().get(install_helm_release_metadata::HELM_RELEASE_ID).text() {
        "" => job.claim_object(&job.client.finish(started).await?),
        id => {
            job.claim(id);
            job.client.finish(started).await?;
        }
    }
    Ok(())
}

pub async fn read(job: &Job<'_>) -> Result<Value> {
    let release = job.fetch().await?;
    let mut state = job.decode(&release);
    job.fill_from_id(&mut state)?;
    NAME.set(&mut state, release.get(helm_release::APP_NAME));
    NAMESPACE.set(&mut state, release.get(helm_release::APP_NAMESPACE));
    Ok(state)
}

/// An update takes all that an installation does, but for the cluster.
pub async fn update(job: &Job<'_>) -> Result<()> {
    let mut request = request(job);
    request.remove_at(install_helm_release_request::CLUSTER_ID);
    job.call(&UPDATE, request).await.map(drop)
}

fn request(job: &Job<'_>) -> Value {
    let mut values = Value::object([
        ("applicationName", NAME.value(job.planned).clone()),
        ("namespace", NAMESPACE.value(job.planned).clone()),
    ]);
    USER_VALUES.value(job.planned).entries().for_each(|(key, text)| values.set(key, text));
    let listed = values.entries().map(|(key, text)| {
        let typed = Value::object([(value::TYPED_VALUE, text.clone())]);
        Value::object([(value_with_key::KEY, key.as_str().into()), (value_with_key::VALUE, typed)])
    });
    job.create_request().with(install_helm_release_request::USER_VALUES, Value::from_iter(listed))
}

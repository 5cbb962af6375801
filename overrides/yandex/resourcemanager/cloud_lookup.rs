//! Finds a cloud among all that the credentials can see, for which no folder is needed.

use provgen_runtime::hooks::*;

use super::api::cloud_service::{GET, LIST};
use super::attr::{CLOUD_ID, CREATED_AT, DESCRIPTION, ID, NAME, ORGANIZATION_ID};
use super::msg::{cloud, get_cloud_request, list_clouds_response};

pub async fn answer(client: &Client<'_>, arguments: &Value) -> Result<Value> {
    let id = match (CLOUD_ID.get(arguments), NAME.get(arguments)) {
        ("", "") => CLOUD_ID.get(client.session.settings()).to_owned(),
        ("", name) => id_by_name(client, name).await?,
        (id, "") => id.to_owned(),
        _ => return Err(Error::other("set either `cloud_id` or `name`, not both")),
    };
    if id.is_empty() {
        return Err(Error::other("set `cloud_id` or `name` here, or `cloud_id` in the provider"));
    }
    let found = client.call(&GET, &Value::object([(get_cloud_request::CLOUD_ID, id.into())])).await?;
    let mut state = Value::empty_object();
    for (attribute, field) in [
        (&ID, cloud::ID),
        (&CLOUD_ID, cloud::ID),
        (&NAME, cloud::NAME),
        (&DESCRIPTION, cloud::DESCRIPTION),
        (&ORGANIZATION_ID, cloud::ORGANIZATION_ID),
    ] {
        attribute.set(&mut state, found.get(field));
    }
    CREATED_AT.set(&mut state, Codec::Instant { to_second: true }.decode(found.get(cloud::CREATED_AT)));
    Ok(state)
}

async fn id_by_name(client: &Client<'_>, name: &str) -> Result<String> {
    let clouds = client.list(&LIST, &Value::empty_object(), list_clouds_response::CLOUDS).await?;
    let named = clouds.iter().filter(|listed| listed.get(cloud::NAME).text() == name);
    exactly_one(
        &format!("with the name {name:?}"),
        named.map(|listed| listed.get(cloud::ID).bare()).collect(),
        clouds.iter().map(|listed| listed.get(cloud::NAME).to_string()),
    )
}

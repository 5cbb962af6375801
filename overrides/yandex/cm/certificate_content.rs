//! The content has a service of its own, which knows nothing of a certificate's status.

#[path = "certificate/validation.rs"]
mod validation;

use provgen_runtime::hooks::*;

use super::attr::*;
use super::msg::{get_certificate_content_request as request, get_certificate_content_response as reply};
use super::{api, msg};

pub async fn answer(client: &Client<'_>, arguments: &Value) -> Result<Value> {
    let id = match (CERTIFICATE_ID.get(arguments), NAME.get(arguments)) {
        ("", "") => return Err(Error::other("set `certificate_id` or `name`")),
        ("", name) => id_by_name(client, FOLDER_ID.sent(arguments), name).await?,
        (id, _) => id.to_owned(),
    };
    if WAIT_VALIDATION.get(arguments) {
        validation::wait(client, &id).await?;
    }
    let request = Value::object([
        (request::CERTIFICATE_ID, id.as_str().into()),
        (request::PRIVATE_KEY_FORMAT, PRIVATE_KEY_FORMAT.sent(arguments)),
    ]);
    let content = client.call(&api::certificate_content_service::GET, &request).await?;
    Ok(Value::object([
        (ID.name(), id.as_str().into()),
        (CERTIFICATE_ID.name(), id.into()),
        (CERTIFICATES.name(), content.get(reply::CERTIFICATE_CHAIN).clone()),
        (PRIVATE_KEY.name(), content.get(reply::PRIVATE_KEY).clone()),
    ]))
}

async fn id_by_name(client: &Client<'_>, folder: Value, name: &str) -> Result<String> {
    let request = Value::object([(msg::list_certificates_request::FOLDER_ID, folder)]);
    let items = msg::list_certificates_response::CERTIFICATES;
    let all = client.list(&api::certificate_service::LIST, &request, items).await?;
    let name_of = |certificate: &Value| certificate.get(msg::certificate::NAME).bare();
    let named = all.iter().filter(|certificate| name_of(certificate) == name);
    let ids = named.map(|certificate| certificate.get(msg::certificate::ID).bare()).collect();
    exactly_one(&format!("named {name:?}"), ids, all.iter().map(name_of))
}

//! The API gives a version's entries only all at once.

use provgen_runtime::hooks::*;

use super::api::payload_service::GET;
use super::attr::{BINARY_VALUE, ID, KEY, SECRET_ID, TEXT_VALUE, VERSION_ID};
use super::msg::{get_payload_request as get, payload, payload_entry as entry};

pub async fn answer(client: &Client<'_>, arguments: &Value) -> Result<Value> {
    let (secret, key) = (SECRET_ID.get(arguments), KEY.get(arguments));
    let request =
        Value::object([(get::SECRET_ID, secret.into()), (get::VERSION_ID, VERSION_ID.sent(arguments))]);
    let found = client.call(&GET, &request).await?;
    let (version, entries) = (found.get(payload::VERSION_ID).text(), found.get(payload::ENTRIES).items());
    let wanted = entries.iter().find(|it| it.get(entry::KEY).text() == key).ok_or_else(|| {
        let keys = Value::from_iter(entries.iter().map(|it| it.get(entry::KEY)));
        Error::other(format!("the version {version} has no entry {key:?}, only {keys}"))
    })?;
    let mut state = arguments.clone();
    ID.set(&mut state, format!("{secret}/{version}/{key}"));
    VERSION_ID.set(&mut state, version);
    TEXT_VALUE.set(&mut state, wanted.get(entry::TEXT_VALUE));
    BINARY_VALUE.set(&mut state, wanted.get(entry::BINARY_VALUE));
    Ok(state)
}

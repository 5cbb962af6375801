use provgen_runtime::hooks::*;

use super::msg::secret_version::{CREATE_TIME, DESTROY_TIME, NAME, STATE};
use super::{api, attr, msg};
use crate::resources::google_secret_manager_secret_version::RESOURCE;

pub async fn answer(client: &Client<'_>, arguments: &Value) -> Result<Value> {
    let version = Some(attr::VERSION.get(arguments)).filter(|it| !it.is_empty()).unwrap_or("latest");
    let texts = [attr::PROJECT.get(arguments), attr::SECRET.get(arguments), version];
    let mut request = RESOURCE.parts_of(&RESOURCE.name_from(&texts, client.session.settings())?)?;
    let found = client.call(&api::GET_SECRET_VERSION, &request).await?;
    // An alias may move between the two calls.
    let number = last_segment(found.get(NAME).text());
    request.set(msg::get_secret_version_request::VERSION_ID, number);

    let mut state = Value::empty_object();
    if *attr::FETCH_SECRET_DATA.value(arguments) != false.into() {
        let reply = client.call(&api::ACCESS_SECRET_VERSION, &request).await?;
        let data = reply.get(msg::access_secret_version_response::PAYLOAD).get(msg::secret_payload::DATA);
        let codec = if attr::IS_SECRET_DATA_BASE64.get(arguments) { Codec::Base64 } else { Codec::PlainText };
        attr::SECRET_DATA.set(&mut state, codec.decode(data));
    }
    attr::ID.set(&mut state, found.get(NAME));
    attr::NAME.set(&mut state, found.get(NAME));
    attr::PROJECT.set(&mut state, request.get(msg::get_secret_version_request::PROJECT));
    attr::VERSION
        .set(&mut state, Some(attr::VERSION.get(arguments)).filter(|it| !it.is_empty()).unwrap_or(number));
    attr::ENABLED.set(&mut state, found.get(STATE).text() == msg::secret_version_state::ENABLED);
    attr::CREATE_TIME.set(&mut state, found.get(CREATE_TIME));
    attr::DESTROY_TIME.set(&mut state, found.get(DESTROY_TIME));
    Ok(state)
}

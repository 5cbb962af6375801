//! What the provider was configured with, from whichever source.

use provgen_runtime::hooks::*;

use super::attr::{CLOUD_ID, FOLDER_ID, IAM_TOKEN, ID, ZONE};

pub async fn answer(client: &Client<'_>, _: &Value) -> Result<Value> {
    let (mut state, scopes) = (Value::empty_object(), [&CLOUD_ID, &FOLDER_ID, &ZONE]);
    for scope in scopes {
        // The provider's arguments have the same names.
        let value = scope.value(client.session.settings());
        if value.is_unknown() {
            return Err(Error::other(format!("the provider's `{}` is not known until apply", scope.name())));
        }
        scope.set(&mut state, value);
    }
    let id = scopes.map(|scope| scope.get(&state)).join(":");
    ID.set(&mut state, id);
    IAM_TOKEN.set(&mut state, client.token().await?);
    Ok(state)
}

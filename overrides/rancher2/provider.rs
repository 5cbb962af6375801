//! The server's address and the token, in the forms that the official provider takes.

use provgen_runtime::hooks::*;

use super::attr::{ACCESS_KEY, API_URL, SECRET_KEY, TOKEN_KEY};

pub fn configure(_: &Value, _: &Environment, settings: &mut Value) -> Result<()> {
    if !settings.is_wholly_known() {
        return Ok(());
    }
    let url = API_URL.get(settings);
    let (scheme, rest) = url.split_once("://").unwrap_or(("https", url));
    let address = match rest.split('/').next().unwrap_or_default() {
        "" => return Err(Error::other("Set `api_url`, here or as RANCHER_URL.")),
        host => format!("{scheme}://{host}"),
    };
    let token = match [&TOKEN_KEY, &ACCESS_KEY, &SECRET_KEY].map(|key| key.get(settings)) {
        ["", "", _] | ["", _, ""] => {
            let message = "Set `token_key`, or `access_key` and `secret_key`, here or as RANCHER_TOKEN_KEY and the like.";
            return Err(Error::other(message));
        }
        ["", access, secret] => format!("{access}:{secret}"),
        [token, ..] => token.to_owned(),
    };
    API_URL.set(settings, address);
    TOKEN_KEY.set(settings, token);
    Ok(())
}

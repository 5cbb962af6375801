//! One service finds an account by its id, and another by its login.

use provgen_runtime::hooks::*;

use super::api::user_account_service::GET;
use super::api::yandex_passport_user_account_service::GET_BY_LOGIN;
use super::attr::{DEFAULT_EMAIL, ID, LOGIN, USER_ID};
use super::msg::{self, user_account, yandex_passport_user_account as passport};

pub async fn answer(client: &Client<'_>, arguments: &Value) -> Result<Value> {
    let (method, field, sought) = match (USER_ID.get(arguments), LOGIN.get(arguments)) {
        ("", "") => return Err(Error::other("set `user_id` or `login`")),
        ("", login) => (&GET_BY_LOGIN, msg::get_user_account_by_login_request::LOGIN, login),
        (id, _) => (&GET, msg::get_user_account_request::USER_ACCOUNT_ID, id),
    };
    let found = client.call(method, &Value::object([(field, sought.into())])).await?;
    let (id, details) = (found.get(user_account::ID), found.get(user_account::YANDEX_PASSPORT_USER_ACCOUNT));
    let outputs = [
        (&ID, id),
        (&USER_ID, id),
        (&LOGIN, details.get(passport::LOGIN)),
        (&DEFAULT_EMAIL, details.get(passport::DEFAULT_EMAIL)),
    ];
    Ok(Value::object(outputs.map(|(attribute, value)| (attribute.name(), value.clone()))))
}

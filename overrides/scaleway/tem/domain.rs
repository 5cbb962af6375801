//! What is the same for every domain, and so is not in the API.

use provgen_runtime::hooks::*;

use super::attr::*;

pub fn validate(config: &Value, diagnostics: &mut Diagnostics) {
    if *ACCEPT_TOS.value(config) == Value::Bool(false) {
        let detail = "A domain can be registered only once the terms of service are accepted.";
        diagnostics.error(&Path::of(ACCEPT_TOS.name()), "Invalid accept_tos", detail);
    }
}

pub fn decode(state: &mut Value) {
    ACCEPT_TOS.set(state, true);
    MX_BLACKHOLE.set(state, "blackhole.tem.scaleway.com.");
    SMTP_HOST.set(state, "smtp.tem.scaleway.com");
    for (attribute, port) in [
        (&SMTP_PORT_UNSECURE, 25_i64),
        (&SMTP_PORT, 587),
        (&SMTP_PORT_ALTERNATIVE, 2587),
        (&SMTPS_PORT, 465),
        (&SMTPS_PORT_ALTERNATIVE, 2465),
    ] {
        attribute.set(state, port);
    }
}

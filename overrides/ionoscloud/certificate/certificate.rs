//! The server lays out PEM text in its own way.

use provgen_runtime::hooks::*;

use super::attr::{CERTIFICATE, CERTIFICATE_CHAIN};

pub fn same(attribute: &Attribute, left: &Value, right: &Value) -> Option<bool> {
    let content = |pem: &Value| pem.text().split_whitespace().collect::<String>();
    (CERTIFICATE.is(attribute) || CERTIFICATE_CHAIN.is(attribute)).then(|| content(left) == content(right))
}

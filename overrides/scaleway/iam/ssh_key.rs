//! The server keeps a public key without its comment.

use provgen_runtime::hooks::*;

use super::attr::PUBLIC_KEY;

pub fn same(attribute: &Attribute, left: &Value, right: &Value) -> Option<bool> {
    PUBLIC_KEY.is(attribute).then(|| kind_and_key(left).eq(kind_and_key(right)))
}

fn kind_and_key(public_key: &Value) -> impl Iterator<Item = &str> {
    public_key.text().split_whitespace().take(2)
}

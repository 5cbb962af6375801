//! Update masks for servers that change some messages only as a whole.

use std::collections::BTreeSet;

use provgen_runtime::hooks::*;

const MASK: &str = "update_mask";

/// The request, whose mask names each of these messages in place of any path into it.
pub fn stopping_at(request: Value, messages: &[&str]) -> Value {
    let shorten = |path: &Value| {
        let holder = messages.iter().find(|message| path.text().starts_with(&format!("{message}.")));
        holder.map_or_else(|| path.clone(), |holder| (*holder).into())
    };
    let paths: BTreeSet<Value> = request.get(MASK).items().iter().map(shorten).collect();
    request.with(MASK, Value::from_iter(paths))
}

/// The request, with each path of its mask cut to the first field, and with more fields named.
pub fn of_whole_fields(request: Value, more: &[&str]) -> Value {
    let firsts = request.get(MASK).items().iter().filter_map(|path| path.text().split('.').next());
    let mask = Value::from_iter(firsts.chain(more.iter().copied()).collect::<BTreeSet<_>>());
    request.with(MASK, mask)
}

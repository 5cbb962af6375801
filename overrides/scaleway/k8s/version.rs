use provgen_runtime::hooks::*;

use super::attr::NAME;
use crate::hooks::k8s_versions::newest;

pub fn pick(sought: &Value, items: &[Value]) -> Option<usize> {
    let names = || items.iter().map(|version| NAME.get(version));
    let found = newest(NAME.get(sought), names())?;
    names().position(|name| name == found)
}

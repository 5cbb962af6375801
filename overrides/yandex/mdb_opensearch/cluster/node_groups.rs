//! The groups of OpenSearch and of Dashboards, whose sizes users write in bytes or in GiB.

use provgen_runtime::hooks::*;

use super::super::api::cluster_service as api;
use super::super::attr::CONFIG;
use super::super::attr::config::opensearch::node_groups::disk_size_autoscaling::{
    DISK_SIZE_GB_LIMIT, DISK_SIZE_LIMIT,
};
use super::super::attr::config::opensearch::node_groups::resources::{DISK_SIZE, DISK_SIZE_GB};
use super::super::attr::config::opensearch::node_groups::{DISK_SIZE_AUTOSCALING, NAME, RESOURCES, ROLES};
use super::super::attr::config::{DASHBOARDS, OPENSEARCH, dashboards, opensearch};
use super::super::msg::add_open_search_node_group_request::NODE_GROUP_SPEC;
use crate::hooks::mdb;
use crate::hooks::mdb_children::named;

const GIB: i64 = 1 << 30;

struct Kind {
    block: &'static Handle<Object>,
    groups: &'static Handle<Items>,
    add: &'static Method,
    update: &'static Method,
    delete: &'static Method,
}

static KINDS: [Kind; 2] = [
    Kind {
        block: &OPENSEARCH,
        groups: &opensearch::NODE_GROUPS,
        add: &api::ADD_OPEN_SEARCH_NODE_GROUP,
        update: &api::UPDATE_OPEN_SEARCH_NODE_GROUP,
        delete: &api::DELETE_OPEN_SEARCH_NODE_GROUP,
    },
    Kind {
        block: &DASHBOARDS,
        groups: &dashboards::NODE_GROUPS,
        add: &api::ADD_DASHBOARDS_NODE_GROUP,
        update: &api::UPDATE_DASHBOARDS_NODE_GROUP,
        delete: &api::DELETE_DASHBOARDS_NODE_GROUP,
    },
];

/// A block of a group, and its members for one size: in bytes, and in GiB.
static SIZES: [(&Handle<Object>, &Handle<Number>, &Handle<Number>); 2] = [
    (&RESOURCES, &DISK_SIZE, &DISK_SIZE_GB),
    (&DISK_SIZE_AUTOSCALING, &DISK_SIZE_LIMIT, &DISK_SIZE_GB_LIMIT),
];

impl Kind {
    fn of<'a>(&self, state: &'a Value) -> &'a [Value] {
        self.groups.get(self.block.value(CONFIG.value(state)))
    }

    fn of_mut<'a>(&self, state: &'a mut Value) -> &'a mut [Value] {
        let block = state.get_mut(CONFIG.name()).and_then(|config| config.get_mut(self.block.name()));
        block.map(|block| self.groups.get_mut(block)).unwrap_or_default()
    }

    fn specs(&self, job: &Job<'_>, state: &Value) -> Vec<Value> {
        self.of(&mdb::as_sent(job, state)).iter().map(|group| job.encode(self.groups, group)).collect()
    }
}

pub fn validate(config: &Value, diagnostics: &mut Diagnostics) {
    let groups = opensearch::NODE_GROUPS.value(OPENSEARCH.value(CONFIG.value(config)));
    if groups.is_empty() && CONFIG.value(config).is_wholly_known() {
        mdb::invalid(diagnostics, &Path::of(CONFIG.name()), "It needs `opensearch`, with `node_groups`.");
    }
    let has_no_size = |block: &Value| {
        !block.is_unknown() && DISK_SIZE.value(block).is_null() && DISK_SIZE_GB.value(block).is_null()
    };
    for kind in
        KINDS.iter().filter(|kind| kind.of(config).iter().any(|group| has_no_size(RESOURCES.value(group))))
    {
        let path = Path::of(CONFIG.name()).member(kind.block.name());
        mdb::invalid(diagnostics, &path, "Each group needs `resources`, with `disk_size` or `disk_size_gb`.");
    }
}

/// Leaves each size in bytes alone, as the two spellings exclude one another.
pub fn encode(state: &mut Value) {
    for kind in &KINDS {
        for group in kind.of_mut(state) {
            for (block, bytes, gib) in &SIZES {
                let block_value = block.value(group);
                if let (None, Some(size)) = (bytes.get(block_value), gib.value(block_value).integer()) {
                    bytes.set(group.slot(block.name()), size.saturating_mul(GIB));
                    gib.set(group.slot(block.name()), Value::Null);
                }
            }
        }
    }
}

/// A disk that autoscaling has grown keeps the size that was asked for.
pub fn decode(expected: &Value, state: &mut Value) {
    let mut expected = expected.clone();
    encode(&mut expected);
    for kind in &KINDS {
        for group in kind.of_mut(state) {
            let wanted = named(kind.of(&expected), group).unwrap_or_default();
            mdb::hide_growth("resources.disk_size", &wanted, group);
            for (block, bytes, gib) in &SIZES {
                if let Some(size) = bytes.value(block.value(group)).integer() {
                    gib.set(group.slot(block.name()), size / GIB);
                }
            }
        }
    }
}

/// Groups are added and gain roles before others lose them, so that every role always has hosts.
pub async fn update(job: &Job<'_>) -> Result<()> {
    for kind in &KINDS {
        let (existing, wanted) = (kind.specs(job, job.prior), kind.specs(job, job.planned));
        let mut lasting = Vec::new();
        for spec in &wanted {
            match named(&existing, spec) {
                Some(old) => lasting.push((old, spec.clone())),
                None => drop(job.call(kind.add, Value::object([(NODE_GROUP_SPEC, spec.clone())])).await?),
            }
        }
        lasting.sort_by_key(|(old, new)| ROLES.get(old).iter().any(|role| !ROLES.get(new).contains(role)));
        for (mut old, mut new) in lasting {
            let picking = Value::object([(NAME.name(), old.remove_at(NAME.name()))]);
            new.remove_at(NAME.name());
            // The mask's paths begin inside the spec.
            let mask = mdb::with_differences(Value::Null, &old, &new).remove_at("update_mask");
            mdb::update(job, kind.update, picking.with("update_mask", mask).with(NODE_GROUP_SPEC, new))
                .await?;
        }
        for spec in existing.iter().filter(|spec| named(&wanted, spec).is_none()) {
            job.call(kind.delete, Value::object([(NAME.name(), NAME.value(spec).clone())])).await?;
        }
    }
    Ok(())
}

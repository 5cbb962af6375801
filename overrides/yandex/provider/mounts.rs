//! Functions and containers take the older `storage_mounts`, which the server then lists among `mounts` too.

use provgen_runtime::hooks::*;

/// Each list, and the member that says where an item of it is mounted.
pub struct Mounts {
    pub current: (&'static Handle<Items>, &'static Handle<String>),
    pub older: (&'static Handle<Items>, &'static Handle<String>),
}

impl Mounts {
    pub fn validate(&self, config: &Value, diagnostics: &mut Diagnostics) {
        let (mounts, _) = self.current;
        if mounts.get(config).iter().any(|mount| self.is_older(mount, config)) {
            diagnostics.error(
                &Path::of(mounts.name()),
                "Invalid mounts",
                "`storage_mounts` has one of the same name.",
            );
        }
    }

    pub fn hide_older(&self, job: &Job<'_>, state: &mut Value) {
        let (mounts, _) = self.current;
        let rest: Value =
            mounts.get(state).iter().filter(|mount| !self.is_older(mount, job.expected())).collect();
        mounts.set(state, rest);
    }

    /// An import cannot tell which mounts are the older kind, so the first plan only takes those out of the list.
    pub fn is_only_recorded(&self, job: &Job<'_>, change: &Path) -> bool {
        let (mounts, _) = self.current;
        let (removed, added) = job.delta(mounts);
        mounts.covers(change)
            && added.is_empty()
            && removed.iter().all(|mount| self.is_older(mount, job.planned))
    }

    fn is_older(&self, mount: &Value, holder: &Value) -> bool {
        let (point, (older, older_point)) = (self.current.1.value(mount), self.older);
        !point.is_unknown() && older.get(holder).iter().any(|older| older_point.value(older) == point)
    }
}

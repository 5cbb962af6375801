//! Data Proc, whose subclusters come and go with their cluster.

use provgen_emulator::hooks::*;

use super::warehouses;

pub const CLUSTERS: &str = "yandex.cloud.dataproc.v1.ClusterService";
const SUBCLUSTERS: &str = "yandex.cloud.dataproc.v1.SubclusterService";

pub fn answer(store: &mut Store, method: &Method, request: &Value) -> Result<Value> {
    match method.name.as_str() {
        "Create" => store.standard_then(method, request, |store, cluster| {
            fill(cluster, "config.version_id", "2.1");
            cluster.set("health", "ALIVE");
            for spec in request.at("config_spec.subclusters_spec").items() {
                let (id, cluster_id) = (store.new_id(), cluster.get("id"));
                let subcluster = spec.clone().with("id", id.as_str()).with("cluster_id", cluster_id);
                store.insert(
                    SUBCLUSTERS,
                    &format!("{}:{id}", cluster_id.text()),
                    subcluster.with("created_at", store.now()),
                );
            }
            Ok(())
        }),
        "Delete" => {
            let (cluster_id, cluster) =
                (request.get("cluster_id"), warehouses::cluster(store, CLUSTERS, request)?);
            warehouses::check_unprotected(&cluster)?;
            let own = store.all(SUBCLUSTERS).filter(|subcluster| subcluster.get("cluster_id") == cluster_id);
            let ids: Vec<Value> = own.map(|subcluster| subcluster.get("id").clone()).collect();
            for id in ids {
                store.remove(SUBCLUSTERS, &format!("{}:{}", cluster_id.text(), id.text()));
            }
            store.standard(method, request)
        }
        _ => store.standard(method, request),
    }
}

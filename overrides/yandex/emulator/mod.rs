//! What Yandex Cloud's servers do that their spec does not say. No provider links this.

mod access;
mod access_policies;
mod accounts;
mod analytics;
mod application_balancers;
mod backups;
mod balancers;
mod baremetal;
mod buckets;
mod cdn;
mod certificates;
mod clickhouse;
mod clickhouse_parts;
mod cluster_children;
mod cluster_hosts;
mod clusters;
mod crypto;
mod data_platform;
mod dataproc;
mod desktops;
mod freezes;
mod functions;
mod gateways;
mod greenplum;
mod helm_releases;
mod identity;
mod instance_groups;
mod instances;
mod interfaces;
mod iot;
mod kafka;
mod kubernetes;
mod load_agents;
mod lockbox;
mod networks;
mod opensearch;
mod organizations;
mod private_endpoints;
mod records;
mod redis;
mod registries;
mod s3;
mod s3_buckets;
mod s3_objects;
mod schedules;
mod secrets;
mod serverless;
mod sharded_postgresql;
mod storage;
mod warehouses;
mod web_security;

use provgen_emulator::hooks::*;

pub struct Cloud;

impl Behaviour for Cloud {
    fn answer(&self, store: &mut Store, method: &Method, request: &Value) -> Result<Value> {
        match method.service.as_str() {
            _ if method.name.ends_with("AccessBindings") => access::answer(store, method, request),
            _ if method.name.contains("AccessPolicy") => access_policies::answer(store, method, request),
            service if accounts::SERVICES.contains(&service) => accounts::answer(store, method, request),
            service if service.starts_with(organizations::PACKAGE) => {
                organizations::answer(store, method, request)
            }
            _ if let Some(kind) = clickhouse_parts::kind_of(method) => {
                clickhouse_parts::answer(store, method, request, kind)
            }
            clickhouse::CLUSTERS => clickhouse::answer(store, method, request),
            clickhouse::USERS | clickhouse::DATABASES => cluster_children::answer(store, method, request),
            dataproc::CLUSTERS => dataproc::answer(store, method, request),
            greenplum::USERS | greenplum::GROUPS => greenplum::answer_for_child(store, method, request),
            greenplum::CLUSTERS => greenplum::answer(store, method, request),
            opensearch::CLUSTERS => opensearch::answer(store, method, request),
            buckets::BUCKETS => buckets::answer(store, method, request),
            iot::BROKERS | iot::DEVICES | iot::REGISTRIES => iot::answer(store, method, request),
            serverless::CONTAINERS => serverless::answer_container(store, method, request),
            serverless::WORKFLOWS => serverless::answer_workflow(store, method, request),
            web_security::CAPTCHAS => web_security::answer_captcha(store, method, request),
            web_security::MATCH_LISTS => web_security::answer_match_list(store, method, request),
            web_security::RULE_SETS => Ok(web_security::rule_set(request)),
            functions::FUNCTIONS => functions::answer(store, method, request),
            service if freezes::keeps_them(service) => freezes::answer(store, method, request),
            load_agents::AGENTS => load_agents::answer(store, method, request),
            analytics::CATALOGS | analytics::TRANSFERS | analytics::PROJECTS => {
                analytics::answer(store, method, request)
            }
            helm_releases::RELEASES => helm_releases::answer(store, method, request),
            desktops::DESKTOPS => desktops::answer(store, method, request),
            baremetal::CONNECTIONS if method.name == "Create" => baremetal::connect(store, method, request),
            backups::POLICIES => backups::answer(store, method, request),
            records::ZONES => records::answer(store, method, request),
            secrets::API_KEYS | secrets::ACCESS_KEYS => secrets::answer(store, method, request),
            lockbox::SECRETS | lockbox::PAYLOADS => lockbox::answer(store, method, request),
            crypto::SYMMETRIC if method.name == "Encrypt" => crypto::encrypt(store, request),
            schedules::SCHEDULES => schedules::answer(store, method, request),
            service if registries::serves(service) => registries::answer(store, method, request),
            redis::CLUSTERS => redis::answer(store, method, request),
            sharded_postgresql::CLUSTERS => sharded_postgresql::answer(store, method, request),
            service if clusters::ENGINES.contains(&service) => clusters::answer(store, method, request),
            service if cluster_children::keeps_them(service) => {
                cluster_children::answer(store, method, request)
            }
            service if data_platform::SERVICES.contains(&service) => {
                data_platform::answer(store, method, request)
            }
            identity::TOKENS | identity::KEYS => identity::answer(store, method, request),
            instances::INSTANCES => instances::answer(store, method, request),
            instance_groups::INSTANCE_GROUPS => instance_groups::answer(store, method, request),
            kubernetes::CLUSTERS | kubernetes::NODE_GROUPS => kubernetes::answer(store, method, request),
            application_balancers::BALANCERS => application_balancers::answer(store, method, request),
            cdn::ORIGIN_GROUPS | cdn::RESOURCES | cdn::SHIELDING => cdn::answer(store, method, request),
            certificates::CERTIFICATES | certificates::CONTENTS => {
                certificates::answer(store, method, request)
            }
            gateways::GATEWAYS => gateways::answer(store, method, request),
            private_endpoints::ENDPOINTS => private_endpoints::answer(store, method, request),
            balancers::BALANCERS => balancers::answer(store, method, request),
            storage::DISKS | storage::IMAGES | storage::SNAPSHOTS => storage::answer(store, method, request),
            networks::NETWORKS | networks::SECURITY_GROUPS | networks::ADDRESSES => {
                networks::answer(store, method, request)
            }
            _ => store.standard(method, request),
        }
    }

    fn deleted(&self, store: &mut Store, service: &str, object: &Value) {
        if service == instances::INSTANCES {
            instances::release_disks(store, object);
        }
    }

    fn serve_http(&self, store: &mut Store, request: &WebRequest) -> Option<WebReply> {
        s3::serve(store, request).or_else(|| identity::serve_metadata(store, request).map(WebReply::ok))
    }
}

/// Stores an object that a hook has changed, and gives it back.
fn save(store: &mut Store, service: &str, object: Value) -> Result<Value> {
    store.insert(service, object.get("id").text(), object.clone());
    Ok(object)
}

/// Takes out the items that `is_meant` picks, and fails if there is none.
fn remove_item(list: &mut Value, what: &str, is_meant: impl Fn(&Value) -> bool) -> Result<Value> {
    let found = list.items().iter().find(|item| is_meant(item)).cloned();
    *list = list.items().iter().filter(|item| !is_meant(item)).collect();
    found.ok_or_else(|| Status::not_found(format!("there is no such {what}")))
}

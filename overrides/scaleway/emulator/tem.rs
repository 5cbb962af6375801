//! Transactional email: domains with their DNS records, and blocked addresses.

use provgen_emulator::hooks::*;

use super::ORGANIZATION;

const GET_DOMAIN: &str = "tem.GetDomain";
const BLOCKLISTS: &str = "/transactional-email/v1alpha1/regions/{region}/blocklists/{blocklist_id}";

pub fn answer(store: &mut Store, method: &Method, request: &Value) -> Result<Value> {
    match method.name.as_str() {
        "CreateDomain" => store.standard_then(method, request, |store, domain| {
            describe(domain, request.get("domain_name").text(), store.now());
            Ok(())
        }),
        // Every record is taken to be in place.
        "CheckDomain" => {
            let domain = store.picked(GET_DOMAIN, request)?;
            domain.set("status", "checked");
            Ok(domain.clone())
        }
        "RevokeDomain" => {
            let domain = store.picked(GET_DOMAIN, request)?.clone();
            store.remove(&method.service, &id_in(request, domain.get("id")));
            Ok(domain.with("status", "revoked").with("revoked_at", store.now()))
        }
        "CreateWebhook" => store.standard_then(method, request, |_, webhook| {
            webhook.set("organization_id", ORGANIZATION);
            Ok(())
        }),
        "BulkCreateBlocklists" => {
            store.picked(GET_DOMAIN, request)?;
            let made = request.get("emails").items().iter().map(|email| block(store, request, email));
            Ok(Value::object([("blocklists", made.collect())]))
        }
        _ => store.standard(method, request),
    }
}

fn id_in(request: &Value, id: &Value) -> String {
    format!("{}:{}", request.get("region").text(), id.text())
}

fn describe(domain: &mut Value, name: &str, now: Value) {
    const DKIM: &str = "v=DKIM1; h=sha256; k=rsa; p=ZW11bGF0ZWQ=";
    const SPF: &str = "include:_spf.tem.scaleway.com";
    let record = |name: String, value: &str| Value::object([("name", name.into()), ("value", value.into())]);
    let records = Value::object([
        ("dkim", record(format!("{}._domainkey.{name}.", domain.get("project_id").text()), DKIM)),
        ("dmarc", record(format!("_dmarc.{name}."), "v=DMARC1; p=none")),
        ("mx", record(format!("{name}."), "10 blackhole.tem.scaleway.com.")),
        ("spf", record(format!("{name}."), &format!("v=spf1 {SPF} -all"))),
    ]);
    domain.set("name", name);
    domain.set("status", if domain.get("autoconfig").is_true() { "checked" } else { "unchecked" });
    domain.set("organization_id", ORGANIZATION);
    domain.set("records", records);
    domain.set("dkim_config", DKIM);
    domain.set("spf_config", SPF);
    let reputation = [("status", "excellent".into()), ("score", 100_i64.into()), ("scored_at", now)];
    domain.set("reputation", Value::object(reputation));
}

fn block(store: &mut Store, request: &Value, email: &Value) -> Value {
    let given = ["domain_id", "type", "reason"].map(|field| (field, request.get(field).clone()));
    let blocked = Value::object(given)
        .with("id", store.new_id())
        .with("email", email)
        .with("custom", true)
        .with("created_at", store.now());
    store.insert(BLOCKLISTS, &id_in(request, blocked.get("id")), blocked.clone());
    blocked
}

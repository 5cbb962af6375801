//! Certificates. An uploaded one is issued at once, and a requested one waits for proofs that never come.

use provgen_emulator::hooks::*;

use super::save;

pub const CERTIFICATES: &str = "yandex.cloud.certificatemanager.v1.CertificateService";
pub const CONTENTS: &str = "yandex.cloud.certificatemanager.v1.CertificateContentService";
const CONTENT: &str = "$content";

pub fn answer(store: &mut Store, method: &Method, request: &Value) -> Result<Value> {
    match (method.service.as_str(), method.name.as_str()) {
        (CONTENTS, "Get") => {
            match store.object(CERTIFICATES, request.get("certificate_id").text())?.get(CONTENT) {
                Value::Null => Err(Status::failed_precondition("the certificate is not issued")),
                content => Ok(content.clone().with("certificate_id", request.get("certificate_id"))),
            }
        }
        (_, "Create" | "Update") if !request.get("private_key").is_empty() => {
            store.standard_then(method, request, |store, certificate| {
                let chain = ["certificate", "chain"].map(|field| request.get(field));
                let content = Value::object([
                    ("certificate_chain", chain.into_iter().filter(|part| !part.is_empty()).collect()),
                    ("private_key", request.get("private_key").clone()),
                ]);
                certificate.set(CONTENT, content);
                certificate.set("type", "IMPORTED");
                certificate.set("status", "ISSUED");
                certificate.set("serial", format!("{:x}", store.next_serial()));
                Ok(())
            })
        }
        (_, "RequestNew") => {
            let domains = request.get("domains");
            let offered = |domain| challenges(domain, request.get("challenge_type"));
            let certificate = store
                .create(CERTIFICATES, request)?
                .with("type", "MANAGED")
                .with("status", "VALIDATING")
                .with("domains", domains)
                .with("provider", request.get("provider"))
                .with("challenges", Value::from_iter(domains.items().iter().flat_map(offered)));
            save(store, CERTIFICATES, certificate)
        }
        _ => store.standard(method, request),
    }
}

fn challenges(domain: &Value, kind: &Value) -> Vec<Value> {
    let host = domain.text().trim_start_matches("*.");
    let challenge = Value::object([("domain", domain.clone()), ("type", kind.clone())]);
    if kind.text() == "HTTP" {
        let url = format!("http://{host}/.well-known/acme-challenge/proof");
        let file = Value::object([("url", url.into()), ("content", "proof".into())]);
        return vec![challenge.with("http_challenge", file)];
    }
    let records =
        [("CNAME", "proof.example.net.".to_owned()), ("TXT", format!("proof of {}", domain.text()))];
    Vec::from(records.map(|(kind, value)| {
        let name = format!("_acme-challenge.{host}.");
        let record = Value::object([("name", name.into()), ("type", kind.into()), ("value", value.into())]);
        challenge.clone().with("dns_challenge", record)
    }))
}

//! The server offers a CNAME and a TXT record for each domain, of which users choose one type.

use provgen_runtime::hooks::*;

use super::attr::challenges::*;
use super::msg::{challenge, challenge_dns_record as record, challenge_http_file as file};

pub const BY_CNAME: &str = "DNS_CNAME";
pub const BY_TXT: &str = "DNS_TXT";
pub const BY_HTTP: &str = "HTTP";

/// None, while the server has not said what to publish.
pub fn way_of(offered: &Value) -> Option<&'static str> {
    match offered.get(challenge::DNS_CHALLENGE).get(record::TYPE).text().to_uppercase().as_str() {
        "CNAME" => Some(BY_CNAME),
        "TXT" => Some(BY_TXT),
        _ => (!offered.get(challenge::HTTP_CHALLENGE).is_null()).then_some(BY_HTTP),
    }
}

/// A domain and its wildcard share one record, which is listed once.
pub fn decode(offered: &[Value], way: &str) -> Value {
    let mut distinct: Vec<&Value> = Vec::new();
    for next in offered.iter().filter(|next| way_of(next) == Some(way)) {
        let proofs = [challenge::DNS_CHALLENGE, challenge::HTTP_CHALLENGE];
        if !distinct.iter().any(|seen| proofs.iter().all(|proof| seen.get(proof) == next.get(proof))) {
            distinct.push(next);
        }
    }
    distinct.into_iter().map(as_item).collect()
}

fn as_item(found: &Value) -> Value {
    let (dns, http) = (found.get(challenge::DNS_CHALLENGE), found.get(challenge::HTTP_CHALLENGE));
    let time = |field| Codec::Instant { to_second: true }.decode(found.get(field));
    Value::object([
        (DOMAIN.name(), found.get(challenge::DOMAIN).clone()),
        (TYPE.name(), found.get(challenge::TYPE).clone()),
        (MESSAGE.name(), found.get(challenge::MESSAGE).clone()),
        (CREATED_AT.name(), time(challenge::CREATED_AT)),
        (UPDATED_AT.name(), time(challenge::UPDATED_AT)),
        (DNS_NAME.name(), dns.get(record::NAME).clone()),
        (DNS_TYPE.name(), dns.get(record::TYPE).clone()),
        (DNS_VALUE.name(), dns.get(record::VALUE).clone()),
        (HTTP_URL.name(), http.get(file::URL).clone()),
        (HTTP_CONTENT.name(), http.get(file::CONTENT).clone()),
    ])
}

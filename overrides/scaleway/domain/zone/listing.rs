//! A DNS zone can only be found in the list, which gives its name in two parts.

use provgen_runtime::hooks::*;

use super::api::LIST_DNS_ZONES;
use super::msg::{dns_zone, list_dns_zones_request, list_dns_zones_response};

pub fn name(subdomain: &str, domain: &str) -> String {
    if subdomain.is_empty() { domain.to_lowercase() } else { format!("{subdomain}.{domain}").to_lowercase() }
}

pub async fn find(client: &Client<'_>, wanted: &str) -> Result<Value> {
    let request = Value::object([(list_dns_zones_request::DNS_ZONES, Value::from_iter([wanted]))]);
    let zones = client.list(&LIST_DNS_ZONES, &request, list_dns_zones_response::DNS_ZONES).await?;
    let is_it = |zone: &Value| {
        name(zone.get(dns_zone::SUBDOMAIN).text(), zone.get(dns_zone::DOMAIN).text())
            .eq_ignore_ascii_case(wanted)
    };
    zones
        .into_iter()
        .find(is_it)
        .ok_or_else(|| Error::new(ErrorKind::Gone, format!("there is no DNS zone {wanted}")))
}

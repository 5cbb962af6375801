//! A record's name and data as users write them, and as the server does.

/// The name within the zone, which is empty for the zone itself.
pub fn relative_name(name: &str, zone: &str) -> String {
    let (name, zone) = (name.trim_end_matches('.').to_lowercase(), zone.to_lowercase());
    match name == "@" || name == zone {
        true => String::new(),
        false => name.strip_suffix(&format!(".{zone}")).unwrap_or(&name).to_owned(),
    }
}

/// One spelling for each meaning, and the one that requests have.
pub fn sent_data(data: &str, kind: &str, zone: &str) -> String {
    let data = data.trim();
    match (kind, &data.split_whitespace().collect::<Vec<_>>()[..]) {
        ("CNAME" | "NS" | "MX", [target]) => absolute_name(target, zone),
        ("SRV", [priority, port, target]) => format!("{priority} 0 {port} {}", absolute_name(target, zone)),
        ("SRV", [priority, weight, port, target]) => {
            format!("{priority} {weight} {port} {}", absolute_name(target, zone))
        }
        ("TXT", _) => unquoted(data).to_owned(),
        ("AAAA", _) => {
            data.parse::<std::net::Ipv6Addr>().map_or(data.to_owned(), |address| address.to_string())
        }
        _ => data.to_owned(),
    }
}

pub fn is_same_data(left: &str, right: &str, kind: &str, zone: &str) -> bool {
    sent_data(left, kind, zone) == sent_data(right, kind, zone)
}

/// Without what the server adds: an exchange's priority, and the quotes around a text.
pub fn shown_data(data: &str, kind: &str) -> String {
    match kind {
        "MX" => data.split_once(' ').map_or(data, |(_, exchange)| exchange),
        "TXT" => unquoted(data),
        _ => data,
    }
    .to_owned()
}

/// A target of one label lies in the zone. Any other is whole, with its last dot or without.
fn absolute_name(target: &str, zone: &str) -> String {
    match target {
        "@" => format!("{zone}."),
        _ if target.contains('.') => format!("{}.", target.trim_end_matches('.')),
        _ => format!("{target}.{zone}."),
    }
    .to_lowercase()
}

/// A text in several quoted parts stays as it is.
fn unquoted(text: &str) -> &str {
    let inner = text.strip_prefix('"').and_then(|rest| rest.strip_suffix('"'));
    inner.filter(|inner| !inner.contains('"')).unwrap_or(text)
}

//! The first `cloud.yaml` of a new cloud, from what its spec says of itself.

use std::collections::BTreeMap;

use provgen_core::{Pattern, Value};
use provgen_model::{Api, ObjectMethods, Scheme};

const ENVELOPE: &str = "properties";
const EMULATED: &str = "emulated";
/// Headers that specs list as schemes, though they only add to a real one.
const NOT_CREDENTIALS: [&str; 2] = ["sudo", "otp"];

const PLACES: [(&str, &str); 4] = [
    ("project", "The project of resources that name none."),
    ("location", "The location of resources that name none."),
    ("region", "The region of resources that name none."),
    ("zone", "The zone of resources that name none."),
];

struct Argument {
    name: &'static str,
    description: &'static str,
    more: String,
    /// Its value in a sandbox.
    emulated: &'static str,
}

fn argument(
    name: &'static str,
    description: &'static str,
    more: impl Into<String>,
    emulated: &'static str,
) -> Argument {
    Argument { name, description, more: more.into(), emulated }
}

fn secret(name: &'static str, description: &'static str) -> Argument {
    argument(name, description, "    sensitive: true\n", EMULATED)
}

/// `source` is the spec's path from the cloud's folder, and `packages` are those to call over HTTP.
pub fn starter(name: &str, api: &Api, source: &str, packages: &BTreeMap<String, String>) -> String {
    let about = &api.about;
    let quoted = |text: &str| Value::from(text).to_string();
    let default = |text: Option<&String>| {
        text.map(|text| format!("    default: {}\n", quoted(text))).unwrap_or_default()
    };
    let mut arguments = vec![
        argument(
            "endpoint",
            "The API's address, such as https://api.example.com.",
            default(about.address.as_ref()),
            "http://{address}",
        ),
        argument("insecure", "Accepts any TLS certificate.", "    type: bool\n", ""),
        argument("ca_certs", "Certificate authorities to trust beside the system's, in PEM.", "", ""),
    ];
    if !packages.is_empty() {
        arguments[0].description =
            "An address in place of each service's own, in which {host} stands for that one's host.";
        arguments[0].emulated = "http://{address}/{host}";
    }
    let patterns = || api.services.values().filter_map(|service| service.pattern.as_deref());
    for (place, description) in PLACES {
        let is_used = patterns().any(|pattern| Pattern(pattern).variables().any(|it| it == place));
        arguments.extend(is_used.then(|| argument(place, description, "    scope: true\n", EMULATED)));
    }
    let rest: String = packages
        .iter()
        .map(|(namespace, folder)| format!("    {}: {}\n", quoted(namespace), quoted(folder)))
        .collect();
    let mut schemes: Vec<&Scheme> = about.schemes.iter().filter(|scheme| is_credential(scheme)).collect();
    // A key in a URL ends up in logs, so it is the last resort.
    schemes.sort_by_key(|scheme| matches!(scheme, Scheme::Query { .. }));
    let mut ways = String::new();
    for scheme in schemes.into_iter().chain(about.schemes.is_empty().then_some(&Scheme::Bearer)) {
        let token = || vec![secret("token", "An access token or API key.")];
        let (way, needed) = match scheme {
            Scheme::Bearer => ("bearer: { token: token }".to_owned(), token()),
            Scheme::Header { name, description } => (
                format!(
                    "header: {{ name: {}, prefix: {}, key: token }}",
                    quoted(&name.to_lowercase()),
                    quoted(&prefix_of(name, description))
                ),
                token(),
            ),
            Scheme::Query { name } => (format!("query: {{ name: {}, key: token }}", quoted(name)), token()),
            Scheme::Basic => (
                "basic: { username: username, password: password }".to_owned(),
                vec![
                    argument("username", "The user to sign in as.", "", EMULATED),
                    secret("password", "That user's password."),
                ],
            ),
            Scheme::ClientCredentials { token_url } => (
                "client_credentials: { url: token_url, id: client_id, secret: client_secret }".to_owned(),
                vec![
                    argument(
                        "token_url",
                        "Where a client gets its token.",
                        default(Some(token_url)),
                        "http://{address}/emulator/token",
                    ),
                    argument("client_id", "An OAuth 2 client's id.", "", EMULATED),
                    secret("client_secret", "That client's secret."),
                ],
            ),
        };
        if arguments.iter().all(|known| known.name != needed[0].name) {
            // A sandbox uses only the first way, so that another can be tried in it.
            let is_first = ways.is_empty();
            arguments.extend(needed.into_iter().map(|it| {
                if is_first || it.name == "token_url" { it } else { Argument { emulated: "", ..it } }
            }));
            ways += &format!("    - {way}\n");
        }
    }
    let variable = |argument: &Argument| format!("{name}_{}", argument.name).to_uppercase();
    let declared = arguments.iter().map(|it| {
        format!(
            "  {}:\n    description: {}\n    variable: {}\n{}",
            it.name,
            it.description,
            variable(it),
            it.more
        )
    });
    let emulated = arguments
        .iter()
        .filter(|it| !it.emulated.is_empty())
        .map(|it| format!("    {}: {}\n", variable(it), quoted(it.emulated)));
    format!(
        "title: {title}\nversion: 0.1.0\naddress: example/{name}\n\nsources:\n  spec: {{ path: {source} }}\n\n{protobuf}arguments:\n{declared}\n\
         api:\n{envelope}  auth:\n{ways}\nemulator:\n  token: {EMULATED}\n  environment:\n{emulated}",
        title = quoted(if about.title.is_empty() { name } else { &about.title }),
        source = quoted(source),
        protobuf = if rest.is_empty() { rest } else { format!("protobuf:\n  rest:\n{rest}\n") },
        envelope = if has_envelopes(api) { format!("  envelope: {ENVELOPE}\n") } else { String::new() },
        declared = declared.collect::<String>(),
        emulated = emulated.collect::<String>(),
    )
}

fn is_credential(scheme: &Scheme) -> bool {
    match scheme {
        Scheme::Header { name, .. } | Scheme::Query { name } => {
            !NOT_CREDENTIALS.iter().any(|word| name.to_lowercase().contains(word))
        }
        _ => true,
    }
}

/// Older specs can only describe a token in `Authorization` as a key, and name its prefix in prose.
fn prefix_of(header: &str, description: &str) -> String {
    let is_prefix = |word: &&str| !word.is_empty() && word.chars().all(|letter| letter.is_ascii_alphabetic());
    let quoted_word = description.split(['"', '`']).skip(1).step_by(2).map(str::trim).find(is_prefix);
    if header.eq_ignore_ascii_case("authorization") {
        format!("{} ", quoted_word.unwrap_or("Bearer"))
    } else {
        String::new()
    }
}

/// Whether most objects keep their own fields in one member.
fn has_envelopes(api: &Api) -> bool {
    let objects: Vec<_> = api
        .services
        .values()
        .filter_map(|service| ObjectMethods::of(api, service))
        .map(|methods| api.message(methods.object))
        .collect();
    objects
        .iter()
        .filter(|object| object.field(ENVELOPE).is_some_and(|field| field.message_name().is_some()))
        .count()
        * 2
        > objects.len()
}

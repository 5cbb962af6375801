//! IONOS's configuration file, which gives credentials and an address for each product.

#[path = "provider/kubernetes.rs"]
pub mod kubernetes;
#[path = "provider/links.rs"]
pub mod links;

use std::path::PathBuf;

use provgen_runtime::hooks::*;

use super::attr::{ENDPOINT, INSECURE, PASSWORD, TOKEN, USERNAME};

/// Each OpenAPI document, and the file's name for its product.
const PRODUCTS: [(&str, &str); 8] = [
    ("autoscaling", "autoscaling"),
    ("cdn", "cdn"),
    ("cert", "cert"),
    ("cloud", "cloud"),
    ("dns", "dns"),
    ("mongo", "mongo"),
    ("pg", "psql"),
    ("registry", "containerregistry"),
];

pub fn configure(config: &Value, environment: &Environment, settings: &mut Value) -> Result<()> {
    if INSECURE.value(config).is_null() {
        INSECURE.set(settings, environment.variable("IONOS_ALLOW_INSECURE").is_some());
    }
    let path = environment
        .variable("IONOS_CONFIG_FILE")
        .map(PathBuf::from)
        .or_else(|| Some(environment.home()?.join(".ionos/config")));
    let file = path.as_deref().map_or(Ok(Value::Null), read_yaml)?;
    let wanted = environment.variable("IONOS_CURRENT_PROFILE").unwrap_or(file.get("currentProfile").text());
    let profile = named(file.get("profiles"), wanted);
    if !has_credentials(settings) {
        [&TOKEN, &USERNAME, &PASSWORD]
            .iter()
            .for_each(|argument| argument.set(settings, profile.get("credentials").get(argument.name())));
    }
    if !has_credentials(settings) {
        let in_file = if wanted.is_empty() {
            String::new()
        } else {
            format!(" The file's profile `{wanted}` has none.")
        };
        return Err(Error::other(format!(
            "Set `token`, or `username` and `password`, here or as IONOS_TOKEN and the like.{in_file}"
        )));
    }
    // A profile that names no environment takes each product from the first that has it.
    let chosen = profile.get("environment").text();
    let environments =
        file.get("environments").items().iter().filter(|item| chosen.is_empty() || is_named(item, chosen));
    let products: Value = environments.flat_map(|item| item.get("products").items()).collect();
    for (document, product) in PRODUCTS.iter().filter(|_| environment.variable("IONOS_API_URL").is_none()) {
        // Only for the Cloud API does the file beat the argument.
        if *document == "cloud" || ENDPOINT.value(config).is_empty() {
            settings.slot("endpoints").set(document, address_of(named(&products, product)));
        }
    }
    Ok(())
}

fn has_credentials(settings: &Value) -> bool {
    let is_set = |argument: &Handle<String>| !argument.value(settings).is_empty();
    is_set(&TOKEN) || (is_set(&USERNAME) && is_set(&PASSWORD))
}

fn named<'a>(list: &'a Value, name: &str) -> &'a Value {
    list.items().iter().find(|item| is_named(item, name)).unwrap_or(Value::NULL)
}

fn is_named(item: &Value, name: &str) -> bool {
    !name.is_empty() && item.get("name").text().trim().eq_ignore_ascii_case(name.trim())
}

/// Resources here have no `location` to pick another endpoint by.
fn address_of(product: &Value) -> &Value {
    let global = product.get("endpoints").items().iter().find(|endpoint| endpoint.get("location").is_empty());
    global.map_or(Value::NULL, |endpoint| endpoint.get("name"))
}

//! Takes a kubeconfig file apart into the data source's outputs.

use provgen_runtime::hooks::*;

use super::lookup_attr::{CA_CRT, CONFIG, KUBE_CONFIG, SERVER, USER_TOKENS, config};

const AUTHORITY: &str = "certificate_authority_data";

pub fn spread(text: &str, state: &mut Value) -> Result<()> {
    // The file may come as it is, or as one JSON string.
    let text = match Value::from_json(text) {
        Ok(Value::Text(inner)) => inner,
        _ => text.to_owned(),
    };
    let file = parse_yaml(&text).map_err(|error| error.during("while reading the kubeconfig"))?;
    let clusters = file.get("clusters").map_elements(|entry| {
        let cluster = entry.get("cluster");
        let authority = Codec::PlainText.decode(cluster.get("certificate-authority-data"));
        entry.clone().with(
            "cluster",
            Value::object([("server", cluster.get("server").clone()), (AUTHORITY, authority)]),
        )
    });
    let users = file.get("users").items();
    let tokens = users.iter().map(|user| (user.get("name").text(), user.at("user.token").clone()));
    if let Some(first) = clusters.items().first() {
        SERVER.set(state, first.at("cluster.server"));
        CA_CRT.set(state, first.get("cluster").get(AUTHORITY));
    }
    USER_TOKENS.set(state, Value::object(tokens));
    // The other members have the file's names.
    let whole = file
        .clone()
        .with(config::API_VERSION.name(), file.get("apiVersion"))
        .with(config::CURRENT_CONTEXT.name(), file.get("current-context"))
        .with(config::CLUSTERS.name(), clusters);
    CONFIG.set(state, whole);
    KUBE_CONFIG.set(state, text);
    Ok(())
}

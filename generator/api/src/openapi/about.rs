//! Reads what a spec says of its API as a whole: title, address and ways to authenticate.

use anyhow::Result;
use provgen_model::{About, Scheme};

use super::files::{Files, Node};
use super::json::Json;
use super::normalise::Notes;

/// Also gives the path that begins the path of every method.
pub(super) fn read(files: &mut Files, root: &Node, notes: &mut Notes) -> Result<(About, String)> {
    let url = server_url(&root.json);
    let (address, path) = match url.split_once("//") {
        Some((scheme, rest)) if scheme.is_empty() || scheme.ends_with(':') => {
            let (host, path) = rest.split_once('/').unwrap_or((rest, ""));
            let scheme = if scheme.is_empty() { "https:" } else { scheme };
            (Some(format!("{scheme}//{host}")).filter(|address| !address.contains('{')), path)
        }
        _ => (None, url.as_str()),
    };
    let segments = path.split('/').filter(|segment| !["", "."].contains(segment));
    let mut base_path: String = segments.map(|segment| format!("/{segment}")).collect();
    if url.contains('{') {
        notes.insert(format!("{}: a variable of `{url}` has no default", root.get("servers").place()));
        // Braces would be taken for a path parameter.
        base_path = base_path.replace('{', "%7B").replace('}', "%7D");
    }
    let title = root.json.get("info").get("title").scalar_text().unwrap_or_default();
    let schemes = schemes(files, root, notes)?;
    Ok((About { title, address, schemes, notes: Vec::new() }, base_path))
}

fn server_url(root: &Json) -> String {
    if let Some(server) = root.get("servers").items().first() {
        let url = server.get("url").text().unwrap_or_default().to_owned();
        return server.get("variables").entries().fold(url, |url, (name, variable)| {
            match variable.get("default").scalar_text() {
                Some(default) => url.replace(&format!("{{{name}}}"), &default),
                None => url,
            }
        });
    }
    let base_path = root.get("basePath").text().unwrap_or_default().trim_start_matches('/');
    let schemes: Vec<&str> = root.get("schemes").items().iter().filter_map(Json::text).collect();
    let scheme = if schemes.contains(&"http") && !schemes.contains(&"https") { "http" } else { "https" };
    match root.get("host").text() {
        Some(host) => format!("{scheme}://{host}/{base_path}"),
        None => format!("/{base_path}"),
    }
}

fn schemes(files: &mut Files, root: &Node, notes: &mut Notes) -> Result<Vec<Scheme>> {
    let of_swagger = root.get("securityDefinitions");
    let of_openapi = root.get("components").get("securitySchemes");
    let preferred: Vec<&str> =
        root.json.get("security").items().iter().flat_map(Json::entries).map(|(name, _)| name).collect();
    let mut stated: Vec<_> = of_swagger.entries().chain(of_openapi.entries()).collect();
    stated.sort_by_key(|(name, _)| preferred.iter().position(|other| other == name).unwrap_or(usize::MAX));
    let mut schemes = Vec::new();
    for (_, node) in stated {
        let node = files.object(node)?;
        match scheme(&node) {
            Some(scheme) if schemes.contains(&scheme) => {}
            Some(scheme) => schemes.push(scheme),
            None => {
                notes.insert(format!("{}: this way to authenticate is not supported", node.place()));
            }
        }
    }
    Ok(schemes)
}

fn scheme(node: &Node) -> Option<Scheme> {
    let text = |key| node.text(key).map(str::to_owned);
    match node.text("type")? {
        "basic" => Some(Scheme::Basic),
        "http" => match node.text("scheme")?.to_ascii_lowercase().as_str() {
            "basic" => Some(Scheme::Basic),
            "bearer" => Some(Scheme::Bearer),
            _ => None,
        },
        "apiKey" => match node.text("in")? {
            "header" => Some(Scheme::Header {
                name: text("name")?,
                description: text("description").unwrap_or_default(),
            }),
            "query" => Some(Scheme::Query { name: text("name")? }),
            _ => None,
        },
        "oauth2" => {
            let is_swagger_flow = node.text("flow") == Some("application");
            let flow =
                if is_swagger_flow { &node.json } else { node.json.get("flows").get("clientCredentials") };
            let token_url = flow.get("tokenUrl").text().map(str::to_owned);
            Some(token_url.map_or(Scheme::Bearer, |token_url| Scheme::ClientCredentials { token_url }))
        }
        "openIdConnect" => Some(Scheme::Bearer),
        _ => None,
    }
}

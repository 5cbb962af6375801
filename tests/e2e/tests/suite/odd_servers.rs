//! Servers, and things in front of them, that answer as no spec says.

use provgen_e2e::Scripted;

use crate::rest::{LOOKUP, example, project, resource};

const KEY: &str = r#"name = "k"; public_key = "ssh""#;

#[test]
fn a_reply_that_is_not_the_object_neither_drops_nor_replaces_it() {
    let cloud = example(&[]);
    for config in
        [resource("server", r#"project_id = "p"; name = "web"; image = "linux""#), resource("key", KEY)]
    {
        let folder = cloud.terraform();
        folder.converge(&config);
        for (status, body) in [
            ("200 OK", r#"{"error": "maintenance"}"#),
            ("200 OK", "<html>Sign in</html>"),
            ("404 Not Found", "<html>nginx</html>"),
        ] {
            let server = Scripted::answering(&[("", status, body)]);
            for subcommand in ["plan", "destroy -auto-approve"] {
                provgen_e2e::run(folder.command(subcommand).env("EXAMPLE_ENDPOINT", &server.address))
                    .exits(1)
                    .says("Cannot read");
            }
        }
        folder.plan(&config).exits(0);
    }
}

#[test]
fn a_name_that_the_server_respells_is_no_change() {
    let cloud = example(&[]);
    let (folder, config) = (cloud.terraform(), resource("domain", r#"name = "A.example""#));
    folder.converge(&config);
    let server = Scripted::answering(&[("GET /v1/domains/A.example", "200 OK", r#"{"name": "a.example"}"#)]);
    folder.with("EXAMPLE_ENDPOINT", &server.address).plan(&config).exits(0);
}

#[test]
fn a_secret_that_the_server_quotes_with_escapes_is_not_shown() {
    let server = Scripted::answering(&[("POST", "400 Bad Request", r#"{"sent": "hun\"ter\np\u00e455"}"#)]);
    let config = resource(
        "server",
        r#"project_id = "p"; name = "web"; image = "linux"; root_password = "hun\"ter\npä55""#,
    );
    example(&[])
        .terraform()
        .with("EXAMPLE_ENDPOINT", &server.address)
        .apply(&config)
        .exits(1)
        .says(r#"{"sent":"(sensitive)"}"#);
}

#[test]
fn a_secret_that_comes_beside_the_new_object_is_kept() {
    let object = r#""server": {"id": "s", "name": "web", "image": "linux", "status": "running"}"#;
    let (made, read) = (format!(r#"{{{object}, "consoleToken": "once"}}"#), format!("{{{object}}}"));
    let (cloud, server) =
        (example(&[]), Scripted::answering(&[("POST", "201 Created", &made), ("GET", "200 OK", &read)]));
    let folder = cloud.terraform().with("EXAMPLE_ENDPOINT", &server.address);
    folder
        .converge(&resource("server", r#"project_id = "p"; name = "web"; image = "linux""#))
        .never_says("once");
    folder.run("apply -refresh-only -auto-approve").exits(0);
    assert_eq!(folder.state("example_hosting_server.it")["console_token"], "once");
}

#[test]
fn a_secret_that_is_shown_once_is_kept_when_the_next_read_fails() {
    let made = r#"{"id": "p", "name": "shop", "deploy_key": "once"}"#;
    let (cloud, server) =
        (example(&[]), Scripted::answering(&[("POST", "201 Created", made), ("GET", "403 Forbidden", "")]));
    let folder = cloud.terraform().with("EXAMPLE_ENDPOINT", &server.address);
    folder.apply(&project()).exits(1);
    assert_eq!(folder.state("example_hosting_project.it")["deploy_key"], "once");
}

#[test]
fn accepted_work_may_point_at_the_object_by_a_relative_address_and_end_in_a_303() {
    let server = Scripted::answering(&[
        ("POST", "202 Accepted\r\nlocation: keys/7", ""),
        ("GET /v1/keys/7", "303 See Other\r\nlocation: /v1/keys", ""),
        ("GET /v1/keys", "200 OK", r#"[{"id": 7, "name": "k", "public_key": "ssh"}]"#),
    ]);
    let cloud = example(&[]);
    let folder = cloud.terraform().with("EXAMPLE_ENDPOINT", &server.address);
    folder.converge(&resource("key", KEY));
    assert_eq!(folder.id("example_hosting_key.it"), "7");
}

#[test]
fn a_delete_whose_report_is_missing_is_done_only_if_the_object_is_gone() {
    let cloud = example(&[]);
    let folder = cloud.terraform();
    folder.converge(&project());
    let accepted = ("DELETE", "202 Accepted\r\nlocation: /v1/reports/1", "");
    for (object, code) in [(("200 OK", r#"{"name": "shop"}"#), 1), (("404 Not Found", "{}"), 0)] {
        let server = Scripted::answering(&[
            accepted,
            ("GET /v1/projects", object.0, object.1),
            ("GET", "404 Not Found", "{}"),
        ]);
        provgen_e2e::run(
            folder.command("destroy -auto-approve -refresh=false").env("EXAMPLE_ENDPOINT", &server.address),
        )
        .exits(code);
        assert_eq!(folder.instances().len(), code as usize);
    }
}

#[test]
fn a_request_names_the_provider_and_follows_no_redirect() {
    let cloud = example(&[]);
    let redirect =
        format!("307 Temporary Redirect\r\nlocation: {}/v1/projects/one", cloud.setting("EXAMPLE_ENDPOINT"));
    let server = Scripted::answering(&[("", &redirect, "")]);
    cloud.terraform().with("EXAMPLE_ENDPOINT", &server.address).plan(LOOKUP).exits(1).says("307");
    assert!(server.requests()[0].contains("user-agent: terraform-provider-example/0.1.0"));
    assert!(cloud.calls().is_empty());
}

#[test]
fn a_proxy_from_the_environment_is_used() {
    let (cloud, proxy) = (example(&[]), Scripted::answering(&[("", "403 Forbidden", "")]));
    // The name is one that never resolves, and only the proxy on loopback is dialled.
    let folder = cloud.terraform().with("EXAMPLE_ENDPOINT", "http://api.invalid").with("PROVGEN_SANDBOX", "");
    let folder =
        ["HTTP_PROXY", "http_proxy"].iter().fold(folder, |folder, name| folder.with(name, &proxy.address));
    folder.with("NO_PROXY", "").with("no_proxy", "").plan(LOOKUP).exits(1).says("403");
    assert!(proxy.requests()[0].starts_with("GET http://api.invalid/v1/projects/one "));
}

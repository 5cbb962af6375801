//! What the shell must get right of Pulumi's own features.

use std::fs;

use provgen_e2e::{Cloud, Stack, fixture};
use serde_json::json;

use super::{network, one};

#[test]
#[ignore = "needs Pulumi"]
fn no_secret_is_stored_or_shown_in_clear() {
    let cloud = Cloud::of("example", &[]);
    let (stack, token) = (Stack::new(&cloud), cloud.setting("EXAMPLE_TOKEN"));
    let program = fs::read_to_string(fixture("pulumi/example.yaml")).unwrap();
    let labelled = |label: &str| {
        let labelled = program.replace("diskSize: 20", &format!("labels: {{ team: shop, code: {label} }}"));
        format!(
            "{labelled}  provider:\n    type: pulumi:providers:example\n    properties: {{ token: {token} }}\n\
             outputs:\n  key: ${{project.deployKey}}\n"
        )
    };
    stack.converge(&labelled("battery-staple")).never_says("correct-horse");
    assert!(stack.stored().contains("battery-staple"));
    stack.converge(&labelled("{ fn::secret: battery-staple }")).says("1 updated");
    stack.run("refresh --yes --skip-preview").exits(0);

    let revealed = stack.run("stack output key --json --show-secrets").exits(0).json();
    let made_by_server = revealed.as_str().unwrap();
    assert!(cloud.objects().to_string().contains("battery-staple") && !made_by_server.is_empty());
    for secret in ["correct-horse", "battery-staple", made_by_server, token] {
        assert!(!stack.stored().contains(secret), "{secret} is in {}", stack.stored());
    }
    assert_eq!(stack.resource("server")["outputs"]["labels"]["team"], "shop");
}

#[test]
#[ignore = "needs Pulumi"]
fn a_secret_within_an_item_is_encrypted() {
    let cloud = Cloud::start(&[]);
    let entries = "secretId: '${secret.id}', entries: [{ key: password, textValue: correct-horse }]";
    let program =
        one("yandex:lockbox:SecretVersion", entries, "") + "  secret:\n    type: yandex:lockbox:Secret\n";
    let stack = Stack::new(&cloud);
    stack.converge(&program).never_says("correct-horse");
    assert!(cloud.mutations().iter().any(|call| call.request.to_string().contains("correct-horse")));
    assert!(!stack.stored().contains("correct-horse"));
    assert_eq!(stack.resource("it")["outputs"]["entries"][0]["key"], "password");
}

#[test]
#[ignore = "needs Pulumi"]
fn a_wrong_input_is_named_at_preview_and_a_doubtful_one_warns() {
    let cloud = Cloud::of("example", &[]);
    let stack = Stack::new(&cloud);
    let server = one("example:hosting:Server", "name: web, projectId: p, image: debian, diskSize: 0.5", "");
    let refused = stack.write(&server).run("preview");
    assert_ne!(refused.code, Some(0));
    refused.says("property diskSize").says("For `diskSize`,").never_says("disk_size");
    let unlisted = one("example:hosting:Project", "name: shop, tier: gold", "");
    stack.write(&unlisted).run("preview").exits(0).says("warning: Unlisted tier");
    assert!(cloud.calls().is_empty());
}

#[test]
#[ignore = "needs Pulumi"]
fn an_integer_above_two_to_the_53_survives() {
    let cloud = Cloud::start(&[]);
    let stack = Stack::new(&cloud);
    let schedule =
        |count: &str| one("yandex:compute:SnapshotSchedule", &format!("snapshotCount: {count}"), "");
    stack.converge(&schedule("'9007199254740993'"));
    assert!(cloud.mutations()[0].request.to_string().contains("9007199254740993"));
    stack.run("refresh --yes --skip-preview --expect-no-changes").exits(0);
    assert_eq!(stack.resource("it")["outputs"]["snapshotCount"], "9007199254740993");
    stack.up(&schedule("9007199254740995")).says("snapshotCount").says("write it as a string");
    assert!(cloud.mutations().is_empty());
}

#[test]
#[ignore = "needs Pulumi"]
fn an_ignored_change_stays_and_a_removed_argument_is_reset() {
    let cloud = Cloud::start(&[]);
    let (stack, ignoring) = (Stack::new(&cloud), "ignoreChanges: [labels.owner]");
    stack.converge(&network("labels: { owner: us, team: a }", ignoring));
    stack.drift_to(&network("labels: { owner: them, team: a }", ""));
    stack.run("refresh --yes --skip-preview").exits(0);
    stack.run("preview --expect-no-changes").exits(0);
    stack.converge(&network("labels: { owner: us, team: b }", ignoring));
    assert_eq!(cloud.mutations().pop().unwrap().request["labels"], json!({ "owner": "them", "team": "b" }));
    stack.converge(&network("", "")).says("1 updated");
    assert_eq!(stack.resource("it")["outputs"]["labels"], json!({}));
}

#[test]
#[ignore = "needs Pulumi"]
fn the_old_object_goes_first_only_if_the_new_one_takes_its_name() {
    let cloud = Cloud::of("example", &[]);
    let stack = Stack::new(&cloud);
    let key =
        |name: &str, key: &str| one("example:hosting:Key", &format!("name: {name}, publicKey: {key}"), "");
    let is_deleted_first = |program: &str| {
        cloud.calls();
        stack.up(program).exits(0).says("1 replaced");
        cloud.mutations()[0].name.to_lowercase().contains("delete")
    };
    stack.up(&key("ann", "first")).exits(0);
    assert!(is_deleted_first(&key("ann", "second")));
    assert!(!is_deleted_first(&key("bob", "second")));
}

#[test]
#[ignore = "needs Pulumi"]
fn the_stacks_settings_reach_the_provider_and_a_new_one_replaces_nothing() {
    let cloud = Cloud::start(&[]);
    let stack = Stack::new(&cloud);
    stack.run("config set yandex:folderId other-folder").exits(0);
    stack.converge(&network("name: main", ""));
    assert_eq!(stack.resource("it")["outputs"]["folderId"], "other-folder");
    cloud.calls();
    stack.run("config set yandex:maxRetries 7").exits(0);
    stack.converge(&network("name: main", ""));
    assert!(cloud.mutations().is_empty());
    stack.run("config set yandex:maxRetries many").exits(0);
    stack.run("preview").says("`maxRetries`, the value must be a number");
}

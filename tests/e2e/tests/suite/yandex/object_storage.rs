//! What only S3 reaches, against a real S3 server.

use std::fs;
use std::process::Command;

use provgen_e2e::{Cloud, Folder, Seaweed, fenced, root, run};
use serde_json::json;

use crate::{import, resource};

const KEY: [&str; 2] = ["tester-key", "only-for-this-test"];
const ODD_NAME: &str = "docs/a b+c&d?é#.txt";
const ODD_PATH: &str = "files/docs/a%20b%2Bc%26d%3F%C3%A9%23.txt";

fn server_with_bucket(options: &[&str]) -> Seaweed {
    let server = Seaweed::start(KEY[0], KEY[1]);
    server.call("PUT", "files", options).exits(0);
    server
}

fn folder<'a>(cloud: &'a Cloud, server: &Seaweed) -> Folder<'a> {
    let folder = cloud.terraform().with("YC_STORAGE_ENDPOINT_URL", &server.endpoint);
    folder.with("YC_STORAGE_ACCESS_KEY", KEY[0]).with("YC_STORAGE_SECRET_KEY", KEY[1])
}

fn object(body: &str) -> String {
    resource("storage_object", &format!(r#"bucket = "files"; key = "{ODD_NAME}"; {body}"#))
}

#[test]
#[ignore = "starts a real server"]
fn an_object_goes_through_its_life() {
    let (cloud, server) = (Cloud::start(&[]), server_with_bucket(&[]));
    let first = folder(&cloud, &server);
    first.converge(&object(r#"content = "one"; content_type = "text/plain"; tags = { "a b" = "c=d" }"#));
    server.call("GET", ODD_PATH, &["--include"]).says("Content-Type: text/plain").says("one");
    server.call("GET", &format!("{ODD_PATH}?tagging="), &[]).says("<Key>a b</Key><Value>c=d</Value>");
    assert_eq!(first.id("yandex_storage_object.it"), ODD_NAME);

    let large = "0123456789".repeat(2 << 20);
    fs::write(first.path().join("large.txt"), &large).unwrap();
    let from_file =
        object(r#"source = "large.txt"; source_hash = filemd5("large.txt"); tags = { kept = "yes" }"#);
    first.converge(&from_file).says("1 changed");
    assert!(server.call("GET", ODD_PATH, &[]).stdout == large);
    server.call("DELETE", &format!("{ODD_PATH}?tagging="), &[]).exits(0);
    first.plan(&from_file).exits(2).says(r#"+ "kept" = "yes""#);

    let (second, other) = (folder(&cloud, &server), object(r#"content = "two""#));
    second.apply(&other).exits(1).says("import it");
    second
        .converge(&(other + &import("yandex_storage_object.it", &format!("files/{ODD_NAME}"))))
        .says("unverified");
    assert!(server.call("GET", ODD_PATH, &[]).stdout == large);

    let wrong = object(r#"content = "x"; access_key = "tester-key"; secret_key = "not-the-secret""#);
    folder(&cloud, &server).apply(&wrong).exits(1).says("SignatureDoesNotMatch").never_says("not-the-secret");
    let escaping = resource("storage_object", r#"bucket = "files"; key = "../other/x"; content = "x""#);
    folder(&cloud, &server).apply(&escaping).exits(1).says("no URL can name a key");

    first.run("destroy -auto-approve").exits(0);
    server.call("GET", ODD_PATH, &[]).says("NoSuchKey");
    second.plan(&object(r#"content = "two""#)).exits(2).says("1 to add");
}

#[test]
#[ignore = "starts a real server"]
fn a_locked_object_stays_until_it_is_released_and_older_versions_outlive_it() {
    let cloud = Cloud::start(&[]);
    let server = server_with_bucket(&["--header", "x-amz-bucket-object-lock-enabled: true"]);
    let folder = folder(&cloud, &server);
    folder.converge(&object(r#"content = "old""#));
    let lock = r#"object_lock_mode = "GOVERNANCE"; object_lock_retain_until_date = "2099-01-01T00:00:00Z""#;
    folder.converge(&object(&format!(r#"content = "new"; object_lock_legal_hold_status = "ON"; {lock}"#)));
    server.call("GET", &format!("{ODD_PATH}?legal-hold="), &[]).says("<Status>ON</Status>");
    server.call("GET", &format!("{ODD_PATH}?retention="), &[]).says("2099-01-01");
    folder.run("destroy -auto-approve").exits(1).says("AccessDenied");

    let soon = provgen_core::time::Timestamp::now() + provgen_core::time::SignedDuration::from_secs(8);
    folder
        .apply(&object(&format!(
            r#"content = "new"; {}"#,
            lock.replace("2099-01-01T00:00:00Z", &format!("{soon:.0}"))
        )))
        .exits(0);
    server.call("GET", &format!("{ODD_PATH}?legal-hold="), &[]).says("<Status>OFF</Status>");
    std::thread::sleep(
        provgen_core::time::Timestamp::now().duration_until(soon).try_into().unwrap_or_default(),
    );
    folder.run("destroy -auto-approve").exits(0);
    server.call("GET", ODD_PATH, &[]).says("NoSuchKey");
    let versions = server.call("GET", "files?versions=", &[]).stdout;
    assert_eq!([versions.matches("<Version>").count(), versions.matches("<DeleteMarker>").count()], [1, 1]);
}

#[test]
#[ignore = "starts a real server"]
fn a_policy_reaches_the_server_and_force_destroy_empties_a_bucket() {
    let (cloud, server) = (Cloud::start(&[]), server_with_bucket(&[]));
    let folder = folder(&cloud, &server);
    let bucket = resource("storage_bucket", r#"bucket = "files"; force_destroy = true"#);
    let statement = json!({ "Effect": "Allow", "Principal": "*", "Action": "s3:GetObject", "Resource": "arn:aws:s3:::files/*" });
    let policy = json!({ "Version": "2012-10-17", "Statement": [statement] });
    let policy =
        resource("storage_bucket_policy", &format!("bucket = \"files\"; policy = jsonencode({policy})"));
    folder.converge(&(bucket.clone() + &policy));
    server.call("GET", "files?policy=", &[]).says("s3:GetObject");

    folder.converge(&bucket);
    server.call("GET", "files?policy=", &[]).says("NoSuchBucketPolicy");

    let versioning = "<VersioningConfiguration><Status>Enabled</Status></VersioningConfiguration>";
    server.call("PUT", "files?versioning=", &["--data", versioning]).exits(0);
    for (verb, path) in
        [("PUT", ODD_PATH), ("PUT", ODD_PATH), ("DELETE", ODD_PATH), ("POST", "files/parts?uploads=")]
    {
        server.call(verb, path, &[]).exits(0);
    }
    folder.run("destroy -auto-approve").exits(0);
    server.call("GET", "files?versions=", &[]).exits(0).never_says("<Key>");
    server.call("GET", "files?uploads=", &[]).exits(0).never_says("<Key>");
}

#[test]
fn keys_come_from_a_shared_file_and_a_full_bucket_is_not_destroyed_unasked() {
    let cloud = Cloud::start(&[]);
    let folder = cloud.terraform();
    let file = "\u{feff}[default]\r\nstorage_access_key = alone\r\n[ci]\r\nstorage_access_key = a\r\nstorage_secret_key = b\r\n";
    fs::write(folder.path().join("keys.ini"), file).unwrap();
    let bucket = resource("storage_bucket", r#"bucket = "files"; logging { target_bucket = "logs" }"#);
    let with = |profile: &str| {
        format!(
            "provider \"yandex\" {{\nshared_credentials_file = \"keys.ini\"\nprofile = \"{profile}\"\n}}\n{bucket}"
        )
    };
    folder.plan(&with("absent")).exits(1).says("keys.ini has no [absent]");
    folder.apply(&with("default")).exits(1).says("needs both its id and its secret");
    folder.converge(&with("ci"));
    assert_eq!(
        cloud.objects()["yandex.cloud.storage.v1.BucketService"]["files"]["logging"]["target_bucket"],
        "logs"
    );

    cloud.terraform().converge(&object(r#"content = """#));
    folder.run("destroy -auto-approve").exits(1).says("not empty");
}

#[test]
#[ignore = "starts a real server"]
fn y33_the_guide_keeps_state_in_a_bucket() {
    let (cloud, guide) =
        (Cloud::start(&[]), root().join("generated/yandex/docs/guides/state-in-object-storage.md"));
    let setup = cloud.terraform();
    setup.converge(&fenced(&guide, "terraform")[0]);
    let [id, secret] =
        ["access_key", "secret_key"].map(|name| setup.run(&format!("output -raw {name}")).stdout);
    let server = Seaweed::start(&id, &secret);
    server.call("PUT", &setup.id("yandex_storage_bucket.state"), &[]).exits(0);

    let backend = fenced(&guide, "hcl")[0].replace("https://storage.yandexcloud.net", &server.endpoint);
    assert!(!backend.contains("https:"));
    let (user, config) =
        (cloud.terraform(), "resource \"terraform_data\" \"it\" { input = \"kept remotely\" }\n");
    user.converge(config);
    user.write(&(backend + config));
    let steps = format!(
        "{}cd \"$1\"\nterraform init -migrate-state -force-copy\nterraform plan -detailed-exitcode",
        fenced(&guide, "sh")[0]
    );
    let mut shell: Command = cloud.command("sh");
    run(shell
        .current_dir(setup.path())
        .env("no_proxy", "127.0.0.1")
        .args(["-euc", &steps, "sh"])
        .arg(user.path()))
    .exits(0);
    server.call("GET", "example-terraform-state/production.tfstate", &[]).exits(0).says("kept remotely");
}

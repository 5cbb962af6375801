//! Identities, and in the modules below, the other products that are not infrastructure.

mod email;
mod secrets;
mod serverless;

use provgen_e2e::Cloud;
use serde_json::{Value, json};

use crate::import;

const USER: &str = "00000000-0000-4000-8000-0000000000aa";

fn resource(kind: &str, body: &str) -> String {
    crate::resource(kind, body).replace("yandex_", "scaleway_")
}

/// The mutating calls since this was last asked, by method, with the last request of each.
fn sent(cloud: &Cloud) -> Value {
    cloud.mutations().into_iter().map(|call| (call.name, call.request)).collect()
}

fn methods(cloud: &Cloud) -> Vec<String> {
    cloud.mutations().into_iter().map(|call| call.name).collect()
}

#[test]
fn a_group_keeps_its_members_when_they_become_external() {
    let cloud = Cloud::of("scaleway", &[]);
    let folder = cloud.terraform();
    let group = |body: &str| resource("iam_application", "") + &resource("iam_group", body);
    folder.converge(&group(&format!(r#"user_ids = ["{USER}"]"#)));
    let members = &sent(&cloud)["SetGroupMembers"];
    assert_eq!([&members["user_ids"], &members["application_ids"]], [&json!([USER]), &json!([])]);

    let external = group("external_membership = true");
    let membership = resource(
        "iam_group_membership",
        "group_id = scaleway_iam_group.it.id; application_id = scaleway_iam_application.it.id",
    );
    folder.converge(&(external.clone() + &membership));
    assert_eq!(methods(&cloud), ["AddGroupMember"]);
    let [group_id, application] =
        ["group", "application"].map(|kind| folder.id(&format!("scaleway_iam_{kind}.it")));
    let id = format!("{group_id}/app/{application}");
    assert_eq!(folder.id("scaleway_iam_group_membership.it"), id);

    let again = resource(
        "iam_group_membership",
        &format!(r#"group_id = "{group_id}"; application_id = "{application}""#),
    );
    let other = cloud.terraform();
    other.apply(&again).exits(1).says("import it");
    other.converge(&(again + &import("scaleway_iam_group_membership.it", &id)));
    folder.converge(&external);
    assert_eq!(methods(&cloud), ["RemoveGroupMember"]);
    folder.converge(&external);
    assert_eq!(folder.state("scaleway_iam_group.it")["user_ids"], json!([USER]));
}

#[test]
fn a_policy_changes_its_principal_and_its_rules_in_place() {
    let cloud = Cloud::of("scaleway", &[]);
    let folder = cloud.terraform();
    let rule = |scope: &str| format!(r#"rule {{; permission_set_names = ["IAMReadOnly"]; {scope}; }}"#);
    let (wide, narrow) =
        (rule(r#"organization_id = "o""#), rule(r#"project_ids = ["p"]; condition = "true""#));
    folder.converge(&resource("iam_policy", &format!("no_principal = true; {wide}")));
    assert_eq!(sent(&cloud)["CreatePolicy"]["rules"][0]["organization_id"], "o");

    folder.converge(&resource("iam_policy", &format!(r#"user_id = "{USER}"; {narrow}; {wide}"#)));
    let calls = sent(&cloud);
    assert_eq!(
        calls["UpdatePolicy"],
        json!({ "policy_id": folder.id("scaleway_iam_policy.it"), "user_id": USER })
    );
    let rules = json!([
        { "permission_set_names": ["IAMReadOnly"], "project_ids": ["p"], "condition": "true" },
        { "permission_set_names": ["IAMReadOnly"], "organization_id": "o" },
    ]);
    assert_eq!(calls["SetRules"]["rules"], rules);
}

#[test]
fn a_user_is_made_in_one_call_and_a_key_needs_no_new_one_for_a_new_comment() {
    let cloud = Cloud::of("scaleway", &[]);
    let folder = cloud.terraform();
    let config = |name: &str, password: &str| {
        let user = format!(
            r#"email = "a@example.com"; username = "{name}"; password = "{password}"; send_welcome_email = true"#
        );
        resource("iam_user", &user)
            + &resource("iam_ssh_key", &format!(r#"public_key = "ssh-ed25519 AAAA {name}\n""#))
    };
    folder.converge(&config("ada", "first-password")).never_says("first-password");
    let calls = sent(&cloud);
    assert_eq!(calls.as_object().unwrap().len(), 2, "{calls}");
    let member = &calls["CreateUser"]["member"];
    assert_eq!([&member["username"], &member["password"]], ["ada", "first-password"]);
    assert_eq!([&member["send_welcome_email"], &member["send_password_email"]], [true, false]);

    folder.converge(&config("grace", "second-password"));
    assert_eq!(methods(&cloud), ["UpdateUserUsername", "UpdateUserPassword"]);
}

#[test]
fn a_certificate_finds_its_organizations_single_sign_on() {
    let cloud = Cloud::of("scaleway", &[]);
    let folder = cloud.terraform();
    let certificate = r#"type = "signing"; content = "PEM"; depends_on = [scaleway_iam_saml.it]"#;
    folder.converge(&(resource("iam_saml", "") + &resource("iam_saml_certificate", certificate)));
    assert_eq!(sent(&cloud)["AddSamlCertificate"]["saml_id"], folder.id("scaleway_iam_saml.it"));
    cloud.terraform().apply(&resource("iam_saml", "")).exits(1).says("import it");
}

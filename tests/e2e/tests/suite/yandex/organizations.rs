//! Groups, sign-in rules and policies, as the server is told of them.

use provgen_e2e::{Call, Cloud};
use serde_json::{Value, json};

use crate::{import, resource};

fn lookup(kind: &str, body: &str) -> String {
    resource(kind, body).replacen("resource", "data", 1)
}

#[track_caller]
fn request<'a>(calls: &'a [Call], method: &str) -> &'a Value {
    let last = calls.iter().rfind(|call| call.method == method);
    &last.unwrap_or_else(|| panic!("no {method} in {calls:#?}")).request
}

#[test]
fn statuses_and_flags_are_sent_in_the_requests_own_words() {
    let config = |status: &str, is_on: bool| {
        let enforcement = format!(
            r#"name = "all"; acr_id = "any-mfa"; ttl = "2h45m"; enroll_window = "1h"; status = "MFA_ENFORCEMENT_STATUS_{status}""#
        );
        let subject =
            r#"mfa_enforcement_id = yandex_organizationmanager_mfa_enforcement.it.id; subject_id = "#;
        let user = format!(
            r#"userpool_id = "pool"; username = "ann@example.com"; full_name = "Ann"; is_active = {is_on}; password_spec = {{ password = "for-{status}" }}"#
        );
        let federation = format!(
            r#"name = "ci"; issuer = "https://example.com"; jwks_url = "https://example.com/keys"; disabled = !{is_on}"#
        );
        resource("organizationmanager_mfa_enforcement", &enforcement)
            + &resource("organizationmanager_mfa_enforcement_audience", &format!(r#"{subject}"ann""#))
            + &resource(
                "organizationmanager_mfa_enforcement_excluded_audience",
                &format!(r#"{subject}"bob""#),
            )
            + &resource("organizationmanager_idp_user", &user)
            + &resource("iam_workload_identity_oidc_federation", &federation)
    };
    let cloud = Cloud::start(&[]);
    let folder = cloud.terraform();
    folder.converge(&config("ACTIVE", true));
    let calls = cloud.mutations();
    let made = request(&calls, "MfaEnforcementService.Create");
    assert_eq!([&made["status"], &made["ttl"]], ["STATUS_ACTIVE", "9900s"]);
    for (method, subject) in [("UpdateAudience", "ann"), ("UpdateExcludedAudience", "bob")] {
        assert_eq!(
            request(&calls, &format!("MfaEnforcementService.{method}"))["audience_deltas"],
            json!([{ "action": "ACTION_ADD", "subject_id": subject }])
        );
    }

    folder.converge(&config("INACTIVE", false));
    let calls = cloud.mutations();
    assert_eq!(request(&calls, "MfaEnforcementService.Update")["status"], "STATUS_INACTIVE");
    assert_eq!(request(&calls, "FederationService.Update")["disabled"], true);
    assert_eq!(request(&calls, "UserService.SetOthersPassword")["password_spec"]["password"], "for-INACTIVE");
    assert_eq!(folder.state("yandex_organizationmanager_idp_user.it")["status"], "SUSPENDED");
}

#[test]
fn a_membership_leaves_the_other_members_alone() {
    let cloud = Cloud::start(&[]);
    let (owner, other, adopter) = (cloud.terraform(), cloud.terraform(), cloud.terraform());
    let membership = |group: &str, members: &str| {
        resource("organizationmanager_group_membership", &format!("group_id = {group}; members = {members}"))
    };
    let own = resource("organizationmanager_group", r#"name = "staff""#)
        + &membership("yandex_organizationmanager_group.it.id", r#"["ann"]"#);
    owner.converge(&own);
    let id = owner.id("yandex_organizationmanager_group.it");
    let (address, bobs) =
        ("yandex_organizationmanager_group_membership.it", membership(&format!("{id:?}"), r#"["bob"]"#));
    other.converge(&bobs);
    assert_eq!(other.id(address), format!("group-membership/{id}"));
    adopter.apply(&bobs).exits(1).says(&format!("{id},bob"));
    cloud.calls();
    adopter.converge(&(bobs + &import(address, &format!("{id},bob"))));
    owner.converge(&own);
    assert!(cloud.mutations().is_empty());
    other.converge("");
    other.converge(&lookup("organizationmanager_group", r#"name = "staff""#));
    assert_eq!(
        other.state("data.yandex_organizationmanager_group.it")["members"],
        json!([{ "id": "ann", "type": "userAccount" }])
    );
}

#[test]
fn a_policy_owns_every_grant_and_a_misspelt_one_is_refused() {
    let cloud = Cloud::start(&[]);
    let (earlier, folder) = (cloud.terraform(), cloud.terraform());
    earlier.converge(&resource(
        "resourcemanager_folder_iam_member",
        r#"folder_id = "shop"; role = "admin"; member = "userAccount:bob""#,
    ));
    let policy = |data: &str| {
        resource("resourcemanager_folder_iam_policy", &format!(r#"folder_id = "shop"; policy_data = {data}"#))
    };
    folder.plan(&policy("jsonencode({ Binding = [] })")).exits(1).says("Invalid policy");
    folder.converge(
        &(lookup("iam_policy", r#"binding {; role = "viewer"; members = ["system:group:all"]; }"#)
            + &policy("data.yandex_iam_policy.it.policy_data")),
    );
    let added = json!({ "role_id": "viewer", "subject": { "id": "group:all", "type": "system" } });
    let removed = json!({ "role_id": "admin", "subject": { "id": "bob", "type": "userAccount" } });
    assert_eq!(
        request(&cloud.mutations(), "FolderService.UpdateAccessBindings")["access_binding_deltas"],
        json!([{ "action": "ADD", "access_binding": added }, { "action": "REMOVE", "access_binding": removed }])
    );
    assert_eq!(
        folder.state("data.yandex_iam_policy.it")["policy_data"],
        json!({ "Bindings": [added] }).to_string()
    );
}

#[test]
fn access_policies_of_one_folder_stand_side_by_side_and_import_by_a_comma() {
    let cloud = Cloud::start(&[]);
    let binding = |template: &str| {
        let body = format!(
            r#"folder_id = "shop"; access_policy_template_id = "{template}"; parameters = {{ a = "b" }}"#
        );
        resource("resource_manager_folder_iam_policy_binding", &body)
    };
    let (first, second, adopter) = (cloud.terraform(), cloud.terraform(), cloud.terraform());
    first.converge(&binding("one"));
    second.converge(&binding("two"));
    assert_eq!(
        *request(&cloud.mutations(), "FolderService.BindAccessPolicy"),
        json!({
            "resource_id": "shop",
            "access_policy_binding": { "access_policy_template_id": "two", "parameters": { "a": "b" } },
        })
    );
    let address = "yandex_resource_manager_folder_iam_policy_binding.it";
    adopter.converge(&(binding("one") + &import(address, "shop,one")));
    assert_eq!(adopter.id(address), "shop/one");
}

#[test]
fn users_roles_agents_and_bindings_are_looked_up() {
    let cloud = Cloud::start(&[]);
    let folder = cloud.terraform();
    let account = "organizationmanager_saml_federation_user_account";
    let config = resource(
        "organizationmanager_saml_federation",
        r#"name = "sso"; issuer = "me"; sso_binding = "POST"; sso_url = "https://example.com""#,
    ) + &resource(
        account,
        r#"federation_id = yandex_organizationmanager_saml_federation.it.id; name_id = "ann""#,
    ) + &lookup(
        account,
        &format!(r#"federation_id = yandex_{account}.it.federation_id; name_id = "ann""#),
    ) + &lookup("iam_user", r#"login = "bob""#)
        + &lookup("iam_role", r#"role_id = "admin""#)
        + &lookup("iam_service_agent", r#"service_id = "compute""#);
    folder.converge(&config);
    assert_eq!(folder.id(&format!("data.yandex_{account}.it")), folder.id(&format!("yandex_{account}.it")));
    assert_eq!(folder.state("data.yandex_iam_user.it")["default_email"], "bob@example.com");
    assert_eq!(folder.id("data.yandex_iam_role.it"), "admin");
    assert!(folder.id("data.yandex_iam_service_agent.it").starts_with("emu"));
    assert_eq!(
        request(&cloud.calls(), "ServiceControlService.ResolveAgent")["resource"],
        json!({ "id": cloud.setting("YC_CLOUD_ID"), "type": "resource-manager.cloud" })
    );

    let (reader, binding) = (
        cloud.terraform(),
        lookup("billing_cloud_binding", r#"billing_account_id = "payer"; cloud_id = "shop""#),
    );
    reader.plan(&binding).exits(1).says("not bound");
    cloud.sdk(
        "billing.v1.BillingAccountService.BindBillableObject",
        json!({ "billing_account_id": "payer", "billable_object": { "id": "shop", "type": "cloud" } }),
    );
    reader.converge(&binding);
    assert_eq!(reader.id("data.yandex_billing_cloud_binding.it"), "payer/cloud/shop");
}

//! Transactional Email.

use provgen_e2e::Cloud;
use serde_json::json;

use super::{methods, resource, sent};

#[test]
fn a_domain_gives_its_records_is_checked_and_is_revoked() {
    let cloud = Cloud::of("scaleway", &[]);
    let folder = cloud.terraform();
    let domain =
        |accepts: bool| resource("tem_domain", &format!(r#"name = "example.com"; accept_tos = {accepts}"#));
    folder.plan(&domain(false)).exits(1).says("terms of service");
    let of_domain = "domain_id = scaleway_tem_domain.it.id";
    let blocked = resource(
        "tem_blocked_list",
        &format!(r#"{of_domain}; email = "a@example.org"; type = "mailbox_full""#),
    );
    folder.converge(&(domain(true) + &resource("tem_domain_validation", of_domain) + &blocked));
    let calls = sent(&cloud);
    assert_eq!(calls["CreateDomain"]["domain_name"], "example.com");
    assert_eq!(calls["BulkCreateBlocklists"]["emails"], json!(["a@example.org"]));
    assert_eq!(folder.state("scaleway_tem_domain.it")["dmarc_name"], "_dmarc.example.com.");
    assert_eq!(folder.state("scaleway_tem_domain_validation.it")["validated"], true);

    folder.run("destroy -auto-approve").exits(0);
    assert_eq!(methods(&cloud), ["DeleteBlocklist", "RevokeDomain"]);
}

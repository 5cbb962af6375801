//! With no `saml_id`, a certificate goes to its organization's single sign-on.

use provgen_runtime::hooks::*;

use super::api::GET_ORGANIZATION_SAML;
use super::attr::{ORGANIZATION_ID, SAML_ID};
use super::msg::{add_saml_certificate_request, get_organization_saml_request, saml};

pub async fn create(job: &Job<'_>) -> Result<()> {
    let mut request = job.create_request();
    if SAML_ID.get(job.planned).is_empty() {
        let lookup = [(get_organization_saml_request::ORGANIZATION_ID, ORGANIZATION_ID.sent(job.planned))];
        let found = job.client.call(&GET_ORGANIZATION_SAML, &Value::object(lookup)).await?;
        request.set(add_saml_certificate_request::SAML_ID, found.get(saml::ID));
    }
    job.create(request).await
}

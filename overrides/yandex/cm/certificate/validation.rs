//! The wait for a certificate's domains to be proved.

use provgen_runtime::hooks::*;

use super::api::certificate_service::GET;
use super::msg::certificate_status::{RENEWING, VALIDATING};
use super::msg::{certificate, get_certificate_request};

pub fn is_under_way(status: &str) -> bool {
    [VALIDATING, RENEWING].contains(&status)
}

pub async fn wait(client: &Client<'_>, id: &str) -> Result<()> {
    let request = Value::object([(get_certificate_request::CERTIFICATE_ID, id.into())]);
    let pacer = Pacer::start();
    while is_under_way(client.call(&GET, &request).await?.get(certificate::STATUS).text()) {
        client.pause(pacer.next_pause()).await?;
    }
    Ok(())
}

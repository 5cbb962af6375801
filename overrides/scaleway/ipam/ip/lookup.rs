//! Finds an address by what holds it, or by where it is from.

use provgen_runtime::hooks::*;

use super::attr::REGION;
use super::lookup_attr::{
    ATTACHED, MAC_ADDRESS, PRIVATE_NETWORK_ID, PROJECT_ID, RESOURCE, TAGS, TYPE, ZONAL, resource,
};
use super::msg::list_i_ps_request as filter;
use super::{api, msg};

/// Nothing if only the id is given.
pub async fn find(job: &Job<'_>) -> Result<Option<String>> {
    let (sought, holder) = (job.sought(), RESOURCE.value(job.sought()));
    let is_ipv6 = match TYPE.get(sought) {
        "" => Value::Null,
        version @ ("ipv4" | "ipv6") => (version == "ipv6").into(),
        other => return Err(Error::other(format!("`type` must be ipv4 or ipv6, not {other}"))),
    };
    let filters = [
        (filter::IS_IPV6, is_ipv6),
        (filter::ATTACHED, ATTACHED.value(sought).clone()),
        (filter::MAC_ADDRESS, MAC_ADDRESS.sent(sought)),
        (filter::PRIVATE_NETWORK_ID, PRIVATE_NETWORK_ID.sent(sought)),
        (filter::ZONAL, ZONAL.sent(sought)),
        (filter::TAGS, TAGS.sent(sought)),
        (filter::RESOURCE_TYPE, resource::TYPE.sent(holder)),
        (
            filter::RESOURCE_ID,
            resource::ID
                .get(holder)
                .rsplit('/')
                .next()
                .filter(|id| !id.is_empty())
                .map_or(Value::Null, Value::from),
        ),
        (filter::RESOURCE_NAME, resource::NAME.sent(holder)),
    ];
    let wanted = Value::object(filters.into_iter().filter(|(_, value)| !value.is_null()));
    if wanted.is_empty() {
        return Ok(None);
    }
    let request = wanted
        .clone()
        .with(filter::REGION, REGION.get(sought))
        .with(filter::PROJECT_ID, PROJECT_ID.sent(sought));
    let listed = job.client.list(&api::LIST_I_PS, &request, msg::list_i_ps_response::IPS).await?;
    // The server takes a part of a name, and any one of the tags.
    let is_match = |ip: &&Value| {
        let name = resource::NAME.get(holder);
        (name.is_empty() || ip.get(msg::ip::RESOURCE).get(msg::resource::NAME).text() == name)
            && TAGS.get(sought).iter().all(|tag| ip.get(msg::ip::TAGS).items().contains(tag))
    };
    let ids = listed
        .iter()
        .filter(is_match)
        .map(|ip| format!("{}/{}", REGION.get(sought), ip.get(msg::ip::ID).text()));
    let candidates = listed.iter().map(|ip| ip.get(msg::ip::ADDRESS).bare());
    exactly_one(&format!("with {wanted}"), ids.collect(), candidates).map(Some)
}

//! Ephemeral resources: lookups whose result the CLI stores nowhere.

use provgen_core::Value;
use tonic::Status;

use super::service::Service;
use super::{diagnostics, values, wire};
use crate::engine;

pub(super) async fn open(
    service: &Service,
    request: &wire::ConfigRequest,
) -> Result<wire::OpenReply, Status> {
    let source = service.ephemeral(&request.type_name)?;
    let config = values::decode(source.attributes, &request.config)?;
    let mut outcome = engine::look_up(&*service.session()?, source, &config).await;
    // The CLI holds the result to the rules of a plan, which a data source's is not held to.
    for attribute in source.attributes.iter().filter(|_| !outcome.diagnostics.has_errors()) {
        let given = config.get(attribute.name);
        if !given.is_null() || !attribute.mode.is_computed() {
            outcome.state.set(attribute.name, given);
        }
    }
    Ok(wire::OpenReply {
        result: values::encode(source.attributes, &outcome.state, Value::NULL),
        diagnostics: diagnostics::convert(source.attributes, outcome.diagnostics),
    })
}

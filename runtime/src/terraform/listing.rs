//! List resources, for `terraform query`. Each object is sent as it is found.

use std::sync::Arc;

use prost::Message;
use provgen_core::Value;
use tokio::sync::mpsc::{self, Receiver, Sender};
use tonic::Status;

use super::service::Service;
use super::{diagnostics, identity, values, wire};
use crate::client::Session;
use crate::engine::{self, Listed, Search, write_only};
use crate::tables::{Listing, Resource};
use crate::{Diagnostics, Error};

/// As many as the CLI itself reads at once.
const READS_AT_ONCE: usize = 10;

pub(super) fn validate(
    service: &Service,
    request: &wire::ConfigRequest,
) -> Result<wire::DiagnosticsReply, Status> {
    let arguments = listing_of(service.resource(&request.type_name)?)?.arguments;
    let config = values::decode(arguments, &request.config)?;
    let found = engine::validate_attributes(arguments, &config);
    Ok(wire::DiagnosticsReply { diagnostics: diagnostics::convert(arguments, found) })
}

/// Gives the encoded events. Dropping the channel ends the search.
pub(super) fn start(service: &Service, request: &wire::ListRequest) -> Result<Receiver<Vec<u8>>, Status> {
    let (resource, session) = (service.resource(&request.type_name)?, service.session()?);
    let listing = listing_of(resource)?;
    let config = values::decode(listing.arguments, &request.config)?;
    let (events, receiver) = mpsc::channel(READS_AT_ONCE);
    let limit = usize::try_from(request.limit).unwrap_or(0);
    let query = Query { session, resource, events, wants_states: request.wants_states, limit };
    tokio::spawn(async move {
        if let Err(error) = query.run(listing, &config).await {
            let (summary, detail) =
                (format!("Cannot list {}", resource.name), query.session.redact(&error.message));
            let diagnostics = diagnostics::convert(&[], Diagnostics::failure(summary, detail));
            query.send(&wire::ListEvent { diagnostics, ..Default::default() }).await;
        }
    });
    Ok(receiver)
}

fn listing_of(resource: &'static Resource) -> Result<&'static Listing, Status> {
    resource.listing.as_ref().ok_or_else(|| Status::not_found(format!("{} cannot be listed", resource.name)))
}

struct Query {
    session: Arc<Session>,
    resource: &'static Resource,
    events: Sender<Vec<u8>>,
    wants_states: bool,
    limit: usize,
}

impl Query {
    async fn run(&self, listing: &'static Listing, config: &Value) -> Result<(), Error> {
        let (mut search, mut left) =
            (Search::new(&self.session, self.resource, listing, config)?, self.limit);
        while left > 0
            && let Some(page) = search.next_page().await?
        {
            let mut page = page.into_iter().peekable();
            while left > 0 && page.peek().is_some() {
                let begin = |listed| {
                    tokio::spawn(event(self.session.clone(), self.resource, listed, self.wants_states))
                };
                let begun: Vec<_> = page.by_ref().take(READS_AT_ONCE.min(left)).map(begin).collect();
                for task in begun {
                    let Some(event) = task.await.map_err(|error| Error::other(error.to_string()))? else {
                        continue;
                    };
                    if !self.send(&event).await {
                        return Ok(());
                    }
                    left -= 1;
                }
            }
        }
        Ok(())
    }

    /// Gives whether the CLI still listens.
    async fn send(&self, event: &wire::ListEvent) -> bool {
        self.events.send(event.encode_to_vec()).await.is_ok()
    }
}

/// Nothing for an object that has gone since it was listed.
async fn event(
    session: Arc<Session>,
    resource: &'static Resource,
    listed: Listed,
    wants_state: bool,
) -> Option<wire::ListEvent> {
    let mut event =
        wire::ListEvent { identity: Some(identity::encode(&listed.identity)), ..Default::default() };
    // A list often gives less of an object than a read does, and only a read tells whether an object has a setting.
    if wants_state || resource.manners.is_setting {
        let mut outcome = listed.read(&session, resource).await;
        if outcome.state.is_null() && !outcome.diagnostics.has_errors() {
            return None;
        }
        write_only::conceal(resource.attributes, &mut outcome.state);
        event.state = values::encode(resource.attributes, &outcome.state, Value::NULL);
        event.diagnostics = diagnostics::convert(&[], outcome.diagnostics);
    }
    Some(wire::ListEvent { display_name: listed.name, ..event })
}

//! Starts and stops a server, and waits for it.

use provgen_runtime::hooks::*;

use super::msg::server::{FILESYSTEMS, PRIVATE_NICS, PUBLIC_IPS, STATE};
use super::msg::server_action::{POWEROFF, POWERON, STOP_IN_PLACE};
use super::{api, attr, msg};

#[derive(Clone, Copy, PartialEq)]
pub enum Power {
    Started,
    Stopped,
    Standby,
}

/// Each with the user's name for it, and the API's.
const NAMES: [(Power, &str, &str); 3] = [
    (Power::Started, "started", "running"),
    (Power::Stopped, "stopped", "stopped"),
    (Power::Standby, "standby", "stopped in place"),
];
/// The states that a server, or one of its parts, leaves by itself.
const PASSING: [&str; 6] = ["starting", "stopping", "pending", "syncing", "attaching", "detaching"];

impl Power {
    pub fn named(name: &str) -> Option<Self> {
        NAMES.iter().find(|(_, shown, _)| *shown == name).map(|(power, ..)| *power)
    }

    pub fn of(state: &Value) -> Option<Self> {
        Self::named(attr::STATE.get(state))
    }

    pub fn of_server(server: &Value) -> Option<Self> {
        Self::named(shown(server))
    }
}

pub fn shown(server: &Value) -> &str {
    let state = server.get(STATE).text();
    NAMES.iter().find(|(.., sent)| *sent == state).map_or(state, |(_, shown, _)| shown)
}

/// The server's message, once nothing in it is on its way to another state.
pub async fn at_rest(job: &Job<'_>) -> Result<Value> {
    let pacer = Pacer::start();
    loop {
        let server = job.fetch().await?;
        let Some(state) = passing_state(&server) else { return Ok(server) };
        let paused = job.client.pause(pacer.next_pause()).await;
        paused.map_err(|error| error.during(format!("while the server, or a part of it, was {state}")))?;
    }
}

/// The IPs and interfaces of a stopped server may be waiting for it to start.
fn passing_state(server: &Value) -> Option<&str> {
    let is_up = Power::of_server(server) == Some(Power::Started);
    let lists: &[&str] = if is_up { &[FILESYSTEMS, PUBLIC_IPS, PRIVATE_NICS] } else { &[FILESYSTEMS] };
    let parts = lists.iter().flat_map(|list| server.get(list).items());
    [server].into_iter().chain(parts).map(|part| part.get(STATE).text()).find(|state| PASSING.contains(state))
}

pub async fn reach(job: &Job<'_>, wanted: Power) -> Result<()> {
    let mut server = at_rest(job).await?;
    let actions: &[&str] = match (Power::of_server(&server), wanted) {
        (Some(found), _) if found == wanted => &[],
        (_, Power::Started) => &[POWERON],
        (_, Power::Stopped) => &[POWEROFF],
        (Some(Power::Stopped), Power::Standby) => &[POWERON, STOP_IN_PLACE],
        (_, Power::Standby) => &[STOP_IN_PLACE],
    };
    for action in actions {
        if *action == POWERON {
            super::volumes::until_usable(job, &server).await?;
        }
        act(job, action).await?;
        server = at_rest(job).await?;
    }
    if Power::of_server(&server) == Some(wanted) {
        return Ok(());
    }
    let detail = server.get(msg::server::STATE_DETAIL).text();
    Err(Error::other(format!("the server ended up {}: {detail}", shown(&server))))
}

pub async fn act(job: &Job<'_>, action: &str) -> Result<()> {
    let request = Value::object([(msg::server_action_request::ACTION, action.into())]);
    job.call(&api::SERVER_ACTION, request).await.map(drop)
}

pub async fn until_gone(job: &Job<'_>) -> Result<()> {
    let pacer = Pacer::start();
    loop {
        match job.fetch().await {
            Err(error) if error.kind == ErrorKind::Gone => return Ok(()),
            found => found?,
        };
        let paused = job.client.pause(pacer.next_pause()).await;
        paused.map_err(|error| error.during("while waiting for it to be gone"))?;
    }
}

//! Resources that give a role on an object: to one member, or to exactly a set of members.
//!
//! Their `get` and `update` methods go to the cloud's `read_grants` and `write_grants` hooks.

use std::time::Duration;

use provgen_core::Value;

use super::{ID, Job};
use crate::hooks::Hooks;
use crate::tables::find;
use crate::{Error, ErrorKind, Result};

const ROLE: &str = "role";
const MEMBER: &str = "member";
const MEMBERS: &str = "members";
const SLEEP_AFTER: &str = "sleep_after";

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Grant {
    pub role: String,
    pub member: String,
}

pub const GRANT_HOOKS: Hooks = Hooks {
    create: Some(|job| Box::pin(create(job))),
    read: Some(|job| Box::pin(read(job))),
    update: Some(|job| Box::pin(async move { Share::of(job, job.planned)?.set_members(job.planned).await })),
    delete: Some(|job| Box::pin(async move { Share::of(job, job.prior)?.set_members(Value::NULL).await })),
    ..Hooks::NONE
};

/// The grants that one resource answers for.
struct Share<'a> {
    job: &'a Job<'a>,
    target: &'a str,
    role: &'a str,
    /// With none, every member of the role.
    member: Option<&'a str>,
}

impl<'a> Share<'a> {
    /// After an import there is only the id, which is `target,role` or `target,role,member`.
    fn of(job: &'a Job<'a>, state: &'a Value) -> Result<Self> {
        let mut names = vec![target_attribute(job), ROLE];
        names.extend(find(job.resource.attributes, MEMBER).map(|member| member.name));
        let parts: Vec<&str> = match state.get(ROLE) {
            Value::Null => state.get(ID).text().splitn(3, ',').map(str::trim).collect(),
            _ => names.iter().map(|name| state.get(name).text()).collect(),
        };
        if parts.len() != names.len() || parts.contains(&"") {
            return Err(Error::other(format!("the id must have the form <{}>", names.join(">,<"))));
        }
        Ok(Self { job, target: parts[0], role: parts[1], member: parts.get(2).copied() })
    }

    fn id(&self, separator: &str) -> String {
        [self.target, self.role].into_iter().chain(self.member).collect::<Vec<_>>().join(separator)
    }

    async fn members(&self) -> Result<Vec<String>> {
        let read = self.job.client.session.provider.hooks.read_grants.ok_or_else(no_hook)?;
        let grants = read(&self.job.client, self.job.resource.get, self.target).await?;
        let is_ours = |grant: &Grant| {
            grant.role == self.role && self.member.is_none_or(|member| member == grant.member)
        };
        Ok(grants.into_iter().filter(is_ours).map(|grant| grant.member).collect())
    }

    async fn set_members(&self, state: &Value) -> Result<()> {
        let turn = self.job.client.session.take_turn(self.target).await;
        let present = self.members().await.map_err(Error::about_the_object)?;
        self.write(&present, state).await?;
        drop(turn);
        self.linger().await
    }

    async fn write(&self, present: &[String], state: &Value) -> Result<()> {
        let listed = state.get(MEMBERS).items().iter().chain([state.get(MEMBER)]);
        let wanted: Vec<String> =
            listed.filter(|member| !member.is_null()).map(|member| member.text().to_owned()).collect();
        let only_in = |these: &[String], others: &[String]| -> Vec<Grant> {
            let others: std::collections::HashSet<&String> = others.iter().collect();
            let extra = these.iter().filter(|member| !others.contains(member));
            extra.map(|member| Grant { role: self.role.to_owned(), member: member.clone() }).collect()
        };
        let (add, remove) = (only_in(&wanted, present), only_in(present, &wanted));
        if add.is_empty() && remove.is_empty() {
            return Ok(());
        }
        let write = self.job.client.session.provider.hooks.write_grants.ok_or_else(no_hook)?;
        write(&self.job.client, self.job.resource.create, self.target, &add, &remove).await
    }

    /// Gives a change the time that the user allows for it to spread.
    async fn linger(&self) -> Result<()> {
        let seconds = self.job.expected().get(SLEEP_AFTER).number().and_then(|seconds| seconds.to_integer());
        self.job.client.pause(Duration::from_secs(seconds.unwrap_or(0))).await
    }
}

async fn create(job: &Job<'_>) -> Result<()> {
    let share = Share::of(job, job.planned)?;
    let turn = job.client.session.take_turn(share.target).await;
    let present = share.members().await?;
    if !present.is_empty() {
        let message = format!(
            "{} is already given to {}. Its import id is {}.",
            share.role,
            present.join(", "),
            share.id(",")
        );
        return Err(Error::new(ErrorKind::AlreadyExists, message));
    }
    job.claim(&share.id("/"));
    share.write(&present, job.planned).await?;
    drop(turn);
    share.linger().await
}

async fn read(job: &Job<'_>) -> Result<Value> {
    let share = Share::of(job, job.expected())?;
    let members = share.members().await.map_err(Error::about_the_object)?;
    // A binding may ask that nobody hold the role.
    let is_meant_empty = *job.expected().get(MEMBERS) == Value::List(Vec::new());
    if members.is_empty() && !is_meant_empty {
        return Err(Error::new(ErrorKind::Gone, format!("{} is not granted", share.id("/"))));
    }
    Ok(Value::object([
        (ID, share.id("/").into()),
        (target_attribute(job), share.target.into()),
        (ROLE, share.role.into()),
        (MEMBER, share.member.unwrap_or_default().into()),
        (MEMBERS, members.into_iter().collect()),
    ]))
}

fn target_attribute(job: &Job) -> &'static str {
    job.resource.id.first().map_or("", |part| part.field)
}

fn no_hook() -> Error {
    Error::other("this provider has no hooks for grants")
}

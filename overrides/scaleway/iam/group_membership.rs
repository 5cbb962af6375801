//! A membership is no object of the API, only an id in one of its group's two lists.

use provgen_runtime::hooks::*;

use super::api::{ADD_GROUP_MEMBER, GET_GROUP, REMOVE_GROUP_MEMBER};
use super::attr::{APPLICATION_ID, GROUP_ID, ID, USER_ID};
use super::msg::{add_group_member_request as request, group};

/// Users or applications, as each party names them.
struct Kind {
    in_id: &'static str,
    argument: &'static Handle<String>,
    in_request: &'static str,
    in_group: &'static str,
}

static KINDS: [Kind; 2] = [
    Kind { in_id: "user", argument: &USER_ID, in_request: request::USER_ID, in_group: group::USER_IDS },
    Kind {
        in_id: "app",
        argument: &APPLICATION_ID,
        in_request: request::APPLICATION_ID,
        in_group: group::APPLICATION_IDS,
    },
];

struct Membership<'a> {
    group: &'a str,
    kind: &'static Kind,
    member: &'a str,
}

impl<'a> Membership<'a> {
    fn from_id(id: &'a str) -> Result<Self> {
        let parsed = match id.split('/').collect::<Vec<_>>()[..] {
            [group, word, member] => {
                KINDS.iter().find(|kind| kind.in_id == word).map(|kind| Self { group, kind, member })
            }
            _ => None,
        };
        parsed.ok_or_else(|| {
            Error::other(
                "the id must have the form <group_id>/user/<user_id> or <group_id>/app/<application_id>",
            )
        })
    }

    fn from_state(state: &'a Value) -> Result<Self> {
        let kind = KINDS.iter().find(|kind| !kind.argument.get(state).is_empty());
        let kind = kind.ok_or_else(|| Error::other("set `user_id` or `application_id`"))?;
        Ok(Self { group: GROUP_ID.get(state), kind, member: kind.argument.get(state) })
    }

    fn id(&self) -> String {
        format!("{}/{}/{}", self.group, self.kind.in_id, self.member)
    }

    fn of_group(&self) -> Value {
        Value::object([(request::GROUP_ID, self.group.into())])
    }

    fn request(&self) -> Value {
        self.of_group().with(self.kind.in_request, self.member)
    }

    async fn exists(&self, client: &Client<'_>) -> Result<bool> {
        match client.call(&GET_GROUP, &self.of_group()).await {
            Err(error) if error.kind == ErrorKind::NotFound => Ok(false),
            group => Ok(group?.get(self.kind.in_group).items().iter().any(|id| id.text() == self.member)),
        }
    }
}

pub fn validate(config: &Value, diagnostics: &mut Diagnostics) {
    if KINDS.iter().all(|kind| kind.argument.value(config).is_null()) {
        diagnostics.error(&Path::default(), "Missing member", "Set `user_id` or `application_id`.");
    }
}

pub async fn create(job: &Job<'_>) -> Result<()> {
    let membership = Membership::from_state(job.planned)?;
    if membership.exists(&job.client).await? {
        return Err(Error::new(ErrorKind::AlreadyExists, format!("{} already exists", membership.id())));
    }
    // It was not there a moment ago, so it is ours even if the reply is lost.
    job.claim(&membership.id());
    job.client.call(&ADD_GROUP_MEMBER, &membership.request()).await.map(drop)
}

pub async fn read(job: &Job<'_>) -> Result<Value> {
    let id = job.id().unwrap_or_default();
    let membership = Membership::from_id(&id)?;
    if !membership.exists(&job.client).await? {
        return Err(Error::new(ErrorKind::Gone, "the group has no such member"));
    }
    Ok(Value::object([
        (ID.name(), id.as_str().into()),
        (GROUP_ID.name(), membership.group.into()),
        (membership.kind.argument.name(), membership.member.into()),
    ]))
}

pub async fn delete(job: &Job<'_>) -> Result<()> {
    let id = job.id().unwrap_or_default();
    match job.client.call(&REMOVE_GROUP_MEMBER, &Membership::from_id(&id)?.request()).await {
        Err(error) if error.kind == ErrorKind::NotFound => Ok(()),
        removed => removed.map(drop),
    }
}

//! Resources over an object's IAM policy: the whole of it, one role's members, or one member.
//!
//! Each change reads the policy, edits it, and writes it back under the etag that was read.

mod document;

use provgen_core::Value;

pub use self::document::normalised;
use self::document::{BINDINGS, CONDITION, MEMBERS, ROLE};
use super::{ID, Job};
use crate::client::Attempts;
use crate::hooks::Hooks;
use crate::tables::{Attribute, find};
use crate::{Error, ErrorKind, Result};

const MEMBER: &str = "member";
const POLICY: &str = "policy_data";
const ETAG: &str = "etag";
/// The first that has conditions.
const VERSION: i64 = 3;

pub const POLICY_HOOKS: Hooks = Hooks {
    same: Some(same),
    create: Some(|job| Box::pin(create(job))),
    read: Some(|job| Box::pin(read(job))),
    update: Some(|job| Box::pin(update(job))),
    delete: Some(|job| Box::pin(async move { Share::of(job)?.write(Value::NULL, |_| Ok(())).await })),
    import: Some(|job| Box::pin(async move { Ok(job.prior.get(ID).text().trim().to_owned()) })),
    ..Hooks::NONE
};

fn same(attribute: &Attribute, left: &Value, right: &Value) -> Option<bool> {
    let meaning = |text: &Value| Value::from_json(text.text()).ok().map(|policy| document::meaning(&policy));
    Some(meaning(left).filter(|_| attribute.name == POLICY)? == meaning(right)?)
}

/// The part of a policy that one resource answers for.
struct Share<'a> {
    job: &'a Job<'a>,
    target: String,
    /// Empty for the whole policy.
    role: &'a str,
    /// Empty for every member.
    member: &'a str,
    /// Straight after an import, at most its title.
    condition: Value,
    /// The condition that an update takes the grant away from.
    former: Option<&'a Value>,
    is_imported: bool,
}

impl<'a> Share<'a> {
    fn of(job: &'a Job<'a>) -> Result<Self> {
        let (resource, state, settings) = (job.resource, job.expected(), job.client.session.settings());
        let given: Vec<&str> =
            resource.id.iter().map(|part| state.get(part.argument.unwrap_or_default()).text()).collect();
        if given.last().is_some_and(|target| !target.is_empty()) {
            let (role, member, condition) =
                (state.get(ROLE).text(), state.get(MEMBER).text(), state.get(CONDITION).clone());
            return Ok(Self {
                job,
                target: resource.name_from(&given, settings)?,
                role,
                member,
                condition,
                former: None,
                is_imported: false,
            });
        }
        let mut words = state.get(ID).text().split_whitespace();
        let target = resource.name_for(words.next().unwrap_or_default(), settings)?;
        let [role, member] = [ROLE, MEMBER].map(|name| match find(resource.attributes, name) {
            Some(_) => words
                .next()
                .ok_or_else(|| Error::other(format!("the id must go on to the {name}, after a space"))),
            None => Ok(""),
        });
        let title = Some(words.collect::<Vec<_>>().join(" ")).filter(|title| !title.is_empty());
        let condition = title.map_or(Value::Null, |title| Value::object([("title", title.into())]));
        Ok(Self { job, target, role: role?, member: member?, condition, former: None, is_imported: true })
    }

    /// It leaves out the condition, which may change. An id that goes on to name one is kept.
    fn id(&self) -> String {
        let own = [&*self.target, self.role, self.member].into_iter().filter(|part| !part.is_empty());
        let (id, known) = (own.collect::<Vec<_>>().join("/"), self.job.prior.get(ID).text());
        if known.starts_with(&format!("{id}/")) { known.to_owned() } else { id }
    }

    async fn fetch(&self) -> Result<Value> {
        let mut request =
            self.job.resource.parts_of(&self.target)?.with("optionsRequestedPolicyVersion", VERSION);
        *request.slot_at("options.requestedPolicyVersion") = VERSION.into();
        self.job.client.call(self.job.resource.get, &request).await
    }

    fn holds(&self, binding: &Value, condition: &Value) -> bool {
        binding.get(ROLE).text() == self.role
            && document::condition_key(binding.get(CONDITION)) == document::condition_key(condition)
    }

    /// Servers change the case of addresses.
    fn covers(&self, member: &Value) -> bool {
        self.member.is_empty() || member.text().eq_ignore_ascii_case(self.member)
    }

    fn members_in<'p>(&self, policy: &'p Value) -> Vec<&'p Value> {
        let own = policy.get(BINDINGS).items().iter().filter(|binding| self.holds(binding, &self.condition));
        own.flat_map(|binding| binding.get(MEMBERS).items()).filter(|member| self.covers(member)).collect()
    }

    /// An import id has at most a title. Without one, a grant with no condition comes first.
    fn find_condition(&mut self, policy: &Value) -> Result<()> {
        let title = self.condition.get("title").clone();
        let is_meant = |binding: &&Value| {
            binding.get(ROLE).text() == self.role
                && binding.get(MEMBERS).items().iter().any(|member| self.covers(member))
                && (title.is_null() || *binding.at("condition.title") == title)
        };
        let found: Vec<&Value> =
            policy.get(BINDINGS).items().iter().filter(is_meant).map(|it| it.get(CONDITION)).collect();
        match found[..] {
            [only] => self.condition = only.clone(),
            _ if found.is_empty() || found.contains(&Value::NULL) => {}
            _ => {
                return Err(Error::other(
                    "several conditions fit this id; end it with the title of just one",
                ));
            }
        }
        Ok(())
    }

    fn edited(&self, policy: &Value, state: &Value) -> Result<Value> {
        if self.role.is_empty() {
            let text = Some(state.get(POLICY).text()).filter(|text| !text.is_empty());
            return Value::from_json(text.unwrap_or("{}")).map_err(Error::other);
        }
        let mut edited = policy.clone();
        let is_own = |binding: &Value| {
            self.former.into_iter().chain([&self.condition]).any(|it| self.holds(binding, it))
        };
        for binding in edited.slot(BINDINGS).items_mut().iter_mut().filter(|binding| is_own(binding)) {
            binding.set(
                MEMBERS,
                Value::from_iter(binding.get(MEMBERS).items().iter().filter(|it| !self.covers(it))),
            );
        }
        let members = state.get(MEMBERS).items().iter().chain([state.get(MEMBER)]).filter(|it| !it.is_null());
        let own =
            [(ROLE, self.role.into()), (MEMBERS, members.collect()), (CONDITION, self.condition.clone())];
        edited.slot(BINDINGS).push(Value::object(own));
        Ok(edited)
    }

    /// `check` sees the policy as it was first read.
    async fn write(&self, state: &Value, check: impl FnOnce(&Value) -> Result<()>) -> Result<()> {
        let (client, resource) = (&self.job.client, self.job.resource);
        let _turn = client.session.take_turn(&format!("the policy of {}", self.target)).await;
        let (mut attempts, mut check) = (Attempts::against_conflicts(*client), Some(check));
        loop {
            let present = self
                .fetch()
                .await
                .map_err(|error| if state.is_null() { error.about_the_object() } else { error })?;
            check.take().map_or(Ok(()), |check| check(&present))?;
            let wanted = normalised(&self.edited(&present, state)?);
            if document::meaning(&wanted) == document::meaning(&present) {
                return Ok(());
            }
            let mut request = resource.parts_of(&self.target)?;
            if wanted.get(document::AUDITS) != normalised(&present).get(document::AUDITS) {
                request.set("updateMask", Value::from_iter([BINDINGS, ETAG, document::AUDITS]));
            }
            request.set("policy", wanted.with("version", VERSION).with(ETAG, present.get(ETAG)));
            match client.call(resource.create, &request).await {
                // The etag makes a repeat harmless, whether or not the first one arrived.
                Err(error)
                    if matches!(
                        error.kind,
                        ErrorKind::Outdated | ErrorKind::AlreadyExists | ErrorKind::Unavailable
                    ) =>
                {
                    attempts.pause_after_conflict(error).await?
                }
                written => return written.map(drop),
            }
        }
    }

    /// A grant that is there already is someone else's.
    fn check_free(&self, policy: &Value) -> Result<()> {
        let present: Vec<&str> = self.members_in(policy).into_iter().map(Value::text).collect();
        if present.is_empty() {
            return Ok(());
        }
        let words = [&self.target, self.role, self.member, self.condition.get("title").text()];
        let import_id = words.into_iter().filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ");
        let message = format!(
            "{} is already given to {}. Its import id is `{import_id}`.",
            self.role,
            present.join(", ")
        );
        Err(Error::new(ErrorKind::AlreadyExists, message))
    }
}

async fn create(job: &Job<'_>) -> Result<()> {
    let share = Share::of(job)?;
    share.write(job.planned, |policy| share.check_free(policy).inspect(|()| job.claim(&share.id()))).await
}

async fn update(job: &Job<'_>) -> Result<()> {
    let (share, former) = (Share::of(job)?, job.prior.get(CONDITION));
    let moves = document::condition_key(former) != document::condition_key(&share.condition);
    let share = Share { former: Some(former), ..share };
    share.write(job.planned, |policy| if moves { share.check_free(policy) } else { Ok(()) }).await
}

async fn read(job: &Job<'_>) -> Result<Value> {
    let mut share = Share::of(job)?;
    let policy = share.fetch().await.map_err(Error::about_the_object)?;
    if share.is_imported {
        share.find_condition(&policy)?;
    }
    let members = share.members_in(&policy);
    // A binding may ask that nobody hold the role.
    let is_meant_empty = share.role.is_empty() || *job.expected().get(MEMBERS) == Value::List(Vec::new());
    if members.is_empty() && !is_meant_empty {
        return Err(Error::new(ErrorKind::Gone, format!("{} is not granted", share.id())));
    }
    let mut state = Value::object([
        (ID, share.id().into()),
        (ROLE, share.role.into()),
        (MEMBER, share.member.into()),
        (MEMBERS, members.into_iter().collect()),
        (CONDITION, share.condition.clone()),
        (POLICY, normalised(&policy).to_string().into()),
        (ETAG, policy.get(ETAG).clone()),
    ]);
    job.resource.fill_from_name(&job.resource.parts_of(&share.target)?, job.expected(), &mut state);
    Ok(state)
}

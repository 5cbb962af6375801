//! All the grants on one object, as JSON in the form that the official provider writes.

use std::collections::BTreeSet;

use provgen_runtime::hooks::serde_json::{self, json};
use provgen_runtime::hooks::*;

use super::{read_grants, write_grants};

const FORM: &str = r#"{"Bindings": [{"role_id": ..., "subject": {"id": ..., "type": ...}}]}"#;

/// Pairs of a role and a member.
pub type Policy = BTreeSet<(String, String)>;

/// How the resources that hold a policy differ.
pub struct Holder {
    pub target: &'static Handle<String>,
    pub data: &'static Handle<String>,
    pub list: &'static Method,
    pub write: &'static Method,
}

impl Holder {
    pub fn validate(&self, config: &Value, diagnostics: &mut Diagnostics) {
        let data = self.data.value(config);
        if !data.is_null() && !data.is_unknown() && parse(data.text()).is_none() {
            diagnostics.error(&Path::of(self.data.name()), "Invalid policy", self.malformed().message);
        }
    }

    pub fn same(&self, attribute: &Attribute, left: &Value, right: &Value) -> Option<bool> {
        self.data.is(attribute).then(|| Some(parse(left.text())? == parse(right.text())?))?
    }

    pub async fn read(&self, job: &Job<'_>) -> Result<Value> {
        let target = job.id().unwrap_or_default();
        let present = self.present(job, &target).await?;
        let mut state = Value::object([(self.data.name(), print(&present).into())]);
        self.target.set(&mut state, target);
        job.fill_from_id(&mut state)?;
        Ok(state)
    }

    /// Brings the grants to the planned policy, which in a delete is an empty one.
    pub async fn apply(&self, job: &Job<'_>) -> Result<()> {
        let wanted = match job.planned {
            Value::Null => Policy::new(),
            planned => parse(self.data.get(planned)).ok_or_else(|| self.malformed())?,
        };
        let target = self.target.get(job.expected());
        let present = self.present(job, target).await?;
        let only_in = |these: &Policy, others| -> Vec<Grant> {
            these.difference(others).cloned().map(|(role, member)| Grant { role, member }).collect()
        };
        let (add, remove) = (only_in(&wanted, &present), only_in(&present, &wanted));
        write_grants(&job.client, self.write, target, &add, &remove).await?;
        // Destroying a create that failed would take away grants that it never made.
        job.claim(target);
        Ok(())
    }

    async fn present(&self, job: &Job<'_>, target: &str) -> Result<Policy> {
        let grants = read_grants(&job.client, self.list, target).await.map_err(Error::about_the_object)?;
        Ok(grants.into_iter().map(|grant| (grant.role, grant.member)).collect())
    }

    fn malformed(&self) -> Error {
        Error::other(format!("`{}` must have the form {FORM}, with no other keys.", self.data.name()))
    }
}

pub fn print(policy: &Policy) -> String {
    let binding = |(role, member): &(String, String)| {
        let (kind, id) = member.split_once(':').unwrap_or_default();
        json!({ "role_id": role, "subject": { "id": id, "type": kind } })
    };
    json!({ "Bindings": Vec::from_iter(policy.iter().map(binding)) }).to_string()
}

/// Strict, as a misspelt key would otherwise take every role away.
fn parse(text: &str) -> Option<Policy> {
    let document: serde_json::Map<_, _> = serde_json::from_str(text).ok()?;
    let mut policy = Policy::new();
    for (key, bindings) in &document {
        key.eq_ignore_ascii_case("bindings").then_some(())?;
        for binding in if bindings.is_null() { &[][..] } else { bindings.as_array()? } {
            let subject = &binding["subject"];
            [binding, subject]
                .iter()
                .all(|it| it.as_object().is_some_and(|it| it.len() == 2))
                .then_some(())?;
            let member = format!("{}:{}", subject["type"].as_str()?, subject["id"].as_str()?);
            policy.insert((binding["role_id"].as_str()?.to_owned(), member));
        }
    }
    Some(policy)
}

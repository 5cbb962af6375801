//! Secrets that are given through a write-only twin, and so are in no plan and no state.
//!
//! The rest of the engine, and every hook, sees such a secret under its ordinary name. A shell puts
//! it there for the length of one call. Only its version is stored, and tells when it has changed.

use provgen_core::{Collection, Path, Step, Value, WRITE_ONLY, WRITE_ONLY_VERSION};

use crate::Diagnostics;
use crate::tables::{Attribute, find};

/// In a prior state, the secret of an earlier version, which nobody knows any more.
const FORGOTTEN: &str = "(an earlier version of a write-only value)";

/// The names of a secret, its twin and its version.
pub struct Twins {
    pub secret: &'static str,
    pub twin: &'static str,
    pub version: String,
    /// Whether the secret is a list, whose one item the twin gives.
    is_listed: bool,
}

impl Twins {
    fn as_secret(&self, value: Value) -> Value {
        if self.is_listed && !value.is_unknown() { Value::List(vec![value]) } else { value }
    }

    fn forgotten(&self) -> Value {
        self.as_secret(FORGOTTEN.into())
    }
}

pub fn twins(attributes: &[Attribute]) -> impl Iterator<Item = Twins> {
    attributes.iter().filter(|attribute| attribute.write_only).filter_map(|twin| {
        let secret = attributes.iter().find(|secret| twin.excludes == [secret.name])?;
        let version = format!("{}{WRITE_ONLY_VERSION}", twin.name.strip_suffix(WRITE_ONLY)?);
        Some(Twins {
            secret: secret.name,
            twin: twin.name,
            version,
            is_listed: secret.collection != Collection::One,
        })
    })
}

/// Visits every object that may have twins, beside its counterpart in `other`.
fn visit(
    attributes: &[Attribute],
    (object, other): (&mut Value, &Value),
    path: &Path,
    act: &mut dyn FnMut(&Twins, &mut Value, &Value, &Path),
) {
    if !matches!(object, Value::Map(_)) {
        return;
    }
    twins(attributes).for_each(|names| act(&names, object, other, path));
    for holder in attributes.iter().filter(|holder| !holder.members().is_empty()) {
        let Some(value) = object.get_mut(holder.name) else { continue };
        let (members, others, path) = (holder.members(), other.get(holder.name), path.member(holder.name));
        match (holder.collection, value) {
            (Collection::One, inner) => visit(members, (inner, others), &path, act),
            (Collection::Map, Value::Map(entries)) => entries.iter_mut().for_each(|(label, inner)| {
                visit(members, (inner, others.get(label)), &path.then(Step::Key(label.clone())), act)
            }),
            (Collection::List, Value::List(items)) if has_twins(members) => {
                for (index, item) in items.iter_mut().enumerate() {
                    let partner = partner_of(holder, item, index, others.items());
                    visit(members, (item, partner), &path.then(Step::Index(index)), act);
                }
            }
            _ => {}
        }
    }
}

fn has_twins(attributes: &[Attribute]) -> bool {
    attributes.iter().any(|attribute| attribute.write_only || has_twins(attribute.members()))
}

fn partner_of<'a>(list: &Attribute, item: &Value, index: usize, others: &'a [Value]) -> &'a Value {
    let in_place = others.get(index).unwrap_or(Value::NULL);
    let Some(key) = list.key.filter(|key| !item.get(key).is_null()) else { return in_place };
    [in_place].into_iter().chain(others).find(|other| other.get(key) == item.get(key)).unwrap_or(in_place)
}

/// The configuration with each twin's value under the secret's name. If both are set, it stays invalid.
pub fn revealed(attributes: &[Attribute], mut config: Value) -> Value {
    visit(attributes, (&mut config, Value::NULL), &Path::default(), &mut |names, object, _, _| {
        if object.get(names.secret).is_null() && !object.get(names.twin).is_null() {
            let secret = std::mem::take(object.slot(names.twin));
            object.set(names.secret, names.as_secret(secret));
        }
    });
    config
}

/// Gives a prior state, or a plan, the secrets of a revealed configuration whose versions have stayed the same.
pub fn recall(attributes: &[Attribute], prior: &mut Value, config: &Value) {
    visit(attributes, (prior, config), &Path::default(), &mut |names, object, config, _| {
        let version = object.get(&names.version);
        if !version.is_null() {
            let is_same = version == config.get(&names.version);
            let secret = config.get(names.secret);
            object.set(names.secret, if is_same { secret.clone() } else { names.forgotten() });
        }
    });
}

/// Like [`recall`], for a plan. A secret that is not yet known is no change while its version stays.
pub fn recall_for_plan(attributes: &[Attribute], prior: &mut Value, config: &mut Value) {
    visit(attributes, (config, prior), &Path::default(), &mut |names, object, prior, _| {
        let version = object.get(&names.version);
        if !version.is_null() && version == prior.get(&names.version) && object.get(names.secret).is_unknown()
        {
            object.set(names.secret, names.forgotten());
        }
    });
    recall(attributes, prior, config);
}

/// Takes the secrets that have a version out of a plan or a state.
pub fn conceal(attributes: &[Attribute], state: &mut Value) {
    visit(attributes, (state, Value::NULL), &Path::default(), &mut |names, object, _, _| {
        object.set(names.twin, Value::Null);
        if !object.get(&names.version).is_null() || *object.get(names.secret) == names.forgotten() {
            object.set(names.secret, Value::Null);
        }
    });
}

/// For another provider's state, which may have 0 for a version that was never set.
pub fn forget_zero_versions(attributes: &[Attribute], state: &mut Value) {
    visit(attributes, (state, Value::NULL), &Path::default(), &mut |names, object, _, _| {
        if object.get(&names.version).is_empty() {
            object.set(&names.version, Value::Null);
        }
    });
}

/// The path at which a plan shows a change: that of the version, for a secret that is concealed.
pub fn shown_path(mut attributes: &'static [Attribute], path: &Path, [prior, planned]: [&Value; 2]) -> Path {
    let Some((Step::Member(last), steps)) = path.0.split_last() else { return path.clone() };
    let holder = Path(steps.to_vec());
    holder.names().for_each(|name| attributes = find(attributes, name).map_or(&[], Attribute::members));
    let versions = twins(attributes).filter(|names| names.secret == last);
    versions
        .map(|names| holder.then(Step::Member(names.version.into())))
        .find(|version| version.find(prior) != version.find(planned))
        .unwrap_or_else(|| path.clone())
}

#[derive(Clone, Copy, PartialEq)]
pub enum Stage {
    /// The tool would store a twin like any other argument.
    Unsupported,
    Validating,
    Planning,
}

/// Checks a configuration as it was written.
pub fn check(attributes: &[Attribute], config: &Value, stage: Stage, diagnostics: &mut Diagnostics) {
    visit(
        attributes,
        (&mut config.clone(), Value::NULL),
        &Path::default(),
        &mut |names, object, _, holder| {
            let (twin, version) = (object.get(names.twin), object.get(&names.version));
            let path = holder.member(names.twin);
            let problem = match (twin, version) {
                (Value::Null, Value::Null) => return,
                // Either may yet turn out null. A plan has to know, as it decides what is stored.
                (Value::Null, Value::Unknown) | (Value::Unknown, Value::Null)
                    if stage == Stage::Validating =>
                {
                    return;
                }
                _ if stage == Stage::Unsupported => format!(
                    "A write-only argument needs Terraform or OpenTofu 1.11 or later. Set `{}` instead.",
                    names.secret
                ),
                (Value::Null, _) | (_, Value::Null) => {
                    format!("`{}` and `{}` must be set together.", names.twin, names.version)
                }
                _ => return,
            };
            diagnostics.error(&path, format!("Invalid {path}"), problem);
        },
    );
}

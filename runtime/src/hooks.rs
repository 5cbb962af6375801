//! What hand-written code plugs into, and all that it needs: `use provgen_runtime::hooks::*`.

use std::marker::PhantomData;

pub use provgen_core::time::{SignedDuration, Timestamp};
pub use provgen_core::{Codec, Number, Path, Pattern, Step, Value, WRITE_ONLY_VERSION, last_segment};
pub use {base64, jsonwebtoken, prost_reflect, serde_json};

pub use crate::client::{
    Client, Environment, Pacer, Token, parse_yaml, path_or_content, read_file, read_ini, read_yaml,
};
pub use crate::engine::grants::Grant;
pub use crate::engine::policies::normalised as normalised_policy;
pub use crate::engine::{Effect, Job, exactly_one};
pub use crate::pgp::PgpKey;
pub use crate::s3;
pub use crate::tables::{Attribute, Method};
use crate::{BoxFuture, tables};
pub use crate::{Diagnostics, Error, ErrorKind, Result};

pub type Action<T> = for<'a> fn(&'a Job<'a>) -> BoxFuture<'a, Result<T>>;
pub type Same = fn(&Attribute, &Value, &Value) -> Option<bool>;

/// The hook points of a resource. `docs/hooks.md` explains each.
#[derive(Clone, Copy)]
pub struct Hooks {
    pub same: Option<Same>,
    pub decide: Option<fn(&Proposal) -> Option<Effect>>,
    pub ready: Option<fn(&Value) -> Readiness>,
    pub validate: Option<fn(&Value, &mut Diagnostics)>,
    pub encode: Option<fn(&mut Value)>,
    pub decode: Option<fn(&mut Value)>,
    pub upgrade: Option<fn(&mut Value, i64)>,
    pub create: Option<Action<()>>,
    pub read: Option<Action<Value>>,
    pub update: Option<Action<()>>,
    pub delete: Option<Action<()>>,
    pub import: Option<Action<String>>,
    pub find: Option<Action<Option<String>>>,
}

impl Hooks {
    pub const NONE: Self = Self {
        same: None,
        decide: None,
        ready: None,
        validate: None,
        encode: None,
        decode: None,
        upgrade: None,
        create: None,
        read: None,
        update: None,
        delete: None,
        import: None,
        find: None,
    };
}

type Answer = for<'a> fn(&'a Client<'a>, &'a Value) -> BoxFuture<'a, Result<Value>>;
type Pick = fn(&Value, &[Value]) -> Option<usize>;

/// The hook points of a query.
#[derive(Clone, Copy)]
pub struct QueryHooks {
    pub pick: Option<Pick>,
    pub answer: Option<Answer>,
}

impl QueryHooks {
    pub const NONE: Self = Self { pick: None, answer: None };
}

type Configure = fn(&Value, &Environment, &mut Value) -> Result<()>;
type Authenticate = for<'a> fn(&'a Client<'a>) -> BoxFuture<'a, Result<Token>>;
type ReadGrants = for<'a> fn(&'a Client<'a>, &'static Method, &'a str) -> BoxFuture<'a, Result<Vec<Grant>>>;
type WriteGrants = for<'a> fn(
    &'a Client<'a>,
    &'static Method,
    &'a str,
    &'a [Grant],
    &'a [Grant],
) -> BoxFuture<'a, Result<()>>;

/// The hook points of a whole cloud.
#[derive(Clone, Copy)]
pub struct ProviderHooks {
    pub configure: Option<Configure>,
    pub classify: Option<fn(&Method, &Error) -> Option<ErrorKind>>,
    pub authenticate: Option<Authenticate>,
    pub read_grants: Option<ReadGrants>,
    pub write_grants: Option<WriteGrants>,
}

impl ProviderHooks {
    pub const NONE: Self =
        Self { configure: None, classify: None, authenticate: None, read_grants: None, write_grants: None };
}

/// One change that a plan is about to hold.
pub struct Proposal<'a> {
    pub path: &'a Path,
    pub old: &'a Value,
    pub new: &'a Value,
    /// The whole resource, as it is now.
    pub prior: &'a Value,
    /// The whole resource, as configured.
    pub config: &'a Value,
}

#[derive(Debug, PartialEq, Eq)]
pub enum Readiness {
    Ready,
    /// With what is still awaited.
    Pending(String),
    Failed(String),
}

/// Marks the handle of an attribute that holds one object or a map.
pub struct Object;
/// Marks the handle of an attribute that holds a list or a set.
pub struct Items;

/// A generated reference to an attribute. It reads from the object that directly holds it.
pub struct Handle<T> {
    attribute: &'static Attribute,
    names: &'static [&'static str],
    kind: PhantomData<T>,
}

impl<T> Handle<T> {
    pub const fn new(attribute: &'static Attribute, names: &'static [&'static str]) -> Self {
        Self { attribute, names, kind: PhantomData }
    }

    pub fn name(&self) -> &'static str {
        self.attribute.name
    }

    pub fn attribute(&self) -> &'static tables::Attribute {
        self.attribute
    }

    /// Also true of the same member in another block of exactly the same shape.
    pub fn is(&self, attribute: &Attribute) -> bool {
        std::ptr::eq(self.attribute, attribute)
    }

    /// Whether the path leads to this attribute, or into it.
    pub fn covers(&self, path: &Path) -> bool {
        path.names().take(self.names.len()).eq(self.names.iter().copied())
    }

    pub fn value<'a>(&self, holder: &'a Value) -> &'a Value {
        holder.get(self.name())
    }

    /// A scalar, or a collection of scalars, as the API takes it: in its units, and with bare ids.
    pub fn sent(&self, holder: &Value) -> Value {
        crate::engine::canonical(self.attribute, self.value(holder)).unwrap_or_default()
    }

    pub fn set(&self, holder: &mut Value, value: impl Into<Value>) {
        holder.set(self.name(), value);
    }
}

impl Handle<String> {
    pub fn get<'a>(&self, holder: &'a Value) -> &'a str {
        self.value(holder).text()
    }
}

impl Handle<bool> {
    pub fn get(&self, holder: &Value) -> bool {
        self.value(holder).is_true()
    }
}

impl Handle<Number> {
    pub fn get<'a>(&self, holder: &'a Value) -> Option<&'a Number> {
        self.value(holder).number()
    }
}

impl Handle<Items> {
    pub fn get<'a>(&self, holder: &'a Value) -> &'a [Value] {
        self.value(holder).items()
    }

    pub fn get_mut<'a>(&self, holder: &'a mut Value) -> &'a mut [Value] {
        holder.get_mut(self.name()).map_or(&mut [], Value::items_mut)
    }
}

/// In lower-case hexadecimal.
pub fn sha256(bytes: &[u8]) -> String {
    let digest = aws_lc_rs::digest::digest(&aws_lc_rs::digest::SHA256, bytes);
    digest.as_ref().iter().map(|byte| format!("{byte:02x}")).collect()
}

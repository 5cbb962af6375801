//! The vocabulary that the generator, the providers and the emulator share. It does no I/O.

mod codec;
mod conversion;
mod json;
mod kinds;
pub mod kubernetes;
mod leeway;
mod number;
mod path;
mod pattern;
mod rule;
pub mod time;
mod value;

pub use codec::{Codec, Primitive, Unit, Variant};
pub use conversion::{Retype, rescale};
pub use kinds::{Collection, Mode, Syntax};
pub use leeway::Leeway;
pub use number::Number;
pub use path::{Path, Step};
pub use pattern::{NameForm, Pattern, last_segment};
pub use rule::{Limit, Rule, Subject, compile_pattern};
pub use value::{Map, Value};

/// Text that is static in a provider's tables, and owned in the generator.
pub type Text = std::borrow::Cow<'static, str>;

/// Whether a protobuf enum value is the placeholder for "not set", rather than a real choice.
pub fn is_unset_variant(name: &str, number: i32) -> bool {
    number == 0 && name.ends_with("UNSPECIFIED")
}

/// The start of a path such as `/users/{id}/keys`, and each parameter with the text that follows it.
pub fn split_template(path: &str) -> (&str, impl Iterator<Item = (&str, &str)>) {
    let mut pieces = path.split('{');
    (pieces.next().unwrap_or_default(), pieces.filter_map(|piece| piece.split_once('}')))
}

/// A resource's schema version before any upgrade. The CLI refuses state that is newer than the provider, so
/// starting high lets ours open any other's.
pub const FIRST_SCHEMA_VERSION: i64 = 1000;

/// Stands for a field's path where an attribute says which field of a one-of is there.
pub const CHOICE: &str = "$choice";

/// What follows a secret's name in that of its write-only twin, and in that of the twin's version.
pub const WRITE_ONLY: &str = "_wo";
pub const WRITE_ONLY_VERSION: &str = "_wo_version";

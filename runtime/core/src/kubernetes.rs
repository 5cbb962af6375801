//! The form of a Kubernetes object. Its message has what matters of `metadata` beside its own members.

use crate::Value;

const METADATA: &str = "metadata";
/// The members of `metadata` that a message may have.
pub const LIFTED: [&str; 10] = [
    "name",
    "generateName",
    "namespace",
    "labels",
    "annotations",
    "uid",
    "creationTimestamp",
    "deletionTimestamp",
    "generation",
    "finalizers",
];
/// Maps in which each writer has keys of its own.
pub const SHARED_MAPS: [&str; 2] = ["labels", "annotations"];
/// The member of a list's reply that holds the objects.
pub const ITEMS: &str = "items";

/// A message as it travels.
pub fn nested(mut message: Value, (api_version, kind): (&str, &str)) -> Value {
    let mut metadata = Value::empty_object();
    for name in LIFTED {
        match message.remove_at(name) {
            Value::Null => {}
            value => metadata.set(name, value),
        }
    }
    message.with("apiVersion", api_version).with("kind", kind).with(METADATA, metadata)
}

/// The message that an object stands for.
pub fn flattened(mut object: Value) -> Value {
    let [mut metadata, ..] = [METADATA, "apiVersion", "kind"].map(|name| object.remove_at(name));
    for name in LIFTED {
        match metadata.remove_at(name) {
            Value::Null => drop(object.remove_at(name)),
            value => object.set(name, value),
        }
    }
    object
}

/// Applies `convert` to a reply that is one object, or to each that it lists.
pub fn each_object(reply: Value, is_list: bool, convert: impl Fn(Value) -> Value) -> Value {
    match is_list {
        true => Value::object([(ITEMS, reply.get(ITEMS).items().iter().cloned().map(convert).collect())]),
        false => convert(reply),
    }
}

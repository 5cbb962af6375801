//! Protobuf messages as values.
//!
//! A message is an object under its fields' own names. Enums are names, bytes are Base64, and the
//! well-known types read as in protobuf's JSON form, but for a field mask, which is a list.

mod decode;
mod encode;

use bytes::Bytes;
use prost::Message;
use prost_reflect::{DescriptorPool, DynamicMessage, MessageDescriptor};
use provgen_core::Value;

/// The member of an `Any` that names its type.
pub const TYPE_MEMBER: &str = "@type";

/// What becomes of a scalar that the wire leaves out because it is zero.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Defaults {
    Filled,
    Omitted,
}

pub fn encode(pool: &DescriptorPool, message: &str, value: &Value) -> Result<Vec<u8>, String> {
    Ok(encode::message(&descriptor(pool, message)?, value)?.encode_to_vec())
}

pub fn decode(
    pool: &DescriptorPool,
    message: &str,
    bytes: Bytes,
    defaults: Defaults,
) -> Result<Value, String> {
    let decoded =
        DynamicMessage::decode(descriptor(pool, message)?, bytes).map_err(|error| error.to_string())?;
    Ok(decode::Decoder { defaults, open_anys: 0 }.message(&decoded))
}

fn descriptor(pool: &DescriptorPool, message: &str) -> Result<MessageDescriptor, String> {
    pool.get_message_by_name(message).ok_or_else(|| format!("the API has no message {message}"))
}

/// The short name of one of protobuf's own types.
fn well_known(message: &MessageDescriptor) -> Option<&str> {
    message.full_name().strip_prefix("google.protobuf.")
}

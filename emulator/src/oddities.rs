//! Replies as a newer, an older or a careless server would give them.

use fastrand::Rng;
use provgen_core::{Collection, Value};
use provgen_model::{Api, Field, Type};
use provgen_runtime::grpc::message::TYPE_MEMBER;

use crate::faults::FaultKind;

const EXTRA_MEMBER: &str = "notInTheSpec";
/// Protobuf's highest field number, with the value 1.
const EXTRA_FIELD: [u8; 6] = [0xf8, 0xff, 0xff, 0xff, 0x0f, 0x01];
const UNKNOWN_NAME: &str = "NOT_IN_THE_SPEC";
const UNKNOWN_NUMBER: &str = "9999";

pub(crate) struct Oddity<'a> {
    pub api: &'a Api,
    pub kind: FaultKind,
    pub is_json: bool,
    pub dice: &'a mut Rng,
}

impl Oddity<'_> {
    /// A null that is to be sent as one is left as [`Value::Unknown`], since other nulls are dropped.
    pub fn distort(&mut self, message: &str, reply: &mut Value) {
        self.distort_members(message, reply);
        if self.kind == FaultKind::ExtraMembers && !self.is_json {
            reply.set(EXTRA_MEMBER, true);
        }
    }

    /// Leaves what says how far the operation has come, without which no client could go on.
    pub fn distort_operation(&mut self, operation: &mut Value) {
        for member in ["metadata", "response"] {
            let Some(held) = operation.get_mut(member) else { continue };
            let message = held.get(TYPE_MEMBER).text().rsplit('/').next().unwrap_or_default().to_owned();
            self.distort_members(&message, held);
        }
        self.distort("", operation);
    }

    fn distort_members(&mut self, message: &str, object: &mut Value) {
        for field in &self.api.message(message).fields {
            let Some(member) = object.get_mut(&field.name).filter(|member| !member.is_null()) else {
                continue;
            };
            match self.kind {
                FaultKind::MissingMembers if self.dice.bool() => *member = Value::Null,
                FaultKind::NullMembers if self.dice.bool() => *member = Value::Unknown,
                _ if field.collection == Collection::One => self.distort_value(field, member),
                _ => field
                    .collection
                    .each_mut(member)
                    .into_iter()
                    .for_each(|held| self.distort_value(field, held)),
            }
        }
        if self.kind == FaultKind::ExtraMembers && self.is_json && matches!(object, Value::Map(_)) {
            object.set(EXTRA_MEMBER, Value::object([("id", Value::from_iter([1]))]));
        }
    }

    fn distort_value(&mut self, field: &Field, value: &mut Value) {
        match &field.ty {
            Type::Message(message) => self.distort_members(message, value),
            Type::Enum(_) if self.kind == FaultKind::UnknownEnums => {
                *value = if self.is_json { UNKNOWN_NAME } else { UNKNOWN_NUMBER }.into();
            }
            _ => {}
        }
    }
}

/// Takes out of a protobuf reply what its encoder would refuse, and gives the bytes that stand for it.
pub(crate) fn take_extra_field(reply: &mut Value) -> &'static [u8] {
    if reply.remove_at(EXTRA_MEMBER).is_null() { &[] } else { &EXTRA_FIELD }
}

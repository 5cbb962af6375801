//! What is known of an API, whatever format described it. The generator and the emulator both
//! start from here, and nothing in it knows of a resource definition.

mod api;
pub mod conventions;
mod emulation;
mod http;
mod objects;
mod pages;

pub use api::{
    Api, Enum, EnumValue, Field, Message, Method, OneOf, OperationTypes, Service, Type, names_a_secret,
    short_name, singular, snake_case,
};
pub use conventions::Conventions;
pub use emulation::{Emulation, EmulatorSettings, matches_any};
pub use http::{About, Body, Http, ReplyForm, Role, Scheme, Transcoding};
pub use objects::ObjectMethods;
pub use pages::{PageStyle, Pages};

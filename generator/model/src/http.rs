//! How a method's messages travel over HTTP.

use serde::{Deserialize, Serialize};

/// A request message has a field for each parameter, and for each member of the body.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Http {
    /// In upper case.
    pub verb: String,
    /// From the API's address, with `{field}` for each path parameter.
    pub path: String,
    /// Request fields that go into the query. A list repeats its name.
    pub query: Vec<String>,
    /// Request fields that go into headers of the same name.
    pub headers: Vec<String>,
    pub body: Body,
    /// Whether the body's media type is that of a JSON merge patch.
    pub merge_patch: bool,
    pub reply: ReplyForm,
    /// The first status of success that the spec lists.
    pub status: u16,
    /// Whether the spec says that a successful reply has a `Location` header.
    pub has_location: bool,
    /// The `apiVersion` and `kind` of the Kubernetes objects that its messages stand for.
    pub kind: Option<(String, String)>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Body {
    None,
    /// A JSON object of these request fields, each under the second name of its pair.
    /// The two differ only where a parameter has the member's name.
    Members(Vec<(String, String)>),
    /// One request field is the whole body, which is no object with named members.
    Field(String),
    /// One request field is the whole body, as plain text.
    Text(String),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum ReplyForm {
    /// The body is the reply message, or there is none.
    Whole,
    /// The reply message is this member of the body, as in `{"server": {...}}`.
    /// The secrets `beside` it are fields of the message too.
    Within { member: String, beside: Vec<String> },
    /// The body is plain text, and this field of the reply message.
    Text(String),
    /// The body is this field of the reply message, as a bare list is.
    Field(String),
}

/// What a method does to the objects of its service.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Role {
    Get,
    List,
    Create,
    Update,
    Delete,
}

/// A way to authenticate that a spec offers.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Scheme {
    Bearer,
    Basic,
    Header { name: String, description: String },
    Query { name: String },
    ClientCredentials { token_url: String },
}

/// What a spec says of its API as a whole.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct About {
    pub title: String,
    /// The first server's scheme and host, if the spec names them. Its path is part of each method's.
    pub address: Option<String>,
    pub schemes: Vec<Scheme>,
    /// Whatever was left out or left untyped, each with its place in the spec.
    pub notes: Vec<String>,
}

impl Http {
    /// The fields that the path holds, in order.
    pub fn path_fields(&self) -> impl Iterator<Item = &str> {
        provgen_core::split_template(&self.path).1.map(|(field, _)| field)
    }
}

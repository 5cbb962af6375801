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
    /// Set for a protobuf method that is called through its `google.api.http` binding.
    pub transcoding: Option<Transcoding>,
}

/// Such a method's messages are in protobuf's JSON form, and the second name of a member may be a dotted path.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Transcoding {
    /// The request field that holds the update mask, which travels as one text.
    pub mask: Option<String>,
    /// Where the body has the new object's name, and the pattern that makes it of the request's fields.
    pub name: Option<(String, String)>,
    /// The request field that names the new object, so that a repeat cannot make another.
    pub chosen_id: Option<String>,
    /// Whether it takes a `requestId`, and if so, whether in the query.
    pub request_id_in_query: Option<bool>,
    /// The path that comes before its operation's name, to read that.
    pub polled_at: Option<String>,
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
    /// With no parameter but the path's, and an empty body if its verb takes one.
    pub fn new(verb: &str, path: &str) -> Self {
        Self {
            verb: verb.to_owned(),
            path: path.to_owned(),
            query: Vec::new(),
            headers: Vec::new(),
            body: if matches!(verb, "GET" | "DELETE") { Body::None } else { Body::Members(Vec::new()) },
            merge_patch: false,
            reply: ReplyForm::Whole,
            status: 200,
            has_location: false,
            kind: None,
            transcoding: None,
        }
    }

    /// The fields that the path holds, in order.
    pub fn path_fields(&self) -> impl Iterator<Item = &str> {
        provgen_core::split_template(&self.path).1.map(|(field, _)| field)
    }
}

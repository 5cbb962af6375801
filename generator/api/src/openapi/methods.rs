//! Makes a method of a call, with one request message for its parameters and its body.

use openapiv3::{Parameter, ParameterData, ParameterSchemaOrContent};
use provgen_core::Collection;
use provgen_model::{Body, Field, Http, Message, Method, Type};

use super::operations::{Operation, json_media};
use super::replies::Call;
use super::shapes::{Shapes, is_message};
use super::view::Kind;
use super::view::{Part, View};
use super::{constraints, members, unique};

/// OpenAPI says that parameters of these names are to be ignored.
const CLIENT_HEADERS: [&str; 3] = ["accept", "authorization", "content-type"];

struct Request<'s, 'a> {
    shapes: &'s mut Shapes<'a>,
    operation: &'a Operation,
    /// Without the namespace.
    name: String,
    message: Message,
}

/// Whether a client that speaks only JSON can call it. If not, a note says why.
pub(super) fn is_callable(shapes: &mut Shapes, operation: &Operation) -> bool {
    let needs_cookie = operation.parameters.iter().any(
        |parameter| matches!(parameter, Parameter::Cookie { parameter_data, .. } if parameter_data.required),
    );
    let content = operation.body.as_ref().map(|body| &body.content).filter(|content| !content.is_empty());
    let reason = match content {
        _ if needs_cookie => "it needs a cookie",
        Some(content) if json_media(content).is_none() => "its body is not JSON",
        _ => return true,
    };
    shapes.note(&operation.place, &format!("the operation is left out, as {reason}"));
    false
}

pub(super) fn method<'a>(
    shapes: &mut Shapes<'a>,
    call: Call<'a>,
    service: &str,
    base_path: &str,
    siblings: &[Method],
) -> Method {
    let operation = call.operation;
    let name =
        unique(&call.name, |name| siblings.iter().any(|method| method.name.eq_ignore_ascii_case(name)));
    let request_name = shapes.name(&format!("request of {service} {name}"), &format!("{name}Request"));
    let local_name = shapes.without_namespace(&request_name).to_owned();
    let mut request = Request { shapes, operation, name: local_name, message: Message::default() };
    let path_fields = request.add_path(&call);
    let (body, merge_patch) = request.add_body();
    let query = request.add_query();
    let headers = request.add_headers();
    let message = request.message;
    shapes.finish();
    shapes.messages.insert(request_name.clone(), message);
    let http = Http {
        transcoding: None,
        verb: operation.verb.clone(),
        path: format!("{base_path}{}", call.route.with_parameters(&path_fields)),
        query,
        headers,
        body,
        merge_patch,
        reply: call.form,
        kind: None,
        status: operation.successes.first().map_or(200, |(status, _)| *status),
        has_location: operation
            .successes
            .iter()
            .any(|(_, response)| response.headers.contains_key("Location")),
    };
    Method {
        name,
        service: service.to_owned(),
        description: operation.description.clone(),
        request: request_name,
        reply: call.reply,
        mutating: !["GET", "HEAD"].contains(&operation.verb.as_str()),
        operation: None,
        role: call.role,
        deprecated: operation.deprecated,
        http: Some(http),
    }
}

impl<'a> Request<'_, 'a> {
    fn note(&mut self, text: &str) {
        self.shapes.note(&self.operation.place, text);
    }

    fn has(&self, name: &str) -> bool {
        self.message.field(name).is_some()
    }

    fn parameter(&mut self, name: &str, data: &'a ParameterData) -> Field {
        let schemas = self.shapes.schemas;
        let schema = match &data.format {
            ParameterSchemaOrContent::Schema(schema) => Part::at(schemas, schema),
            ParameterSchemaOrContent::Content(_) => None,
        };
        let view = View::of(schemas, schema.as_slice());
        let mut field = self.shapes.field(name, &view, &format!("{}.{name}", self.name));
        field.required = data.required;
        field.deprecated |= data.deprecated == Some(true);
        field.example = data.example.as_ref().map(constraints::value).or(field.example);
        if let Some(description) = &data.description {
            field.description = description.trim().to_owned();
        }
        field
    }

    fn add_path(&mut self, call: &Call) -> Vec<String> {
        let mut names = Vec::new();
        for (stated, name) in call.route.parameters.iter().zip(&call.path_fields) {
            // The name is not on the wire, so one with a dot can be changed.
            let name = name.replace('.', "_");
            if !self.has(&name) {
                let declared = self.operation.parameters.iter().find_map(|parameter| match parameter {
                    Parameter::Path { parameter_data, .. } if parameter_data.name == *stated => {
                        Some(parameter_data)
                    }
                    _ => None,
                });
                let field = declared.map(|data| self.parameter(&name, data));
                let field = field.unwrap_or_else(|| Field::new(&name, Collection::One, Type::Text));
                // A value in the path is always sent, whatever its schema says of the object's member.
                self.message.fields.push(Field { required: true, output_only: false, ..field });
            }
            names.push(name);
        }
        names
    }

    /// Also tells whether the body is a merge patch.
    fn add_body(&mut self) -> (Body, bool) {
        let stated = self.operation.body.as_ref();
        let Some((stated, (media_type, media))) =
            stated.and_then(|body| Some((body, json_media(&body.content)?)))
        else {
            return (Body::None, false);
        };
        let schemas = self.shapes.schemas;
        let schema = media.schema.as_ref().and_then(|schema| Part::at(schemas, schema));
        let view = View::of(schemas, schema.as_slice());
        let body = if is_message(&view) {
            self.add_members(&view)
        } else {
            let name = unique("body", |name| self.has(name));
            let field = if schema.is_some() {
                self.shapes.field(&name, &view, &format!("{}.{name}", self.name))
            } else {
                self.note("the body is left as JSON, as it has no schema");
                Field::new(&name, Collection::One, Type::Json)
            };
            // Actions often declare an object with no members, for which `{}` will do.
            self.message
                .fields
                .push(Field { required: stated.required && view.kind() != Kind::Object, ..field });
            Body::Field(name)
        };
        (body, media_type == "application/merge-patch+json")
    }

    fn add_members(&mut self, view: &View<'a>) -> Body {
        let body = self.shapes.message(view, view.name.unwrap_or(&self.name));
        self.message.one_ofs.clone_from(&body.one_ofs);
        let mut pairs = Vec::new();
        for member in &body.fields {
            let mut name = member.name.clone();
            if self.has(&name) {
                name = unique(&format!("new_{name}"), |name| self.has(name) || body.field(name).is_some());
                let choices = self.message.one_ofs.iter_mut().flat_map(|one_of| &mut one_of.fields);
                choices.filter(|choice| **choice == member.name).for_each(|choice| choice.clone_from(&name));
            }
            pairs.push((name.clone(), member.name.clone()));
            self.message.fields.push(Field { name, ..member.clone() });
        }
        Body::Members(pairs)
    }

    /// Adds a parameter under its own name, or notes why it cannot be.
    fn add_parameter(&mut self, location: &str, data: &'a ParameterData) -> bool {
        let reason = if data.name.contains('.') {
            "its name has a dot"
        } else if self.has(&data.name) {
            "its name is taken"
        } else {
            let field = self.parameter(&data.name, data);
            if field.collection == Collection::List && data.explode == Some(false) {
                self.note(&format!(
                    "the list `{}` repeats its name, though the spec joins its items",
                    data.name
                ));
            }
            self.message.fields.push(field);
            return true;
        };
        self.note(&format!("the {location} parameter `{}` is left out, as {reason}", data.name));
        false
    }

    fn add_query(&mut self) -> Vec<String> {
        let mut added = Vec::new();
        for parameter in &self.operation.parameters {
            if let Parameter::Query { parameter_data, .. } = parameter
                && self.add_parameter("query", parameter_data)
            {
                added.push(parameter_data);
            }
        }
        let groups = added
            .iter()
            .filter_map(|data| Some((data.name.as_str(), data.extensions.get("x-one-of")?.as_str()?)));
        self.message.one_ofs.extend(members::one_ofs_of_groups(groups));
        added.iter().map(|data| data.name.clone()).collect()
    }

    fn add_headers(&mut self) -> Vec<String> {
        let mut names = Vec::new();
        for parameter in &self.operation.parameters {
            let data = parameter.parameter_data_ref();
            match parameter {
                Parameter::Header { .. }
                    if CLIENT_HEADERS.contains(&data.name.to_ascii_lowercase().as_str()) => {}
                Parameter::Header { .. } if data.required => {
                    names.extend(self.add_parameter("header", data).then(|| data.name.clone()));
                }
                // Specs repeat these in every operation, so one note stands for all.
                Parameter::Header { .. } | Parameter::Cookie { .. } => {
                    let kind =
                        if matches!(parameter, Parameter::Header { .. }) { "header" } else { "cookie" };
                    let file = self.operation.place.split('#').next().unwrap_or_default();
                    self.shapes.note(
                        &format!("{file}#/paths"),
                        &format!("the optional {kind} `{}` is left out", data.name),
                    );
                }
                _ => {}
            }
        }
        names
    }
}

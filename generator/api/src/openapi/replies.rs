//! Names each operation and finds its reply, which is all that grouping into services needs.

use heck::ToUpperCamelCase;
use provgen_core::Collection;
use provgen_model::{Field, Message, ReplyForm, Role};

use super::operations::{Operation, json_media};
use super::route::Route;
use super::shapes::{Shapes, is_message};
use super::view::{Kind, Part, View};

/// An operation on its way to being a method.
#[derive(Clone)]
pub(super) struct Call<'a> {
    pub operation: &'a Operation,
    pub name: String,
    pub route: Route,
    /// The names that its service has for the route's parameters.
    pub path_fields: Vec<String>,
    pub reply: String,
    pub form: ReplyForm,
    pub role: Option<Role>,
}

pub(super) fn call<'a>(shapes: &mut Shapes<'a>, operation: &'a Operation) -> Call<'a> {
    let name = name_of(operation);
    let (reply, form) = reply(shapes, operation, &format!("{name}Response"));
    let route = Route::new(&operation.path);
    Call { operation, name, path_fields: route.fields.clone(), route, reply, form, role: None }
}

fn name_of(operation: &Operation) -> String {
    let camel = |text: &str| {
        text.replace(|character: char| !character.is_ascii_alphanumeric(), " ").to_upper_camel_case()
    };
    match camel(&operation.id) {
        name if name.starts_with(|first: char| first.is_ascii_alphabetic()) => name,
        name if name.is_empty() => camel(&format!("{} {}", operation.verb, operation.path)),
        name => camel(&operation.verb) + &name,
    }
}

fn reply<'a>(shapes: &mut Shapes<'a>, operation: &'a Operation, wanted: &str) -> (String, ReplyForm) {
    let contents = || operation.successes.iter().map(|(_, response)| &response.content);
    let schema =
        contents().find_map(|content| Part::at(shapes.schemas, json_media(content)?.1.schema.as_ref()?));
    let Some(schema) = schema else {
        if contents().any(|content| json_media(content).is_some()) {
            shapes.note(&operation.place, "the reply is left out, as it has no schema");
        } else if contents().any(|content| !content.is_empty()) {
            shapes.note(&operation.place, "the reply is left out, as it is not JSON");
        }
        let name = shapes.name("no reply", "Empty");
        shapes.messages.entry(name.clone()).or_default();
        return (name, ReplyForm::Whole);
    };
    let view = View::of(shapes.schemas, &[schema]);
    if !is_message(&view) {
        let name = shapes.name(&format!("reply of {} {}", operation.verb, operation.path), wanted);
        let member = if view.kind() == Kind::List { "items" } else { "value" };
        let field = shapes.field(member, &view, &format!("{}.{member}", shapes.without_namespace(&name)));
        shapes.finish();
        shapes.messages.insert(name.clone(), Message { fields: vec![field], ..Message::default() });
        return (name, ReplyForm::Field(member.to_owned()));
    }
    let name = shapes.field("", &view, wanted).message_name().unwrap_or_default().to_owned();
    shapes.finish();
    if let Some([only]) = shapes.messages.get(&name).map(|message| &message.fields[..])
        && let Some(inner) = single_message(only).filter(|inner| *inner != name)
    {
        return (inner.to_owned(), ReplyForm::Within { member: only.name.clone(), beside: Vec::new() });
    }
    (name, ReplyForm::Whole)
}

pub(super) fn single_message(field: &Field) -> Option<&str> {
    field.message_name().filter(|_| field.collection == Collection::One)
}

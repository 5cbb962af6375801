//! Makes a method's request of its path's variables and its body's members, and says how each travels.

use provgen_core::{Collection, Pattern};
use provgen_model::{Api, Body, Field, Http, Message, Role, Transcoding, Type};

use super::json_form::Bound;
use super::kinds::{Kind, NAME};
use super::route::{ANY, Route};

/// Compute has no masks, and says in these words that a patch leaves the rest alone.
const MERGE_PHRASES: [&str; 2] = ["JSON merge", "data included in the"];
const REQUEST_ID: &str = "requestId";
/// These say how to make a call, and are no part of any object.
const CALL_OPTIONS: [&str; 3] = [REQUEST_ID, "validateOnly", "allowMissing"];

pub(super) struct Call<'a> {
    pub bound: &'a Bound,
    pub route: &'a Route,
    pub kind: Option<&'a Kind>,
    pub role: Option<Role>,
}

impl Call<'_> {
    /// The field of the request whose members take its place.
    pub fn wrapper<'a>(&self, api: &'a Api) -> Option<&'a Field> {
        let is_single =
            |field: &&Field| field.collection == Collection::One && field.message_name().is_some();
        let messages = || api.message(&self.bound.method.request).fields.iter().filter(is_single);
        match self.route.body.as_str() {
            ANY if self.takes_object() => None,
            ANY => messages()
                .find(|field| field.message_name() == self.kind.map(|kind| &*kind.object))
                .or_else(|| {
                    messages()
                        .find(|field| field.name == "update" && self.bound.method.name.starts_with("Update"))
                }),
            body => messages().find(|field| field.name == body),
        }
    }

    pub fn takes_object(&self) -> bool {
        self.kind.is_some_and(|kind| kind.object == self.bound.method.request)
    }

    /// Nothing if two of its fields would have one name.
    pub fn request(&self, api: &Api) -> Option<(Message, Http)> {
        let (source, route) = (api.message(&self.bound.method.request), self.route);
        let pattern = self.kind.map_or_else(|| route.pattern(None), |kind| kind.pattern_of(route));
        let mut http = Http::new(&route.verb, &format!("{}/{pattern}{}", route.root, route.action));
        let mut request =
            Message { fields: Pattern(&pattern).variables().map(variable).collect(), ..Message::default() };
        if (1..request.fields.len()).any(|at| request.fields[..at].contains(&request.fields[at])) {
            return None;
        }

        let wrapper = self.wrapper(api);
        let inner = wrapper.and_then(|wrapper| api.message_of(wrapper));
        let is_bound = |name: &String| self.bound.routes.iter().any(|route| route.bound.contains(name));
        let is_own = |field: &Field| self.kind.is_some_and(|kind| kind.own == field.name);
        let outer = source.fields.iter().filter(|field| {
            let is_shadowed = inner.is_some_and(|inner| inner.field(&field.name).is_some());
            !is_bound(&field.name)
                && !CALL_OPTIONS.contains(&field.name.as_str())
                && wrapper != Some(field)
                && (!is_shadowed || field.required || field.ty == Type::Paths || is_own(field))
        });
        let (mut members, mut transcoding) = (Vec::new(), Transcoding::default());
        for field in outer {
            let mut field = field.clone();
            match field.ty {
                _ if request.field(&field.name).is_some() => continue,
                Type::Paths if route.verb != "GET" && transcoding.mask.is_none() && !self.takes_object() => {
                    transcoding.mask = Some(field.name.clone())
                }
                Type::Paths => field.ty = Type::Text,
                _ => {}
            }
            match api.message_of(&field) {
                _ if route.body == ANY => members.push((field.name.clone(), field.name.clone())),
                _ if route.body == field.name => http.body = Body::Field(field.name.clone()),
                Some(message) => {
                    let scalars = message.fields.iter().filter(|member| member.message_name().is_none());
                    http.query.extend(scalars.map(|member| format!("{}.{}", field.name, member.name)))
                }
                None => http.query.push(field.name.clone()),
            }
            request.fields.push(field);
        }

        let prefix =
            wrapper.filter(|_| route.body == ANY).map_or(String::new(), |it| format!("{}.", it.name));
        for field in inner.iter().flat_map(|inner| &inner.fields) {
            // A server ignores a member that repeats the path.
            members.push((field.name.clone(), format!("{prefix}{}", field.name)));
            if request.field(&field.name).is_none() {
                let ty = if field.ty == Type::Paths { Type::Text } else { field.ty.clone() };
                request.fields.push(Field { ty, ..field.clone() });
            } else {
                members.last_mut()?.0.clear();
            }
        }
        let whole =
            |one_of: &&provgen_model::OneOf| one_of.fields.iter().all(|name| request.field(name).is_some());
        let one_ofs = source.one_ofs.iter().chain(inner.iter().flat_map(|inner| &inner.one_ofs));
        request.one_ofs = one_ofs.filter(whole).cloned().collect();
        if self.takes_object() {
            members.extend(
                source
                    .fields
                    .iter()
                    .filter(|it| is_bound(&it.name))
                    .map(|it| (String::new(), it.name.clone())),
            );
        }
        match route.body.as_str() {
            "" => http.body = Body::None,
            _ if matches!(http.body, Body::Field(_)) => {}
            _ => http.body = Body::Members(members),
        }

        transcoding.request_id_in_query = source.field(REQUEST_ID).map(|_| route.body != ANY);
        match (self.role, self.kind) {
            (Some(Role::Create), Some(kind)) => {
                if kind.is_named_within && inner.is_some() && request.field(&kind.own).is_none() {
                    request.fields.push(Field { required: false, ..variable(&kind.own) });
                    transcoding.name = Some((format!("{prefix}{NAME}"), kind.pattern_of(&kind.route)));
                }
                let own =
                    request.fields.iter_mut().find(|field| field.name == kind.own && !field.output_only);
                transcoding.chosen_id = own.map(|own| {
                    own.required |= own.name == NAME;
                    own.name.clone()
                });
            }
            (Some(Role::Update), _) => {
                http.merge_patch = http.verb == "PATCH"
                    && MERGE_PHRASES.iter().any(|phrase| self.bound.method.description.contains(phrase));
                let is_partial = http.merge_patch || transcoding.mask.is_some();
                let in_path: Vec<&str> = Pattern(&pattern).variables().collect();
                let others =
                    request.fields.iter_mut().filter(|field| !in_path.contains(&field.name.as_str()));
                others.for_each(|field| field.required &= !is_partial);
            }
            _ => {}
        }
        http.transcoding = Some(transcoding);
        Some((request, http))
    }
}

fn variable(name: &str) -> Field {
    let words = heck::ToSnakeCase::to_snake_case(name).replace('_', " ");
    let description = match words.strip_suffix(" id") {
        Some(noun) => format!("The id of the {noun}."),
        None => format!("The {words} of the resource."),
    };
    Field { required: true, description, ..Field::new(name, Collection::One, Type::Text) }
}

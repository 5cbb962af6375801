//! Finds the kinds of objects in a package, and which of them a method is about.

use heck::ToLowerCamelCase;
use provgen_core::{Collection, Pattern};
use provgen_model::{Field, Role, Type};

use super::json_form::{Bound, Package};
use super::route::{ANY, Route, variable_of};

pub(super) const NAME: &str = "name";

pub(super) struct Kind {
    pub name: String,
    /// The binding of its Get.
    pub route: Route,
    pub host: Option<String>,
    pub object: String,
    /// The last variable of its names.
    pub own: String,
    /// Whether a create request names the object by a whole name in it.
    pub is_named_within: bool,
}

/// How a method is called for a kind.
pub(super) struct Place<'a> {
    pub kind: &'a Kind,
    pub route: &'a Route,
    pub role: Option<Role>,
}

impl Kind {
    pub fn pattern_of(&self, route: &Route) -> String {
        route.pattern(Some((self.route.segments.len(), &self.own)))
    }

    fn role_of(&self, name: &str, route: &Route) -> Option<Option<Role>> {
        let (own, begins) = (&self.route.segments, |verb: &str| name.starts_with(verb));
        let (is_item, is_collection) = (route.segments == *own, route.segments == own[..own.len() - 1]);
        let is_below = route.segments.strip_prefix(&own[..]).is_some_and(|rest| rest.len() == 1);
        let role = match route.verb.as_str() {
            _ if !route.action.is_empty() => None,
            "GET" if is_item && name.strip_prefix("Get") == Some(&self.name) => Some(Role::Get),
            "GET" if is_collection && begins("List") => Some(Role::List),
            "POST" | "PUT" if (is_collection || is_item) && (begins("Create") || begins("Insert")) => {
                Some(Role::Create)
            }
            "PATCH" | "PUT" if is_item && (begins("Update") || begins("Patch")) => Some(Role::Update),
            "DELETE" if is_item && begins("Delete") => Some(Role::Delete),
            _ => None,
        };
        (route.is_regular() && (is_item || is_collection || is_below)).then_some(role)
    }
}

pub(super) fn find(package: &Package) -> Vec<Kind> {
    let mut kinds: Vec<Kind> = Vec::new();
    for mut kind in package.methods.iter().filter_map(|bound| read_by(package, bound)) {
        if kinds.iter().all(|known| known.name != kind.name && known.route.segments != kind.route.segments) {
            choose_own(package, &mut kind);
            kinds.push(kind);
        }
    }
    kinds
}

/// Where there are several ways to name one, that under a project is the usual one.
fn read_by(package: &Package, Bound { method, routes, host }: &Bound) -> Option<Kind> {
    let name = method.name.strip_prefix("Get").filter(|name| name.starts_with(char::is_uppercase))?;
    let picks_one = |route: &&Route| {
        route.verb == "GET"
            && route.action.is_empty()
            && route.is_regular()
            && route.segments.last().is_some_and(|it| it == ANY)
    };
    let patterns = package.patterns.get(&method.reply).map_or(&[][..], Vec::as_slice);
    let rank = |route: &&Route| {
        let declared = patterns.iter().position(|it| Pattern(it).shape() == route.segments.join("/"));
        (route.segments[0] != "projects", declared.unwrap_or(usize::MAX))
    };
    let route = routes.iter().filter(picks_one).min_by_key(rank)?.clone();
    let own = variable_of(&route.segments[route.segments.len() - 2]);
    Some(Kind {
        name: name.to_owned(),
        route,
        host: host.clone(),
        object: method.reply.clone(),
        own,
        is_named_within: false,
    })
}

/// The field of the create request that takes the new id, or else that of the object which holds it bare.
fn choose_own(package: &Package, kind: &mut Kind) {
    let is_text = |field: &&Field| field.ty == Type::Text && field.collection == Collection::One;
    let with_role = |role| {
        let has_role = |bound: &&Bound| {
            bound.routes.iter().any(|it| kind.role_of(&bound.method.name, it) == Some(Some(role)))
        };
        package.methods.iter().find(has_role)
    };
    let (object, create) = (package.api.message(&kind.object), with_role(Role::Create));
    let chooses_id = create.filter(|it| it.method.request != kind.object).and_then(|create| {
        let is_bound = |name: &String| create.routes.iter().any(|route| route.bound.contains(name));
        let fields = package.api.message(&create.method.request).fields.iter().filter(is_text);
        let ids =
            fields.filter(|it| it.name.ends_with("Id") && it.name != "requestId" && !is_bound(&it.name));
        let usual = [kind.own.clone(), format!("{}Id", kind.name.to_lower_camel_case())];
        ids.min_by_key(|field| (!usual.contains(&field.name), !field.required))
    });
    let name = object.field(NAME).filter(is_text);
    let is_whole = package.patterns.contains_key(&kind.object)
        || with_role(Role::Update)
            .is_some_and(|update| update.routes[0].bound.iter().any(|it| it.ends_with(".name")));
    let in_path = kind.route.bound.last().and_then(|last| object.field(last)).filter(is_text);
    match chooses_id {
        Some(field) => kind.own = field.name.clone(),
        None if name.is_some() && (package.is_converted || (create.is_some() && !is_whole)) => {
            kind.own = NAME.to_owned()
        }
        None if let Some(field) = in_path.filter(|field| field.name != NAME) => kind.own = field.name.clone(),
        None => kind.is_named_within = name.is_some_and(|name| !name.output_only),
    }
}

/// A role comes first, then the kind with the longest name, as a collection lies below its parent too.
pub(super) fn place_of<'a>(kinds: &'a [Kind], bound: &'a Bound) -> Option<Place<'a>> {
    let places = bound.routes.iter().flat_map(|route| {
        kinds.iter().filter_map(move |kind| {
            Some(Place { kind, route, role: kind.role_of(&bound.method.name, route)? })
        })
    });
    places.min_by_key(|place| (place.role.is_none(), std::cmp::Reverse(place.kind.route.segments.len())))
}

//! Gathers a package's methods into a service for each kind, named as `pubsub/Topic`.

use std::collections::{BTreeMap, BTreeSet};

use provgen_model::{Api, Message, Method, OperationTypes, Role, Service, Type, short_name};

use super::json_form::{Bound, Package};
use super::kinds::{self, Kind, NAME};
use super::requests::Call;
use super::route::{ANY, Route};

pub(super) const IAM_FILE: &str = "google/iam/v1/iam_policy.proto";
const IAM_METHODS: [(&str, &str, &str); 2] = [("GetIamPolicy", "GET", ""), ("SetIamPolicy", "POST", ANY)];
const STANDARD_OPERATION: &str = "google.longrunning.Operation";

struct Grouping<'a> {
    package: &'a Package,
    kinds: &'a [Kind],
    namespace: &'a str,
    services: BTreeMap<String, Service>,
    requests: BTreeMap<String, Message>,
    notes: Vec<String>,
}

pub(super) fn regroup(mut package: Package, namespace: &str, has_mixin: bool) -> Api {
    for Bound { method, .. } in package.methods.iter_mut().filter(|_| package.is_converted) {
        if !is_about_policy(&method.name) {
            method.name = short_name(&method.request).trim_end_matches("Request").to_owned();
        }
    }
    let kinds = kinds::find(&package);
    for kind in kinds.iter().filter(|kind| kind.own != NAME) {
        let fields = package.api.messages.get_mut(&kind.object).into_iter().flat_map(|it| &mut it.fields);
        fields
            .filter(|field| field.name == NAME)
            .for_each(|name| (name.output_only, name.required) = (true, false));
    }
    let (services, requests, notes) = (BTreeMap::new(), BTreeMap::new(), Vec::new());
    let mut grouping = Grouping { package: &package, kinds: &kinds, namespace, services, requests, notes };
    // Of two updates, the one that leaves other fields alone gets the role.
    let (patches, others): (Vec<&Bound>, Vec<&Bound>) =
        package.methods.iter().partition(|bound| bound.routes.iter().any(|route| route.verb == "PATCH"));
    patches.into_iter().chain(others).for_each(|bound| grouping.place(bound));
    for (name, verb, body) in IAM_METHODS.into_iter().filter(|_| has_mixin) {
        kinds.iter().for_each(|kind| grouping.add_about_policy(&mixin(kind, name, verb, body), kind));
    }

    let Grouping { services, requests, notes, .. } = grouping;
    let mut api = package.api;
    for field in api.messages.values_mut().flat_map(|it| &mut it.fields).filter(|it| it.ty == Type::Paths) {
        field.ty = Type::Text;
    }
    api.messages.extend(requests);
    (api.services, api.about.notes) = (services, notes);
    drop_unused(&mut api);
    api
}

fn is_about_policy(method: &str) -> bool {
    IAM_METHODS.iter().any(|(name, ..)| *name == method)
}

fn mixin(kind: &Kind, name: &str, verb: &str, body: &str) -> Bound {
    let route = Route {
        verb: verb.to_owned(),
        action: format!(":{}", heck::ToLowerCamelCase::to_lower_camel_case(name)),
        bound: vec!["resource".to_owned()],
        body: body.to_owned(),
        ..kind.route.clone()
    };
    let method = Method {
        name: name.to_owned(),
        request: format!("google.iam.v1.{name}Request"),
        reply: "google.iam.v1.Policy".to_owned(),
        mutating: verb != "GET",
        ..Method::default()
    };
    Bound { method, host: kind.host.clone(), routes: vec![route] }
}

impl Grouping<'_> {
    fn place(&mut self, bound: &Bound) {
        if is_about_policy(&bound.method.name) && bound.routes.iter().any(|route| !route.action.is_empty()) {
            return self.kinds.iter().for_each(|kind| self.add_about_policy(bound, kind));
        }
        let call = match kinds::place_of(self.kinds, bound) {
            Some(place) => Some(Call { bound, route: place.route, kind: Some(place.kind), role: place.role }),
            None => bound.routes.iter().find(|it| it.is_regular()).map(|route| Call {
                bound,
                route,
                kind: None,
                role: None,
            }),
        };
        if call.and_then(|call| self.add(call)).is_none() {
            self.notes.push(format!(
                "{} is left out: it has no HTTP binding of a regular form",
                bound.method.full_name()
            ));
        }
    }

    /// One such method often serves every kind in its package.
    fn add_about_policy(&mut self, bound: &Bound, kind: &Kind) {
        if let Some(route) = bound.routes.iter().find(|route| route.admits(&kind.route.segments)) {
            let route = &Route { segments: kind.route.segments.clone(), ..route.clone() };
            self.add(Call { bound, route, kind: Some(kind), role: None });
        }
    }

    fn add(&mut self, mut call: Call) -> Option<()> {
        let (api, Bound { method, host, .. }, namespace) = (&self.package.api, call.bound, self.namespace);
        let own_name = call.kind.map_or_else(|| self.leftover_service(method), |kind| kind.name.clone());
        let name = format!("{namespace}/{own_name}");
        let siblings = self.services.get(&name).map_or(&[][..], |service| &service.methods);
        if siblings.iter().any(|sibling| sibling.name == method.name) {
            return Some(());
        }
        let has_object = call.takes_object()
            || call.wrapper(api).and_then(|it| it.message_name()) == call.kind.map(|it| &*it.object);
        call.role.take_if(|role| {
            siblings.iter().any(|sibling| sibling.role == Some(*role))
                || (*role == Role::Update && !has_object)
        });

        let (message, mut http) = call.request(api)?;
        let mut method = Method { service: name.clone(), role: call.role, ..method.clone() };
        method.mutating =
            http.verb != "GET" && !["Get", "List", "TestIam"].iter().any(|it| method.name.starts_with(it));
        if method.mutating
            && (method.reply == STANDARD_OPERATION || method.reply == format!("{namespace}.Operation"))
        {
            http.transcoding.as_mut()?.polled_at = Some(self.polled_at(&method, call.route)?);
            method.operation.get_or_insert(OperationTypes { metadata: None, result: None });
        } else {
            method.operation = None;
        }
        let usual = format!("{namespace}.{}Request", method.name);
        let is_free = !self.requests.contains_key(&usual)
            && !is_about_policy(&method.name)
            && (usual == method.request || !api.messages.contains_key(&usual));
        method.request =
            if is_free { usual } else { format!("{namespace}.{own_name}.{}Request", method.name) };
        self.requests.insert(method.request.clone(), message);
        method.http = Some(http);

        let new = || Service {
            description: String::new(),
            methods: Vec::new(),
            document: namespace.to_owned(),
            address: host.as_ref().map(|host| format!("https://{}", host.trim_end_matches(":443"))),
            pattern: call.kind.map(|kind| kind.pattern_of(&kind.route)),
        };
        self.services.entry(name).or_insert_with(new).methods.push(method);
        Some(())
    }

    /// For a method that is about no one kind.
    fn leftover_service(&self, method: &Method) -> String {
        let name = short_name(&method.service);
        if self.kinds.iter().any(|kind| kind.name == name) {
            format!("{name}Service")
        } else {
            name.to_owned()
        }
    }

    /// A standard operation's name is a whole one. A package's own kind is kept in the nearest place that has any.
    fn polled_at(&self, method: &Method, route: &Route) -> Option<String> {
        if method.reply == STANDARD_OPERATION {
            return Some(format!("{}/", route.root));
        }
        let keepers = self.kinds.iter().filter(|kind| kind.object == method.reply).map(|kind| &kind.route);
        let is_near =
            |keeper: &&Route| route.segments.starts_with(&keeper.segments[..keeper.segments.len() - 2]);
        let keeper = keepers.filter(is_near).max_by_key(|keeper| keeper.segments.len())?;
        Some(format!("{}/{}/", keeper.root, keeper.pattern(None).rsplit_once('/')?.0))
    }
}

fn drop_unused(api: &mut Api) {
    let methods = api.services.values().flat_map(|service| &service.methods);
    let (mut pending, mut used): (Vec<&str>, _) =
        (methods.flat_map(Method::messages).collect(), BTreeSet::new());
    while let Some(name) = pending.pop() {
        if used.insert(name.to_owned()) {
            pending.extend(api.message(name).fields.iter().filter_map(|field| match &field.ty {
                Type::Message(name) | Type::Enum(name) => Some(name.as_str()),
                _ => None,
            }));
        }
    }
    api.messages.retain(|name, _| used.contains(name));
    api.enums.retain(|name, _| used.contains(name));
}

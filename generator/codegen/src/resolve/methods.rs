//! Settles which method plays each part in a resource's life.

use std::sync::LazyLock;

use provgen_core::Collection;
use provgen_model::Type;
use provgen_model::{Field, Method, ObjectMethods, Role, Service};

use super::Ground;
use crate::Problems;
use crate::definition::{Definition, Name};
use crate::hooks::has_hook;
use crate::project::Entry;

const NONE: &str = "none";
const HOOK: &str = "hook";
const RESET: &str = "reset";
const LEAVE: &str = "leave";

pub(super) static NO_SERVICE: Service = Service {
    description: String::new(),
    methods: Vec::new(),
    document: String::new(),
    address: None,
    pattern: None,
};

/// The method and the id of what hooks alone implement.
static UNBOUND: LazyLock<(Method, Field)> =
    LazyLock::new(|| (Method::default(), Field::new("id", Collection::One, Type::Text)));

impl Definition {
    pub(super) fn creates_by_hook(&self) -> bool {
        self.is_unbound(&self.create)
    }

    pub(super) fn updates_by_hook(&self) -> bool {
        self.is_unbound(&self.update)
    }

    pub(super) fn deletes_by_hook(&self) -> bool {
        self.is_unbound(&self.delete)
    }

    /// Whether no one method of the API plays this part, as for an item of a list.
    fn is_unbound(&self, declared: &Option<Name>) -> bool {
        is(declared, HOOK) || (declared.is_none() && (self.item_of.is_some() || self.is_hand_written()))
    }

    /// Whether roles are given on objects that this definition does not manage.
    pub(super) fn has_only_grants(&self) -> bool {
        is(&self.create, NONE) && !self.iam.is_empty()
    }

    pub(super) fn is_hand_written(&self) -> bool {
        self.api.value == NONE
    }

    /// Whether it is a setting of another object, which a create overwrites.
    pub(super) fn is_setting(&self) -> bool {
        self.deletes_by_reset() || is(&self.delete, LEAVE)
    }

    pub(super) fn never_updates(&self) -> bool {
        is(&self.update, NONE)
    }

    pub(super) fn deletes_by_reset(&self) -> bool {
        is(&self.delete, RESET)
    }
}

fn is(declared: &Option<Name>, word: &str) -> bool {
    declared.as_ref().is_some_and(|name| name.value == word)
}

/// The service's own roles, but for those that the definition fills.
/// Where a hook creates, Get stands in for Create.
pub(super) fn choose<'a>(
    ground: Ground<'a>,
    entry: &Entry,
    service: &'a Service,
    problems: &mut Problems,
) -> Option<(ObjectMethods<'a>, &'a Method)> {
    let (definition, known_problems) = (&entry.definition, problems.0.len());
    if definition.is_hand_written() {
        let points: &[&str] = match () {
            () if definition.query.is_some() => &["answer"],
            () if is(&definition.delete, NONE) || is(&definition.delete, LEAVE) => &["create", "read"],
            () => &["create", "read", "delete"],
        };
        for point in points.iter().filter(|point| !has_hook(entry.hooks.as_ref(), point)) {
            problems.error(&entry.file.of(&definition.api), format!("`api: none` needs the `{point}` hook"));
        }
        let (method, id) = &*UNBOUND;
        let methods = ObjectMethods {
            get: method,
            object: "",
            create: Some(method),
            update: None,
            delete: None,
            list: None,
            id_fields: vec![id],
        };
        return Some((methods, method));
    }
    let keys = [
        (Role::Get, "get", &definition.get),
        (Role::List, "list", &definition.list),
        (Role::Create, "create", &definition.create),
        (Role::Update, "update", &definition.update),
        (Role::Delete, "delete", &definition.delete),
    ];
    let roles = keys.map(|(role, key, declared)| {
        let Some(name) = declared else {
            let is_own = role == Role::Get || definition.item_of.is_none();
            return (role, service.methods.iter().find(|method| method.role == Some(role) && is_own));
        };
        let (at, mutates) = (entry.file.of(name), !matches!(role, Role::Get | Role::List));
        let method = match name.value.as_str() {
            NONE => None,
            RESET | LEAVE if role == Role::Delete => None,
            HOOK if mutates => {
                if !has_hook(entry.hooks.as_ref(), key) {
                    problems.error(&at, format!("`{key}: hook` needs the `{key}` hook"));
                }
                None
            }
            name => ground.method(name, Some(&definition.api.value), &at, problems),
        };
        if method.is_some_and(|method| method.mutating != mutates) {
            problems.error(
                &at,
                format!(
                    "`{key}` takes a method that {}",
                    if mutates { "changes something" } else { "only reads" }
                ),
            );
        }
        (role, method)
    });
    let with_role = |wanted| roles.iter().find(|(role, _)| *role == wanted)?.1;
    let parent = with_role(Role::Get).map(|get| ground.api.message(&get.reply));
    let items = definition.item_of.as_ref().and_then(|list| {
        let lists = || {
            parent
                .iter()
                .flat_map(|parent| &parent.fields)
                .filter(|field| field.collection == Collection::List && field.message_name().is_some())
        };
        let found = lists().find(|field| field.name == list.value).filter(|_| definition.id.is_some());
        if found.is_none() {
            problems
                .error(
                    &entry.file.of(list),
                    "`item_of` takes a list of messages that Get gives, and needs `id`",
                )
                .suggest(&list.value, lists().map(|field| &field.name));
        }
        found
    });
    let id_fields = definition.id.as_ref().map(|names| {
        let methods: Vec<&Method> = roles.iter().filter_map(|(_, method)| *method).collect();
        names.iter().filter_map(|name| id_field(ground, &methods, items, entry, name, problems)).collect()
    });
    if problems.0.len() > known_problems {
        return None;
    }
    let at = entry.file.of(&definition.api);
    let Some(mut methods) = ObjectMethods::from_roles(ground.api, with_role, id_fields) else {
        problems.error(&at, "nothing reads or lists one of these");
        return None;
    };
    if let Some(items) = items {
        (methods.list, methods.object) = (Some((methods.get, items)), items.message_name()?);
    }
    methods.create = methods
        .create
        .or((definition.creates_by_hook() || definition.has_only_grants()).then_some(methods.get));
    if methods.create.is_none() {
        problems.error(&at, "nothing creates one of these");
    }
    if definition.deletes_by_reset() && methods.update.is_none() && !definition.updates_by_hook() {
        problems.error(&at.of_text(RESET), "`delete: reset` needs an update");
    }
    methods.create.map(|create| (methods, create))
}

/// A field of one of the requests, or else of the listed objects.
fn id_field<'a>(
    Ground { api, .. }: Ground<'a>,
    methods: &[&'a Method],
    items: Option<&'a Field>,
    entry: &Entry,
    name: &Name,
    problems: &mut Problems,
) -> Option<&'a Field> {
    let listed = items
        .into_iter()
        .chain(methods.iter().filter_map(|method| api.listed_in(method, None)))
        .filter_map(|items| api.message_of(items));
    let fields = methods
        .iter()
        .map(|method| api.message(&method.request))
        .chain(listed)
        .flat_map(|message| &message.fields);
    let found = fields.clone().find(|field| field.name == name.value);
    if found.is_none() {
        problems
            .error(&entry.file.of(name), format!("no request has a field `{}`", name.value))
            .suggest(&name.value, fields.map(|field| &field.name));
    }
    found
}

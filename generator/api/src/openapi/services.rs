//! Groups calls into services, one for each kind of object, and gives them their roles.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use indexmap::IndexMap;
use provgen_core::Collection;
use provgen_model::Field;
use provgen_model::{Message, ReplyForm, Role};

use super::replies::{Call, single_message};
use super::route::Route;

type Messages = BTreeMap<String, Message>;

/// The service of an item path.
struct Item<'a> {
    route: Route,
    /// The message of its objects, if a Get or a List shows it.
    object: Option<String>,
    calls: Vec<Call<'a>>,
}

/// Calls by the name of their service, in the order of their roles and then the best first.
pub(super) fn group<'a>(calls: Vec<Call<'a>>, messages: &mut Messages) -> BTreeMap<String, Vec<Call<'a>>> {
    let (on_items, mut rest): (Vec<_>, Vec<_>) = calls.into_iter().partition(|call| call.route.is_item());
    let mut items = items(on_items);
    // Where several could claim a call, it goes to an object's home: the short path that can be read.
    items.sort_by_key(|item| (item.object.is_none(), item.route.shape.len()));
    for item in &mut items {
        item.claim_collection(&mut rest, messages);
    }
    for item in &mut items {
        item.claim_other_collections(&mut rest, messages);
    }

    let mut services: BTreeMap<String, Vec<Call>> = BTreeMap::new();
    for call in rest {
        let prefixes = items.iter_mut().filter(|item| call.route.shape.starts_with(&item.route.shape));
        let longest = prefixes.min_by_key(|item| {
            (Reverse(item.route.shape.len()), !call.route.text.starts_with(&item.route.text))
        });
        match longest.filter(|_| call.operation.verb != "GET") {
            Some(item) => item.add(call, None),
            None => services.entry(call.route.text.clone()).or_default().push(call),
        }
    }
    for mut item in items {
        item.create_at_item();
        item.open_envelopes(messages);
        item.sort();
        services.insert(item.route.text, item.calls);
    }
    services
}

fn items(calls: Vec<Call>) -> Vec<Item> {
    let mut items = IndexMap::new();
    for mut call in calls {
        let item = items.entry(call.route.text.clone());
        let item =
            item.or_insert_with(|| Item { route: call.route.clone(), object: None, calls: Vec::new() });
        call.role = match call.operation.verb.as_str() {
            "GET" => Some(Role::Get),
            "DELETE" => Some(Role::Delete),
            "PATCH" | "PUT" => Some(Role::Update),
            _ => None,
        };
        if call.role == Some(Role::Get) {
            item.object = Some(call.reply.clone());
        }
        item.calls.push(call);
    }
    items.into_values().collect()
}

impl<'a> Item<'a> {
    fn add(&mut self, call: Call<'a>, role: Option<Role>) {
        self.calls.push(Call { path_fields: call.route.parameters_as_in(&self.route), role, ..call });
    }

    fn claim(&mut self, rest: &mut Vec<Call<'a>>, role: Role, is_wanted: impl Fn(&Self, &Call) -> bool) {
        let verb = if role == Role::List { "GET" } else { "POST" };
        let claimed: Vec<_> =
            rest.extract_if(.., |call| call.operation.verb == verb && is_wanted(self, call)).collect();
        for call in claimed {
            self.add(call, Some(role));
        }
    }

    fn with_role(&self, role: Role) -> impl Iterator<Item = &Call<'a>> {
        self.calls.iter().filter(move |call| call.role == Some(role))
    }

    fn claim_collection(&mut self, rest: &mut Vec<Call<'a>>, messages: &Messages) {
        self.claim(rest, Role::Create, |item, call| call.route.is_collection_of(&item.route));
        self.claim(rest, Role::List, |item, call| {
            call.route.is_collection_of(&item.route) && listed_message(call, messages).is_some()
        });
        if self.object.is_none() {
            let listed = self.with_role(Role::List).find_map(|list| listed_message(list, messages));
            self.object = listed.map(str::to_owned);
        }
    }

    /// Objects are often made under their parent, and then addressed without it.
    fn claim_other_collections(&mut self, rest: &mut Vec<Call<'a>>, messages: &Messages) {
        let Some(object) = self.object.clone() else { return };
        // Two calls that answer with nothing have no object in common.
        if messages.get(&object).is_none_or(|message| message.fields.is_empty()) {
            return;
        }
        self.claim(rest, Role::Create, |item, call| {
            call.route.shape.last().is_some_and(|last| item.route.noun() == Some(last))
                && (call.reply == object || member_holding(call, &object, messages).is_some())
        });
        self.claim(rest, Role::List, |item, call| {
            item.with_role(Role::Create).any(|create| create.route.shape == call.route.shape)
                && listed_message(call, messages).is_some()
        });
    }

    fn create_at_item(&mut self) {
        let put =
            self.calls.iter().find(|call| call.role == Some(Role::Update) && call.operation.verb == "PUT");
        if let Some(put) = put.filter(|_| self.with_role(Role::Create).next().is_none()) {
            let twin = Call { name: format!("{}Create", put.name), role: Some(Role::Create), ..put.clone() };
            // Beside a PUT, a POST to the item itself is what makes it.
            match self
                .calls
                .iter_mut()
                .find(|call| call.operation.verb == "POST" && call.route.shape == self.route.shape)
            {
                Some(post) => post.role = Some(Role::Create),
                None => self.calls.push(twin),
            }
        }
    }

    /// A secret that comes beside the object, such as a new key's token, becomes one of its outputs.
    fn open_envelopes(&mut self, messages: &mut Messages) {
        let Some(object) = &self.object else { return };
        for call in
            self.calls.iter_mut().filter(|call| matches!(call.role, Some(Role::Create | Role::Update)))
        {
            let Some(member) = member_holding(call, object, messages).map(str::to_owned) else { continue };
            let secrets: Vec<Field> =
                messages[&call.reply].fields.iter().filter(|field| field.is_secret()).cloned().collect();
            let fields = &mut messages.entry(object.clone()).or_default().fields;
            let beside = secrets.iter().map(|secret| secret.name.clone()).collect();
            for secret in secrets {
                if fields.iter().all(|field| field.name != secret.name) {
                    fields.push(Field { output_only: true, secret: true, required: false, ..secret });
                }
            }
            call.form = ReplyForm::Within { member, beside };
            call.reply.clone_from(object);
        }
    }

    fn sort(&mut self) {
        let route = &self.route;
        self.calls.sort_by_key(|call| {
            let roles = [Role::Get, Role::List, Role::Create, Role::Update, Role::Delete];
            let rank = roles.iter().position(|role| call.role == Some(*role)).unwrap_or(roles.len());
            let covered = route.parents().iter().filter(|parent| call.path_fields.contains(parent)).count();
            let merit = matches!(call.role, Some(Role::List | Role::Create)).then(|| {
                let is_for_admins = call.route.shape.iter().any(|segment| segment == "admin");
                (
                    !call.route.is_collection_of(route),
                    call.operation.deprecated,
                    Reverse(covered),
                    is_for_admins,
                )
            });
            (rank, merit, call.role == Some(Role::Update) && call.operation.verb == "PUT")
        });
    }
}

/// The message of which a reply has a list.
fn listed_message<'m>(call: &Call, messages: &'m Messages) -> Option<&'m str> {
    let lists = messages.get(&call.reply)?.fields.iter().filter(|field| field.collection == Collection::List);
    // Beside the objects there may be a list of links or errors.
    let lists = lists.filter(|field| field.message_name().is_some());
    lists
        .min_by_key(|field| field.name != "items" && Some(field.name.as_str()) != call.route.noun())?
        .message_name()
}

/// The one member of a reply that holds the object, unless the reply is the object.
fn member_holding<'m>(call: &Call, object: &str, messages: &'m Messages) -> Option<&'m str> {
    let reply =
        messages.get(&call.reply).filter(|_| call.reply != object && call.form == ReplyForm::Whole)?;
    let mut holders = reply.fields.iter().filter(|field| single_message(field) == Some(object));
    holders.next().filter(|_| holders.next().is_none()).map(|field| field.name.as_str())
}

//! The five methods that a Kubernetes server has for every kind, and their messages.

use provgen_core::{Collection, Limit, Rule, Subject, kubernetes, split_template};
use provgen_model::{Body, Field, Http, Message, Method, OneOf, ReplyForm, Role, Service, Type};

use super::shapes::Shapes;

const NAME: &str = "name";
const NAMESPACE: &str = "namespace";
const GENERATE_NAME: &str = "generateName";
const STATUS: &str = "status";
const SUBDOMAIN: &str = r"[a-z0-9]([-a-z0-9]*[a-z0-9])?(\.[a-z0-9]([-a-z0-9]*[a-z0-9])?)*";

pub(super) struct Kind {
    /// Empty for the core kinds.
    pub group: String,
    pub version: String,
    pub name: String,
    pub plural: String,
    pub is_namespaced: bool,
}

fn text(name: &str, description: &str) -> Field {
    Field { description: description.to_owned(), ..Field::new(name, Collection::One, Type::Text) }
}

fn output(field: Field) -> Field {
    Field { output_only: true, required: false, ..field }
}

fn shared_maps() -> [Field; 2] {
    kubernetes::SHARED_MAPS.map(|name| Field {
        collection: Collection::Map,
        ..text(name, &format!("Its {name}. Those that others have set are left alone."))
    })
}

impl Kind {
    pub fn service(&self) -> String {
        format!("{}/{}", if self.group.is_empty() { "core" } else { &self.group }, self.name)
    }

    fn api_version(&self) -> String {
        format!("{}/{}", self.group, self.version).trim_start_matches('/').to_owned()
    }

    fn collection_path(&self, prefix: &str) -> String {
        let root = if self.group.is_empty() { "api" } else { "apis" };
        let scope = if self.is_namespaced { "/namespaces/{namespace}" } else { "" };
        format!("{prefix}/{root}/{}{scope}/{}", self.api_version(), self.plural)
    }

    /// `own` has the members of the kind's schema.
    pub fn methods(&self, own: Message, prefix: &str, document: &str, shapes: &mut Shapes) -> Service {
        let (status, settable): (Vec<_>, Vec<_>) = own.fields.into_iter().partition(|it| it.name == STATUS);
        let name = Field {
            rules: vec![
                Rule::new(Subject::Value, Limit::Matches, SUBDOMAIN),
                Rule::new(Subject::Length, Limit::AtMost, "253"),
            ],
            ..text(NAME, "The object's name.")
        };
        let generate_name = text(GENERATE_NAME, "The start of a name that the server completes.");
        let changeable = [&shared_maps()[..], &settable].concat();
        let shown = [
            text("uid", "What tells this object from any other that has had its name."),
            Field { ty: Type::Instant, ..text("creationTimestamp", "When it was made.") },
        ];
        let namespace = self.is_namespaced.then(|| text(NAMESPACE, "The object's namespace."));
        let outputs = namespace.into_iter().chain(shown).chain(status).map(output);
        let mut declare = |ending: &str, message: Message| {
            let name =
                shapes.name(&format!("{} {ending}", self.service()), &format!("{}{ending}", self.name));
            shapes.messages.insert(name.clone(), message);
            name
        };
        let fields = [name.clone()].into_iter().chain(changeable.clone()).chain(outputs).collect();
        let object =
            declare("Object", Message { description: own.description, fields, one_ofs: own.one_ofs.clone() });
        let items = Field::new(kubernetes::ITEMS, Collection::List, Type::Message(object.clone()));
        let list = declare("List", Message { fields: vec![items], ..Message::default() });

        let (all, one) = (self.collection_path(prefix), self.collection_path(prefix) + "/{name}");
        let naming = OneOf { fields: vec![NAME.to_owned(), GENERATE_NAME.to_owned()], required: true };
        let calls = [
            (Role::Get, "GET", &one, Vec::new()),
            (Role::List, "GET", &all, Vec::new()),
            (Role::Create, "POST", &all, [&[name, generate_name][..], &changeable].concat()),
            (
                Role::Update,
                "PATCH",
                &one,
                changeable.into_iter().map(|it| Field { required: false, ..it }).collect(),
            ),
            (Role::Delete, "DELETE", &one, Vec::new()),
        ];
        let method = |(role, verb, path, body): (Role, &str, &String, Vec<Field>)| {
            let parameters = split_template(path).1.map(|(name, _)| Field {
                required: true,
                ..text(name, &format!("The object's {}.", name.replace('_', " ")))
            });
            let selector =
                (role == Role::List).then(|| text("labelSelector", "Such as `app=web,tier!=cache`."));
            let members: Vec<_> = body.iter().map(|field| (field.name.clone(), field.name.clone())).collect();
            let http = Http {
                transcoding: None,
                verb: verb.to_owned(),
                path: path.clone(),
                query: selector.iter().map(|field| field.name.clone()).collect(),
                headers: Vec::new(),
                body: if members.is_empty() { Body::None } else { Body::Members(members) },
                merge_patch: role == Role::Update,
                reply: ReplyForm::Whole,
                status: if role == Role::Create { 201 } else { 200 },
                has_location: false,
                kind: Some((self.api_version(), self.name.clone())),
            };
            let one_ofs =
                own.one_ofs.iter().chain([&naming]).filter(|_| role == Role::Create).cloned().collect();
            let request = Message {
                fields: parameters.chain(selector).chain(body).collect(),
                one_ofs,
                ..Message::default()
            };
            Method {
                name: format!("{role:?}{}", self.name),
                service: self.service(),
                request: declare(&format!("{role:?}Request"), request),
                reply: if role == Role::List { &list } else { &object }.clone(),
                mutating: verb != "GET",
                role: Some(role),
                http: Some(http),
                ..Method::default()
            }
        };
        Service {
            description: String::new(),
            methods: calls.map(method).into(),
            document: document.to_owned(),
            address: None,
            pattern: None,
        }
    }
}

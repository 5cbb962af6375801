//! The objects that exist, and what else the server remembers.

use std::collections::{BTreeMap, HashMap, HashSet};

use provgen_core::time::Timestamp;
use provgen_core::{Value, compile_pattern};
use provgen_model::{Api, Emulation, Method, short_name};
use tonic::Status;

use crate::hooks::Result;
use crate::operations::Completion;

const ID_PREFIX: &str = "emu";
const ID_LENGTH: usize = 20;
const UUID_PREFIX: &str = "00000000-";

#[derive(Clone)]
pub struct Store {
    pub(crate) emulation: &'static Emulation,
    /// By service, then by id. An id of several parts has them joined by colons.
    pub(crate) objects: BTreeMap<String, BTreeMap<String, Value>>,
    pub(crate) deleted: HashSet<String>,
    /// Objects whose creation or deletion is under way.
    pub(crate) unsettled: HashSet<String>,
    /// What the call at hand leaves for the end of its operation.
    pub(crate) completions: Vec<Completion>,
    pub(crate) tokens: HashSet<String>,
    pub(crate) page_size: usize,
    pub(crate) address: String,
    notes: HashMap<String, Value>,
    /// For each issued id, the whole id of the first object to end in it.
    owners: HashMap<String, String>,
    random: fastrand::Rng,
    serial: u32,
}

impl Store {
    pub(crate) fn new(emulation: &'static Emulation, seed: u64, page_size: usize, address: String) -> Self {
        let mut store = Self {
            emulation,
            objects: BTreeMap::new(),
            deleted: HashSet::new(),
            unsettled: HashSet::new(),
            completions: Vec::new(),
            tokens: emulation.settings.token.iter().cloned().collect(),
            page_size,
            address,
            notes: HashMap::new(),
            owners: HashMap::new(),
            random: fastrand::Rng::with_seed(seed),
            serial: 0,
        };
        for (service, fields) in &emulation.settings.objects {
            let object =
                Value::object(fields.iter().map(|(name, text)| (name.as_str(), text.as_str().into())));
            store.insert(service, object.get("id").text(), object.clone());
        }
        store
    }

    pub(crate) fn api(&self) -> &'static Api {
        &self.emulation.api
    }

    /// The namespace of a method's OpenAPI document.
    pub fn document_of(&self, method: &Method) -> &'static str {
        self.api().services.get(&method.service).map_or("", |service| &service.document)
    }

    pub fn new_id(&mut self) -> String {
        if self.emulation.settings.uuids {
            let random = &mut self.random;
            return format!(
                "{UUID_PREFIX}{:04x}-4{:03x}-8{:03x}-{:012x}",
                random.u16(..),
                random.u16(..1 << 12),
                random.u16(..1 << 12),
                random.u64(..1 << 48)
            );
        }
        let random: String = (ID_PREFIX.len()..ID_LENGTH).map(|_| self.random.digit(32)).collect();
        format!("{ID_PREFIX}{random}")
    }

    /// A number that no earlier call has given, counting from 1.
    pub fn next_serial(&mut self) -> u32 {
        self.serial += 1;
        self.serial
    }

    pub fn now(&self) -> Value {
        Timestamp::now().to_string().into()
    }

    pub fn accept_token(&mut self, token: &str) {
        self.tokens.insert(token.to_owned());
    }

    pub fn accepts_token(&self, token: &str) -> bool {
        self.tokens.contains(token)
    }

    /// A place for a cloud's hooks to keep what no object holds.
    pub fn note(&mut self, key: &str) -> &mut Value {
        self.notes.entry(key.to_owned()).or_default()
    }

    /// An address that takes a PUT, and leaves the size of its body in the note with this key.
    pub fn upload_url(&self, key: &str) -> String {
        format!("http://{}{}{key}", self.address, crate::web::UPLOADS_PATH)
    }

    /// The last part of an id, if the emulator issued it for this very object.
    pub(crate) fn issued_part<'a>(&self, id: &'a str) -> Option<&'a str> {
        id.rsplit(':').next().filter(|own| self.owners.get(*own).is_some_and(|owner| owner == id))
    }

    pub fn was_deleted(&self, id: &str) -> bool {
        self.deleted.contains(id)
    }

    /// Whether an id looks like one of the real cloud's.
    pub fn is_real_id(&self, id: &str) -> bool {
        let pattern =
            self.emulation.settings.real_ids.as_deref().and_then(|pattern| compile_pattern(pattern).ok());
        !id.rsplit(':').take(1).any(is_issued)
            && pattern
                .is_some_and(|pattern| id.split(':').any(|part| !is_issued(part) && pattern.is_match(part)))
    }

    pub fn all(&self, service: &str) -> impl Iterator<Item = &Value> {
        self.objects.get(service).into_iter().flat_map(BTreeMap::values)
    }

    pub fn find(&mut self, service: &str, id: &str) -> Option<&mut Value> {
        self.objects.get_mut(service)?.get_mut(id)
    }

    /// Like [`Store::find`], with the error that a server gives.
    pub fn object(&mut self, service: &str, id: &str) -> Result<&mut Value> {
        let is_real = self.is_real_id(id);
        self.find(service, id).ok_or_else(|| match is_real {
            // "Not found" would make Terraform forget an object that exists, and for some so would "denied".
            true => Status::failed_precondition(format!(
                "{id} looks like an id of the real cloud, and this is an emulator. Is a real state in use here?"
            )),
            false => Status::not_found(format!("{} {id} not found", short_name(service).trim_end_matches("Service"))),
        })
    }

    pub fn insert(&mut self, service: &str, id: &str, object: Value) {
        if let Some(own) = id.rsplit(':').next().filter(|own| is_issued(own)) {
            self.owners.entry(own.to_owned()).or_insert_with(|| id.to_owned());
        }
        self.objects.entry(service.to_owned()).or_default().insert(id.to_owned(), object);
    }

    pub fn remove(&mut self, service: &str, id: &str) -> Option<Value> {
        let removed = self.objects.get_mut(service)?.remove(id)?;
        self.deleted.extend(self.issued_part(id).map(str::to_owned));
        Some(removed)
    }
}

fn is_issued(part: &str) -> bool {
    part.starts_with(ID_PREFIX) || part.starts_with(UUID_PREFIX)
}

/// Gives a field the server's own value, if the request left it out.
pub fn fill(object: &mut Value, path: &str, default: impl Into<Value>) {
    if object.at(path).is_empty() {
        *object.slot_at(path) = default.into();
    }
}

//! What holds for objects that have resource names: parents, children, version marks and custom methods.

use provgen_core::{Pattern, Value};
use provgen_model::{Method, ObjectMethods, Role, Type};
use tonic::Status;

use crate::hooks::Result;
use crate::standard::id_in;
use crate::store::Store;

/// Holds the whole name, which an object may show only the end of.
pub(crate) const NAME_MEMBER: &str = "$name";
const FINGERPRINTS: [&str; 2] = ["fingerprint", "labelFingerprint"];

impl Store {
    pub(crate) fn pattern_of(&self, service: &str) -> Option<Pattern<'static>> {
        self.api().services.get(service)?.pattern.as_deref().map(Pattern)
    }

    /// The whole name of the object that these fields pick.
    pub fn name_of(&self, service: &str, fields: &Value) -> Option<String> {
        self.pattern_of(service)?.filled(|variable| fields.get(variable).text())
    }

    /// The object with this whole name, among the services of one namespace.
    pub fn named(&mut self, namespace: &str, name: &str) -> Option<&mut Value> {
        let near =
            self.objects.iter_mut().filter(|(service, _)| service.split('/').next() == Some(namespace));
        near.flat_map(|(_, objects)| objects.values_mut())
            .find(|object| object.get(NAME_MEMBER).text() == name)
    }

    /// Gives a new object its name and what else a server adds, if its parent exists.
    pub(crate) fn christen(
        &mut self,
        methods: &ObjectMethods,
        picked: &Value,
        object: &mut Value,
    ) -> Result<()> {
        let service = &methods.get.service;
        let Some(pattern) = self.pattern_of(service) else { return Ok(()) };
        let name = self
            .name_of(service, picked)
            .ok_or_else(|| Status::invalid_argument("an id may hold no slash"))?;
        let namespace = self.document_of(methods.get);
        let (parent, shape) = (name.rsplitn(3, '/').nth(2).unwrap_or_default(), pattern.shape());
        let is_made_here = self.api().methods_in(namespace).any(|method| {
            method.role == Some(Role::Create)
                && self
                    .pattern_of(&method.service)
                    .is_some_and(|it| shape.rsplitn(3, '/').nth(2) == Some(&it.shape()))
        });
        // An outermost container, such as a project, is there from the start.
        if is_made_here && parent.matches('/').count() > 1 && self.named(namespace, parent).is_none() {
            return Err(Status::not_found(format!("{parent} not found")));
        }
        let shape = self.api().message(methods.object);
        let has =
            |name: &str, ty: Type| shape.field(name).is_some_and(|field| field.ty == ty && field.output_only);
        for (member, ty, value) in [
            ("name", Type::Text, name.as_str().into()),
            ("uid", Type::Text, self.new_id().into()),
            ("createTime", Type::Instant, self.now()),
        ] {
            if has(member, ty) {
                object.set(member, value);
            }
        }
        object.set(NAME_MEMBER, name);
        self.mark_version(methods, object);
        Ok(())
    }

    pub(crate) fn mark_version(&mut self, methods: &ObjectMethods, object: &mut Value) {
        let shape = self.api().message(methods.object);
        let marks = FINGERPRINTS.into_iter().chain(["etag"]).filter(|name| shape.field(name).is_some());
        // Eight digits are valid Base64 too.
        marks.for_each(|name| object.set(name, format!("{:08}", self.next_serial())));
        if shape.field("updateTime").is_some_and(|field| field.ty == Type::Instant && field.output_only) {
            object.set("updateTime", self.now());
        }
    }

    /// An update needs the present fingerprint, and may change nothing immutable.
    pub(crate) fn check_update(&self, method: &Method, request: &Value, object: &Value) -> Result<()> {
        let takes = self.api().message(&method.request);
        let mark =
            FINGERPRINTS.into_iter().find(|name| takes.field(name).is_some() && !object.get(name).is_null());
        let marks = mark.into_iter().chain(Some("etag").filter(|name| !request.get(name).is_empty()));
        if let Some(name) = marks.into_iter().find(|name| request.get(name) != object.get(name)) {
            return Err(Status::aborted(format!("the {name} is missing or outdated")));
        }
        let masked = takes.mask().map_or(&[][..], |mask| request.get(&mask.name).items());
        let is_fixed = |path: &&Value| {
            self.api().field_at(takes, path.text()).is_some_and(|it| it.immutable || it.output_only)
        };
        masked
            .iter()
            .find(is_fixed)
            .map_or(Ok(()), |path| Err(Status::invalid_argument(format!("{path} cannot be changed"))))
    }

    /// By service and id.
    pub(crate) fn children(&self, service: &str, id: &str) -> Vec<(String, String)> {
        let name = self
            .objects
            .get(service)
            .and_then(|objects| objects.get(id))
            .map(|it| it.get(NAME_MEMBER).text());
        let Some(start) = name.filter(|name| !name.is_empty()).map(|name| format!("{name}/")) else {
            return Vec::new();
        };
        let near =
            self.objects.iter().filter(|(other, _)| other.split('/').next() == service.split('/').next());
        let all =
            near.flat_map(|(service, objects)| objects.iter().map(move |(id, object)| (service, id, object)));
        let below = all.filter(|(.., object)| object.get(NAME_MEMBER).text().starts_with(&start));
        below.map(|(service, id, _)| (service.clone(), id.clone())).collect()
    }

    /// Where a delete can be forced, only that takes children along.
    pub(crate) fn check_childless(&self, method: &Method, request: &Value, id: &str) -> Result<()> {
        let can_be_forced = self.api().message(&method.request).field("force").is_some();
        match self
            .children(&method.service, id)
            .first()
            .filter(|_| can_be_forced && !request.get("force").is_true())
        {
            Some((_, child)) => Err(Status::failed_precondition(format!("it still has {child}"))),
            None => Ok(()),
        }
    }

    /// A method with no role that sets some of its object's fields. Nothing if it takes none of them.
    pub(crate) fn answer_custom(&mut self, method: &Method, request: &Value) -> Result<Option<Value>> {
        let Some(methods) = self.methods_of(&method.service) else { return Ok(None) };
        let (api, id) = (self.api(), id_in(&methods, request));
        let mut object = self.object(&method.service, &id)?.clone();
        let (takes, shape) = (api.message(&method.request), api.message(methods.object));
        let answer = match method.name.as_str() {
            "GetIamPolicy" => return crate::policies::read(&object, request).map(Some),
            "SetIamPolicy" => crate::policies::write(&mut object, request, self.next_serial())?,
            _ if method.mutating => {
                let is_id = |name: &str| methods.id_fields.iter().any(|id| id.name == name);
                let set =
                    takes.fields.iter().filter(|it| !is_id(&it.name) && !it.output_only && it.name != "etag");
                let set: Vec<_> = set.filter(|field| self.counterpart(field, shape).is_some()).collect();
                if set.is_empty() {
                    return Ok(None);
                }
                self.check_update(method, request, &object)?;
                for field in set {
                    match request.get(&field.name) {
                        Value::Null => drop(object.remove_at(&field.name)),
                        value => object.set(&field.name, value),
                    }
                }
                self.mark_version(&methods, &mut object);
                object.clone()
            }
            _ => return Ok(None),
        };
        self.insert(&method.service, &id, object);
        Ok(Some(answer))
    }
}

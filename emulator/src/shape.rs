//! Carries a request's fields over into an object, whose message may differ in names and fields.

use provgen_core::{Collection, Value};
use provgen_model::{Field, Message, Method, Type, matches_any};
use tonic::Status;

use crate::hooks::Result;

use crate::store::Store;

impl Store {
    /// A value of one message as another. What the other lacks is input only, and is dropped.
    pub fn convert(&self, value: &Value, from: &str, to: &str) -> Value {
        let mut object = Value::empty_object();
        self.write_all(self.api().message(from), value, self.api().message(to), &mut object, false);
        object
    }

    /// An object of the named message after an update request. With no mask, absent fields are reset.
    pub fn updated(
        &self,
        mut object: Value,
        message: &str,
        method: &Method,
        request: &Value,
    ) -> Result<Value> {
        let (api, conventions) = (self.api(), &self.emulation.conventions);
        let (from, to) = (api.message(&method.request), api.message(message));
        // A patch may take the envelope's contents bare.
        if let Some((envelope, _)) =
            api.envelope_in(to, conventions).filter(|_| api.envelope_in(from, conventions).is_none())
        {
            let contents = object.remove_at(&envelope.name);
            return Ok(object.with(
                &envelope.name,
                self.updated(contents, envelope.message_name().unwrap_or_default(), method, request)?,
            ));
        }
        match from.mask().map_or(&[][..], |mask| request.get(&mask.name).items()) {
            [] if method
                .http
                .as_ref()
                .is_some_and(|http| http.transcoding.is_some() && !http.merge_patch) =>
            {
                let fields = from.fields.iter().filter(|field| !field.output_only && !field.immutable);
                for (field, target) in fields.filter_map(|field| Some((field, self.counterpart(field, to)?)))
                {
                    self.write(field, request.get(&field.name), target, to, &mut object);
                }
            }
            [] if let Some(http) =
                method.http.as_ref().filter(|http| http.verb != "PUT" || method.role.is_none()) =>
            {
                let given =
                    from.fields.iter().filter(|field| request.entries().any(|(name, _)| *name == field.name));
                self.write_stubs(from, request, to, &mut object);
                for (field, target) in given.filter_map(|field| Some((field, self.counterpart(field, to)?))) {
                    let (patch, is_envelope) =
                        (request.get(&field.name), conventions.envelope.as_ref() == Some(&field.name));
                    self.write(
                        field,
                        &if http.merge_patch || is_envelope {
                            merged(object.get(&target.name), patch)
                        } else {
                            patch.clone()
                        },
                        target,
                        to,
                        &mut object,
                    );
                }
            }
            [] => self.write_all(from, request, to, &mut object, true),
            paths => paths
                .iter()
                .try_for_each(|path| self.write_masked(path.text(), from, request, to, &mut object, true))?,
        }
        Ok(object)
    }

    /// Writes every field, absent ones too. At the top, a message that the object lacks is a wrapper.
    pub(crate) fn write_all(
        &self,
        from: &Message,
        value: &Value,
        to: &Message,
        object: &mut Value,
        is_top: bool,
    ) {
        self.write_stubs(from, value, to, object);
        for field in from.fields.iter().filter(|field| !field.output_only) {
            match (self.counterpart(field, to), self.api().message_of(field)) {
                (Some(target), _) => self.write(field, value.get(&field.name), target, to, object),
                (None, Some(wrapper))
                    if is_top && field.collection == Collection::One && !value.get(&field.name).is_null() =>
                {
                    self.write_all(wrapper, value.get(&field.name), to, object, false);
                }
                _ => {}
            }
        }
    }

    /// Where a request names another object by `lb_id` or `lb`, its reply often shows that object as `lb`.
    fn write_stubs(&self, from: &Message, value: &Value, to: &Message, object: &mut Value) {
        for (name, id) in value.entries().filter(|(name, _)| {
            from.field(name)
                .is_some_and(|field| field.ty == Type::Text && self.counterpart(field, to).is_none())
        }) {
            let shown = to
                .field(name.strip_suffix("_id").unwrap_or(name))
                .filter(|shown| shown.collection == Collection::One);
            if let Some(shown) = shown
                .filter(|shown| self.api().message_of(shown).is_some_and(|other| other.field("id").is_some()))
            {
                put(
                    shown,
                    if id.text().is_empty() { Value::Null } else { Value::object([("id", id.clone())]) },
                    to,
                    object,
                );
            }
        }
    }

    /// Writes the one field that a mask's path names, in the request's terms.
    fn write_masked(
        &self,
        path: &str,
        from: &Message,
        value: &Value,
        to: &Message,
        object: &mut Value,
        is_top: bool,
    ) -> Result<()> {
        let api = self.api();
        if api.field_at(from, path).is_none() {
            return Err(Status::invalid_argument(format!(
                "the mask names {path}, which the request does not have"
            )));
        }
        let (name, rest) = path.split_once('.').map_or((path, None), |(name, rest)| (name, Some(rest)));
        let Some(field) = from.field(name) else { return Ok(()) };
        let (member, target) = (value.get(name), self.counterpart(field, to));
        match (rest.zip(api.message_of(field)), target) {
            (None, Some(target)) => self.write(field, member, target, to, object),
            (Some((rest, inner)), Some(target))
                if !member.is_null() || !object.get(&target.name).is_null() =>
            {
                let mut updated = Some(object.get(&target.name).clone())
                    .filter(|old| !old.is_null())
                    .unwrap_or(Value::empty_object());
                self.write_masked(
                    rest,
                    inner,
                    member,
                    api.message(target.message_name().unwrap_or_default()),
                    &mut updated,
                    false,
                )?;
                put(target, updated, to, object);
            }
            (Some((rest, wrapper)), None) if is_top => {
                self.write_masked(rest, wrapper, member, to, object, false)?
            }
            _ => {}
        }
        Ok(())
    }

    pub(crate) fn counterpart<'a>(&self, field: &Field, to: &'a Message) -> Option<&'a Field> {
        let target =
            to.field(&self.emulation.conventions.plain_name(&field.name)).or(to.field(&field.name))?;
        (target.is_alike(field) && !target.input_only).then_some(target)
    }

    fn write(&self, field: &Field, value: &Value, target: &Field, to: &Message, object: &mut Value) {
        let value = field.default.as_ref().filter(|_| value.is_null()).unwrap_or(value);
        let converted = match field.message_name().zip(target.message_name()) {
            Some((from, to)) if !value.is_null() && field.collection == Collection::One => {
                // What the request cannot express stays as it is.
                let mut inner = Some(object.get(&target.name).clone())
                    .filter(|old| !old.is_null())
                    .unwrap_or(Value::empty_object());
                self.write_all(self.api().message(from), value, self.api().message(to), &mut inner, false);
                inner
            }
            Some((from, to)) => value.map_elements(|element| self.convert(element, from, to)),
            None => value.clone(),
        };
        put(target, converted, to, object);
    }

    /// An object as a client sees it: without the members that begin with `$`,
    /// and with its unordered lists in an order of the server's own.
    pub(crate) fn shown(&self, value: &Value) -> Value {
        let Value::Map(members) = value else { return value.map_elements(|item| self.shown(item)) };
        Value::object(members.iter().filter(|(name, _)| !name.starts_with('$')).map(|(name, member)| {
            let mut member = self.shown(member);
            let first = member.items().first().into_iter().flat_map(Value::entries);
            let names: Vec<String> =
                first.map(|(inner, _)| format!("{name}.{inner}")).chain([name.clone()]).collect();
            let is_unordered = names.iter().any(|name| matches_any(&self.emulation.settings.unordered, name));
            if is_unordered {
                member.items_mut().reverse();
            }
            (name.as_str(), member)
        }))
    }
}

/// RFC 7386: objects merge, null removes, and anything else replaces.
fn merged(old: &Value, patch: &Value) -> Value {
    let Value::Map(changes) = patch else { return patch.clone() };
    let kept = old
        .entries()
        .filter(|(name, _)| !changes.contains_key(*name))
        .map(|(name, member)| (name.clone(), member.clone()));
    let changed = changes
        .iter()
        .filter(|(_, change)| !change.is_null())
        .map(|(name, change)| (name.clone(), merged(old.get(name), change)));
    Value::Map(kept.chain(changed).collect())
}

/// Setting one alternative of a one-of clears the others.
fn put(target: &Field, value: Value, to: &Message, object: &mut Value) {
    if value.is_null() {
        object.remove_at(&target.name);
        return;
    }
    for rival in to.one_of(&target.name).iter().flat_map(|one_of| &one_of.fields) {
        object.remove_at(rival);
    }
    object.set(&target.name, value);
}

//! Derives valid values from constraints and references, for examples and tests.
//!
//! The text `${type}` stands for the id of that type's own example, and `${type.name}` for another attribute.

use heck::ToSnakeCase;
use provgen_core::{Codec, Collection, Mode, Value};

use crate::model::{Attribute, Deletion, Item, Kind, Provider, Query, Resource};

pub struct Samples<'a> {
    pub provider: &'a Provider,
    /// The name of the resource or data source that the values are for.
    pub name: &'a str,
    pub is_query: bool,
    pub product: &'a str,
    pub attributes: &'a [Attribute],
}

impl<'a> Samples<'a> {
    pub fn of(provider: &'a Provider, resource: &'a Resource) -> Self {
        Self {
            provider,
            name: &resource.name,
            is_query: false,
            product: &resource.product,
            attributes: &resource.attributes,
        }
    }

    pub fn of_query(provider: &'a Provider, query: &'a Query) -> Self {
        Self {
            provider,
            name: &query.name,
            is_query: true,
            product: &query.product,
            attributes: &query.attributes,
        }
    }

    /// What is required, a name, and whatever the definition gives a sample for.
    pub fn example(&self) -> Value {
        self.object(self.attributes, 0, true)
    }

    /// For each argument that can join the example, values other than the example's.
    pub fn variations(&self) -> Vec<(&'a Attribute, Vec<Value>)> {
        let example = self.example();
        let can_join =
            |attribute: &&Attribute| attribute.mode.is_settable() && !conflicts(attribute, &example);
        let values = |attribute: &'a Attribute| {
            let mut values = self.values(attribute);
            values.retain(|value| {
                !value.is_null() && value != example.get(&attribute.name) && !self.depends_on_itself(value)
            });
            (attribute, values)
        };
        self.attributes.iter().filter(can_join).map(values).filter(|(_, values)| !values.is_empty()).collect()
    }

    /// The resources whose examples must exist before this value can be used, in that order.
    pub fn prerequisites(&self, value: &Value) -> Vec<&'a Resource> {
        let mut ordered = Vec::new();
        self.visit_prerequisites(value, &mut Vec::new(), &mut ordered);
        ordered
    }

    fn visit_prerequisites(&self, value: &Value, seen: &mut Vec<&'a str>, ordered: &mut Vec<&'a Resource>) {
        match referenced(self.provider, value) {
            Some((resource, _)) if !seen.contains(&resource.name.as_str()) => {
                seen.push(&resource.name);
                self.visit_prerequisites(&Samples::of(self.provider, resource).example(), seen, ordered);
                ordered.push(resource);
            }
            _ => {
                let inner = value.items().iter().chain(value.entries().map(|(_, member)| member));
                inner.for_each(|inner| self.visit_prerequisites(inner, seen, ordered));
            }
        }
    }

    fn depends_on_itself(&self, value: &Value) -> bool {
        self.prerequisites(value).iter().any(|needed| needed.name == self.name)
    }

    fn object(&self, members: &[Attribute], variant: usize, is_top_level: bool) -> Value {
        let mut object = Value::empty_object();
        let is_wanted = |member: &Attribute| match &member.samples {
            Some(samples) => samples.first().is_some_and(|first| !first.is_null()),
            None => {
                member.mode == Mode::Required
                    || (is_top_level && member.name == "name" && !self.is_query)
                    || member.one_required.first() == Some(&member.name)
            }
        };
        let settable = || members.iter().filter(|member| member.mode.is_settable());
        let wanted: Vec<&Attribute> = settable().filter(|member| is_wanted(member)).collect();
        // An object that requires nothing still has to say something.
        let others = settable()
            .filter(|_| wanted.is_empty() && !is_top_level)
            .filter(|member| member.samples.is_none());
        for member in wanted.iter().copied().chain(others) {
            let is_enough = wanted.is_empty() && !object.is_empty();
            if !is_enough && !conflicts(member, &object) {
                let values = self.values(member);
                // Only what can change in place varies, so that a second variant is an update.
                let variant = if member.on_change.is_in_place() { variant } else { 0 };
                values
                    .get(variant)
                    .or(values.first())
                    .into_iter()
                    .for_each(|value| object.set(&member.name, value));
            }
        }
        object
    }

    /// Up to two, the second larger where size matters.
    fn values(&self, attribute: &Attribute) -> Vec<Value> {
        if let Some(samples) = &attribute.samples {
            return samples.clone();
        }
        let elements = match &attribute.item {
            Item::Object(_, members) => (0..2).map(|variant| self.object(members, variant, false)).collect(),
            Item::Scalar(codec) => self.scalars(attribute, codec),
        };
        let mut values: Vec<Value> = Vec::new();
        for element in elements {
            let encoded = attribute.codec().map_or(Ok(element.clone()), |codec| codec.encode(&element));
            let is_reference = referenced(self.provider, &element).is_some();
            let is_valid = encoded.is_ok_and(|encoded| {
                attribute
                    .rules
                    .iter()
                    .chain(&attribute.update_rules)
                    .all(|rule| rule.allows(&collect(attribute, encoded.clone())))
            });
            let value = collect(attribute, element);
            if (is_valid || is_reference) && !values.contains(&value) && values.len() < 2 {
                values.push(value);
            }
        }
        values
    }

    fn scalars(&self, attribute: &Attribute, codec: &Codec) -> Vec<Value> {
        let texts = |texts: &[&str]| texts.iter().map(|text| Value::from(*text)).collect::<Vec<_>>();
        let bounds = || attribute.rules.iter().flat_map(|rule| rule.operand.split(','));
        match codec {
            Codec::Text | Codec::Integer { .. } if let Some(reference) = self.reference_for(attribute) => {
                vec![reference]
            }
            // The spec's own example may hold to a format that no rule states.
            Codec::Text | Codec::PlainText => attribute
                .example
                .iter()
                .filter(|_| attribute.name != "name")
                .cloned()
                .chain(self.texts(attribute))
                .collect(),
            Codec::Bool | Codec::Presence => vec![true.into(), false.into()],
            Codec::Integer { .. }
            | Codec::Float { .. }
            | Codec::Size(_)
            | Codec::NumberAsText
            | Codec::Seconds => {
                let round = if matches!(codec, Codec::Size(_)) { [10, 20] } else { [1, 2] }.map(Value::from);
                let stated = bounds()
                    .filter_map(|bound| bound.parse().ok())
                    .map(|bound| codec.decode(&Value::Number(bound)));
                round.into_iter().chain(stated).filter(|number| !number.is_empty()).collect()
            }
            Codec::Enum { variants, .. } => {
                variants.iter().map(|variant| codec.decode(&variant.api.as_ref().into())).collect()
            }
            Codec::IntegerAsText | Codec::SecondsAsText => texts(&["1", "2"]),
            Codec::Duration | Codec::Milliseconds => {
                texts(&["1h", "2h", "10s", "20s"]).into_iter().chain(bounds().map(Value::from)).collect()
            }
            Codec::Instant { .. } => texts(&["2040-01-01T00:00:00Z", "2041-01-01T03:00:00+03:00"]),
            Codec::Base64 => texts(&["ZXhhbXBsZQ==", "b3RoZXI="]),
            Codec::Json { .. } if attribute.mode == Mode::Required => texts(&["{}"]),
            Codec::Json { .. } => Vec::new(),
        }
    }

    fn texts(&self, attribute: &Attribute) -> Vec<Value> {
        // A name differs from that of any other example, as names are often unique in their scope.
        let own_name = self.name.split_once('_').map_or("", |(_, rest)| rest);
        let subject = if attribute.name == "name" { own_name } else { &attribute.name };
        let spelled = |separator: &str| {
            ["example", "other"].map(|lead| format!("{lead}_{subject}").replace('_', separator))
        };
        let plain = ["example", "other", "example.com", "example.com.", "EXAMPLE", "/example", "1", "2"]
            .map(String::from);
        ["-", "_", ""].into_iter().flat_map(spelled).chain(plain).map(Value::from).collect()
    }

    /// A reference to the resource that an argument names: the only one with such an id, or the product's own.
    fn reference_for(&self, attribute: &Attribute) -> Option<Value> {
        let objects = || self.provider.resources.iter().filter(|resource| resource.kind == Kind::Object);
        if let Some(grants) =
            self.provider.resources.iter().find(|own| own.name == self.name && own.kind == Kind::Grants)
        {
            return objects()
                .find(|target| target.origin == grants.origin)
                .map(|target| format!("${{{}}}", target.name).into());
        }
        let sent =
            attribute.create.as_ref().or(attribute.update.as_ref()).and_then(|path| path.rsplit('.').next());
        let spellings = [sent.unwrap_or_default().to_snake_case(), attribute.name.clone()];
        let as_id = spellings
            .iter()
            .map(|name| name.strip_suffix('s').unwrap_or(name))
            .find(|name| name.ends_with("_id"));
        let is_sent =
            attribute.create.is_some() || (attribute.placing.is_some() && attribute.mode == Mode::Required);
        let field = as_id
            .or((attribute.needed || attribute.mode == Mode::Required).then_some(&spellings[0]))
            .filter(|_| is_sent && attribute.fallback.is_none())?;
        let is_named = |target: &&Resource| {
            let own = target.id.last().map(|part| part.field.to_snake_case()).unwrap_or_default();
            let noun = target.name.split_once('_').map_or("", |(_, noun)| noun);
            // A bare `name` is far more often the resource's own than another's.
            (own == field && !matches!(field, "name" | "id"))
                || (own == "id" && field.strip_suffix("_id") == Some(noun))
        };
        let named: Vec<&Resource> =
            objects().filter(|target| target.delete != Deletion::Reset).filter(is_named).collect();
        let near: Vec<&Resource> =
            named.iter().copied().filter(|target| target.product == self.product).collect();
        let (([target], _) | ([], [target])) = (&near[..], &named[..]) else { return None };
        let id = target.id_without_locality();
        let is_circular = (target.name == self.name && !self.is_query)
            || (attribute.needed
                && id.len() > 1
                && self.attributes.iter().all(|own| own.name != id[0].field.to_snake_case()));
        let member = if id.len() == 1 || target.short_id {
            String::new()
        } else {
            format!(".{}", target.holder_of(id.last()?)?)
        };
        (!is_circular).then(|| format!("${{{}{member}}}", target.name).into())
    }
}

/// The resource that a value refers to, and the attribute.
pub fn referenced<'a, 'b>(provider: &'a Provider, value: &'b Value) -> Option<(&'a Resource, &'b str)> {
    let reference = value.text().strip_prefix("${")?.strip_suffix('}')?;
    let (name, attribute) = reference.split_once('.').unwrap_or((reference, "id"));
    Some((provider.resources.iter().find(|resource| resource.name == name)?, attribute))
}

fn conflicts(attribute: &Attribute, object: &Value) -> bool {
    attribute.excludes.iter().any(|rival| !object.get(rival).is_null())
}

fn collect(attribute: &Attribute, element: Value) -> Value {
    match attribute.collection {
        Collection::One => element,
        Collection::List | Collection::Set => Value::List(vec![element]),
        Collection::Map => Value::object([("key", element)]),
    }
}

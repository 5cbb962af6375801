//! Attributes that only a definition declares, and the settings that any attribute takes.

use indexmap::IndexSet;
use provgen_core::{Codec, Collection, Mode, Syntax, Value};
use provgen_model::names_a_secret;

use super::attribute::Holder;
use super::context::{Context, Declared};
use super::nodes::{Node, Sides, Slot};
use crate::definition::{Replace, TypeName};
use crate::hooks::has_hook;
use crate::model::{Attribute, Item, OnChange, Source};

impl<'a> Context<'a> {
    pub fn extras(&mut self, holder: &Holder, reply: &[Slot<'a>]) -> Vec<(Attribute, Declared)> {
        let own = &self.entry.definition.extra;
        let keys = self.habits().flat_map(|habits| habits.extra.keys()).chain(own.keys());
        let mut made = Vec::new();
        for path in keys.map(|key| key.value.as_str()).collect::<IndexSet<_>>() {
            let (parent, name) = path.rsplit_once('.').unwrap_or(("", path));
            if parent == holder.path {
                let declared = self.layered(path, own, |habits| &habits.extra);
                self.paths
                    .extend(declared.settings.ty.filter(|ty| ty.has_members()).map(|_| path.to_owned()));
                if declared.settings.omit != Some(true) {
                    made.push((self.extra(name, &declared, holder, reply), declared));
                }
            }
        }
        made
    }

    /// With a `read` path it is an output. Otherwise hooks give it meaning.
    fn extra(&mut self, name: &str, declared: &Declared, holder: &Holder, reply: &[Slot<'a>]) -> Attribute {
        let settings = &declared.settings;
        let (collection, codec) = settings.ty.unwrap_or_default().shape();
        let mut attribute = Attribute { collection, ..Attribute::new(name, Mode::Output, codec, "") };
        attribute.reasons.push(format!("extra: {} declares it", declared.at));
        attribute.sensitive =
            matches!(settings.ty.unwrap_or_default(), TypeName::String) && names_a_secret(name);
        if settings.name.is_some()
            || settings.flatten.is_some()
            || settings.presence.is_some()
            || settings.split.is_some()
        {
            self.misplaced(declared, "name`, `flatten`, `presence` or `split", "`fields`");
        }
        let is_read_by_hook = settings.read.as_deref().map_or(holder.is_read_by_hook, |read| read == "hook");
        let slot = match settings.read.as_deref() {
            _ if settings.read_with.is_some() => self.joined_slot(declared, name),
            Some("hook" | "never") => None,
            _ => self.slot_at(declared, reply),
        };
        if let Some(slot) = slot {
            (attribute.collection, attribute.read) = (slot.collection(), Source::Reply(slot.path.clone()));
            attribute.description = self.markdown(&slot.field.description);
            attribute.sensitive = slot.field.is_secret();
            self.type_scalar(&mut attribute, &Node { read: Some(slot), ..Node::new(name, declared.clone()) });
            self.join(&mut attribute, declared, false, reply);
        } else if is_read_by_hook || settings.switch.is_some() {
            attribute.read = Source::Code;
        }
        let is_output = holder.is_output
            || settings.mode.map_or(matches!(attribute.read, Source::Reply(_)), |mode| mode == Mode::Output);
        if !is_output {
            let own = if settings.switch.is_some() { OnChange::Hook } else { OnChange::Record };
            let inherited = holder.on_change.clone().unwrap_or(own);
            attribute.on_change = self.declared_change(declared, None).unwrap_or(inherited);
            let can_be_owned = attribute.on_change.is_in_place()
                && settings.default.is_none()
                && settings.fallback.is_none();
            attribute.mode = settings.mode.unwrap_or(if can_be_owned { Mode::Owned } else { Mode::Kept });
        }
        if settings.labelled == Some(true) && settings.ty == Some(TypeName::Blocks) {
            attribute.collection = Collection::Map;
        }
        if settings.ty.is_some_and(TypeName::has_members) {
            let syntax = settings.syntax.unwrap_or(match holder.syntax {
                _ if attribute.collection == Collection::Map => Syntax::Nested,
                _ if is_output => Syntax::Plain,
                Some(Syntax::Nested) => Syntax::Nested,
                _ => Syntax::Block,
            });
            let inner = Holder {
                path: declared.path.clone(),
                on_change: Some(attribute.on_change.clone()),
                syntax: Some(syntax),
                is_output,
                is_read_by_hook,
                ..Holder::default()
            };
            attribute.item = Item::Object(syntax, self.attributes(Sides::default(), &inner).0);
            attribute.nullable = attribute.collection == Collection::One && attribute.members().is_empty();
        }
        self.apply_common_settings(&mut attribute, declared, !is_output);
        self.apply_history(&mut attribute, declared, holder, None);
        self.place(&mut attribute, declared, false);
        self.name_others(&mut attribute, declared, None);
        if attribute.description.is_empty() {
            self.problems.error(&declared.at, format!("`{name}` needs a `description`"));
        }
        if attribute.mode == Mode::Output && attribute.read == Source::Nowhere && settings.read.is_none() {
            self.problems.error(
                &declared.at,
                format!("the output `{name}` needs `read`: a path in the reply, or `hook`"),
            );
        }
        attribute
    }

    pub fn apply_common_settings(&mut self, attribute: &mut Attribute, declared: &Declared, is_input: bool) {
        let (settings, own) = (&declared.settings, &declared.own);
        let is_list = attribute.collection == Collection::List;
        let is_wrapped = attribute.collection == Collection::One
            && attribute.syntax().is_some_and(Syntax::wraps_one_in_list);
        let is_number = attribute.collection == Collection::One
            && matches!(
                attribute.codec(),
                Some(Codec::Size(_) | Codec::Integer { .. } | Codec::Float { .. })
            );
        let is_extra = attribute.create.is_none()
            && attribute.update.is_none()
            && !matches!(attribute.read, Source::Reply(_));
        let can_be_generated = attribute.create.is_some()
            && attribute.codec() == Some(&Codec::Text)
            && !declared.path.contains('.');
        for (key, is_given, applies, fits) in [
            ("unit", own.unit.is_some(), matches!(attribute.codec(), Some(Codec::Size(_))), "a whole number"),
            (
                "case` or `values",
                own.case.is_some() || own.values.is_some(),
                matches!(attribute.codec(), Some(Codec::Enum { .. })),
                "an enum",
            ),
            ("same_but_for", own.same_but_for.is_some(), attribute.codec() == Some(&Codec::Text), "text"),
            ("set", own.set.is_some(), is_list || is_wrapped, "a list, or a block"),
            ("type", own.ty.is_some(), is_extra, "`extra`"),
            (
                "switch",
                own.switch.is_some(),
                is_extra && attribute.codec() == Some(&Codec::Bool) && !declared.path.contains('.'),
                "a top-level `extra` bool",
            ),
            ("any_order", own.any_order.is_some(), is_list, "a list"),
            ("unset", own.unset.is_some(), is_number, "a number"),
            (
                "default",
                own.default.is_some(),
                is_input && attribute.codec().is_some(),
                "an argument that holds no object",
            ),
            ("generate", own.generate.is_some(), can_be_generated, "top-level text that Create takes"),
            ("pairs", own.pairs.is_some(), attribute.collection == Collection::Map, "a list of messages"),
            ("fallback", own.fallback.is_some(), is_input, "an argument"),
            ("update` or `replace", own.update.is_some() || own.replace.is_some(), is_input, "an argument"),
            ("replace: when_smaller", own.replace == Some(Replace::WhenSmaller), is_number, "a number"),
            ("mode", own.mode.is_some_and(Mode::is_settable), is_input, "an argument"),
            (
                "lookup_only",
                own.lookup_only.is_some(),
                (!is_input || is_extra) && !declared.path.contains('.'),
                "a top-level output or `extra`",
            ),
            ("volatile", own.volatile.is_some(), !is_input, "an output"),
            ("syntax", own.syntax.is_some(), attribute.syntax().is_some(), "a message"),
            (
                "variant` or `whole",
                own.variant.is_some() || own.whole.is_some(),
                attribute.syntax().is_some() && !is_extra,
                "a message",
            ),
            (
                "labelled",
                own.labelled.is_some(),
                attribute.syntax().is_some() && attribute.collection == Collection::Map,
                "a list of messages",
            ),
        ] {
            if is_given && !applies {
                self.misplaced(declared, key, fits);
            }
        }
        attribute.setting = declared.path.clone();
        attribute.replace_if.clone_from(&settings.replace_if);
        attribute.lookup_only = settings.lookup_only == Some(true);
        attribute.remembered = settings.remembered == Some(true);
        attribute.lasting |= settings.resets == Some(false);
        attribute.whole |= settings.whole == Some(true);
        attribute.any_order = is_list && settings.any_order == Some(true);
        attribute.unset = settings.unset.filter(|_| is_number);

        attribute.in_set = is_wrapped && settings.set == Some(true);
        attribute.leeway = settings.same_but_for.clone().unwrap_or_default();
        let lead = settings
            .generate
            .as_ref()
            .filter(|_| can_be_generated && settings.mode.is_none_or(|mode| mode == Mode::Kept));
        attribute.generated = lead.map(|lead| format!("{lead}{}-", self.entry.noun.replace('_', "-")));
        if settings.clear_with_null == Some(true) {
            attribute.cleared = Some(Value::Null);
        }
        if let Some(description) = &settings.description {
            attribute.description = self.markdown(description);
        }
        if is_list && settings.set == Some(true) {
            attribute.collection = Collection::Set;
        }
        attribute.sensitive = settings.sensitive.unwrap_or(attribute.sensitive);
        attribute.nullable = settings.nullable.unwrap_or(attribute.nullable);
        attribute.volatile = !is_input && settings.volatile == Some(true);
        attribute.replace_when_smaller = settings.replace == Some(Replace::WhenSmaller);
        attribute.follows = settings.follows.clone().unwrap_or_default();
        attribute.sampled_with = settings.sample_with.clone().unwrap_or_default();
        attribute.samples =
            settings.sample.as_ref().map(|samples| samples.iter().map(|sample| sample.0.clone()).collect());
        if settings.read.as_deref() == Some("hook") {
            attribute.read = Source::Code;
            if !["read", "decode", "answer"].iter().any(|point| has_hook(self.entry.hooks.as_ref(), point)) {
                self.problems.error(&declared.at, "`read: hook` needs a `read` or a `decode` hook");
            }
        }
        self.apply_key(attribute, declared);
        if is_input {
            self.apply_stand_ins(attribute, declared);
        }
    }

    fn apply_key(&mut self, attribute: &mut Attribute, declared: &Declared) {
        let Some(key) = &declared.settings.key else { return };
        let scalars = || {
            attribute.members().iter().filter(|member| member.codec().is_some()).map(|member| &member.name)
        };
        if attribute.collection == Collection::One || !scalars().any(|name| name == key) {
            self.problems
                .error(&declared.at, format!("`{}` has no items with a member `{key}`", declared.path))
                .suggest(key, scalars());
        }
        attribute.key = Some(key.clone());
    }

    fn apply_stand_ins(&mut self, attribute: &mut Attribute, declared: &Declared) {
        if let (Some(default), Item::Scalar(codec)) = (&declared.settings.default, &attribute.item) {
            let is_shaped = matches!(
                (attribute.collection, &default.0),
                (Collection::One, _)
                    | (Collection::Map, Value::Map(_))
                    | (Collection::List | Collection::Set, Value::List(_))
            );
            let mut fault = (!is_shaped).then(|| format!("must be a {}", attribute.type_name()));
            let mut encode = |element: &Value| {
                codec.encode(element).map_err(|cause| fault = Some(cause)).unwrap_or_default()
            };
            let encoded = if attribute.collection == Collection::One {
                encode(&default.0)
            } else {
                default.0.map_elements(encode)
            };
            let broken = attribute.rules.iter().find(|rule| !rule.allows(&encoded));
            let broken = broken.map(|rule| format!("breaks a rule: {}", rule.describe(Some(codec), false)));
            if let Some(cause) = fault.or(broken) {
                self.problems.error(&declared.at, format!("the default of `{}` {cause}", declared.path));
            }
            attribute.default = Some(default.0.clone());
        }
        if let Some(fallback) = declared.settings.fallback.as_ref().filter(|name| *name != "none") {
            let arguments = || self.ground.cloud.settings.arguments.keys().map(|name| &name.value);
            if !arguments().any(|name| name == fallback) {
                self.problems
                    .error(&declared.at, format!("the provider has no argument `{fallback}`"))
                    .suggest(fallback, arguments());
            }
            attribute.fallback = Some(fallback.clone());
        }
    }
}

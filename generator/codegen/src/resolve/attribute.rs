//! Makes an attribute of each node, and of all that it holds.

use std::collections::HashSet;

use heck::ToSnakeCase;
use provgen_core::{Codec, Collection, Mode, Primitive, Syntax};
use provgen_model::{Message, Type, matches_any, short_name, singular};

use super::context::{Context, Declared};
use super::is_identifier;
use super::nodes::{Node, Sides, Slot};
use super::requests::is_version_mark;
use super::siblings::rivals_of;
use crate::definition::Spelling;
use crate::model::{Attribute, Item, OnChange, Source, UpdateStyle};
use crate::prose;
use crate::schema::Entry;

/// Deeper messages become JSON, as do those that hold themselves.
const MAX_DEPTH: usize = 12;
/// Shared messages can make a small spec expand without bound.
pub(super) const MAX_FIELDS: usize = 50_000;

/// The attribute whose members are being made, or the resource itself.
#[derive(Clone, Default)]
pub(super) struct Holder<'a> {
    pub path: String,
    /// None for the resource itself.
    pub on_change: Option<OnChange>,
    pub syntax: Option<Syntax>,
    pub is_output: bool,
    pub is_owned: bool,
    /// Whether a hook reads it, members and all.
    pub is_read_by_hook: bool,
    pub is_in_set: bool,
    /// Whether it is, or lies within, a collection that the create request sends.
    pub is_in_created_items: bool,
    pub messages: Vec<&'a str>,
    /// Its members as the lock has them, if it has this attribute.
    pub past: Option<&'a [Entry]>,
}

impl<'a> Context<'a> {
    /// Gives the attributes, and the left-out fields that an update has to carry.
    pub fn attributes(&mut self, sides: Sides<'a>, holder: &Holder<'a>) -> (Vec<Attribute>, Vec<Attribute>) {
        self.expanded += sides.create.len().max(sides.read.len());
        if self.expanded > MAX_FIELDS {
            return Default::default();
        }
        let reply = sides.read.clone();
        let (mut made, mut carried) = (Vec::new(), Vec::new());
        for mut node in self.nodes(sides, &holder.path) {
            // What only an update can set is sent after creation, which cannot address an item.
            let is_out_of_reach = holder.is_in_created_items && node.create.is_none();
            if holder.is_output || is_out_of_reach || node.declared.settings.mode == Some(Mode::Output) {
                (node.create, node.update) = (None, None);
            }
            if node.input().or(node.read.as_ref()).is_none() {
                continue;
            }
            if self.leaves_to_hooks(&node, holder) {
                continue;
            }
            if self.leaves_out(&node, holder) {
                carried.extend(self.carrier(&node, holder, &reply).map(|carrier| (carrier, node)));
                continue;
            }
            let attribute = self.attribute(&node, holder, &reply);
            self.hint_at_settings(&node, &attribute, &reply);
            made.extend(self.shares(attribute, &node).into_iter().map(|share| (share, node.clone())));
        }
        number_namesakes(&mut made);
        let extras = self.extras(holder, &reply);
        let carried = carried
            .into_iter()
            .map(|(carrier, node)| Attribute { excludes: rivals_of(&node, &made), ..carrier })
            .collect();
        (self.relate_siblings(made, extras), carried)
    }

    pub fn attribute(&mut self, node: &Node<'a>, holder: &Holder<'a>, reply: &[Slot<'a>]) -> Attribute {
        let (field, declared) = (node.field(), &node.declared);
        let mut attribute = Attribute {
            collection: node
                .input()
                .or(node.read.as_ref())
                .filter(|_| !node.is_presence)
                .map_or(Collection::One, Slot::collection),

            example: field.example.clone(),
            cleared: node.update.as_ref().and_then(|slot| self.cleared(slot.field)),
            needed: node.is_demanded(),
            create: node.create.as_ref().map(|slot| slot.path.clone()),
            update: node.update.as_ref().filter(|slot| !slot.is_apart).map(|slot| slot.path.clone()),
            update_needs: node
                .update
                .as_ref()
                .is_some_and(|slot| slot.is_demanded() || slot.choices.iter().any(|choice| choice.required)),
            read: node.read.as_ref().map_or(Source::Nowhere, |slot| Source::Reply(slot.path.clone())),
            ..Attribute::new(&node.name, Mode::Output, Codec::Text, "")
        };
        if declared.settings.labelled == Some(true) && attribute.collection == Collection::List {
            attribute.collection = Collection::Map;
        }
        if node.input().is_some() {
            attribute.on_change = self.on_change(node, holder, &mut attribute.reasons);
        }
        if let OnChange::Call(method, path) = &attribute.on_change
            && holder.on_change.is_none()
        {
            let api = self.ground.api;
            let taker =
                api.method(method).and_then(|method| api.field_at(api.message(&method.request), path));
            attribute.cleared = taker.and_then(|taker| self.cleared_apart(taker));
            // Where a request has many fields and changes only the one that is set, a zero changes none.
            let is_one_of_many =
                self.is_transcoded() && short_name(method).starts_with("Update") && !path.contains('.');
            attribute.lasting = is_one_of_many && taker.is_some_and(|taker| !taker.nullable);
            attribute.update_needs |= attribute.update.is_none()
                && taker.is_some_and(|taker| taker.required)
                && self.entry.definition.updates_by.is_empty();
        }
        if holder.is_read_by_hook && declared.settings.read.is_none() {
            attribute.read = Source::Code;
        }
        self.twist(&mut attribute, node);
        let joined = self.join(&mut attribute, declared, node.is_single_message(), reply);
        let is_recursive = field.message_name().is_some_and(|name| holder.messages.contains(&name));
        let is_json = is_recursive
            || holder.messages.len() >= MAX_DEPTH
            || declared.settings.spelling == Some(Spelling::Json);
        match field.message_name() {
            Some(_) if node.is_presence => attribute.item = Item::Scalar(Codec::Presence),
            Some(_) if declared.settings.pairs.is_some() => self.type_pairs(&mut attribute, node),
            Some(_) if is_json => {
                attribute.item = Item::Scalar(Codec::Json { sparse: true });
                attribute.reasons.push("JSON: it holds itself, lies too deep, or is declared so".to_owned());
            }
            Some(message) => self.nest(&mut attribute, node, holder, message, joined),
            None => self.type_scalar(&mut attribute, node),
        }
        self.constrain(&mut attribute, node);
        attribute.name = self.name_of(&attribute, node);
        attribute.description = self.describe(&attribute, node);
        attribute.sensitive = node.slots().any(|slot| slot.field.is_secret());
        self.apply_common_settings(&mut attribute, declared, node.input().is_some());
        self.apply_history(&mut attribute, declared, holder, field.deprecated.then_some(&field.description));
        self.place(&mut attribute, declared, holder.on_change.is_none() || self.methods.create.is_none());
        self.name_others(&mut attribute, declared, field.names.as_ref());
        if self.is_transcoded() && holder.on_change.is_none() {
            // Few such servers take a mask that reaches into a message.
            attribute.whole |=
                attribute.syntax().is_some() && matches!(self.update_style(), UpdateStyle::Mask(_));
            attribute.volatile |=
                node.input().is_none() && (is_version_mark(&field.name) || field.name == "updateTime");
        }
        if node.input().is_some() {
            self.choose_mode(&mut attribute, node, holder);
            if holder.on_change.is_none() {
                self.name_own(&mut attribute, node);
            }
            // JSON only asks that a required member be there: it may be `false`, 0 or `[]`.
            let has_zero = attribute.collection != Collection::One
                || attribute.codec().is_some_and(|codec| codec.primitive() != Primitive::Text);
            attribute.needed &= !(has_zero
                && self.methods.get.http.is_some()
                && node.input().is_some_and(|slot| slot.choices.is_empty()));
        } else {
            attribute.reasons.insert(0, "output: no request sets it, or it is declared so".to_owned());
        }
        if attribute.read == Source::Nowhere {
            attribute.reasons.push("input only: the reply has no such field".to_owned());
        }
        attribute
    }

    fn nest(
        &mut self,
        attribute: &mut Attribute,
        node: &Node<'a>,
        holder: &Holder<'a>,
        message: &'a str,
        joined: Option<&'a Message>,
    ) {
        let (api, settings) = (self.ground.api, &node.declared.settings);
        let is_output = node.input().is_none();
        let uses_blocks = holder.syntax.map_or(self.uses_blocks(), Syntax::is_block);
        let syntax = match settings.syntax {
            _ if holder.syntax == Some(Syntax::Plain) => Syntax::Plain,
            _ if !uses_blocks || attribute.collection == Collection::Map => Syntax::Nested,
            Some(Syntax::Nested) if is_output => Syntax::Nested,
            _ if is_output => Syntax::Plain,
            Some(Syntax::Plain) if attribute.collection != Collection::One => Syntax::Plain,
            Some(Syntax::SingleBlock) if attribute.collection == Collection::One => Syntax::SingleBlock,
            Some(Syntax::Nested) => Syntax::Nested,
            _ => Syntax::Block,
        };
        if node.declared.own.syntax.is_some_and(|wanted| wanted != syntax) {
            self.misplaced(
                &node.declared,
                "syntax",
                "arguments among blocks: `plain` for a list, `single_block` for one object",
            );
        }
        let inside = |slot: &Option<Slot<'a>>| slot.as_ref().and_then(|slot| api.message_of(slot.field));
        let slots = |message: Option<&'a Message>| message.map(Slot::all_of).unwrap_or_default();
        let mut sides = Sides {
            create: slots(inside(&node.create)),
            update: slots(inside(&node.update)),
            read: slots(joined.or(inside(&node.read))),
        };
        for implied in settings.split.iter().map(|split| &split.by).chain(&settings.by_flag) {
            [&mut sides.create, &mut sides.update, &mut sides.read]
                .into_iter()
                .for_each(|side| side.retain(|slot| slot.field.name != *implied));
        }
        let inner = Holder {
            path: node.declared.path.clone(),
            on_change: Some(attribute.on_change.clone()),
            syntax: Some(syntax),
            is_output,
            is_owned: settings.mode.map_or(holder.is_owned, |mode| mode == Mode::Owned),
            is_read_by_hook: settings.read.as_deref().map_or(holder.is_read_by_hook, |read| read == "hook"),
            is_in_set: holder.is_in_set || settings.set == Some(true),
            is_in_created_items: holder.is_in_created_items
                || (attribute.collection != Collection::One && node.create.is_some()),
            messages: holder.messages.iter().copied().chain([message]).collect(),
            past: holder.past_of(node).members(),
        };
        let (mut members, carried) = self.attributes(sides, &inner);
        attribute.carried = carried;
        members.retain(|member| syntax != Syntax::Plain || is_output || member.mode.is_settable());
        // An empty message means something when it is a choice, or has nothing else to say.
        let is_choice = node.input().or(node.read.as_ref()).is_some_and(|slot| !slot.choices.is_empty());
        attribute.nullable = attribute.collection == Collection::One
            && (is_choice || members.is_empty() || settings.by_flag.is_some());
        attribute.item = Item::Object(syntax, members);
        self.add_variant(attribute, node);
    }

    fn constrain(&mut self, attribute: &mut Attribute, node: &Node) {
        let Some(input) = node.input().filter(|_| !node.is_presence && attribute.pairs.is_none()) else {
            return;
        };
        for rule in &input.field.rules {
            if !rule.is_checkable() {
                attribute
                    .reasons
                    .push(format!("left to the server: the pattern {} does not compile", rule.operand));
            } else if attribute.codec().is_some() || attribute.collection != Collection::One {
                attribute.rules.push(rule.clone());
            }
        }
        let of_update =
            node.update.iter().flat_map(|slot| &slot.field.rules).filter(|_| attribute.codec().is_some());
        attribute.update_rules = of_update
            .filter(|rule| rule.is_checkable() && !attribute.rules.contains(rule))
            .cloned()
            .collect();
    }

    fn name_of(&self, attribute: &Attribute, node: &Node) -> String {
        let is_repeated_block = attribute.collection != Collection::One
            && attribute.syntax() == Some(Syntax::Block)
            && self.habits().find_map(|habits| habits.plural_blocks) != Some(true);
        match &node.declared.settings.name {
            Some(name) if !node.is_presence => name.clone(),
            _ if is_repeated_block => singular(&as_identifier(&node.name)),
            _ => as_identifier(&node.name),
        }
    }

    fn describe(&self, attribute: &Attribute, node: &Node) -> String {
        let fields = || node.slots().map(|slot| slot.field);
        let of_messages = fields()
            .filter_map(|field| self.ground.api.message_of(field))
            .map(|message| &message.description);
        let comment =
            fields().map(|field| &field.description).chain(of_messages).find(|comment| !comment.is_empty());
        let text = comment
            .map_or_else(|| format!("The {}", node.name.replace('_', " ")), |comment| self.markdown(comment));
        let text = prose::sentence(&text);
        match attribute.codec() {
            Some(Codec::Size(unit)) if text.contains("in bytes") => {
                text.replace("in bytes", &format!("in {unit:?}"))
            }
            Some(Codec::Size(unit)) => format!("{text} In {unit:?}."),
            _ => text,
        }
    }

    fn choose_mode(&mut self, attribute: &mut Attribute, node: &Node, holder: &Holder) {
        let Declared { settings, at, .. } = &node.declared;
        let has_stand_in =
            attribute.default.is_some() || attribute.fallback.is_some() || attribute.generated.is_some();
        let can_be_owned = attribute.on_change.is_in_place() && !has_stand_in;
        let is_block = attribute.syntax().is_some_and(Syntax::is_block);
        let inherited = node
            .lifted_from
            .iter()
            .find_map(|outer| outer.settings.mode)
            .map_or(holder.is_owned, |mode| mode == Mode::Owned);
        let by_habit = self.habits().any(|habits| matches_any(&habits.owned, &node.field().name));
        let is_arrival =
            holder.past_of(node).is_arrival() && node.declared.own.mode.is_none_or(|mode| mode == Mode::Kept);
        let (mode, reason) = match settings.mode {
            Some(Mode::Required) => (Mode::Required, format!("required: {at} says so")),
            None | Some(Mode::Owned) if attribute.needed && !has_stand_in => {
                (Mode::Required, "required: the create request requires it".to_owned())
            }
            _ if holder.syntax == Some(Syntax::Plain) || (is_block && holder.is_in_set) => {
                (Mode::Owned, "owned: Terraform lets nothing be filled in here".to_owned())
            }
            _ if is_arrival => (
                Mode::Kept,
                "kept: it is newer than the resource, so configurations may not know of it".to_owned(),
            ),
            Some(Mode::Owned) if can_be_owned => (Mode::Owned, format!("owned: {at} says so")),
            Some(Mode::Kept) => (Mode::Kept, format!("kept: {at} says so")),
            _ if has_stand_in => (Mode::Kept, "kept: it has a default or a fallback".to_owned()),
            None if can_be_owned && self.reads_back_empty(node) && (inherited || by_habit) => {
                (Mode::Owned, "owned: like the attribute that holds it, or by the cloud's habit".to_owned())
            }
            _ => (Mode::Kept, "kept: it is optional, and the server may fill it in".to_owned()),
        };
        if node.declared.own.mode == Some(Mode::Owned) && mode == Mode::Kept {
            self.misplaced(&node.declared, "mode: owned", "what changes in place and has no default");
        }
        attribute.arrived = is_arrival && mode == Mode::Kept;
        attribute.mode = mode;
        attribute.reasons.insert(0, reason);
    }

    /// Whether a field that was never set reads back as nothing, which an owned one must.
    fn reads_back_empty(&self, node: &Node) -> bool {
        match &node.field().ty {
            _ if self.methods.get.http.is_some()
                && !self.is_transcoded()
                && node.update.as_ref().is_some_and(|slot| {
                    self.cleared(slot.field).is_none_or(|cleared| !cleared.is_empty())
                }) =>
            {
                false
            }
            Type::Enum(name) => !self.ground.api.has_meaningful_zero(name),
            _ => node.read.as_ref().is_none_or(|read| {
                read.field.nullable || !node.field().nullable || node.field().ty == Type::Text
            }),
        }
    }
}

/// Sets apart members such as `userId` and `user_id`. The one that the API spells so keeps the name.
fn number_namesakes(made: &mut [(Attribute, Node)]) {
    let is_respelt = |(attribute, node): &(Attribute, Node)| {
        attribute.name != node.name
            && attribute.share.is_none()
            && node.declared.settings.name.is_none()
            && node.lifted_from.is_empty()
    };
    let is_own = |entry: &&(Attribute, Node)| entry.0.name == entry.1.name && entry.1.lifted_from.is_empty();
    let mut taken: HashSet<String> =
        made.iter().filter(is_own).map(|(attribute, _)| attribute.name.clone()).collect();
    // By the API's spelling, so that reordering a spec renames nothing.
    let mut respelt: Vec<_> = made.iter_mut().filter(|entry| is_respelt(entry)).collect();
    respelt.sort_by(|(_, left), (_, right)| right.name.cmp(&left.name));
    for (attribute, _) in respelt {
        let numbered = (2..).map(|number| format!("{}_{number}", attribute.name));
        attribute.name = [attribute.name.clone()]
            .into_iter()
            .chain(numbered)
            .find(|name| taken.insert(name.clone()))
            .unwrap_or_default();
    }
}

/// Any member's name, such as `+1` or one in another script, as a name that Terraform takes.
fn as_identifier(name: &str) -> String {
    let signed = match name.split_at_checked(1) {
        Some(("+", rest)) => format!("plus_{rest}"),
        Some(("-", rest)) => format!("minus_{rest}"),
        _ => name.to_owned(),
    };
    let snake = if is_identifier(name) { signed } else { signed.to_snake_case() };
    let in_ascii = |letter: char| {
        if letter.is_ascii() { letter.to_string() } else { format!("u{:04x}", u32::from(letter)) }
    };
    match snake.chars().map(in_ascii).collect::<String>() {
        ascii if ascii.is_empty() => "unnamed".to_owned(),
        ascii if ascii.starts_with(|first: char| first.is_ascii_digit()) => format!("n{ascii}"),
        ascii => ascii,
    }
}

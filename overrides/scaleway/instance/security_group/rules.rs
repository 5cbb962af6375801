//! A group's rules: two lists of blocks here, and one list on the server, which one call replaces.

use std::net::IpAddr;

use provgen_runtime::hooks::*;

use super::attr::inbound_rule::{ACTION, IP, IP_RANGE, PORT, PORT_RANGE, PROTOCOL};
use super::attr::{INBOUND_RULE, OUTBOUND_RULE};
use super::msg::security_group_rule as rule;
use super::{api, msg};

const DIRECTIONS: [(&Handle<Items>, &str); 2] = [(&INBOUND_RULE, "inbound"), (&OUTBOUND_RULE, "outbound")];
const ANYWHERE: &str = "0.0.0.0/0";

/// What a rule means, however it is spelt.
#[derive(PartialEq)]
struct Rule {
    action: String,
    protocol: String,
    range: String,
    first_port: Option<i64>,
    /// Only if it is not the first.
    last_port: Option<i64>,
}

impl Rule {
    fn new(action: &str, protocol: &str, range: &str, first: Option<i64>, last: Option<i64>) -> Self {
        Self {
            action: action.to_owned(),
            protocol: protocol.to_owned(),
            range: as_cidr(range).unwrap_or_else(|| range.to_owned()),
            first_port: first.filter(|port| *port != 0 || last.is_some_and(|last| last != 0)),
            last_port: last.filter(|last| *last != 0 && Some(*last) != first),
        }
    }

    fn of_block(block: &Value) -> Self {
        let range = if IP_RANGE.get(block).is_empty() { IP.get(block) } else { IP_RANGE.get(block) };
        let (first, last) = ports_in(PORT_RANGE.get(block)).unzip();
        Self::new(ACTION.get(block), PROTOCOL.get(block), range, first.or(PORT.value(block).integer()), last)
    }

    fn of_message(message: &Value) -> Self {
        let (text, port) = (|field| message.get(field).text(), |field| message.get(field).integer());
        let (first, last) = (port(rule::DEST_PORT_FROM), port(rule::DEST_PORT_TO));
        Self::new(text(rule::ACTION), text(rule::PROTOCOL), text(rule::IP_RANGE), first, last)
    }

    fn block(self) -> Value {
        let mut block = Value::empty_object();
        match (self.first_port, self.last_port) {
            (first, Some(last)) => PORT_RANGE.set(&mut block, format!("{}-{last}", first.unwrap_or(0))),
            (Some(port), None) => PORT.set(&mut block, port),
            (None, None) => {}
        }
        block
            .with(ACTION.name(), self.action)
            .with(PROTOCOL.name(), self.protocol)
            .with(IP_RANGE.name(), self.range)
    }

    fn message(self, direction: &str) -> Value {
        Value::object([
            (rule::DIRECTION, direction.into()),
            (rule::POSITION, 0.into()),
            (rule::ACTION, self.action.into()),
            (rule::PROTOCOL, self.protocol.into()),
            (rule::IP_RANGE, self.range.into()),
            (rule::DEST_PORT_FROM, self.first_port.map_or(Value::Null, Value::from)),
            (rule::DEST_PORT_TO, self.last_port.map_or(Value::Null, Value::from)),
        ])
    }
}

fn as_cidr(range: &str) -> Option<String> {
    let range = if range.is_empty() { ANYWHERE } else { range };
    let (address, length) =
        range.split_once('/').map_or((range, None), |(address, length)| (address, Some(length)));
    let address: IpAddr = address.parse().ok()?;
    let longest: u8 = if address.is_ipv4() { 32 } else { 128 };
    let length = length.map_or(Some(longest), |length| length.parse().ok())?;
    (length <= longest).then(|| format!("{address}/{length}"))
}

fn ports_in(range: &str) -> Option<(i64, i64)> {
    let (first, last) = range.split_once('-').unwrap_or((range, range));
    let (first, last): (u16, u16) = (first.trim().parse().ok()?, last.trim().parse().ok()?);
    (first <= last).then_some((first.into(), last.into()))
}

pub fn same(attribute: &Attribute, left: &Value, right: &Value) -> Option<bool> {
    IP_RANGE.is(attribute).then(|| Some(as_cidr(left.text())? == as_cidr(right.text())?))?
}

pub fn validate(config: &Value, diagnostics: &mut Diagnostics) {
    for (list, _) in DIRECTIONS {
        for (position, block) in list.get(config).iter().enumerate() {
            let is_given = |handle: &Handle<String>| !handle.get(block).is_empty();
            let breaks = |handle: &Handle<String>, allows: fn(&str) -> bool| {
                is_given(handle) && !allows(handle.get(block))
            };
            let faults = [
                (ACTION.name(), breaks(&ACTION, |it| ["accept", "drop"].contains(&it)), "be accept or drop"),
                (
                    PROTOCOL.name(),
                    breaks(&PROTOCOL, |it| ["TCP", "UDP", "ICMP", "ANY"].contains(&it)),
                    "be TCP, UDP, ICMP or ANY",
                ),
                (
                    PORT.name(),
                    PORT.value(block).integer().is_some_and(|port| u16::try_from(port).is_err()),
                    "be from 0 to 65535",
                ),
                (PORT_RANGE.name(), breaks(&PORT_RANGE, |it| ports_in(it).is_some()), "be like 8000-8080"),
                (IP_RANGE.name(), breaks(&IP_RANGE, |it| as_cidr(it).is_some()), "be in CIDR notation"),
                (IP.name(), breaks(&IP, |it| it.parse::<IpAddr>().is_ok()), "be an address"),
                (IP.name(), is_given(&IP) && is_given(&IP_RANGE), "not be set with `ip_range`"),
            ];
            for (name, _, demand) in faults.into_iter().filter(|(_, is_broken, _)| *is_broken) {
                let path = Path::of(list.name()).then(Step::Index(position)).member(name);
                diagnostics.error(&path, format!("Invalid {path}"), format!("It must {demand}."));
            }
        }
    }
}

/// Each rule in the spelling that the state has for it.
pub async fn read_into(job: &Job<'_>, state: &mut Value) -> Result<()> {
    let listed = editable(job).await?;
    for (list, direction) in DIRECTIONS {
        let known = list.get(job.expected());
        let spelt = |(position, rule): (usize, Rule)| {
            let found =
                known.get(position).into_iter().chain(known).find(|block| Rule::of_block(block) == rule);
            found.cloned().unwrap_or_else(|| rule.block())
        };
        list.set(state, going(&listed, direction).enumerate().map(spelt).collect::<Value>());
    }
    Ok(())
}

/// Makes no change for what is only a new spelling.
pub async fn update(job: &Job<'_>) -> Result<()> {
    let listed = editable(job).await?;
    let is_done = DIRECTIONS.iter().all(|(list, direction)| {
        going(&listed, direction).eq(list.get(job.planned).iter().map(Rule::of_block))
    });
    if is_done {
        Ok(())
    } else {
        job.call(&api::SET_SECURITY_GROUP_RULES, request(job.planned)).await.map(drop)
    }
}

/// With every position 0, the server numbers the rules in the order in which they come.
pub fn request(state: &Value) -> Value {
    let rules = DIRECTIONS.iter().flat_map(|(list, direction)| {
        list.get(state).iter().map(|block| Rule::of_block(block).message(direction))
    });
    Value::object([(msg::set_security_group_rules_request::RULES, rules.collect())])
}

/// The other rules are the server's own, for `enable_default_security`.
async fn editable(job: &Job<'_>) -> Result<Vec<Value>> {
    let (method, items) = (&api::LIST_SECURITY_GROUP_RULES, msg::list_security_group_rules_response::RULES);
    let mut listed = job.client.list(method, &job.addressed(method, Value::Null)?, items).await?;
    listed.retain(|message| message.get(rule::EDITABLE).is_true());
    listed.sort_by_key(|message| message.get(rule::POSITION).integer());
    Ok(listed)
}

fn going(listed: &[Value], direction: &str) -> impl Iterator<Item = Rule> {
    listed
        .iter()
        .filter(move |message| message.get(rule::DIRECTION).text() == direction)
        .map(Rule::of_message)
}

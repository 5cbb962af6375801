//! A bucket as a website. Its routing rules are written in S3's JSON.

use provgen_runtime::hooks::*;

use super::attr::website::{ERROR_DOCUMENT, INDEX_DOCUMENT, REDIRECT_ALL_REQUESTS_TO, ROUTING_RULES};
use super::attr::{BUCKET, WEBSITE, WEBSITE_DOMAIN, WEBSITE_ENDPOINT};
use super::msg::website_settings::{self as settings, REDIRECT_ALL_REQUESTS};
use super::msg::website_settings_protocol::{PROTOCOL_HTTP, PROTOCOL_HTTPS};
use super::msg::website_settings_routing_rule::{CONDITION, REDIRECT};
use super::msg::{
    website_settings_condition as condition, website_settings_redirect as redirect,
    website_settings_scheme as scheme,
};
use super::{Setting, from_api, msg, to_api};

const DOMAIN: &str = "website.yandexcloud.net";
const PROTOCOLS: [(&str, &str); 2] = [("http", PROTOCOL_HTTP), ("https", PROTOCOL_HTTPS)];
/// Each member of a routing rule, in S3 and in the API.
const MEMBERS: [([&str; 2], [&str; 2]); 7] = [
    (["Condition", "HttpErrorCodeReturnedEquals"], [CONDITION, condition::HTTP_ERROR_CODE_RETURNED_EQUALS]),
    (["Condition", "KeyPrefixEquals"], [CONDITION, condition::KEY_PREFIX_EQUALS]),
    (["Redirect", "HostName"], [REDIRECT, redirect::HOSTNAME]),
    (["Redirect", "HttpRedirectCode"], [REDIRECT, redirect::HTTP_REDIRECT_CODE]),
    (["Redirect", "Protocol"], [REDIRECT, redirect::PROTOCOL]),
    (["Redirect", "ReplaceKeyPrefixWith"], [REDIRECT, redirect::REPLACE_KEY_PREFIX_WITH]),
    (["Redirect", "ReplaceKeyWith"], [REDIRECT, redirect::REPLACE_KEY_WITH]),
];

pub fn website() -> Setting {
    Setting { field: msg::bucket::WEBSITE_SETTINGS, attributes: vec![WEBSITE.name()], write, read }
}

pub fn problem(config: &Value) -> Option<String> {
    let website =
        Some(WEBSITE.value(config)).filter(|website| !website.is_null() && website.is_wholly_known())?;
    let problem =
        if [&INDEX_DOCUMENT, &REDIRECT_ALL_REQUESTS_TO].iter().all(|member| member.get(website).is_empty()) {
            "A `website` needs `index_document` or `redirect_all_requests_to`"
        } else if routing_rules(website).is_none() {
            "`routing_rules` must be a JSON array of S3's routing rules, with text values"
        } else {
            return None;
        };
    Some(problem.to_owned())
}

/// Empty members of a rule say nothing, and are not read back.
pub fn same(attribute: &Attribute, left: &Value, right: &Value) -> Option<bool> {
    let rules = |text: &Value| routing_rules(&Value::object([(ROUTING_RULES.name(), text.clone())]));
    ROUTING_RULES.is(attribute).then(|| rules(left) == rules(right))
}

fn write(planned: &Value) -> Value {
    let website = WEBSITE.value(planned);
    match REDIRECT_ALL_REQUESTS_TO.get(website) {
        _ if website.is_null() => Value::Null,
        "" => Value::object([
            (settings::INDEX, INDEX_DOCUMENT.sent(website)),
            (settings::ERROR, ERROR_DOCUMENT.sent(website)),
            (settings::ROUTING_RULES, routing_rules(website).unwrap_or_default()),
        ]),
        address => {
            let split = address
                .split_once("://")
                .and_then(|(name, host)| Some((to_api(&PROTOCOLS, name)?.into(), host)));
            let (protocol, host) = split.unwrap_or((Value::Null, address));
            let target = Value::object([(scheme::PROTOCOL, protocol), (scheme::HOSTNAME, host.into())]);
            Value::object([(REDIRECT_ALL_REQUESTS, target)])
        }
    }
}

fn read(found: &Value, state: &mut Value) {
    if found.entries().all(|(_, member)| member.is_empty()) {
        return;
    }
    let mut website = Value::empty_object();
    INDEX_DOCUMENT.set(&mut website, found.get(settings::INDEX));
    ERROR_DOCUMENT.set(&mut website, found.get(settings::ERROR));
    let target = found.get(REDIRECT_ALL_REQUESTS);
    let protocol = from_api(&PROTOCOLS, target.get(scheme::PROTOCOL).text()).map(|name| format!("{name}://"));
    REDIRECT_ALL_REQUESTS_TO
        .set(&mut website, protocol.unwrap_or_default() + target.get(scheme::HOSTNAME).text());
    let rules: Value = found.get(settings::ROUTING_RULES).items().iter().map(as_in_s3).collect();
    if !rules.is_empty() {
        ROUTING_RULES.set(&mut website, rules.to_string());
    }
    WEBSITE.set(state, website);
    WEBSITE_DOMAIN.set(state, DOMAIN);
    let endpoint = format!("{}.{DOMAIN}", BUCKET.get(state));
    WEBSITE_ENDPOINT.set(state, endpoint);
}

/// The rules as the API takes them, unless they are not S3's.
fn routing_rules(website: &Value) -> Option<Value> {
    match ROUTING_RULES.get(website) {
        "" => Some(Value::List(Vec::new())),
        json => match Value::from_json(json).ok()? {
            Value::List(rules) => rules.iter().map(as_in_api).collect(),
            _ => None,
        },
    }
}

fn as_in_api(written: &Value) -> Option<Value> {
    let mut rule = Value::empty_object();
    for (group, members) in written.entries() {
        for (name, value) in members.entries().filter(|(_, value)| !value.is_empty()) {
            let (_, [holder, field]) = MEMBERS.iter().find(|(of_s3, _)| *of_s3 == [group, name])?;
            let text = Some(value.text()).filter(|text| !text.is_empty())?;
            rule.slot(holder)
                .set(field, if *field == redirect::PROTOCOL { to_api(&PROTOCOLS, text)? } else { text });
        }
    }
    Some(rule).filter(|rule| !rule.is_empty())
}

fn as_in_s3(rule: &Value) -> Value {
    let mut shown = Value::empty_object();
    for ([group, name], [holder, field]) in MEMBERS {
        let text = rule.get(holder).get(field).text();
        let text =
            if field == redirect::PROTOCOL { from_api(&PROTOCOLS, text).unwrap_or_default() } else { text };
        if !text.is_empty() {
            shown.slot(group).set(name, text);
        }
    }
    shown
}

//! A captcha's keys, match lists, and the firewall's published rule sets.

use provgen_emulator::hooks::*;

use super::save;

pub const CAPTCHAS: &str = "yandex.cloud.smartcaptcha.v1.CaptchaService";
pub const MATCH_LISTS: &str = "yandex.cloud.smartwebsecurity.v1.match_list.MatchListService";
pub const RULE_SETS: &str = "yandex.cloud.smartwebsecurity.v1.waf.RuleSetDescriptorService";

pub fn answer_captcha(store: &mut Store, method: &Method, request: &Value) -> Result<Value> {
    match method.name.as_str() {
        "Create" => {
            let captcha = store.standard(method, request)?;
            let key = format!("ysc1_{}", captcha.get("id").text());
            save(store, CAPTCHAS, captcha.with("client_key", key))
        }
        "GetKeys" => {
            let key = store.object(CAPTCHAS, request.get("captcha_id").text())?.get("client_key").text();
            Ok(Value::object([
                ("client_key", key.into()),
                ("server_key", key.replace("ysc1", "ysc2").into()),
            ]))
        }
        _ => store.standard(method, request),
    }
}

/// An operation's metadata has its own name for the id.
pub fn answer_match_list(store: &mut Store, method: &Method, request: &Value) -> Result<Value> {
    let list = store.standard(method, request)?;
    Ok(if method.mutating { list.clone().with("match_list_id", list.get("id")) } else { list })
}

/// A name and a version are taken on trust, as a public image's id is.
pub fn rule_set(request: &Value) -> Value {
    let rule = Value::object([("id", "owasp-crs-v4.0.0-id942100-attack-sqli".into())]);
    let rule = rule.with("anomaly_score", 5).with("paranoia_level", 1);
    request.clone().with("id", "OWASP_CRS_4_0_0").with("rules", Value::List(vec![rule]))
}

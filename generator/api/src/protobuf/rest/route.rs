//! One HTTP binding of a method, such as `get: "/v1/{name=projects/*/topics/*}"`.

use heck::ToLowerCamelCase;
use prost_reflect::Value;
use provgen_model::singular;

use crate::protobuf::options::text_member;

pub(super) const ANY: &str = "*";
const ANY_DEPTH: &str = "**";
/// Collections that only say where objects are, and whose members no API of this kind makes.
const PLACES: [&str; 7] =
    ["projects", "locations", "regions", "zones", "organizations", "folders", "billingAccounts"];

#[derive(Clone, Debug)]
pub(super) struct Route {
    pub verb: String,
    /// What comes before the resource name, such as `/v1`.
    pub root: String,
    /// Literals and wildcards.
    pub segments: Vec<String>,
    /// A custom verb with its colon, or nothing.
    pub action: String,
    /// The dotted paths of the request fields that the path holds.
    pub bound: Vec<String>,
    /// A request field, `*` for all, or nothing.
    pub body: String,
}

impl Route {
    pub fn all_of(rule: &Value) -> Vec<Self> {
        let more = rule.as_message().and_then(|rule| rule.get_field_by_name("additional_bindings"));
        let more = more.as_deref().and_then(Value::as_list).unwrap_or_default();
        let of_rule = |rule: &Value| {
            let mut verbs = ["get", "put", "post", "delete", "patch"].into_iter();
            let (verb, template) = verbs.find_map(|verb| Some((verb, text_member(rule, verb)?)))?;
            Self::parse(verb, &template, &text_member(rule, "body").unwrap_or_default())
        };
        [rule].into_iter().chain(more).filter_map(of_rule).collect()
    }

    fn parse(verb: &str, template: &str, body: &str) -> Option<Self> {
        let (path, action) = template.split_at(template.find(':').unwrap_or(template.len()));
        let (start, variables) = provgen_core::split_template(path.strip_prefix('/')?);
        let literals =
            |text: &str| text.split('/').filter(|it| !it.is_empty()).map(str::to_owned).collect::<Vec<_>>();
        let (mut root, mut segments, mut bound) = (literals(start), Vec::new(), Vec::new());
        for (variable, following) in variables {
            let (field, pattern) = variable.split_once('=').unwrap_or((variable, ANY));
            if bound.is_empty() && pattern.starts_with(ANY) {
                segments.extend(root.pop_if(|last| !super::is_version(last)));
            }
            bound.push(
                field.split('.').map(ToLowerCamelCase::to_lower_camel_case).collect::<Vec<_>>().join("."),
            );
            segments.extend([pattern, following].into_iter().flat_map(literals));
        }
        if bound.is_empty() {
            segments =
                root.split_off(root.iter().position(|it| super::is_version(it)).map_or(0, |at| at + 1));
        }
        Some(Self {
            verb: verb.to_uppercase(),
            root: root.iter().map(|segment| format!("/{segment}")).collect(),
            segments,
            action: action.to_owned(),
            bound,
            body: if body == ANY { ANY.to_owned() } else { body.to_lower_camel_case() },
        })
    }

    /// Whether each wildcard is one segment, and follows the name of its collection.
    pub fn is_regular(&self) -> bool {
        self.segments.first().is_none_or(|first| first != ANY)
            && self.segments.iter().all(|segment| segment != ANY_DEPTH)
            && self.segments.windows(2).all(|pair| pair != [ANY, ANY])
    }

    /// Whether its wildcards, which may stand for collections too, take in every name of this form.
    pub fn admits(&self, segments: &[String]) -> bool {
        let fixed = self.segments.strip_suffix(&[ANY_DEPTH.to_owned()]);
        let agrees = |own: &[String]| own.iter().zip(segments).all(|(own, other)| own == ANY || own == other);
        fixed.map_or(self.segments.len() == segments.len() && agrees(&self.segments), |fixed| {
            fixed.len() < segments.len() && agrees(fixed)
        })
    }

    /// The segments with a variable for each wildcard. `own` names the one that ends so many of them.
    pub fn pattern(&self, own: Option<(usize, &str)>) -> String {
        let named = self.segments.iter().enumerate().map(|(position, segment)| match own {
            _ if segment != ANY => segment.clone(),
            Some((length, own)) if position + 1 == length => format!("{{{own}}}"),
            _ => format!("{{{}}}", variable_of(&self.segments[position - 1])),
        });
        named.collect::<Vec<_>>().join("/")
    }
}

/// `project` for `projects`, and `nodePoolId` for `nodePools`.
pub(super) fn variable_of(collection: &str) -> String {
    singular(&collection.to_lower_camel_case()) + if PLACES.contains(&collection) { "" } else { "Id" }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn both_styles_of_binding_give_a_root_and_a_pattern() {
        for (template, root, pattern, action) in [
            (
                "/v1/{topic.name=projects/*/topics/*}:seek",
                "/v1",
                "projects/{project}/topics/{topicId}",
                ":seek",
            ),
            ("/v2/{parent=projects/*}/nodePools", "/v2", "projects/{project}/nodePools", ""),
            (
                "/compute/beta/projects/{project}/global/addresses/{address}",
                "/compute/beta",
                "projects/{project}/global/addresses/{addressId}",
                "",
            ),
            ("/v1/shelves", "/v1", "shelves", ""),
        ] {
            let route = Route::parse("get", template, "").unwrap();
            assert_eq!((&*route.root, &*route.pattern(None), &*route.action), (root, pattern, action));
        }
        assert!(!Route::parse("get", "/v1/{name=operations/**}", "").unwrap().is_regular());
    }
}

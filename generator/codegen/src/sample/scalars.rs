//! Candidates for one scalar, best first. Not all of them keep its rules.

use provgen_core::{Codec, NameForm, Value};

use super::{Samples, patterns};
use crate::model::{Attribute, Placing};

/// Endings of names that imply a format, and texts in it, from the ranges kept for documentation.
const FORMATS: [(&[&str], [&str; 2]); 6] = [
    (&["v6_cidr_block", "ipv6_cidr", "ipv6_cidr_block"], ["2001:db8:1::/64", "2001:db8:2::/64"]),
    (&["cidr", "cidr_block", "ip_range"], ["192.0.2.0/24", "198.51.100.0/24"]),
    (&["ip", "ipv4", "ip_address"], ["192.0.2.10", "192.0.2.20"]),
    (&["email"], ["one@example.com", "other@example.com"]),
    (&["url", "uri"], ["https://example.com/one", "https://example.com/other"]),
    (&["fqdn", "domain", "domain_name"], ["one.example.com", "other.example.com"]),
];

impl Samples<'_> {
    pub(super) fn scalars(&self, attribute: &Attribute, codec: &Codec) -> Vec<Value> {
        let texts = |texts: &[&str]| texts.iter().map(|text| Value::from(*text)).collect::<Vec<_>>();
        let bounds = || attribute.rules.iter().flat_map(|rule| rule.operand.split(','));
        match codec {
            Codec::Text | Codec::Integer { .. } if let Some(reference) = self.reference_for(attribute) => {
                vec![reference]
            }
            // The spec's own example may hold to a format that no rule states.
            Codec::Text | Codec::PlainText | Codec::LastSegment => attribute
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
                // A bound may itself be out of range, or be the only one.
                let stated = stated.flat_map(|bound| {
                    let next = bound.integer().and_then(|bound| bound.checked_add(1));
                    [bound].into_iter().chain(next.map(Value::from))
                });
                round.into_iter().chain(stated).filter(|number| !number.is_empty()).collect()
            }
            Codec::Enum { variants, .. } => {
                variants.iter().map(|variant| codec.decode(&variant.api.as_ref().into())).collect()
            }
            Codec::IntegerAsText | Codec::FloatAsText | Codec::SecondsAsText => texts(&["1", "2"]),
            Codec::Duration | Codec::DurationInSeconds | Codec::Milliseconds => {
                texts(&["1h", "2h", "10s", "20s"]).into_iter().chain(bounds().map(Value::from)).collect()
            }
            Codec::Instant { .. } => texts(&["2040-01-01T00:00:00Z", "2041-01-01T03:00:00+03:00"]),
            Codec::Base64 => texts(&["ZXhhbXBsZQ==", "b3RoZXI="]),
            // Only an empty object fits whatever message the text stands for.
            Codec::Json { .. } => texts(&["{}"]),
            Codec::TextMap => ["example", "other"].map(|text| Value::object([("key", text.into())])).into(),
        }
    }

    fn texts(&self, attribute: &Attribute) -> Vec<Value> {
        // A name differs from that of any other example, as names are often unique in their scope.
        let own_name = self.name.split_once('_').map_or("", |(_, rest)| rest);
        let is_own_id = matches!(attribute.placing, Some(Placing::Name { sent: NameForm::LastSegment, .. }));
        let subject = if attribute.name == "name" || is_own_id { own_name } else { &attribute.name };
        let spelled = |separator: &str| {
            ["example", "other"].map(|lead| format!("{lead}_{subject}").replace('_', separator))
        };
        let plain = ["example", "other", "example.com", "example.com.", "EXAMPLE", "/example", "1", "2"]
            .map(String::from);
        let formats = FORMATS.iter().filter(|(endings, _)| endings.iter().any(|it| ends_in(subject, it)));
        let formatted = formats.flat_map(|(_, texts)| texts.map(String::from));
        let spellings = ["-", "_", ""].into_iter().flat_map(spelled);
        // No pattern says which zones or regions there are.
        let patterned = patterns::texts_for(&attribute.rules).filter(|_| attribute.placing.is_none());
        formatted.chain(spellings).chain(plain).chain(patterned).map(Value::from).collect()
    }
}

/// Whether a name's last words are these, in the singular or the plural.
fn ends_in(name: &str, words: &str) -> bool {
    let spellings = [Some(name), name.strip_suffix('s'), name.strip_suffix("es")];
    let mut starts = spellings.into_iter().flatten().filter_map(|name| name.strip_suffix(words));
    starts.any(|start| start.is_empty() || start.ends_with('_'))
}

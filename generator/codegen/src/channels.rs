//! A channel has to offer all that the cloud's own provider does, so that users can move to it.

use crate::changes::{Finding, compare};
use crate::model::Provider;
use crate::{Cloud, Problems};

impl Cloud {
    pub fn check_superset(&self, own: &Provider, channel: &Provider, problems: &mut Problems) {
        let Some(name) =
            self.settings.channels.keys().find(|name| Some(&name.value) == self.channel.as_ref())
        else {
            return;
        };
        for Finding { name: resource, path, message, .. } in
            compare(&own.schema, &channel.schema).findings.iter().filter(|it| it.breaking)
        {
            let loss = format!("{} {message}", [resource.as_str(), path].join(".").trim_end_matches('.'));
            problems
                .error(
                    &self.file.of(name),
                    format!("{} is no superset of {}: {loss}", channel.slug, own.slug),
                )
                .help("keep the cloud's own package for that product, or omit the field in both");
        }
    }
}

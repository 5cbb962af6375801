//! What a definition keeps for one channel.

use std::sync::Arc;

use super::{Definition, FieldSettings};
use crate::Problems;
use crate::problem::SourceFile;

impl Definition {
    /// Says whether the channel has the resource, and leaves out the fields that it lacks.
    pub(crate) fn narrow_to(
        &mut self,
        channel: Option<&str>,
        known: &[String],
        file: &Arc<SourceFile>,
        problems: &mut Problems,
    ) -> bool {
        let of_fields =
            self.fields.iter().chain(&self.extra).filter_map(|(key, it)| Some((key, it.channel.as_ref()?)));
        for (place, name) in of_fields.chain(self.channel.iter().map(|name| (name, &name.value))) {
            if !known.contains(name) {
                problems
                    .error(&file.of(place), format!("cloud.yaml has no channel `{name}`"))
                    .suggest(name, known);
            }
        }
        let is_elsewhere =
            |settings: &FieldSettings| settings.channel.as_deref().is_some_and(|own| Some(own) != channel);
        for settings in self.fields.values_mut().chain(self.extra.values_mut()).filter(|it| is_elsewhere(it))
        {
            *settings = FieldSettings {
                omit: Some(true),
                channel: settings.channel.take(),
                ..FieldSettings::default()
            };
        }
        self.channel.as_ref().is_none_or(|own| Some(own.value.as_str()) == channel)
    }
}

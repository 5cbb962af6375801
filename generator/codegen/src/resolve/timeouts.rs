//! A resource's time limits, and the `timeouts` attribute that changes them.

use provgen_core::time::{SignedDuration, in_hours_minutes_seconds, parse_duration};
use provgen_core::{Codec, Limit, Mode, Rule, Subject, Syntax};

use super::context::Context;
use crate::definition::{Name, TimeoutSettings};
use crate::model::{Attribute, Item};

const DEFAULT_SECONDS: u64 = 30 * 60;

type Pick = fn(&TimeoutSettings) -> &Option<Name>;

const STAGES: [(&str, Pick); 4] = [
    ("create", |it| &it.create),
    ("read", |it| &it.read),
    ("update", |it| &it.update),
    ("delete", |it| &it.delete),
];

impl Context<'_> {
    pub fn timeouts(&mut self) -> ([u64; 4], Attribute) {
        let habits = self.habit_files().map(|(file, habits)| (&habits.timeouts, file));
        let layers: Vec<_> =
            [(&self.entry.definition.timeouts, &self.entry.file)].into_iter().chain(habits).collect();
        let seconds = STAGES.map(|(_, pick)| {
            let declared = layers
                .iter()
                .find_map(|(layer, file)| Some((pick(layer).as_ref().or(layer.all.as_ref())?, file)));
            let Some((text, file)) = declared else { return DEFAULT_SECONDS };
            let parsed = parse_duration(&text.value).ok().and_then(|span| u64::try_from(span.as_secs()).ok());
            parsed.filter(|seconds| *seconds > 0).unwrap_or_else(|| {
                self.problems
                    .error(&file.of(text), "a timeout must be a duration of a second or more, such as 5m");
                DEFAULT_SECONDS
            })
        });
        let member = |name: &str, description: String| Attribute {
            rules: vec![Rule::new(Subject::Value, Limit::Above, "0s")],
            ..Attribute::new(name, Mode::Owned, Codec::Duration, description)
        };
        let members = STAGES.iter().zip(seconds).map(|((stage, _), seconds)| {
            let default = in_hours_minutes_seconds(SignedDuration::from_secs(seconds as i64));
            member(stage, format!("The time allowed to {stage} it, if not `{default}`."))
        });
        let has_default = layers.iter().find_map(|(layer, _)| layer.with_default) == Some(true);
        let members = members.chain(
            has_default
                .then(|| member("default", "The time allowed for a step that is not set here.".to_owned())),
        );
        let is_block =
            layers.iter().find_map(|(layer, _)| layer.syntax).map_or(self.uses_blocks(), Syntax::is_block);
        let attribute = Attribute {
            item: Item::Object(
                if is_block { Syntax::SingleBlock } else { Syntax::Nested },
                members.collect(),
            ),
            samples: Some(Vec::new()),
            reasons: vec!["every resource has it, and it is never sent".to_owned()],
            ..Attribute::new("timeouts", Mode::Owned, Codec::Text, "Time limits for this resource.")
        };
        (seconds, attribute)
    }
}

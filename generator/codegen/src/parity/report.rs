//! How far one provider matches another, in words.

use super::{Parity, Tally};
use crate::changes::Style;

impl Parity {
    pub fn render(&self, style: Style) -> String {
        let kinds = [
            ("Resources", "", &self.resources),
            ("Data sources", "data.", &self.data_sources),
            ("Provider arguments", "provider.", &self.provider),
        ];
        let mut text = style.list(
            "Match",
            kinds[..2].iter().map(|(title, _, tally)| format!("{title}: {}", tally.summary())),
        );
        for (title, prefix, tally) in kinds {
            let names = |names: &[String]| {
                Some(names.iter().map(|name| style.name(name)).collect::<Vec<_>>().join(", "))
                    .filter(|text| !text.is_empty())
            };
            text += &style.list(&format!("{title} that are missing"), names(&tally.missing));
            text += &style.list(&format!("{title} that are only here"), names(&tally.only_ours));
            let differing = tally.shared.iter().filter(|it| !it.differences.is_empty()).map(|it| {
                let lines = it.differences.iter().map(|difference| {
                    let kind = if difference.settable { "" } else { " (output)" };
                    format!("\n{}{kind} {}", style.name(&difference.path), style.prose(&difference.message))
                });
                format!(
                    "{}: {} of {} paths{}",
                    style.name(&format!("{prefix}{}", it.name)),
                    it.matched,
                    it.paths,
                    lines.collect::<String>()
                )
            });
            text += &style.list(&format!("{title} that differ"), differing);
        }
        text
    }
}

impl Tally {
    fn summary(&self) -> String {
        format!(
            "{} of {}, and {} more. {} match in every settable path, and the mean one in {:.1}% of all its paths.",
            self.shared.len(),
            self.shared.len() + self.missing.len(),
            self.only_ours.len(),
            self.whole_matches,
            self.mean_share * 100.0
        )
    }
}

//! Findings as text for a terminal, as Markdown for a changelog, and as a guide for users.

use std::fmt::Write;

use super::{Bump, Changes, Finding, Rule};
use crate::prose::code;
use crate::schema::SectionKind;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Style {
    Text,
    Markdown,
}

impl Style {
    /// A heading over its items, or nothing if there are none. An item's later lines go beneath its first.
    pub fn list(self, heading: &str, items: impl IntoIterator<Item = String>) -> String {
        let (start, indent) = if self == Self::Text { ("  ", "\n      ") } else { ("- ", "\n  - ") };
        let lines: String =
            items.into_iter().map(|item| format!("{start}{}\n", item.replace('\n', indent))).collect();
        match self {
            _ if lines.is_empty() => lines,
            Self::Text => format!("{heading}:\n{lines}\n"),
            Self::Markdown => format!("### {heading}\n\n{lines}\n"),
        }
    }

    /// A message that may quote a spec.
    pub fn prose(self, text: &str) -> String {
        if self == Self::Text {
            text.replace(char::is_control, " ")
        } else {
            crate::prose::markdown(text, None)
        }
    }

    /// A name from a spec, which stays text.
    pub fn name(self, name: &str) -> String {
        if self == Self::Text { name.replace(char::is_control, " ") } else { code(name) }
    }
}

impl Finding {
    fn subject(&self, style: Style) -> String {
        let kind = match self.kind {
            SectionKind::Provider => "provider.",
            SectionKind::Resource => "",
            SectionKind::Data => "data.",
            SectionKind::Ephemeral => "ephemeral.",
            SectionKind::List => "list.",
        };
        style.name(format!("{kind}{}.{}", self.name, self.path).trim_end_matches('.'))
    }

    fn line(&self, style: Style) -> String {
        let remedy = self.soften.map(|soften| format!(" [{}]\nTo soften it: {soften}", self.rule.id()));
        format!("{}: {}{}", self.subject(style), self.message, remedy.unwrap_or_default())
    }
}

impl Changes {
    pub fn is_breaking(&self) -> bool {
        self.bump == Bump::Major
    }

    /// `version` is the provider's before these changes.
    pub fn render(&self, style: Style, version: &semver::Version) -> String {
        let heading_of = |finding: &Finding| match finding.rule {
            _ if finding.breaking => "Breaking changes",
            Rule::SecretAdded => "New secrets, to be checked",
            Rule::ResourceAdded | Rule::DataSourceAdded | Rule::FieldAdded => "Added",
            Rule::Deprecated | Rule::Renamed => "Deprecated",
            _ => "Changed",
        };
        let lists = ["Breaking changes", "New secrets, to be checked", "Added", "Deprecated", "Changed"].map(
            |heading| {
                style.list(
                    heading,
                    self.findings.iter().filter(|it| heading_of(it) == heading).map(|it| it.line(style)),
                )
            },
        );
        let verdict = match self.bump {
            Bump::None => "The schema is unchanged.".to_owned(),
            bump => format!(
                "These changes call for a {} release: {} after {version}.",
                format!("{bump:?}").to_lowercase(),
                bump.after(version)
            ),
        };
        lists.concat() + &verdict + "\n"
    }

    /// A page that tells users what to do before they take the release with these changes.
    pub fn guide(&self, version: &semver::Version) -> String {
        let title = format!("Upgrading to {}", self.bump.after(version));
        let mut page = format!("---\npage_title: \"{title}\"\n---\n\n# {title}\n\n");
        page += match self.is_breaking() {
            true => {
                "Make these changes to your configuration, and read the first plan before you apply it.\n"
            }
            false => "No configuration has to change.\n",
        };
        let mut concerns: Vec<&Finding> = self
            .findings
            .iter()
            .filter(|it| {
                it.breaking || matches!(it.rule, Rule::Deprecated | Rule::Renamed | Rule::StateUpgraded)
            })
            .collect();
        concerns.sort_by_key(|finding| &finding.name);
        for of_one in concerns.chunk_by(|left, right| left.name == right.name) {
            _ = write!(page, "\n## {}\n\n", code(&of_one[0].name));
            for finding in of_one {
                let advice = finding.rule.remedies().map(|(_, advice)| format!(" {advice}"));
                _ = writeln!(
                    page,
                    "- {}: {}.{}",
                    finding.subject(Style::Markdown),
                    finding.message,
                    advice.unwrap_or_default()
                );
            }
        }
        page
    }
}

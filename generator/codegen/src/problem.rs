//! What is wrong with a definition or a hook, and where. One run collects them all.

use std::fmt;
use std::sync::Arc;

use miette::{
    GraphicalReportHandler, GraphicalTheme, LabeledSpan, MietteDiagnostic, NamedSource, Report, SourceOffset,
};
use serde::Serialize;

use crate::definition::Spanned;

#[derive(Debug)]
pub struct SourceFile {
    /// From the project's root, with forward slashes.
    pub path: String,
    pub text: String,
}

#[derive(Clone, Debug)]
pub struct Location {
    pub file: Arc<SourceFile>,
    pub line: usize,
    pub column: usize,
}

impl SourceFile {
    pub fn at(self: &Arc<Self>, line: usize, column: usize) -> Location {
        Location { file: self.clone(), line: line.max(1), column: column.max(1) }
    }

    pub fn of<T>(self: &Arc<Self>, spanned: &Spanned<T>) -> Location {
        self.at(spanned.referenced.line() as usize, spanned.referenced.column() as usize)
    }
}

impl Location {
    /// The first place from this line on that has the text, for values that keep no place themselves.
    pub fn of_text(&self, text: &str) -> Self {
        let mut lines = self.file.text.lines().enumerate().skip(self.line - 1);
        let found =
            lines.find_map(|(index, line)| Some((index + 1, line[..line.find(text)?].chars().count() + 1)));
        found.map_or_else(|| self.clone(), |(line, column)| self.file.at(line, column))
    }
}

impl fmt::Display for Location {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}:{}", self.file.path, self.line)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Severity {
    Error,
    /// Generation goes on, but `gen check` fails.
    Warning,
    /// Something that may be needless. Only `gen update` shows those that a new spec brings.
    Hint,
}

#[derive(Clone, Debug, Serialize)]
pub struct Problem {
    pub severity: Severity,
    pub file: String,
    pub line: usize,
    pub column: usize,
    pub message: String,
    pub help: Option<String>,
    #[serde(skip)]
    source: Arc<SourceFile>,
}

impl Problem {
    pub fn help(&mut self, help: impl Into<String>) {
        self.help = Some(help.into());
    }

    pub(crate) fn suggest<S: AsRef<str>>(&mut self, given: &str, candidates: impl IntoIterator<Item = S>) {
        self.help = suggestion(given, candidates);
    }

    pub fn render(&self, colour: bool) -> String {
        let offset = SourceOffset::from_location(&self.source.text, self.line, self.column).offset();
        let word =
            self.source.text[offset..].split([':', ',', ' ', '(', '\r', '\n']).next().unwrap_or_default();
        let severity = match self.severity {
            Severity::Error => miette::Severity::Error,
            Severity::Warning => miette::Severity::Warning,
            Severity::Hint => miette::Severity::Advice,
        };
        let mut diagnostic = MietteDiagnostic::new(format!("{}:{}: {}", self.file, self.line, self.message))
            .with_severity(severity)
            .with_label(LabeledSpan::underline(offset..offset + word.len()));
        diagnostic.help = self.help.clone();
        let report =
            Report::new(diagnostic).with_source_code(NamedSource::new(&self.file, self.source.text.clone()));
        let theme = if colour { GraphicalTheme::unicode() } else { GraphicalTheme::none() };
        let handler = GraphicalReportHandler::new_themed(theme).with_wrap_lines(false).with_context_lines(0);
        let mut text = String::new();
        handler.render_report(&mut text, report.as_ref()).map_or_else(|_| report.to_string(), |()| text)
    }
}

#[derive(Clone, Debug, Default, Serialize)]
pub struct Problems(pub Vec<Problem>);

impl Problems {
    pub(crate) fn error(&mut self, at: &Location, message: impl fmt::Display) -> &mut Problem {
        self.add(Severity::Error, at, message.to_string())
    }

    pub(crate) fn warning(&mut self, at: &Location, message: impl fmt::Display) -> &mut Problem {
        self.add(Severity::Warning, at, message.to_string())
    }

    pub(crate) fn hint(&mut self, at: &Location, message: impl fmt::Display) {
        self.add(Severity::Hint, at, message.to_string());
    }

    pub fn take_hints(&mut self) -> Vec<Problem> {
        self.0.extract_if(.., |problem| problem.severity == Severity::Hint).collect()
    }

    /// The value, or nothing once the error is recorded.
    pub(crate) fn unless_failed<T>(&mut self, at: &Location, result: anyhow::Result<T>) -> Option<T> {
        result.map_err(|error| self.error(at, format!("{error:#}"))).ok()
    }

    /// A fault in a whole file, such as a stale lock.
    pub fn error_in_file(&mut self, path: String, text: String, line: usize, message: &str) -> &mut Problem {
        self.error(&Arc::new(SourceFile { path, text }).at(line, 1), message)
    }

    pub fn has_errors(&self) -> bool {
        self.0.iter().any(|problem| problem.severity == Severity::Error)
    }

    /// In file order, each once: a fault in `cloud.yaml` is found again for every resource.
    pub fn sorted(mut self) -> Self {
        let place =
            |problem: &Problem| (problem.file.clone(), problem.line, problem.column, problem.message.clone());
        self.0.sort_by_cached_key(place);
        self.0.dedup_by_key(|problem| place(problem));
        self
    }

    fn add(&mut self, severity: Severity, at: &Location, message: String) -> &mut Problem {
        let (file, source) = (at.file.path.clone(), at.file.clone());
        self.0.push(Problem {
            severity,
            file,
            line: at.line,
            column: at.column,
            message,
            help: None,
            source,
        });
        self.0.last_mut().expect("just added")
    }
}

/// For a name from the command line, which has no place in a file.
pub(crate) fn no_such<S: AsRef<str>>(
    kind: &str,
    given: &str,
    candidates: impl IntoIterator<Item = S>,
) -> anyhow::Error {
    let help = suggestion(given, candidates).map(|help| format!("; {help}"));
    anyhow::anyhow!("there is no {kind} `{given}`{}", help.unwrap_or_default())
}

/// Names the nearest candidate, or all of a few when none is near.
fn suggestion<S: AsRef<str>>(given: &str, candidates: impl IntoIterator<Item = S>) -> Option<String> {
    const MAX_LISTED: usize = 30;
    let candidates: Vec<S> = candidates.into_iter().collect();
    let names = || candidates.iter().map(AsRef::as_ref);
    let distance = |name: &str| match name.strip_suffix(given) {
        Some(prefix) if prefix.ends_with(['.', '_']) => 1,
        _ => strsim::osa_distance(&given.to_lowercase(), &name.to_lowercase()),
    };
    let nearest = names().min_by_key(|name| distance(name))?;
    if distance(nearest) <= given.len() / 3 + 1 {
        return Some(format!("did you mean `{nearest}`?"));
    }
    (candidates.len() <= MAX_LISTED)
        .then(|| format!("choose from: {}", names().collect::<Vec<_>>().join(", ")))
}

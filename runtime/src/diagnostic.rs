//! Errors and warnings for the user, collected so that one run reports them all.

use provgen_core::Path;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Severity {
    Error,
    Warning,
}

#[derive(Clone, Debug)]
pub struct Diagnostic {
    pub severity: Severity,
    pub summary: String,
    pub detail: String,
    /// Empty when no one attribute is at fault.
    pub path: Path,
}

#[derive(Clone, Debug, Default)]
pub struct Diagnostics(pub Vec<Diagnostic>);

impl Diagnostics {
    pub fn failure(summary: impl Into<String>, detail: impl Into<String>) -> Self {
        let mut diagnostics = Self::default();
        diagnostics.error(&Path::default(), summary, detail);
        diagnostics
    }

    pub fn error(&mut self, path: &Path, summary: impl Into<String>, detail: impl Into<String>) {
        self.add(Severity::Error, path, summary.into(), detail.into());
    }

    pub fn warning(&mut self, path: &Path, summary: impl Into<String>, detail: impl Into<String>) {
        self.add(Severity::Warning, path, summary.into(), detail.into());
    }

    pub fn has_errors(&self) -> bool {
        self.0.iter().any(|diagnostic| diagnostic.severity == Severity::Error)
    }

    fn add(&mut self, severity: Severity, path: &Path, summary: String, detail: String) {
        self.0.push(Diagnostic { severity, summary, detail, path: path.clone() });
    }
}

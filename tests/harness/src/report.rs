//! What a test tells `gen test`, beyond passing or failing.

use std::collections::BTreeMap;
use std::path::Path;
use std::time::Instant;

use serde::Serialize;

/// Names the folder in which each test leaves a JSON file.
const REPORTS_VARIABLE: &str = "PROVGEN_TEST_REPORTS";

#[derive(Default, Serialize)]
pub(crate) struct Report {
    name: String,
    seconds: f64,
    pub failures: Vec<Failure>,
    pub exercised: usize,
    /// Why each of the other settable fields was not.
    pub unexercised: BTreeMap<String, String>,
}

#[derive(Default, Serialize)]
pub(crate) struct Failure {
    pub message: String,
    pub law: Option<u8>,
    pub field: Option<String>,
    /// What to apply in turn to see it, each as JSON text.
    pub configurations: Vec<String>,
}

/// Runs the body of the test with this name. Panics if it fails.
pub(crate) fn test(name: &str, body: impl FnOnce(&mut Report) -> anyhow::Result<()>) {
    let (began, mut report) = (Instant::now(), Report { name: name.to_owned(), ..Report::default() });
    if let Err(error) = body(&mut report) {
        report.failures.push(Failure { message: format!("{name}: {error:#}"), ..Failure::default() });
    }
    report.seconds = began.elapsed().as_secs_f64();
    let folder = std::env::var_os(REPORTS_VARIABLE);
    if let Some(folder) = &folder {
        let json = serde_json::to_vec(&report).expect("a report is plain data");
        std::fs::write(Path::new(folder).join(format!("{name}.json")), json).expect("the folder is writable");
    }
    match report.failures.first() {
        // `gen test` shows the failures itself, with their configurations as HCL.
        Some(_) if folder.is_some() => std::panic::resume_unwind(Box::new(())),
        Some(first) => panic!("{}\n{}", first.message, first.configurations.join("\nthen\n")),
        None => {}
    }
}

//! Test results as JUnit XML, which CI systems display.

use crate::results::Results;

pub fn document(results: &Results) -> String {
    let cloud = escaped(&results.cloud);
    let case = |name: &str, seconds: f64, body: &str| {
        format!(
            "  <testcase classname=\"{cloud}\" name=\"{}\" time=\"{seconds:.3}\">{body}</testcase>\n",
            escaped(name)
        )
    };
    let mut cases = Vec::new();
    for test in &results.tests {
        let failure = test.failures.first().map(|first| {
            let summary = escaped(first.message.lines().next().unwrap_or_default());
            let all: Vec<String> = test.failures.iter().map(ToString::to_string).collect();
            format!("<failure message=\"{summary}\">{}</failure>", escaped(&all.join("\n")))
        });
        cases.push(case(&test.name, test.seconds, &failure.unwrap_or_default()));
    }
    let failures = results.tests.iter().filter(|test| !test.failures.is_empty()).count();
    // A test that panics leaves no report, and must not look like a pass.
    let errors = usize::from(!results.passed && failures == 0);
    if errors > 0 {
        cases.push(case("run", 0.0, "<error message=\"A test ended without a report; see the output.\"/>"));
    }
    let counts = format!("tests=\"{}\" failures=\"{failures}\" errors=\"{errors}\"", cases.len());
    let suite = format!("<testsuite name=\"{cloud}\" {counts}>\n{}</testsuite>", cases.concat());
    format!("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuites>\n{suite}\n</testsuites>\n")
}

fn escaped(text: &str) -> String {
    // XML has no way to write most control characters.
    let legal =
        text.replace(|letter: char| letter.is_control() && !matches!(letter, '\n' | '\t'), "\u{fffd}");
    legal.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;").replace('"', "&quot;")
}

//! The provider against traffic recorded at the real API.

use provgen_e2e::{Scratch, generator, root, run, shared};

fn replay(folder: &std::path::Path) -> provgen_e2e::Ran {
    run(generator(root()).args(["test", "--cloud", "scaleway", "--recordings"]).arg(folder))
}

#[test]
fn every_recorded_creation_is_made_anew_and_then_plans_empty() {
    let report = replay(&shared("recordings/scaleway")).exits(0).says("Failed: 0").stdout;
    println!("{report}");
    let replayed = report.lines().find_map(|line| line.split("Replayed: ").nth(1)?.parse::<usize>().ok());
    assert!(replayed >= Some(500), "{report}");
}

#[test]
fn a_replay_fails_on_an_early_end_of_the_wait_and_on_a_diff() {
    let url = "https://api.example.com/registry/v1/regions/fr-par/namespaces";
    let object = |status: &str, description: &str| {
        format!(
            r#"{{"id": "n1", "name": "web", "region": "fr-par", "status": "{status}", "description": "{description}"}}"#
        )
    };
    let recording = |reads: &[String]| {
        let files = Scratch::empty();
        let line = |verb, path, request, reply: &String| {
            format!(
                r#"{{"method": "{verb}", "url": "{url}{path}", "request": {request}, "response": {reply}, "status": 200}}"#
            ) + "\n"
        };
        let lines: String = reads.iter().map(|reply| line("GET", "/n1", "null", reply)).collect();
        files.write("one.jsonl", line("POST", "", r#"{"name": "web"}"#, &reads[0]) + &lines);
        files
    };
    replay(recording(&[object("ready", "")]).path()).exits(0).says("Replayed: 1");
    replay(recording(&[object("warming", ""), object("ready", "")]).path())
        .exits(1)
        .says(r#"one.jsonl:1"#)
        .says(r#"we stop waiting at "warming", and the object goes on to "ready""#);
    replay(recording(&[object("ready", "filled in")]).path())
        .exits(1)
        .says("the next plan changes description");
}

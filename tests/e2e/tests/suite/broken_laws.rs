//! The generated tests can fail: each law catches a resource that breaks it.

use crate::HARD_CASES;

const LAWS: [(&str, &str); 12] = [
    ("converges", "Converges"),
    ("does_what_it_shows", "Does what it shows"),
    ("clears", "Clears"),
    ("replaces_last", "Replaces last"),
    ("adopts", "Adopts"),
    ("never_orphans", "Never orphans"),
    ("destroys", "Destroys"),
    ("fails_early", "Fails early"),
    ("looks_up_exactly", "Looks up exactly"),
    ("keeps_order", "Keeps order where it matters"),
    ("survives_replies", "Survives replies"),
    ("keeps_secrets", "Keeps secrets"),
];

#[test]
#[ignore = "compiles a provider"]
fn a_resource_that_breaks_a_law_fails_under_that_laws_name() {
    // Without its hook, a definition like theirs passes.
    HARD_CASES.run("test --cloud broken --in-process sound_project").exits(0);
    let tested = HARD_CASES.run("test --cloud broken --in-process").exits(1);
    (1..).zip(LAWS).fold(tested, |tested, (number, (resource, law))| {
        tested.says(&format!("broken_law_{resource} breaks law {number} ({law})"))
    });
}

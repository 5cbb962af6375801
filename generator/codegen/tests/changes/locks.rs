//! Reading a lock back.

use provgen_codegen::{Problems, schema};

use super::evolve;

const STATE: &str = r#"a: {type: string, pattern: '^" =[a-z]$', enum: ['x y', "z\n"]}, b: &b {type: object, properties: {c: {type: string}}}, d: *b | fields: {name: {default: "p=\"q\" r"}}"#;

fn read(text: &str) -> Result<schema::Schema, (usize, String)> {
    let mut problems = Problems::default();
    schema::parse("lock", text, &mut problems)
        .ok_or_else(|| (problems.0[0].line, problems.0[0].message.clone()))
}

#[test]
fn a_lock_as_people_save_it_reads_the_same() {
    let (lock, _) = evolve(&[STATE]);
    assert_eq!(read(&format!("\u{feff}{}", lock.to_string().replace('\n', " \r\n"))), Ok(lock));
}

#[test]
fn a_corrupt_or_newer_lock_is_an_error_at_its_line() {
    let text = evolve(&[STATE]).0.to_string();
    for (right, wrong, message) in [
        ("format 1", "format 2", "a newer `gen` wrote this lock"),
        ("format 1", "formless", "does not begin with `format 1`"),
        ("  b: attributes", "<<<<<<< HEAD\n  b: attributes", "neither a heading nor an attribute"),
        ("  b: attributes kept", "  b: attributes", "must be `path: type mode`"),
        ("  b.c: string kept", "  b.c: string kept shiny", "`shiny` means nothing here"),
        ("  b.c: string kept", "  b.c: string kept default=\"x", "`default` has no whole value"),
        ("like=resource:shop_store_thing.b", "like=resource:gone.b", "nothing above is"),
        ("  d: ", "  a: ", "repeated, or out of order"),
    ] {
        let (line, said) = read(&text.replacen(right, wrong, 1)).unwrap_err();
        assert!(said.contains(message), "{said}");
        assert_eq!(line, text[..text.find(right).unwrap()].matches('\n').count() + 1, "{said}");
    }
}

#[test]
fn a_lock_that_is_cut_anywhere_is_refused_and_no_damage_panics() {
    let text = evolve(&[STATE]).0.to_string();
    assert!((0..text.trim_end().len()).all(|end| read(&text[..end]).is_err()));
    let (mut random, whole) = (fastrand::Rng::with_seed(7), read(&text).unwrap());
    for _ in 0..500 {
        let mut damaged = text.clone();
        let at = random.usize(..text.len());
        damaged.replace_range(at..=at, random.choice(["", " ", "\n", "\"", "=", ".", "é", "["]).unwrap());
        if let Ok(lock) = read(&damaged) {
            assert!(provgen_codegen::changes::compare(&lock, &lock).findings.is_empty());
            provgen_codegen::changes::compare(&lock, &whole);
        }
    }
}

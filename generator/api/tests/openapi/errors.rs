use crate::{ENTRY, document, folder_of, read_folder};

#[track_caller]
fn assert_refused(folder: &tempfile::TempDir, expected: &str) {
    let error = read_folder(folder).unwrap_err();
    assert!(error.contains("api.yaml") && error.contains(expected), "{error}");
}

#[track_caller]
fn assert_text_refused(text: &str, expected: &str) {
    assert_refused(&folder_of(&[(ENTRY, text)]), expected);
}

fn referring_to(target: &str) -> String {
    document("", &format!("A: {{properties: {{a: {{$ref: '{target}'}}}}}}"))
}

#[test]
fn a_truncated_file_is_refused_with_its_line() {
    assert_text_refused("{\"openapi\": \"3.0.0\",\n\"paths\": {", "line 2");
    assert_text_refused("openapi: 3.0.0\ninfo:\n  title: \"Sh", "line 3");
    assert_text_refused("openapi: 3.0.0\ninfo:\n  title: Sh", "there are no `paths`");
    assert_text_refused(
        "openapi: 3.0.0\npaths:\n  /a:\n    get:",
        "api.yaml#/paths/~1a/get: expected an object",
    );
}

#[test]
fn what_is_no_spec_is_refused() {
    for text in ["", "words", "[1]", "name: a"] {
        assert_text_refused(text, "api.yaml#: this is no OpenAPI document");
    }
    assert_text_refused("openapi: 4.0.0\npaths: {}", "api.yaml#/openapi: version 4.0.0 is not supported");
    assert_text_refused(
        &document("", "A: {minimum: low}"),
        "#/components/schemas/A/minimum: expected a number",
    );
}

#[test]
fn a_dangling_reference_is_refused_with_its_place() {
    let place = "api.yaml#/components/schemas/A/properties/a: cannot follow the reference";
    assert_text_refused(&referring_to("#/components/schemas/B"), place);
    assert_text_refused(&referring_to("missing.yaml"), place);
    assert_text_refused(&document("/a: {get: {responses: {404: @B}}}", ""), "#/paths/~1a/get/responses/404");
}

#[test]
fn a_loop_of_bare_references_is_refused() {
    assert_text_refused(&document("", "A: @B, B: @A"), "the reference leads back to itself");
    assert_text_refused(&document("/a: {$ref: '#/paths/~1a'}", ""), "the reference leads back to itself");
}

#[test]
fn references_stay_off_the_network() {
    // The server is the test's own, so a reader that did connect would reach nothing else.
    let server = std::net::TcpListener::bind("127.0.0.1:0").unwrap();
    server.set_nonblocking(true).unwrap();
    for scheme in ["http:", ""] {
        let url = format!("{scheme}//{}/a.yaml", server.local_addr().unwrap());
        assert_text_refused(&referring_to(&url), "references to the network are never followed");
    }
    assert!(server.accept().is_err());
}

#[test]
fn references_stay_in_the_specs_folder() {
    for (reference, path) in [
        ("../../outside.yaml", "outside.yaml"),
        ("../outside.yaml", "project/outside.yaml"),
        ("../common/../keys/a.yaml", "project/keys/a.yaml"),
    ] {
        let folder = folder_of(&[
            (ENTRY, &referring_to(reference)),
            (path, "type: string"),
            ("project/common/a.yaml", ""),
        ]);
        assert_refused(&folder, "it leads outside the spec's folder");
    }
}

#[cfg(unix)]
#[test]
fn a_link_does_not_lead_out_of_the_project() {
    let folder = folder_of(&[(ENTRY, &referring_to("link.yaml")), ("outside.yaml", "type: string")]);
    std::os::unix::fs::symlink("../../outside.yaml", folder.path().join("project/spec/link.yaml")).unwrap();
    assert_refused(&folder, "it leads outside the spec's folder");
}

#[test]
fn a_huge_file_is_refused() {
    let folder = folder_of(&[(ENTRY, "")]);
    std::fs::File::create(folder.path().join(ENTRY)).unwrap().set_len((64 << 20) + 1).unwrap();
    assert_refused(&folder, "api.yaml is larger than 64 MiB");
}

#[test]
fn aliases_expand_only_so_far() {
    let levels: Vec<_> =
        (1..12).map(|n| format!("l{n}: &l{n} [{}]", format!("*l{}, ", n - 1).repeat(9))).collect();
    assert_text_refused(&format!("openapi: 3.0.0\npaths: {{}}\nl0: &l0 [a]\n{}", levels.join("\n")), "line");
}

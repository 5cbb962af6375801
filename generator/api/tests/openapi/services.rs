use provgen_model::{Api, Method, ReplyForm};

use crate::{document, fields, read};

/// Each line is a path, and then a `verb=Reply` for each operation, with `deprecated` left to a `-`.
fn api(lines: &[&str]) -> Api {
    let operation = |text: &str| {
        let (verb, reply) = text.trim_start_matches('-').split_once('=').unwrap();
        let responses = format!("{{200: {{content: {{application/json: {{schema: @{reply}}}}}}}}}");
        format!("{verb}: {{deprecated: {}, responses: {responses}}}", text.starts_with('-'))
    };
    let path = |line: &&str| {
        let (path, operations) = line.split_once(' ').unwrap();
        format!("'{path}': {{{}}}", operations.split(' ').map(operation).collect::<Vec<_>>().join(", "))
    };
    let schemas = "Repo: {properties: {id: {type: string}, fork: @Repo}}, Repos: {type: array, items: @Repo},
        Other: {properties: {id: {type: string}}}, Only: {properties: {repo: @Repo}},
        Beside: {properties: {task: @Other, made: @Repo}}";
    read(&document(&lines.iter().map(path).collect::<Vec<_>>().join(", "), schemas))
}

fn methods(api: &Api, service: &str) -> Vec<String> {
    let describe = |method: &Method| {
        let http = method.http.as_ref().unwrap();
        let role = method.role.map_or("-".to_owned(), |role| format!("{role:?}"));
        format!("{role} {} {}", http.verb, http.path)
    };
    api.services[service].methods.iter().map(describe).collect()
}

#[test]
fn an_item_path_gathers_its_collection_and_actions() {
    let api = api(&[
        "/orgs/{o}/repos post=Repo get=Repos",
        "/orgs/{org}/repos/{id} put=Repo delete=Other patch=Repo get=Repo",
        "/orgs/{x}/repos/{y}/star put=Other get=Other",
        "/orgs/{org} get=Other",
        "/ping post=Other",
    ]);
    let expected = [
        "Get GET /orgs/{org}/repos/{id}",
        "List GET /orgs/{org}/repos",
        "Create POST /orgs/{org}/repos",
        "Update PATCH /orgs/{org}/repos/{id}",
        "Update PUT /orgs/{org}/repos/{id}",
        "Delete DELETE /orgs/{org}/repos/{id}",
        "- PUT /orgs/{org}/repos/{id}/star",
    ];
    assert_eq!(methods(&api, "/orgs/{org}/repos/{id}"), expected);
    assert_eq!(fields(&api, "PostOrgsOReposRequest"), ["org!: Text"]);
    assert_eq!(methods(&api, "/orgs/{x}/repos/{y}/star"), ["- GET /orgs/{x}/repos/{y}/star"]);
    assert_eq!(methods(&api, "/ping"), ["- POST /ping"]);
}

#[test]
fn creates_elsewhere_are_ranked_and_renamed() {
    let api = api(&[
        "/old/{org}/repos -post=Repo",
        "/user/repos post=Repo",
        "/admin/users/{user}/repos post=Repo",
        "/orgs/{org}/repos post=Repo get=Repos",
        "/unrelated/repos post=Other",
        "/teams/{id}/repos/{owner}/{repo} get=Repo",
        "/repos/{owner}/{repo} get=Repo put=Repo",
    ]);
    let expected = [
        "Get GET /repos/{owner}/{repo}",
        "List GET /orgs/{owner}/repos",
        "Create POST /orgs/{owner}/repos",
        "Create POST /admin/users/{owner}/repos",
        "Create POST /user/repos",
        "Create POST /old/{owner}/repos",
        "Update PUT /repos/{owner}/{repo}",
    ];
    assert_eq!(methods(&api, "/repos/{owner}/{repo}"), expected);
}

#[test]
fn a_put_creates_when_no_post_does() {
    let api = api(&["/repos/{id} put=Repo"]);
    assert_eq!(methods(&api, "/repos/{id}"), ["Create PUT /repos/{id}", "Update PUT /repos/{id}"]);
    assert_eq!(api.services["/repos/{id}"].methods[0].name, "PutReposIdCreate");
}

#[test]
fn envelopes_are_opened() {
    let api = api(&["/repos/{id} get=Only patch=Repo", "/orgs/{org}/repos post=Beside"]);
    let replies = api.services["/repos/{id}"].methods.iter();
    let replies: Vec<_> =
        replies.map(|method| (&*method.reply, method.http.clone().unwrap().reply)).collect();
    let within = |member: &str| ("Repo", ReplyForm::Within { member: member.to_owned(), beside: Vec::new() });
    assert_eq!(replies, [within("repo"), within("made"), ("Repo", ReplyForm::Whole)]);
}

#[test]
fn without_a_get_the_list_shows_the_object() {
    let api = api(&["/repos/{id} delete=Other", "/repos get=Repos", "/orgs/{org}/repos post=Repo"]);
    let expected = ["List GET /repos", "Create POST /orgs/{org}/repos", "Delete DELETE /repos/{id}"];
    assert_eq!(methods(&api, "/repos/{id}"), expected);
}

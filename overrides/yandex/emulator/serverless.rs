//! Containers, of which only the active revision is kept, and workflows.

use provgen_emulator::hooks::*;

use super::save;

pub const CONTAINERS: &str = "yandex.cloud.serverless.containers.v1.ContainerService";
pub const WORKFLOWS: &str = "yandex.cloud.serverless.workflows.v1.WorkflowService";
const REVISION: &str = "yandex.cloud.serverless.containers.v1.Revision";
const WORKFLOW: &str = "yandex.cloud.serverless.workflows.v1.Workflow";
const ACTIVE: &str = "$active";

pub fn answer_container(store: &mut Store, method: &Method, request: &Value) -> Result<Value> {
    let id = request.get("container_id").text();
    match method.name.as_str() {
        "Create" => {
            let container = store.standard(method, request)?;
            let url = format!("https://{}.containers.yandexcloud.net/", container.get("id").text());
            save(store, CONTAINERS, container.with("url", url))
        }
        "DeployRevision" => {
            store.check_references(request)?;
            let folder = store.object(CONTAINERS, id)?.get("folder_id").clone();
            let revision = new_revision(store, method, request, folder);
            store.object(CONTAINERS, id)?.set(ACTIVE, revision.clone());
            Ok(revision)
        }
        "ListRevisions" => {
            let active = store.object(CONTAINERS, id)?.get(ACTIVE).clone();
            store.page(method, request, "revisions", [&active].into_iter().filter(|it| !it.is_null()))
        }
        "GetRevision" => {
            let mut revisions = store.all(CONTAINERS).map(|container| container.get(ACTIVE));
            let found = revisions.find(|it| it.get("id") == request.get("container_revision_id"));
            found.cloned().ok_or_else(|| Status::not_found("there is no such revision"))
        }
        _ => store.standard(method, request),
    }
}

fn new_revision(store: &mut Store, method: &Method, request: &Value, folder: Value) -> Value {
    let mut revision = store
        .convert(request, &method.request, REVISION)
        .with("id", store.new_id())
        .with("created_at", store.now())
        .with("status", "ACTIVE");
    let digest = request.at("image_spec.image_url").text().bytes().map(u64::from).sum::<u64>();
    fill(&mut revision, "image.image_digest", format!("sha256:{digest:064x}"));
    fill(&mut revision, "resources.core_fraction", 100);
    if revision.get("runtime").is_null() {
        revision.slot("runtime").set("http", Value::empty_object());
    }
    super::functions::complete(&mut revision, request, folder, ("mount_point_path", "mount_point_path"));
    revision
}

/// Get wraps a workflow in another message, which is therefore what is stored.
pub fn answer_workflow(store: &mut Store, method: &Method, request: &Value) -> Result<Value> {
    let workflow = match method.name.as_str() {
        "Create" => {
            let id = store.new_id();
            store.standard(method, &request.clone().with("workflow_id", id.as_str()))?;
            let url = format!(
                "https://serverless-workflows.api.cloud.yandex.net/workflows/v1/execution/{id}/start"
            );
            store
                .convert(request, &method.request, WORKFLOW)
                .with("id", id)
                .with("created_at", store.now())
                .with("status", "ACTIVE")
                .with("execution_url", url)
        }
        "Update" => {
            store.check_references(request)?;
            let before = store.object(WORKFLOWS, request.get("workflow_id").text())?.get("workflow").clone();
            store.updated(before, WORKFLOW, method, request)?
        }
        _ => return store.standard(method, request),
    };
    store.insert(WORKFLOWS, workflow.get("id").text(), Value::object([("workflow", workflow.clone())]));
    Ok(workflow)
}

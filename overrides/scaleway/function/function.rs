//! A function's code is uploaded and deployed apart from it, and its project is its namespace's.

use provgen_runtime::hooks::*;

use super::api::{DEPLOY_FUNCTION, GET_FUNCTION_UPLOAD_URL, GET_NAMESPACE, UPDATE_FUNCTION};
use super::attr::*;
use super::msg::{get_function_upload_url_request, get_namespace_request, namespace, upload_url};
use crate::hooks::secret_variables;

pub async fn create(job: &Job<'_>) -> Result<()> {
    let wanted = PROJECT_ID.get(job.planned);
    if !wanted.is_empty() {
        let namespace = namespace_of(job, job.planned).await?;
        let actual = namespace.get(namespace::PROJECT_ID).text();
        if actual != wanted {
            return Err(Error::other(format!("its namespace is in the project {actual}, not {wanted}")));
        }
    }
    let archive = archive(job.planned)?;
    job.create(job.create_request()).await?;
    release(job, archive, DEPLOY.get(job.planned)).await
}

pub async fn read(job: &Job<'_>) -> Result<Value> {
    let mut state = job.read().await?;
    // Neither can change, so the namespace is read only until they are known.
    let (project, organization) = (PROJECT_ID.value(job.prior), ORGANIZATION_ID.value(job.prior));
    if project.is_empty() || organization.is_empty() {
        let namespace = namespace_of(job, &state).await?;
        PROJECT_ID.set(&mut state, namespace.get(namespace::PROJECT_ID));
        ORGANIZATION_ID.set(&mut state, namespace.get(namespace::ORGANIZATION_ID));
    } else {
        PROJECT_ID.set(&mut state, project);
        ORGANIZATION_ID.set(&mut state, organization);
    }
    Ok(state)
}

pub async fn update(job: &Job<'_>) -> Result<()> {
    let has_new_code = job.changed(&ZIP_FILE) || job.changed(&ZIP_HASH);
    let archive = if has_new_code { archive(job.planned)? } else { None };
    secret_variables::update(job, &UPDATE_FUNCTION, &SECRET_ENVIRONMENT_VARIABLES).await?;
    // Other changes take effect with no new build.
    let needs_build = has_new_code || job.changed(&DEPLOY) || job.changed(&HANDLER);
    release(job, archive, job.changed(&RUNTIME) || DEPLOY.get(job.planned) && needs_build).await
}

pub fn upgrade(state: &mut Value, version: i64) {
    secret_variables::forget_hashes(state, version, &SECRET_ENVIRONMENT_VARIABLES);
}

async fn namespace_of(job: &Job<'_>, function: &Value) -> Result<Value> {
    let request = Value::object([
        (get_namespace_request::REGION, REGION.sent(function)),
        (get_namespace_request::NAMESPACE_ID, NAMESPACE_ID.sent(function)),
    ]);
    job.client.call(&GET_NAMESPACE, &request).await
}

/// Read before any call, so that a missing file changes nothing.
fn archive(function: &Value) -> Result<Option<Vec<u8>>> {
    let path = Some(ZIP_FILE.get(function)).filter(|path| !path.is_empty());
    path.map(|path| std::fs::read(path).map_err(|error| Error::other(format!("cannot read {path}: {error}"))))
        .transpose()
}

async fn release(job: &Job<'_>, archive: Option<Vec<u8>>, deploys: bool) -> Result<()> {
    if let Some(archive) = archive {
        let size =
            Value::object([(get_function_upload_url_request::CONTENT_LENGTH, (archive.len() as i64).into())]);
        let place = job.call(&GET_FUNCTION_UPLOAD_URL, size).await?;
        job.client.upload(place.get(upload_url::URL).text(), place.get(upload_url::HEADERS), archive).await?;
    }
    if deploys {
        job.settled().await?;
        job.call(&DEPLOY_FUNCTION, Value::Null).await?;
    }
    Ok(())
}

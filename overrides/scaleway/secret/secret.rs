//! Protection has a method for each direction, and a path has many spellings.

#[path = "secret/named.rs"]
mod named;

use provgen_runtime::hooks::*;

use super::api::{PROTECT_SECRET, UNPROTECT_SECRET};
use super::attr::{NAME, PATH, PROTECTED, REGION};
use super::msg::get_secret_request;

pub fn same(attribute: &Attribute, left: &Value, right: &Value) -> Option<bool> {
    (PATH.is(attribute) && !left.is_empty() && !right.is_empty()).then(|| folders(left).eq(folders(right)))
}

fn folders(path: &Value) -> impl Iterator<Item = &str> {
    path.text().split('/').filter(|folder| !matches!(*folder, "" | "."))
}

pub async fn update(job: &Job<'_>) -> Result<()> {
    job.update().await?;
    if job.changed(&PROTECTED) {
        let method = if PROTECTED.get(job.planned) { &PROTECT_SECRET } else { &UNPROTECT_SECRET };
        job.call(method, Value::Null).await?;
    }
    Ok(())
}

pub async fn find(job: &Job<'_>) -> Result<Option<String>> {
    let sought = job.sought();
    let id =
        named::secret_id(job, sought.get(get_secret_request::SECRET_ID).text(), NAME.get(sought)).await?;
    Ok(Some(format!("{}/{id}", REGION.get(sought))))
}

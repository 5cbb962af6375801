//! Certificates and configuration files, which Scaleway's APIs answer in Base64.

use provgen_runtime::hooks::*;

use crate::resources::scaleway_k8s_cluster::msg::file::CONTENT;

/// The text of a file of the job's object. It is empty if the server has none yet.
pub async fn download(job: &Job<'_>, method: &'static Method) -> Result<Value> {
    match job.call(method, Value::Null).await {
        Err(error) if error.kind == ErrorKind::NotFound => Ok(Value::Null),
        file => Ok(Codec::PlainText.decode(file?.get(CONTENT))),
    }
}

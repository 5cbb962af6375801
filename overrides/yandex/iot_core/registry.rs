//! The certificates and passwords of a registry, a device or a broker, which are added and deleted one by one.

use provgen_runtime::hooks::*;

use super::api::{broker_service, device_service, registry_service};
use super::attr::{CERTIFICATES, PASSWORDS};
use super::msg::registry_certificate::{CERTIFICATE_DATA, FINGERPRINT};
use super::msg::{
    add_registry_password_request, create_registry_request, delete_registry_password_request,
    list_registry_certificates_response, list_registry_passwords_response, registry_password,
};

const MIN_PASSWORD_LENGTH: usize = 14;

struct Methods {
    list: &'static Method,
    add: &'static Method,
    delete: &'static Method,
}

struct Service {
    certificates: Methods,
    passwords: Methods,
}

macro_rules! service {
    ($name:ident) => {
        Service {
            certificates: Methods {
                list: &$name::LIST_CERTIFICATES,
                add: &$name::ADD_CERTIFICATE,
                delete: &$name::DELETE_CERTIFICATE,
            },
            passwords: Methods {
                list: &$name::LIST_PASSWORDS,
                add: &$name::ADD_PASSWORD,
                delete: &$name::DELETE_PASSWORD,
            },
        }
    };
}

pub fn validate(config: &Value, diagnostics: &mut Diagnostics) {
    let is_short = |it: &Value| !it.is_unknown() && it.text().chars().count() < MIN_PASSWORD_LENGTH;
    if PASSWORDS.get(config).iter().any(is_short) {
        diagnostics.warning(
            &Path::of(PASSWORDS.name()),
            "Doubtful password",
            "The API takes only new ones of 14 characters or more.",
        );
    }
}

pub async fn create(job: &Job<'_>) -> Result<()> {
    let certificates: Value = CERTIFICATES.get(job.planned).iter().map(certificate).collect();
    job.create(job.create_request().with(create_registry_request::CERTIFICATES, certificates)).await?;
    add_passwords(job).await
}

pub async fn read(job: &Job<'_>) -> Result<Value> {
    let mut state = job.read().await?;
    let shown = if job.is_lookup() { FINGERPRINT } else { CERTIFICATE_DATA };
    let certificates: Value = certificates(job).await?.items().iter().map(|it| it.get(shown)).collect();
    CERTIFICATES.set(&mut state, certificates);
    Ok(state)
}

pub async fn update(job: &Job<'_>) -> Result<()> {
    job.update().await?;
    if job.changed(&CERTIFICATES) {
        update_certificates(job).await?;
    }
    if job.changed(&PASSWORDS) {
        // The server never says which id is which password's.
        let Methods { list, delete, .. } = service(job).passwords;
        for old in job.call(list, Value::Null).await?.get(list_registry_passwords_response::PASSWORDS).items()
        {
            let id = (delete_registry_password_request::PASSWORD_ID, old.get(registry_password::ID).clone());
            job.call(delete, Value::object([id])).await?;
        }
        add_passwords(job).await?;
    }
    Ok(())
}

async fn update_certificates(job: &Job<'_>) -> Result<()> {
    let Methods { add, delete, .. } = service(job).certificates;
    let (present, wanted) = (certificates(job).await?, CERTIFICATES.get(job.planned));
    let is_same = |old: &Value, new: &Value| old.get(CERTIFICATE_DATA).text().trim() == new.text().trim();
    for new in wanted.iter().filter(|new| !present.items().iter().any(|old| is_same(old, new))) {
        job.call(add, certificate(new)).await?;
    }
    for old in present.items().iter().filter(|old| !wanted.iter().any(|new| is_same(old, new))) {
        job.call(delete, Value::object([(FINGERPRINT, old.get(FINGERPRINT).clone())])).await?;
    }
    Ok(())
}

async fn add_passwords(job: &Job<'_>) -> Result<()> {
    for password in PASSWORDS.get(job.planned) {
        let fields = Value::object([(add_registry_password_request::PASSWORD, password.clone())]);
        job.call(service(job).passwords.add, fields).await?;
    }
    Ok(())
}

async fn certificates(job: &Job<'_>) -> Result<Value> {
    let reply = job.call(service(job).certificates.list, Value::Null).await?;
    Ok(reply.get(list_registry_certificates_response::CERTIFICATES).clone())
}

fn certificate(data: &Value) -> Value {
    Value::object([(CERTIFICATE_DATA, data.clone())])
}

fn service(job: &Job<'_>) -> Service {
    match job.resource.get {
        get if std::ptr::eq(get, &broker_service::GET) => service!(broker_service),
        get if std::ptr::eq(get, &device_service::GET) => service!(device_service),
        _ => service!(registry_service),
    }
}

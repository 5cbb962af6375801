use provgen_runtime::hooks::*;

use super::api::user_service::UPDATE;
use super::attr::SETTINGS;
use super::msg::create_user_request::USER_SPEC;
use crate::hooks::settings::{Settings, Spelling};
use crate::hooks::{masks, mdb};

pub fn validate(config: &Value, diagnostics: &mut Diagnostics) {
    if let Some(settings) = settings() {
        settings.validate(SETTINGS.value(config), &Path::of(SETTINGS.name()), diagnostics);
    }
}

pub async fn create(job: &Job<'_>) -> Result<()> {
    let mut request = job.create_request();
    SETTINGS.set(request.slot(USER_SPEC), encoded(job.planned));
    job.create(request).await
}

pub async fn read(job: &Job<'_>) -> Result<Value> {
    let user = job.fetch().await?;
    let mut state = job.decode(&user);
    job.fill_from_id(&mut state)?;
    let shown = settings()
        .map(|settings| settings.decode_named(SETTINGS.value(&user), SETTINGS.value(job.expected())));
    Ok(state.with(SETTINGS.name(), shown.unwrap_or_default()))
}

pub async fn update(job: &Job<'_>) -> Result<()> {
    let [before, after] =
        [job.prior, job.planned].map(|state| Value::object([(SETTINGS.name(), encoded(state))]));
    let request = mdb::with_differences(job.update_request().unwrap_or_default(), &before, &after);
    mdb::update(job, &UPDATE, masks::stopping_at(request, &[SETTINGS.name()])).await
}

fn encoded(state: &Value) -> Value {
    settings().map_or(Value::Null, |settings| settings.encode(SETTINGS.value(state)))
}

fn settings() -> Option<Settings> {
    Settings::at(&UPDATE, &[SETTINGS.name()], Spelling::Api)
}

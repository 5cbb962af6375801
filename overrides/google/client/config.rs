use provgen_runtime::hooks::*;

use super::attr;

pub async fn answer(client: &Client<'_>, _arguments: &Value) -> Result<Value> {
    let settings = client.session.settings();
    let [project, region, zone] = [attr::PROJECT, attr::REGION, attr::ZONE].map(|it| it.get(settings));
    let own = [attr::PROJECT.name(), attr::REGION.name(), attr::ZONE.name(), attr::DEFAULT_LABELS.name()];
    Ok(Value::object(own.map(|name| (name, settings.get(name).clone())))
        .with(attr::ID.name(), format!("projects/{project}/regions/{region}/zones/{zone}"))
        .with(attr::ACCESS_TOKEN.name(), client.token().await?))
}

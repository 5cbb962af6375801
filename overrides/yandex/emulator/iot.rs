//! The certificates and passwords of registries, devices and brokers.

use provgen_emulator::hooks::*;

use super::{remove_item, save};

pub const BROKERS: &str = "yandex.cloud.iot.broker.v1.BrokerService";
pub const DEVICES: &str = "yandex.cloud.iot.devices.v1.DeviceService";
pub const REGISTRIES: &str = "yandex.cloud.iot.devices.v1.RegistryService";
const CERTIFICATES: &str = "$certificates";
const PASSWORDS: &str = "$passwords";

pub fn answer(store: &mut Store, method: &Method, request: &Value) -> Result<Value> {
    let (service, name) = (method.service.as_str(), method.name.as_str());
    if name == "Create" {
        let mut made = store.standard(method, request)?;
        for given in request.get("certificates").items() {
            made.slot(CERTIFICATES).push(certificate(store, given));
        }
        return save(store, service, made);
    }
    if !name.contains("Certificate") && !name.contains("Password") {
        return store.standard(method, request);
    }
    let id = ["broker_id", "device_id", "registry_id"].map(|field| request.get(field).text()).concat();
    let mut holder = store.object(service, &id)?.clone();
    let list = holder.slot(if name.contains("Password") { PASSWORDS } else { CERTIFICATES });
    let item = match name {
        "ListCertificates" => return store.page(method, request, "certificates", list.items().iter().rev()),
        "ListPasswords" => return store.page(method, request, "passwords", list.items().iter()),
        "DeleteCertificate" => {
            remove_item(list, "certificate", |it| it.get("fingerprint") == request.get("fingerprint"))?
        }
        "DeletePassword" => remove_item(list, "password", |it| it.get("id") == request.get("password_id"))?,
        _ => {
            let new = match name {
                "AddCertificate" => certificate(store, request),
                _ => Value::object([("id", store.new_id().into())]),
            };
            list.push(new.clone());
            new
        }
    };
    save(store, service, holder).map(|_| item)
}

fn certificate(store: &mut Store, given: &Value) -> Value {
    let fingerprint = format!("{:040x}", store.next_serial());
    Value::object([
        ("fingerprint", fingerprint.into()),
        ("certificate_data", given.get("certificate_data").clone()),
    ])
}

//! What the managed services offer.

use provgen_emulator::hooks::*;

pub fn mongo_templates() -> [Value; 2] {
    let template = |id: &str, name: &str, edition: &str, storage: i64| {
        let properties = Value::object([
            ("name", name.into()),
            ("edition", edition.into()),
            ("cores", 1.into()),
            ("ram", 2048.into()),
            ("storageSize", storage.into()),
        ]);
        Value::object([("id", id.into()), ("properties", properties)])
    };
    [
        template("33457e53-1f8b-4ed2-8a12-2d42355aa759", "MongoDB Playground", "playground", 50),
        template("6b78ea06-ee0e-4689-998c-fc9c46e781f6", "MongoDB Business XS", "business", 100),
    ]
}

pub fn postgres_versions() -> Value {
    let versions = ["14", "15", "16"].map(|name| Value::object([("name", name.into())]));
    Value::object([("data", Value::from_iter(versions))])
}

pub fn registry_locations() -> Value {
    super::listing([Value::object([("id", "de/fra".into())])])
}

//! Locations, public images and templates. The entries are made up, in the form of the real ones.

use provgen_emulator::hooks::*;

const LOCATIONS: [(&str, &str); 7] = [
    ("de/fra", "frankfurt"),
    ("de/txl", "berlin"),
    ("es/vit", "logrono"),
    ("fr/par", "paris"),
    ("gb/lhr", "london"),
    ("us/ewr", "newark"),
    ("us/las", "lasvegas"),
];

/// Name, alias and type. One name begins another, and the longer is listed first.
const IMAGES: [(&str, &str, &str); 5] = [
    ("Ubuntu-20.04-minimal", "ubuntu:20.04_minimal", "HDD"),
    ("Ubuntu-20.04", "ubuntu:20.04", "HDD"),
    ("Ubuntu-24.04", "ubuntu:latest", "HDD"),
    ("Debian-12", "debian:latest", "HDD"),
    ("ubuntu-24.04-live-server-amd64.iso", "ubuntu:latest_iso", "CDROM"),
];

/// Name, cores, MB of memory and GB of storage.
const TEMPLATES: [(&str, i64, i64, i64); 3] =
    [("Basic Cube XS", 1, 2048, 60), ("Basic Cube S", 2, 4096, 120), ("Basic Cube M", 4, 8192, 240)];

pub fn answer(_: &mut Store, method: &Method, request: &Value) -> Result<Option<Value>> {
    let all = |items: Vec<Value>| Value::object([("items", Value::List(items))]);
    let one = |items: Vec<Value>, id: &Value| {
        with_id(items, id).ok_or_else(|| Status::not_found(format!("{id} not found")))
    };
    Ok(Some(match method.name.as_str() {
        "ImagesGet" => all(images()),
        "ImagesFindById" => one(images(), request.get("imageId"))?,
        "TemplatesGet" => all(templates()),
        "TemplatesFindById" => one(templates(), request.get("templateId"))?,
        "LocationsGet" => all(locations()),
        _ => return Ok(None),
    }))
}

/// Gives a new data center what its location offers.
pub fn furnish(datacenter: &mut Value) {
    let properties = datacenter.slot("properties");
    offers().entries().for_each(|(name, offer)| properties.set(name, offer));
    properties.set("version", 1);
    properties.set("ipv6CidrBlock", "2001:db8::/56");
}

/// A template that is not listed is taken on trust, with the size of the first.
pub fn template(id: &Value) -> Value {
    with_id(templates(), id).unwrap_or_else(|| templates().swap_remove(0))
}

pub fn with_id(items: Vec<Value>, id: &Value) -> Option<Value> {
    items.into_iter().find(|item| item.get("id") == id)
}

pub fn images() -> Vec<Value> {
    let everywhere = LOCATIONS.iter().flat_map(|(location, _)| IMAGES.map(|image| (*location, image)));
    let image = |(number, (location, (name, alias, kind))): (usize, (&str, (&str, &str, &str)))| {
        let properties = [
            ("name", name.into()),
            ("location", location.into()),
            ("imageAliases", Value::from_iter([alias])),
            ("imageType", kind.into()),
            ("cloudInit", if kind == "HDD" { "V1" } else { "NONE" }.into()),
            ("licenceType", "LINUX".into()),
            ("size", 3.into()),
            ("public", true.into()),
            ("cpuHotPlug", true.into()),
            ("ramHotPlug", true.into()),
        ];
        entry("image", format!("00000000-0000-4000-8000-1{number:011}"), Value::object(properties))
    };
    everywhere.enumerate().map(image).collect()
}

fn templates() -> Vec<Value> {
    let template = |(number, (name, cores, ram, storage)): (usize, (&str, i64, i64, i64))| {
        let properties = [
            ("name", name.into()),
            ("category", "Basic Templates".into()),
            ("cores", cores.into()),
            ("ram", ram.into()),
            ("storageSize", storage.into()),
        ];
        entry("template", format!("00000000-0000-4000-8000-2{number:011}"), Value::object(properties))
    };
    TEMPLATES.into_iter().enumerate().map(template).collect()
}

fn locations() -> Vec<Value> {
    let aliases = Value::from_iter(IMAGES.map(|(_, alias, _)| alias));
    let location = |(id, name): (&str, &str)| {
        entry("location", id.to_owned(), offers().with("name", name).with("imageAliases", &aliases))
    };
    LOCATIONS.map(location).into()
}

fn offers() -> Value {
    let architecture = |(family, vendor): (&str, &str)| {
        Value::object([("cpuFamily", family.into()), ("vendor", vendor.into())])
            .with("maxCores", 62)
            .with("maxRam", 235_520)
    };
    let families = [("INTEL_ICELAKE", "GenuineIntel"), ("AMD_EPYC", "AuthenticAMD")];
    Value::object([
        ("features", Value::from_iter(["ssd", "cube", "flow-logs"])),
        ("cpuArchitecture", Value::from_iter(families.map(architecture))),
    ])
}

fn entry(kind: &str, id: String, properties: Value) -> Value {
    Value::object([("id", id.into()), ("type", kind.into()), ("properties", properties)])
}

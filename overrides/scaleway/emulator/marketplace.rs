//! A small catalogue, the same in every zone.

use provgen_emulator::hooks::*;

const LABELS: [&str; 4] = ["ubuntu_focal", "ubuntu_jammy", "ubuntu_noble", "debian_bookworm"];
const X86_TYPES: &[&str] = &[
    "DEV1-S",
    "DEV1-M",
    "DEV1-L",
    "DEV1-XL",
    "GP1-XS",
    "PLAY2-PICO",
    "PLAY2-NANO",
    "PLAY2-MICRO",
    "PRO2-XXS",
];
/// The kind of root volume, the architecture and the server types of each label's images.
const BUILDS: [(&str, &str, &[&str]); 3] = [
    ("instance_sbs", "arm64", &["COPARM1-2C-8G"]),
    ("instance_sbs", "x86_64", X86_TYPES),
    ("instance_local", "x86_64", X86_TYPES),
];

pub fn answer(store: &mut Store, method: &Method, request: &Value) -> Result<Value> {
    match method.name.as_str() {
        "ListLocalImages" => {
            let filters = [("image_label", "label"), ("type", "type"), ("arch", "arch")];
            let is_sought = |image: &Value| {
                filters.iter().all(|(filter, field)| {
                    request.get(filter).is_null() || request.get(filter) == image.get(field)
                })
            };
            let found: Vec<_> =
                images().filter(is_sought).map(|image| image.with("zone", request.get("zone"))).collect();
            store.page(method, request, "local_images", found.iter())
        }
        "GetLocalImage" => images()
            .find(|image| image.get("id") == request.get("local_image_id"))
            .ok_or_else(|| Status::not_found("resource is not found")),
        _ => store.standard(method, request),
    }
}

fn images() -> impl Iterator<Item = Value> {
    let all = LABELS.into_iter().flat_map(|label| BUILDS.map(|build| (label, build)));
    all.enumerate().map(|(position, (label, (kind, arch, types)))| {
        Value::object([
            ("id", format!("00000000-0000-4000-9000-{position:012x}").into()),
            ("label", label.into()),
            ("type", kind.into()),
            ("arch", arch.into()),
            ("compatible_commercial_types", types.iter().copied().collect()),
        ])
    })
}

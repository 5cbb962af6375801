//! Disks, images and snapshots.

use provgen_emulator::hooks::*;

use super::save;

pub const DISKS: &str = "yandex.cloud.compute.v1.DiskService";
pub const IMAGES: &str = "yandex.cloud.compute.v1.ImageService";
pub const SNAPSHOTS: &str = "yandex.cloud.compute.v1.SnapshotService";

const PUBLIC_FOLDER: &str = "standard-images";
const GIB: i64 = 1 << 30;

pub fn answer(store: &mut Store, method: &Method, request: &Value) -> Result<Value> {
    match (method.service.as_str(), method.name.as_str()) {
        (DISKS, "Create") => create_disk(store, request),
        (DISKS, "Update") => {
            let size = store.object(DISKS, request.get("disk_id").text())?.get("size").clone();
            if request.get("update_mask").items().contains(&"size".into()) && *request.get("size") < size {
                return Err(Status::invalid_argument("size: a disk cannot shrink"));
            }
            store.standard(method, request)
        }
        (IMAGES, "Create") => {
            let mut image = store.standard(method, request)?;
            fill_image(&mut image);
            save(store, IMAGES, image)
        }
        (IMAGES, "Get") if store.is_real_id(request.get("image_id").text()) => {
            Ok(public_image(request.get("image_id").text(), "linux"))
        }
        (IMAGES, "GetLatestByFamily") => latest_image(store, request),
        (SNAPSHOTS, "Create") => {
            let size = store
                .find(DISKS, request.get("disk_id").text())
                .map_or(GIB.into(), |disk| disk.get("size").clone());
            let mut snapshot =
                store.standard(method, request)?.with("source_disk_id", request.get("disk_id"));
            fill_hardware(&mut snapshot);
            save(store, SNAPSHOTS, snapshot.with("disk_size", size).with("storage_size", GIB))
        }
        _ => store.standard(method, request),
    }
}

pub fn create_disk(store: &mut Store, request: &Value) -> Result<Value> {
    let mut disk = store.create(DISKS, request)?;
    for (path, field) in [
        ("source_image_id", "image_id"),
        ("source_snapshot_id", "snapshot_id"),
        ("kms_key.key_id", "kms_key_id"),
    ] {
        if !request.get(field).is_null() {
            fill(&mut disk, path, request.get(field));
        }
    }
    fill(&mut disk, "type_id", "network-hdd");
    fill(&mut disk, "block_size", 4096);
    fill(&mut disk, "disk_placement_policy", Value::empty_object());
    fill_hardware(&mut disk);
    save(store, DISKS, disk)
}

fn latest_image(store: &mut Store, request: &Value) -> Result<Value> {
    let (folder, family) = (request.get("folder_id"), request.get("family"));
    let own =
        store.all(IMAGES).filter(|image| image.get("folder_id") == folder && image.get("family") == family);
    match own.max_by_key(|image| image.get("created_at").text().parse::<Timestamp>().ok()) {
        Some(newest) => Ok(newest.clone()),
        // Every public family exists, under an id that is the same in every run.
        None if folder.text() == PUBLIC_FOLDER => {
            let id = format!("public-{}", family.text());
            save(store, IMAGES, public_image(&id[..id.len().min(50)], family.text()))
        }
        None => Err(Status::not_found(format!("there is no image of the family {family} in {folder}"))),
    }
}

fn public_image(id: &str, family: &str) -> Value {
    let texts = [
        ("id", id),
        ("folder_id", PUBLIC_FOLDER),
        ("name", family),
        ("family", family),
        ("status", "READY"),
        ("created_at", "2024-01-01T00:00:00Z"),
    ];
    let mut image = Value::object(texts.map(|(field, text)| (field, text.into())));
    fill_image(&mut image);
    image
}

fn fill_image(image: &mut Value) {
    fill(image, "min_disk_size", 5 * GIB);
    fill(image, "size", 5 * GIB);
    fill(image, "storage_size", 2 * GIB);
    fill(image, "os.type", "LINUX");
    fill_hardware(image);
}

pub fn fill_hardware(object: &mut Value) {
    if object.at("hardware_generation.generation2_features").is_null() {
        fill(object, "hardware_generation.legacy_features.pci_topology", "PCI_TOPOLOGY_V1");
    }
}

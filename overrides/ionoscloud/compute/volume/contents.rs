//! What a new volume is filled with. Servers use this too.

use provgen_runtime::hooks::*;

use super::api;
use super::msg::{
    datacenter, datacenter_properties, datacenters_find_by_id_request, image, image_properties, images,
    volume_properties,
};

const MAX_NAMED_CANDIDATES: usize = 20;

/// Takes an id, or else an image's name, its alias or a snapshot's name, in the data center's location.
pub async fn set_image(job: &Job<'_>, datacenter_id: &str, name: &str, volume: &mut Value) -> Result<()> {
    if name.is_empty() {
        return Ok(());
    }
    let (field, value) = match is_uuid(name) {
        true => (volume_properties::IMAGE, name.to_owned()),
        false => resolve(job, &location_of(job, datacenter_id).await?, name).await?,
    };
    volume.set(field, value);
    Ok(())
}

/// Each entry is a key, or the path of a file that holds one.
pub fn set_keys(entries: &[Value], volume: &mut Value) -> Result<()> {
    let keys = entries.iter().map(Value::text).filter(|entry| !entry.is_empty()).map(read_key);
    let keys = keys.collect::<Result<Vec<_>>>()?;
    volume.remove_at(volume_properties::SSH_KEYS);
    if !keys.is_empty() {
        volume.set(volume_properties::SSH_KEYS, Value::from_iter(keys));
    }
    Ok(())
}

/// No error quotes the entry, which may be a private key given by mistake.
fn read_key(entry: &str) -> Result<String> {
    let is_key = |text: &str| {
        let is_algorithm = |word: &str| ["ssh-", "ecdsa-", "sk-"].iter().any(|start| word.starts_with(start));
        let words: Vec<&str> = text.split_whitespace().collect();
        words.windows(2).any(|pair| is_algorithm(pair[0]) && pair[1].starts_with("AAAA"))
    };
    let in_home = entry.strip_prefix("~/").and_then(|rest| Some(std::env::home_dir()?.join(rest)));
    let text = match is_key(entry) {
        true => entry.to_owned(),
        false => std::fs::read_to_string(in_home.unwrap_or_else(|| entry.into())).map_err(|cause| {
            Error::other(format!("an SSH key is neither a public key nor a readable file: {cause}"))
        })?,
    };
    match is_key(&text) {
        true => Ok(text.trim().to_owned()),
        false => Err(Error::other(format!("{entry} holds no public SSH key"))),
    }
}

fn is_uuid(text: &str) -> bool {
    text.split('-').map(str::len).eq([8, 4, 4, 4, 12])
        && text.chars().all(|letter| letter == '-' || letter.is_ascii_hexdigit())
}

async fn location_of(job: &Job<'_>, datacenter_id: &str) -> Result<String> {
    let request = Value::object([(datacenters_find_by_id_request::DATACENTER_ID, datacenter_id.into())]);
    let found = job.client.call(&api::DATACENTERS_FIND_BY_ID, &request).await?;
    Ok(found.get(datacenter::PROPERTIES).get(datacenter_properties::LOCATION).text().to_owned())
}

/// The field of the volume to set, and its value.
async fn resolve(job: &Job<'_>, location: &str, name: &str) -> Result<(&'static str, String)> {
    let mut disks = listed_in(job, &api::IMAGES_GET, location).await?;
    disks.retain(|disk| property(disk, image_properties::IMAGE_TYPE).text() == "HDD");
    if let Some(id) = only_one_named(name, &disks)? {
        return Ok((volume_properties::IMAGE, id));
    }
    let mut aliases = disks.iter().flat_map(|disk| property(disk, image_properties::IMAGE_ALIASES).items());
    if let Some(alias) = aliases.find(|alias| alias.text().eq_ignore_ascii_case(name)) {
        return Ok((volume_properties::IMAGE_ALIAS, alias.text().to_owned()));
    }
    let snapshots = listed_in(job, &api::SNAPSHOTS_GET, location).await?;
    if let Some(id) = only_one_named(name, &snapshots)? {
        return Ok((volume_properties::IMAGE, id));
    }
    let mut names: Vec<&str> = disks.iter().chain(&snapshots).map(name_of).collect();
    names.sort_by_key(|other| !other.to_lowercase().contains(&name.to_lowercase()));
    names.truncate(MAX_NAMED_CANDIDATES);
    Err(Error::other(format!(
        "{location} has no image, alias or snapshot named exactly `{name}`. Candidates: {}",
        names.join(", ")
    )))
}

/// Images and snapshots have the same members. A site such as `de/fra/2` has those of `de/fra` too.
async fn listed_in(job: &Job<'_>, method: &'static Method, location: &str) -> Result<Vec<Value>> {
    let mut listed = job.client.list(method, &Value::empty_object(), images::ITEMS).await?;
    let site = format!("{location}/");
    listed
        .retain(|item| site.starts_with(&format!("{}/", property(item, image_properties::LOCATION).text())));
    Ok(listed)
}

fn only_one_named(name: &str, items: &[Value]) -> Result<Option<String>> {
    let named = items.iter().filter(|item| name_of(item).eq_ignore_ascii_case(name));
    match named.map(|item| item.get(image::ID).text()).collect::<Vec<_>>()[..] {
        [] => Ok(None),
        [id] => Ok(Some(id.to_owned())),
        ref ids => {
            Err(Error::other(format!("several are named `{name}`. Choose one by its id: {}", ids.join(", "))))
        }
    }
}

fn name_of(item: &Value) -> &str {
    property(item, image_properties::NAME).text()
}

fn property<'a>(item: &'a Value, name: &str) -> &'a Value {
    item.get(image::PROPERTIES).get(name)
}

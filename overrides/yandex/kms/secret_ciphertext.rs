//! The server keeps nothing of an encryption, so a ciphertext lasts as long as its key.

use provgen_runtime::hooks::base64::prelude::{BASE64_STANDARD, Engine};
use provgen_runtime::hooks::*;

use super::api::{symmetric_crypto_service::ENCRYPT, symmetric_key_service::GET};
use super::attr::{AAD_CONTEXT, CIPHERTEXT, ID, KEY_ID, PLAINTEXT};
use super::msg::{
    get_symmetric_key_request, symmetric_encrypt_request as encrypt, symmetric_encrypt_response,
};

pub async fn create(job: &Job<'_>) -> Result<()> {
    let key = KEY_ID.get(job.planned);
    let [plaintext, context] =
        [&PLAINTEXT, &AAD_CONTEXT].map(|it| BASE64_STANDARD.encode(it.get(job.planned)));
    job.client.session.keep_secret(&plaintext);
    let request = Value::object([
        (encrypt::KEY_ID, key.into()),
        (encrypt::PLAINTEXT, plaintext.into()),
        (encrypt::AAD_CONTEXT, context.into()),
    ]);
    let ciphertext =
        job.client.call(&ENCRYPT, &request).await?.remove_at(symmetric_encrypt_response::CIPHERTEXT);
    let bytes = BASE64_STANDARD.decode(ciphertext.text()).ok().filter(|bytes| !bytes.is_empty());
    let bytes = bytes.ok_or_else(|| Error::other("the reply has no ciphertext"))?;
    job.claim(&format!("{key}/{}", sha256(&bytes)));
    job.note(CIPHERTEXT.name(), ciphertext);
    Ok(())
}

pub async fn read(job: &Job<'_>) -> Result<Value> {
    let id = job.id().unwrap_or_default();
    let (key, _) =
        id.split_once('/').ok_or_else(|| Error::other("the id must have the form <key_id>/<hash>"))?;
    let request = Value::object([(get_symmetric_key_request::KEY_ID, key.into())]);
    job.client.call(&GET, &request).await.map_err(Error::about_the_object)?;
    Ok(Value::object([
        (ID.name(), id.as_str().into()),
        (KEY_ID.name(), key.into()),
        (CIPHERTEXT.name(), job.noted(CIPHERTEXT.name())),
    ]))
}

/// Nothing stays on the server, so there is nothing to warn of.
pub async fn delete(_: &Job<'_>) -> Result<()> {
    Ok(())
}

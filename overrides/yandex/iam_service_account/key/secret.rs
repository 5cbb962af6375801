//! A key's secret is shown once. It goes to one place: the state, an OpenPGP message, or Lockbox.

use provgen_runtime::hooks::*;

use super::super::attr::{KEY_FINGERPRINT, OUTPUT_TO_LOCKBOX, OUTPUT_TO_LOCKBOX_VERSION_ID, PGP_KEY};
use super::{KIND, lockbox};

/// The note with the outputs that no read can give.
const OUTPUTS: &str = "outputs";

/// How the kinds of key differ.
pub struct Kind {
    pub create: &'static Method,
    /// The fields of the create reply with the key and with its secret.
    pub reply: (&'static str, &'static str),
    pub plain: &'static Handle<String>,
    pub encrypted: &'static Handle<String>,
    /// The member of `output_to_lockbox` that names the secret's entry.
    pub entry: &'static Handle<String>,
    /// Other members that name an entry, each with the attribute that goes into it.
    pub other_entries: &'static [(&'static Handle<String>, &'static Handle<String>)],
}

const KEYBASE: &str = "keybase:";

pub fn validate(config: &Value, diagnostics: &mut Diagnostics) {
    if let Err(Error { message, .. }) = pgp_key(config) {
        let (path, detail) = (Path::of(PGP_KEY.name()), format!("For `pgp_key`, {message}."));
        // A key that the official provider has made needs it no more.
        match PGP_KEY.get(config).starts_with(KEYBASE) {
            true => diagnostics.warning(&path, "No new key can be made with this pgp_key", detail),
            false => diagnostics.error(&path, "Invalid pgp_key", detail),
        }
    }
}

pub async fn create(job: &Job<'_>) -> Result<()> {
    let recipient = pgp_key(job.planned)?;
    let started = job.client.start(KIND.create, &job.create_request()).await?;
    if let Some(id) = job.resource.id_of_new(job.planned, started.metadata(), Value::NULL, Value::NULL) {
        job.claim(&id);
    }
    let reply = job.client.finish(started).await?;
    let (key, secret) = (reply.get(KIND.reply.0), reply.get(KIND.reply.1).text());
    job.claim_object(key);
    job.client.session.keep_secret(secret);
    let outputs = match recipient {
        Some(recipient) => Value::object([
            (KIND.encrypted.name(), recipient.encrypt(secret)?.into()),
            (KEY_FINGERPRINT.name(), recipient.fingerprint().into()),
        ]),
        None => place(job, &job.decode(key), secret).await?,
    };
    job.note(OUTPUTS, outputs);
    Ok(())
}

pub async fn read(job: &Job<'_>) -> Result<Value> {
    let mut state = job.read().await?;
    match job.noted(OUTPUTS) {
        Value::Null => {
            OUTPUT_TO_LOCKBOX_VERSION_ID.set(&mut state, OUTPUT_TO_LOCKBOX_VERSION_ID.value(job.prior))
        }
        outputs => outputs.entries().for_each(|(name, value)| state.set(name, value)),
    }
    Ok(state)
}

/// The old Lockbox version goes only once the secret is safe in its new place.
pub async fn update(job: &Job<'_>) -> Result<()> {
    job.update().await?;
    if !job.changed(&OUTPUT_TO_LOCKBOX) {
        return Ok(());
    }
    let secret = match KIND.plain.get(job.prior) {
        "" => lockbox::fetch(job).await?,
        secret => secret.to_owned(),
    };
    job.client.session.keep_secret(&secret);
    let outputs = place(job, job.prior, &secret).await?;
    lockbox::destroy(job).await?;
    job.note(OUTPUTS, outputs);
    Ok(())
}

/// The version goes first, as a key that is gone would leave the state with nothing to try again.
pub async fn delete(job: &Job<'_>) -> Result<()> {
    lockbox::destroy(job).await?;
    job.delete().await
}

/// Puts the secret where the plan wants it, and gives the output that says where that is.
async fn place(job: &Job<'_>, key: &Value, secret: &str) -> Result<Value> {
    Ok(Value::object([match OUTPUT_TO_LOCKBOX.value(job.planned) {
        Value::Null => (KIND.plain.name(), secret.into()),
        output => (OUTPUT_TO_LOCKBOX_VERSION_ID.name(), lockbox::add(job, output, key, secret).await?),
    }]))
}

fn pgp_key(state: &Value) -> Result<Option<PgpKey>> {
    match PGP_KEY.get(state) {
        "" => Ok(None),
        name if name.starts_with(KEYBASE) => {
            Err(Error::other("keys are not fetched from Keybase; give what `keybase pgp export` prints"))
        }
        key => PgpKey::parse(key).map(Some),
    }
}

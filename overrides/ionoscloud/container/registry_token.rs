//! A token's password is shown once, and can be saved to a file then.

use std::fs::OpenOptions;
use std::io::Write;

use provgen_runtime::hooks::*;

use super::attr::{CREDENTIALS, SAVE_PASSWORD_TO_FILE, credentials};

pub async fn create(job: &Job<'_>) -> Result<()> {
    job.create(job.create_request()).await?;
    let path = SAVE_PASSWORD_TO_FILE.get(job.planned);
    if path.is_empty() {
        return Ok(());
    }
    let mut options = OpenOptions::new();
    options.write(true).create(true).truncate(true);
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    let password = credentials::PASSWORD.get(CREDENTIALS.value(job.created()));
    let saved = options.open(path).and_then(|mut file| file.write_all(password.as_bytes()));
    saved.map_err(|error| Error::other(format!("cannot save the password to {path}: {error}")))
}

//! Runs the program that prints an entry's value.

use std::fmt::Display;
use std::io::{Read, read_to_string};
use std::process::{Child, Command, ExitStatus, Stdio};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use provgen_runtime::hooks::*;

use super::super::attr::entries::command::{ARGS, ENV, PATH};

const POLL_INTERVAL: Duration = Duration::from_millis(10);

type Reader = JoinHandle<std::io::Result<String>>;

/// All that it prints, a final newline included.
pub async fn output(client: &Client<'_>, program: &Value) -> Result<String> {
    let mut command = Command::new(PATH.get(program));
    command.args(ARGS.get(program).iter().map(Value::text));
    if !ENV.value(program).is_empty() {
        command.env_clear().envs(ENV.value(program).entries().map(|(name, value)| (name, value.text())));
    }
    command.stdin(Stdio::null()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut child = command.spawn().map_err(failure)?;
    let readers = [drain(child.stdout.take()), drain(child.stderr.take())];
    let status = wait(client, &mut child, &readers).await.inspect_err(|_| {
        drop(child.kill().and_then(|()| child.wait()));
    })?;
    let [printed, complaint] = readers.map(|reader| reader.join().ok().and_then(|text| text.ok()));
    printed.iter().for_each(|secret| client.session.keep_secret(secret));
    match printed.filter(|text| !text.is_empty()) {
        _ if !status.success() => Err(failure(format!("{status}: {}", complaint.unwrap_or_default()))),
        Some(text) => Ok(text),
        None => Err(failure("it printed no text")),
    }
}

/// Each pipe has a thread, as a full one would stop the program.
fn drain(pipe: Option<impl Read + Send + 'static>) -> Reader {
    thread::spawn(|| pipe.map_or(Ok(String::new()), read_to_string))
}

/// The time limit and Ctrl-C end a pause, and so this wait.
async fn wait(client: &Client<'_>, child: &mut Child, readers: &[Reader]) -> Result<ExitStatus> {
    loop {
        match child.try_wait().map_err(failure)? {
            Some(status) if readers.iter().all(Reader::is_finished) => return Ok(status),
            _ => client.pause(POLL_INTERVAL).await?,
        }
    }
}

fn failure(cause: impl Display) -> Error {
    Error::other(cause.to_string())
}

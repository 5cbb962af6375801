//! Prism on loopback: a proxy that passes on only the requests that an OpenAPI document allows.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::path::Path;
use std::process::{Child, Command, Stdio};

use crate::{free_port, prepared};

pub struct Prism {
    process: Child,
    port: u16,
}

impl Prism {
    pub fn start(document: &Path, upstream: &str) -> Self {
        let port = free_port();
        let mut prism = Command::new(prepared("target/tools/prism/node_modules/.bin/prism"));
        prism
            .args(["proxy", "--errors", "--host", "127.0.0.1", "--port", &port.to_string()])
            .arg(document)
            .arg(upstream);
        let mut process = prism.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().expect("Prism starts");
        let mut log = BufReader::new(process.stdout.take().expect("piped")).lines().map_while(Result::ok);
        assert!(
            log.any(|line| line.contains("Prism is listening")),
            "Prism cannot load {}",
            document.display()
        );
        std::thread::spawn(move || log.count());
        Self { process, port }
    }

    /// Gives the whole response.
    pub fn send(&self, verb: &str, target: &str, media_type: Option<&str>, body: &str) -> String {
        let media_type =
            media_type.map(|media_type| format!("content-type: {media_type}\r\n")).unwrap_or_default();
        let request = format!(
            "{verb} {target} HTTP/1.1\r\nhost: 127.0.0.1\r\nconnection: close\r\naccept: application/json\r\n\
             authorization: Bearer emulated\r\n{media_type}content-length: {}\r\n\r\n{body}",
            body.len()
        );
        let (mut stream, mut response) =
            (TcpStream::connect(("127.0.0.1", self.port)).expect("Prism listens"), String::new());
        stream
            .write_all(request.as_bytes())
            .and_then(|()| stream.read_to_string(&mut response))
            .expect("Prism answers");
        response
    }
}

impl Drop for Prism {
    fn drop(&mut self) {
        self.process.kill().and_then(|()| self.process.wait()).expect("Prism ends");
    }
}

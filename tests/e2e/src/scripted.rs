//! An HTTP server on loopback that gives fixed answers.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpListener;
use std::sync::mpsc::{Receiver, channel};

pub struct Scripted {
    pub address: String,
    heads: Receiver<String>,
}

impl Scripted {
    /// Each rule is the start of a request, a status with any headers after it, and a body. The first that fits answers.
    pub fn answering(rules: &[(&str, &str, &str)]) -> Self {
        let reply = |(start, status, body): &(&str, &str, &str)| {
            (
                (*start).to_owned(),
                format!(
                    "HTTP/1.1 {status}\r\nconnection: close\r\ncontent-length: {}\r\n\r\n{body}",
                    body.len()
                ),
            )
        };
        let replies: Vec<(String, String)> = rules.iter().map(reply).collect();
        let listener = TcpListener::bind("127.0.0.1:0").expect("a free port");
        let (address, (seen, heads)) =
            (format!("http://{}", listener.local_addr().expect("bound")), channel());
        std::thread::spawn(move || -> std::io::Result<()> {
            loop {
                let mut reader = BufReader::new(listener.accept()?.0);
                let head: Vec<String> = reader
                    .by_ref()
                    .lines()
                    .map_while(Result::ok)
                    .take_while(|line| !line.is_empty())
                    .collect();
                let length = head.iter().find_map(|line| line.strip_prefix("content-length: ")?.parse().ok());
                reader.read_exact(&mut vec![0; length.unwrap_or(0)])?;
                let head = head.join("\n");
                let answer =
                    replies.iter().find(|(start, _)| head.starts_with(start)).map_or("", |(_, reply)| reply);
                seen.send(head).map_err(std::io::Error::other)?;
                reader.get_mut().write_all(answer.as_bytes())?;
            }
        });
        Self { address, heads }
    }

    /// The head of each request so far.
    pub fn requests(&self) -> Vec<String> {
        self.heads.try_iter().collect()
    }
}

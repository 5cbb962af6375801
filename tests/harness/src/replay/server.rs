//! Answers a provider with the replies that follow one recorded creation.

use std::collections::HashMap;
use std::convert::Infallible;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use http_body_util::{BodyExt, Full};
use hyper::body::{Bytes, Incoming};
use hyper::{Request, Response};
use provgen_core::Value;
use tokio::net::TcpListener;
use tokio::task::JoinHandle;
use url::Url;

use super::recording::{Recorded, disagreement};

/// How often the last reply is given again before a wait counts as endless.
const MOST_REPEATS: usize = 8;
const PAGING: [&str; 3] = ["page", "page_size", "per_page"];

pub(super) struct Server {
    pub address: String,
    script: Arc<Mutex<Script>>,
    task: JoinHandle<std::io::Result<()>>,
}

pub(super) struct Script {
    calls: &'static [Recorded],
    creation: usize,
    /// The last write that the provider has made. Reads are answered from after it.
    pub position: Option<usize>,
    /// For each address read: the call that answered last, and how often it has.
    pub served: HashMap<String, (usize, usize)>,
    /// Once the creation is over, each address gives what it last gave.
    pub is_frozen: bool,
    /// Our create request.
    pub request: Value,
    /// The first call that the recording has no answer to.
    pub unrecorded: Option<String>,
}

impl Server {
    pub async fn start(calls: &'static [Recorded], creation: usize) -> std::io::Result<Self> {
        let script = Script {
            calls,
            creation,
            position: None,
            served: HashMap::new(),
            is_frozen: false,
            request: Value::Null,
            unrecorded: None,
        };
        let (script, listener) = (Arc::new(Mutex::new(script)), TcpListener::bind("127.0.0.1:0").await?);
        Ok(Self {
            address: listener.local_addr()?.to_string(),
            script: script.clone(),
            task: tokio::spawn(accept(listener, script)),
        })
    }

    pub fn script(&self) -> MutexGuard<'_, Script> {
        self.script.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        self.task.abort();
    }
}

async fn accept(listener: TcpListener, script: Arc<Mutex<Script>>) -> std::io::Result<()> {
    loop {
        let (stream, script) = (listener.accept().await?.0, script.clone());
        let service = hyper::service::service_fn(move |request| respond(script.clone(), request));
        tokio::spawn(
            hyper::server::conn::http1::Builder::new()
                .serve_connection(hyper_util::rt::TokioIo::new(stream), service),
        );
    }
}

async fn respond(
    script: Arc<Mutex<Script>>,
    request: Request<Incoming>,
) -> Result<Response<Full<Bytes>>, Infallible> {
    let (head, body) = request.into_parts();
    let body = String::from_utf8_lossy(&body.collect().await.map(|body| body.to_bytes()).unwrap_or_default())
        .into_owned();
    let body = Value::from_json(&body).unwrap_or(body.into());
    let url: Url = format!("http://replay{}", head.uri).parse().expect("a server's own path");
    let mut script = script.lock().unwrap_or_else(PoisonError::into_inner);
    if head.method == "GET" && script.is_unmade(&url) {
        return Ok(Response::builder().status(404).body("{}".into()).unwrap_or_default());
    }
    let response = match script.answer(head.method.as_str(), &url, body) {
        Ok(Some((call, reply))) => {
            let head =
                call.headers.iter().fold(Response::builder().status(call.status), |head, (name, value)| {
                    head.header(name, value)
                });
            head.body(if reply.is_null() { String::new() } else { reply.bare() }.into())
        }

        Ok(None) => Response::builder().body("{}".into()),
        Err(cause) => Response::builder().status(400).body(cause.into()),
    };
    Ok(response.unwrap_or_default())
}

impl Script {
    /// Whether this is the object's own address, before a creation that the recording first shows it after.
    fn is_unmade(&self, url: &Url) -> bool {
        let (creation, earlier) = (&self.calls[self.creation], &self.calls[..self.creation]);
        self.position.is_none()
            && creation.verb != "POST"
            && creation.url.path() == url.path()
            && earlier.iter().all(|call| call.url.path() != url.path())
    }

    /// Nothing stands for an empty page.
    fn answer(
        &mut self,
        verb: &str,
        url: &Url,
        body: Value,
    ) -> Result<Option<(&'static Recorded, Value)>, String> {
        let calls = self.calls;
        let alike =
            |position: &usize| calls[*position].verb == verb && calls[*position].url.path() == url.path();
        let mut candidates: Vec<usize> = (0..calls.len()).filter(alike).collect();
        let found = if self.position.is_none() && candidates.contains(&self.creation) {
            self.request = body;
            self.position = Some(self.creation);
            self.position
        } else if verb != "GET" {
            candidates.retain(|position| {
                disagreement(&body, &calls[*position].request, "").is_none() && calls[*position].status < 400
            });
            let found = self
                .nearest(&candidates, None)
                .filter(|found| self.position.is_none_or(|last| *found > last));
            self.position = self.position.map(|last| found.unwrap_or(last));
            found
        } else if candidates.is_empty()
            && let Some(listed) = self.listed(url)
        {
            return Ok(Some(listed));
        } else if page_of(url) > 1
            && candidates.iter().all(|position| page_of(&calls[*position].url) != page_of(url))
        {
            return Ok(None);
        } else {
            candidates.retain(|position| {
                page_of(&calls[*position].url) == page_of(url) && asks_alike(url, &calls[*position].url)
            });
            self.next_read(url, &candidates)?
        };
        let unrecorded = || format!("the recording has no such {verb} {}", &url[url::Position::BeforePath..]);
        found
            .map(|position| Some((&calls[position], calls[position].reply())))
            .ok_or_else(|| self.unrecorded.get_or_insert_with(unrecorded).clone())
    }

    /// An object that the recording's client only ever read in a list, as that first has it.
    fn listed(&self, url: &Url) -> Option<(&'static Recorded, Value)> {
        let id = url.path_segments()?.next_back()?;
        let reads = self.calls[self.position?..]
            .iter()
            .filter(|call| !call.mutates() && call.response.get().contains(id));
        reads.into_iter().find_map(|call| {
            let reply = call.reply();
            let item = reply
                .entries()
                .flat_map(|(_, list)| list.items())
                .find(|item| item.get("id").text() == id)?;
            Some((call, item.clone()))
        })
    }

    /// What the recorded client's next write led to is shown only to a provider that keeps on waiting.
    fn next_read(&mut self, url: &Url, candidates: &[usize]) -> Result<Option<usize>, String> {
        let (last, repeats) =
            self.served.get(url.as_str()).map_or((None, 0), |(last, repeats)| (Some(*last), *repeats));
        let id = url.path().rsplit('/').next().unwrap_or_default();
        let is_untouched = |next: &usize| {
            let unmade = self.calls.iter().take(*next).skip(self.position.max(last).unwrap_or_default() + 1);
            last <= self.position
                || repeats >= MOST_REPEATS / 2
                || !unmade.into_iter().any(|call| call.mutates() && call.mentions(id))
        };
        let next = self
            .nearest(candidates, last)
            .filter(|next| last.is_none() || (!self.is_frozen && is_untouched(next)))
            .or(last);
        let repeats = if next == last && !self.is_frozen { repeats + 1 } else { 0 };
        self.served.extend(next.map(|next| (url.to_string(), (next, repeats))));
        if repeats > MOST_REPEATS {
            Err("the recording ends before the wait does".to_owned())
        } else {
            Ok(next)
        }
    }

    /// The next call or, if there is none, the last. Until the creation, it is the one just before that.
    fn nearest(&self, candidates: &[usize], after: Option<usize>) -> Option<usize> {
        let found = match self.position {
            None => candidates.iter().rfind(|position| **position < self.creation).or(candidates.first()),
            Some(_) => candidates
                .iter()
                .find(|position| Some(**position) > self.position.max(after))
                .or(candidates.last()),
        };
        found.copied()
    }
}

fn page_of(url: &Url) -> usize {
    url.query_pairs().find(|(name, _)| name == "page").and_then(|(_, page)| page.parse().ok()).unwrap_or(1)
}

/// Whether the recorded query has no other value for any parameter of ours.
fn asks_alike(ours: &Url, theirs: &Url) -> bool {
    ours.query_pairs().filter(|(name, _)| !PAGING.contains(&name.as_ref())).all(|pair| {
        let mut given = theirs.query_pairs().filter(|(name, _)| *name == pair.0).peekable();
        given.peek().is_none() || given.any(|other| other == pair)
    })
}

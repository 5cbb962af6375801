//! One step of the engine, run against faults and interrupted at a chosen call.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::pin::pin;
use std::task::Poll;

use anyhow::{Result, anyhow};
use provgen_emulator::{Call, Emulator, Fault};
use provgen_runtime::client::Session;
use provgen_runtime::engine::Outcome;

use crate::Suite;

pub(super) struct Trials<'a> {
    suite: &'static Suite,
    emulator: &'a Emulator,
    /// Kept from one trial to the next, unless it has been interrupted.
    session: Option<Session>,
}

impl<'a> Trials<'a> {
    pub fn new(suite: &'static Suite, emulator: &'a Emulator) -> Self {
        Self { suite, emulator, session: None }
    }

    /// Interrupts the step once its calls so far satisfy `is_enough`. A panic is an error.
    pub async fn run(
        &mut self,
        faults: &[Fault],
        is_enough: impl Fn(&[Call]) -> bool,
        step: impl AsyncFnOnce(&Session) -> Outcome,
    ) -> Result<(Outcome, Vec<Call>)> {
        let emulator = self.emulator;
        let session = self
            .session
            .take()
            .map_or_else(|| self.suite.session_at(&emulator.address()).map(Session::hurried), Ok)?;
        emulator.take_calls();
        faults.iter().for_each(|fault| emulator.inject(fault.clone()));
        let mut calls = Vec::new();
        let outcome = {
            let mut step = pin!(step(&session));
            // Looking before each poll puts the interrupt ahead of the reply, however the threads are scheduled.
            std::future::poll_fn(|context| {
                calls.extend(emulator.take_calls());
                if is_enough(&calls) {
                    session.interrupt();
                }
                match catch_unwind(AssertUnwindSafe(|| step.as_mut().poll(context))) {
                    Ok(polled) => polled.map(Ok),
                    Err(panic) => Poll::Ready(Err(anyhow!("the provider panicked: {}", message_of(&*panic)))),
                }
            })
            .await
        };
        emulator.recover();
        self.session = (!is_enough(&calls)).then_some(session);
        Ok((outcome?, calls))
    }
}

/// Whether so many calls have followed the first fault.
pub(super) fn after_fault(count: usize) -> impl Fn(&[Call]) -> bool {
    move |calls| calls.iter().skip_while(|call| call.fault.is_none()).count() > count
}

fn message_of(panic: &(dyn std::any::Any + Send)) -> &str {
    let owned = panic.downcast_ref::<String>().map(String::as_str);
    owned.or_else(|| panic.downcast_ref::<&str>().copied()).unwrap_or_default()
}

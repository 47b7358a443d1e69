//! Slow work, kept off the thread that answers keys.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver, Sender, TryRecvError};
use std::thread;
use std::time::{Duration, Instant};

use super::terminal::Event;
use crate::budget::Cancel;

/// Work that ends this soon is waited for, so that no "working" message flashes by.
const PATIENCE: Duration = Duration::from_millis(1);

/// A worker whose screen is covered waits once this many results have piled up.
const BACKLOG: usize = 64;

/// Tells the event loop that there are results to collect. Many calls make one event.
#[derive(Clone)]
pub struct Waker {
    events: Sender<Event>,
    pending: Arc<AtomicBool>,
}

impl Waker {
    pub fn new(events: Sender<Event>) -> Self {
        Self { events, pending: Arc::default() }
    }

    pub fn wake(&self) {
        if !self.pending.swap(true, Ordering::SeqCst) {
            let _ = self.events.send(Event::Wake);
        }
    }

    /// Call before collecting results.
    pub fn rearm(&self) {
        self.pending.store(false, Ordering::SeqCst);
    }
}

/// A worker thread and its results. Dropping it cancels the work, so stale results never arrive.
pub struct Task<T> {
    results: Receiver<T>,
    cancel: Cancel,
    patient_until: Instant,
    running: bool,
}

impl<T: Send + 'static> Task<T> {
    pub fn spawn(waker: &Waker, work: impl FnOnce(&dyn Fn(T), &Cancel) + Send + 'static) -> Self {
        let (sender, results) = mpsc::sync_channel(BACKLOG);
        let cancel = Cancel::background();
        let (waker, flag) = (waker.clone(), cancel.clone());
        thread::spawn(move || {
            let emit = |result| {
                if sender.send(result).is_ok() {
                    waker.wake();
                }
            };
            work(&emit, &flag);
            drop(sender);
            waker.wake();
        });
        Self { results, cancel, patient_until: Instant::now() + PATIENCE, running: true }
    }

    /// Work with one result, or none if it is cancelled.
    pub fn once(waker: &Waker, work: impl FnOnce(&Cancel) -> Option<T> + Send + 'static) -> Self {
        Self::spawn(waker, |emit, cancel| work(cancel).into_iter().for_each(emit))
    }
}

impl<T> Task<T> {
    /// The next result that is ready.
    pub fn take(&mut self) -> Option<T> {
        let patience = self.patient_until.saturating_duration_since(Instant::now());
        let result = self.results.recv_timeout(patience).or_else(|_| self.results.try_recv());
        self.running = !matches!(result, Err(TryRecvError::Disconnected));
        result.ok()
    }

    /// Whether more results may come.
    pub fn is_running(&self) -> bool {
        self.running
    }
}

impl<T> Drop for Task<T> {
    fn drop(&mut self) {
        self.cancel.raise();
    }
}

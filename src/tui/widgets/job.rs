//! Slow work, kept off the thread that answers keys.

use std::any::Any;
use std::marker::PhantomData;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver, Sender, TryRecvError};
use std::thread;
use std::time::{Duration, Instant};

use crate::budget::Cancel;
use crate::tui::terminal::Event;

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

/// Background work and its results. A screen starts one, takes the results in `poll`, and answers
/// `is_busy` from it. Replacing or dropping it cancels the work, so stale results never arrive.
pub struct Job<T> {
    worker: Option<Worker>,
    result: PhantomData<fn() -> T>,
}

/// A result on its way. A channel and a thread for each type of result would be a tenth of the
/// code to compile.
type Parcel = Box<dyn Any + Send>;
type Work = Box<dyn FnOnce(&dyn Fn(Parcel), &Cancel) + Send>;

struct Worker {
    results: Receiver<Parcel>,
    cancel: Cancel,
    patient_until: Instant,
    /// Whether the first result is also the last.
    single: bool,
}

impl Worker {
    fn start(waker: &Waker, work: Work) -> Self {
        let (sender, results) = mpsc::sync_channel(BACKLOG);
        let cancel = Cancel::background();
        let waker = waker.clone();
        let flag = cancel.clone();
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
        Self { results, cancel, patient_until: Instant::now() + PATIENCE, single: false }
    }

    fn next(&self) -> Result<Parcel, TryRecvError> {
        let patience = self.patient_until.saturating_duration_since(Instant::now());
        self.results.recv_timeout(patience).or_else(|_| self.results.try_recv())
    }
}

impl Drop for Worker {
    fn drop(&mut self) {
        self.cancel.raise();
    }
}

impl<T: Send + 'static> Job<T> {
    /// Work with one result, or none if it is cancelled.
    pub fn once(waker: &Waker, work: impl FnOnce(&Cancel) -> Option<T> + Send + 'static) -> Self {
        let mut job = Self::stream(waker, |emit, cancel| work(cancel).into_iter().for_each(emit));
        if let Some(worker) = &mut job.worker {
            worker.single = true;
        }
        job
    }

    /// Work that hands over results as it goes, by calling its first argument.
    pub fn stream(waker: &Waker, work: impl FnOnce(&dyn Fn(T), &Cancel) + Send + 'static) -> Self {
        let work: Work = Box::new(|emit, cancel| work(&|result| emit(Box::new(result)), cancel));
        Self { worker: Some(Worker::start(waker, work)), result: PhantomData }
    }

    /// The next result that is ready. The job is idle once its last result has been taken.
    pub fn take(&mut self) -> Option<T> {
        let worker = self.worker.as_ref()?;
        let result = worker.next();
        let finished = match &result {
            Ok(_) => worker.single,
            Err(error) => *error == TryRecvError::Disconnected,
        };
        if finished {
            self.stop();
        }
        result.ok().map(Self::unpack)
    }

    /// Waits for the result of work that has only one, and that is sure to end soon.
    pub fn wait(&mut self) -> Option<T> {
        self.worker.take()?.results.recv().ok().map(Self::unpack)
    }

    /// The newest result that is ready. Older ones are dropped.
    pub fn take_latest(&mut self) -> Option<T> {
        std::iter::from_fn(|| self.take()).last()
    }

    fn unpack(parcel: Parcel) -> T {
        *parcel.downcast().expect("a job sends only its own type")
    }
}

impl<T> Default for Job<T> {
    fn default() -> Self {
        Self::idle()
    }
}

impl<T> Job<T> {
    pub fn idle() -> Self {
        Self { worker: None, result: PhantomData }
    }

    /// Whether more results may come.
    pub fn is_busy(&self) -> bool {
        self.worker.is_some()
    }

    /// Cancels the work.
    pub fn stop(&mut self) {
        self.worker = None;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const TIMEOUT: Duration = Duration::from_secs(60);

    fn results(start: impl FnOnce(&Waker) -> Job<u8>) -> Vec<u8> {
        let (sender, events) = mpsc::channel();
        let waker = Waker::new(sender);
        let mut job = start(&waker);
        let mut results = Vec::new();
        while job.is_busy() {
            events.recv_timeout(TIMEOUT).expect("a busy job wakes the event loop");
            waker.rearm();
            results.extend(std::iter::from_fn(|| job.take()));
        }
        results
    }

    #[test]
    fn a_job_is_busy_until_all_its_results_are_taken() {
        assert_eq!(results(|waker| Job::once(waker, |_| Some(7))), [7]);
        assert!(results(|waker| Job::once(waker, |_| None)).is_empty());
        assert_eq!(results(|waker| Job::stream(waker, |emit, _| (1..4).for_each(emit))), [1, 2, 3]);
    }

    #[test]
    fn stopping_cancels_the_work_and_drops_its_results() {
        let (sender, flags) = mpsc::channel();
        let mut job = Job::stream(&Waker::new(mpsc::channel().0), move |emit, cancel| {
            emit(1);
            sender.send(cancel.clone()).unwrap();
        });
        let cancel = flags.recv_timeout(TIMEOUT).unwrap();
        assert!(!cancel.is_raised());
        job.stop();
        assert!(cancel.is_raised() && !job.is_busy());
        assert_eq!(job.take(), None);
    }
}

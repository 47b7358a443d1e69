//! Runs jobs on several threads, and hands back the results in order as they become ready.
//!
//! Each worker takes a *chunk* of jobs, and queues a channel on which their results will come.
//! The calling thread empties those channels in turn. The queue is bounded, and so is the memory.
//!
//! ```text
//!     jobs ──> worker ──> chunk 3: ▓░░░ ┐
//!          └─> worker ──> chunk 2: ▓▓▓░ ├─ queue ──> the calling thread
//!                         chunk 1: ▓▓▓▓ ┘
//! ```
//!
//! Rayon's `par_bridge` loses the order, and collecting whole batches would hold answers back.

use std::io;
use std::sync::Mutex;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, SyncSender, TryRecvError, TrySendError};
use std::thread::{self, Thread};
use std::time::{Duration, Instant};

/// How long a chunk should take: much longer than taking the lock, yet too short for a reader to
/// notice. Slower jobs go one at a time.
const CHUNK_TIME: Duration = Duration::from_micros(250);
const LONGEST_CHUNK: usize = 256;
/// How many jobs from a pipe may be read before a worker takes them.
const READ_AHEAD: usize = 4 * LONGEST_CHUNK;

/// How many chunks may wait behind a slow one, for each thread and in all.
const QUEUE_PER_THREAD: usize = 64;
const LONGEST_QUEUE: usize = 512;
const MOST_THREADS: usize = 256;
/// How many early results of a chunk may wait, before its worker has to.
const EARLY_ROOM: usize = 16;

/// How long quick results are left to gather. Waking for each would cost more than its job did.
const NAP: Duration = Duration::from_millis(4);

/// The time between one [`Delivery::Lull`] and the next, while nothing else happens.
const TICK: Duration = Duration::from_millis(100);

pub enum Jobs<J> {
    /// Asking for the next never waits on anything outside the program.
    AtHand(Box<dyn Iterator<Item = J> + Send>),
    Arriving(Receiver<J>),
}

impl<J: Send + 'static> Jobs<J> {
    pub fn at_hand(jobs: impl Iterator<Item = J> + Send + 'static) -> Self {
        Self::AtHand(Box::new(jobs.fuse()))
    }

    /// For jobs from a pipe or a keyboard. A thread of its own waits for them, so that no worker
    /// sits on one job while it waits for the next.
    pub fn arriving(mut jobs: impl Iterator<Item = J> + Send + 'static) -> io::Result<Self> {
        let (sender, receiver) = mpsc::sync_channel(READ_AHEAD);
        let pass_on = move |job| match sender.try_send(job) {
            Ok(()) => true,
            Err(TrySendError::Full(job)) => {
                // Waiting at once would mean being woken for every job that is taken.
                thread::sleep(CHUNK_TIME);
                sender.send(job).is_ok()
            }
            Err(TrySendError::Disconnected(_)) => false,
        };
        thread::Builder::new().spawn(move || jobs.all(pass_on))?;
        Ok(Self::Arriving(receiver))
    }
}

impl<J> Jobs<J> {
    /// Adds up to `most` jobs to the chunk, and at least one unless there are no more.
    fn take(&mut self, most: usize, chunk: &mut Vec<J>) {
        match self {
            Self::AtHand(jobs) => chunk.extend(jobs.take(most)),
            Self::Arriving(jobs) => {
                let first = match jobs.try_recv() {
                    Err(TryRecvError::Empty) => {
                        // Let a few gather, rather than be woken for each.
                        thread::sleep(CHUNK_TIME);
                        jobs.recv().ok()
                    }
                    received => received.ok(),
                };
                chunk.extend(first.into_iter().chain(jobs.try_iter()).take(most));
            }
        }
    }
}

/// What the calling thread is told.
pub enum Delivery<R> {
    /// Something that a job says before it is done.
    Early(R),
    Ready(R),
    /// The next result is not ready, so this is the time to show those so far.
    Lull,
}

/// The results of the jobs that one worker took together.
struct Chunk<R> {
    len: usize,
    results: Receiver<Delivery<R>>,
}

/// `work` may hand over early results by calling its second argument. An error from `report` ends
/// the work, once the jobs in hand are done.
pub fn run<J: Send, R: Send>(
    jobs: Jobs<J>,
    threads: usize,
    work: impl Fn(J, &dyn Fn(R)) -> R + Sync,
    report: impl FnMut(Delivery<R>) -> io::Result<()>,
) -> io::Result<()> {
    let threads = threads.min(MOST_THREADS);
    let crew = Crew { jobs: Mutex::new(jobs), work, collector: thread::current() };
    thread::scope(|scope| {
        let (queue, chunks) = mpsc::sync_channel((threads * QUEUE_PER_THREAD).min(LONGEST_QUEUE));
        for queue in std::iter::repeat_n(queue, threads) {
            let crew = &crew;
            thread::Builder::new().spawn_scoped(scope, move || {
                crew.labour(queue);
                crew.collector.unpark();
            })?;
        }
        collect(chunks, report)
    })
}

/// What the workers share.
struct Crew<J, W> {
    jobs: Mutex<Jobs<J>>,
    work: W,
    collector: Thread,
}

impl<J, W> Crew<J, W> {
    fn labour<R>(&self, queue: SyncSender<Chunk<R>>)
    where
        W: Fn(J, &dyn Fn(R)) -> R,
    {
        let mut chunk = Vec::new();
        let mut most = 1;
        while let Some(results) = self.claim(most, &mut chunk, &queue) {
            let start = Instant::now();
            let len = chunk.len();
            // If nobody listens any more, sending the job's last result shows it.
            let early = |result| drop(results.send(Delivery::Early(result)));
            let finish = |job| results.send(Delivery::Ready((self.work)(job, &early)));
            if chunk.drain(..).map(finish).any(|sent| sent.is_err()) {
                return;
            }
            let fitting = CHUNK_TIME.div_duration_f32(start.elapsed()) * len as f32;
            most = (fitting as usize).clamp(1, LONGEST_CHUNK.min(2 * most));
        }
    }

    /// Takes the next jobs and their place in the queue, under one lock so that the two agree.
    fn claim<R>(
        &self,
        most: usize,
        chunk: &mut Vec<J>,
        queue: &SyncSender<Chunk<R>>,
    ) -> Option<SyncSender<Delivery<R>>> {
        let mut jobs = self.jobs.lock().ok()?;
        jobs.take(most, chunk);
        if chunk.is_empty() {
            return None;
        }
        let (sender, results) = mpsc::sync_channel(chunk.len() + EARLY_ROOM);
        match queue.try_send(Chunk { len: chunk.len(), results }) {
            Ok(()) => {}
            Err(TrySendError::Full(chunk)) => {
                self.collector.unpark();
                queue.send(chunk).ok()?;
            }
            Err(TrySendError::Disconnected(_)) => return None,
        }
        Some(sender)
    }
}

fn collect<R>(
    chunks: Receiver<Chunk<R>>,
    mut report: impl FnMut(Delivery<R>) -> io::Result<()>,
) -> io::Result<()> {
    while let Some(chunk) = wait(&chunks, Duration::ZERO, &mut report)? {
        let nap = if chunk.len > 1 { NAP } else { Duration::ZERO };
        let mut left = chunk.len;
        while left > 0 {
            // A missing result means that its worker panicked, which the scope passes on.
            let Some(result) = wait(&chunk.results, nap, &mut report)? else { return Ok(()) };
            left -= usize::from(matches!(result, Delivery::Ready(_)));
            report(result)?;
        }
    }
    Ok(())
}

/// The channel's next item, or `None` at its end.
fn wait<T, R>(
    channel: &Receiver<T>,
    nap: Duration,
    report: &mut impl FnMut(Delivery<R>) -> io::Result<()>,
) -> io::Result<Option<T>> {
    match channel.try_recv() {
        Err(TryRecvError::Empty) => report(Delivery::Lull)?,
        received => return Ok(received.ok()),
    }
    if !nap.is_zero() {
        thread::park_timeout(nap);
    }
    loop {
        match channel.recv_timeout(TICK) {
            Err(RecvTimeoutError::Timeout) => report(Delivery::Lull)?,
            received => return Ok(received.ok()),
        }
    }
}

#[cfg(test)]
mod tests {
    use std::sync::Barrier;
    use std::sync::atomic::{AtomicUsize, Ordering};

    use super::*;

    fn results(jobs: Jobs<u32>, threads: usize, work: impl Fn(u32) -> u32 + Sync) -> Vec<u32> {
        let mut results = Vec::new();
        let report = |delivery| {
            if let Delivery::Ready(result) = delivery {
                results.push(result);
            }
            Ok(())
        };
        run(jobs, threads, |job, _| work(job), report).unwrap();
        results
    }

    #[test]
    fn results_keep_the_order_of_their_jobs() {
        let uneven = |job: u32| {
            if job.is_multiple_of(997) {
                thread::sleep(Duration::from_millis(1));
            }
            job * 2
        };
        let expected: Vec<_> = (0..20_000).map(|job| job * 2).collect();
        for threads in [1, 2, 7] {
            for jobs in [Jobs::at_hand(0..20_000), Jobs::arriving(0..20_000).unwrap()] {
                assert_eq!(results(jobs, threads, uneven), expected);
            }
        }
    }

    #[test]
    fn an_early_result_arrives_while_its_job_is_still_at_work() {
        let heard = Barrier::new(2);
        let work = |job, early: &dyn Fn(u32)| {
            early(job);
            heard.wait();
            job + 10
        };
        let mut seen = Vec::new();
        let report = |delivery| {
            match delivery {
                Delivery::Early(result) => {
                    seen.push(result);
                    heard.wait();
                }
                Delivery::Ready(result) => seen.push(result),
                Delivery::Lull => {}
            }
            Ok(())
        };
        run(Jobs::at_hand(0..2), 1, work, report).unwrap();
        assert_eq!(seen, [0, 10, 1, 11]);
    }

    #[test]
    fn every_thread_gets_one_of_a_few_slow_jobs() {
        let all_busy = Barrier::new(3);
        let leaders = results(Jobs::at_hand(0..3), 3, |_| all_busy.wait().is_leader().into());
        assert_eq!(leaders.iter().sum::<u32>(), 1);
    }

    #[test]
    fn work_stays_a_bounded_way_ahead_and_ends_with_an_error() {
        let started = AtomicUsize::new(0);
        let work = |_, _: &dyn Fn(())| {
            started.fetch_add(1, Ordering::Relaxed);
            thread::sleep(CHUNK_TIME);
        };
        let stalled_reader = |_| {
            thread::sleep(TICK);
            Err(io::ErrorKind::StorageFull.into())
        };
        let error = run(Jobs::at_hand(0u64..), 2, work, stalled_reader).unwrap_err();
        assert_eq!(error.kind(), io::ErrorKind::StorageFull);
        assert!(started.into_inner() <= 2 * QUEUE_PER_THREAD + 1);
    }

    #[test]
    #[should_panic = "a scoped thread panicked"]
    fn a_panic_is_passed_on() {
        results(Jobs::at_hand(0..u32::MAX), 2, |job| if job == 500 { panic!() } else { job });
    }
}

//! Limits on slow work. They count work, not time, so results are the same on every machine.

use std::cell::Cell;
use std::ops::ControlFlow;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread;
use std::time::{Duration, Instant};

/// Whether to go on. Use `?` to stop at the first `Break`.
pub type Flow = ControlFlow<()>;
pub const GO_ON: Flow = ControlFlow::Continue(());
pub const STOP: Flow = ControlFlow::Break(());

/// How long background work keeps its core before it offers it to other threads.
const TURN: Duration = Duration::from_micros(300);

/// A flag by which one thread asks another to give up.
#[derive(Clone, Debug, Default)]
pub struct Cancel {
    raised: Arc<AtomicBool>,
    pace: Pace,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
enum Pace {
    #[default]
    FlatOut,
    GivingWay,
}

impl Cancel {
    /// For work behind a screen: looking at this flag also gives way to threads that are waiting.
    pub fn background() -> Self {
        Self { pace: Pace::GivingWay, ..Self::default() }
    }

    pub fn raise(&self) {
        self.raised.store(true, Ordering::Relaxed);
    }

    pub fn is_raised(&self) -> bool {
        if self.pace == Pace::GivingWay {
            give_way();
        }
        self.raised.load(Ordering::Relaxed)
    }
}

/// Does work that nothing will cancel, so that it is sure to have a result.
pub fn uncancelled<T>(work: impl FnOnce(&Cancel) -> Option<T>) -> T {
    work(&Cancel::default()).expect("only cancelled work has no result")
}

/// Drops a result that may have been cut short.
pub fn unless_cancelled<T>(result: T, cancel: &Cancel) -> Option<T> {
    (!cancel.is_raised()).then_some(result)
}

/// With every core busy, a key would otherwise wait for the scheduler's next tick, which can be
/// 4 ms away. A lower priority does not prevent that.
#[cold]
fn give_way() {
    thread_local!(static TURN_BEGAN: Cell<Option<Instant>> = const { Cell::new(None) });
    if TURN_BEGAN.get().is_none_or(|began| began.elapsed() >= TURN) {
        thread::yield_now();
        TURN_BEGAN.set(Some(Instant::now()));
    }
}

/// An allowance of work, which also runs out when it is cancelled.
#[derive(Debug)]
pub struct Budget {
    left: Cell<u64>,
    cancel: Cancel,
}

impl Budget {
    pub fn new(work: u64, cancel: &Cancel) -> Self {
        Self { left: Cell::new(work), cancel: cancel.clone() }
    }

    pub fn until(cancel: &Cancel) -> Self {
        Self::new(u64::MAX, cancel)
    }

    pub fn unlimited() -> Self {
        Self::until(&Cancel::default())
    }

    /// Lowers what is left to `work`.
    pub fn cap(&self, work: u64) {
        self.left.set(self.left.get().min(work));
    }

    pub fn spend(&self, work: usize) -> Flow {
        self.left.set(self.left.get().saturating_sub(work as u64));
        if self.is_spent() { STOP } else { GO_ON }
    }

    pub fn is_spent(&self) -> bool {
        self.left.get() == 0 || self.cancel.is_raised()
    }
}

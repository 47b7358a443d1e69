//! Limits on slow work. They count work, not time, so results are the same on every machine.

use std::cell::Cell;
use std::ops::ControlFlow;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

/// Whether to go on. Use `?` to stop at the first `Break`.
pub type Flow = ControlFlow<()>;
pub const GO_ON: Flow = ControlFlow::Continue(());
pub const STOP: Flow = ControlFlow::Break(());

/// A flag by which one thread asks another to give up.
#[derive(Clone, Debug, Default)]
pub struct Cancel(Arc<AtomicBool>);

impl Cancel {
    pub fn raise(&self) {
        self.0.store(true, Ordering::Relaxed);
    }

    pub fn is_raised(&self) -> bool {
        self.0.load(Ordering::Relaxed)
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

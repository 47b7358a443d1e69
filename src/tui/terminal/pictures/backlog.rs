//! How far the terminal may be behind.
//!
//! ssh takes whatever is written and queues it, so on a slow link a key that is held down would
//! leave pictures arriving long after it was let go.

use std::time::{Duration, Instant};

/// Until the terminal says that it has caught up, the link is taken to be this slow.
const BYTES_A_SECOND: f64 = 64_000.0;
/// A longer wait for the next frame would be felt.
const BEARABLE: Duration = Duration::from_millis(200);

#[derive(Default)]
pub struct Backlog {
    /// When such a link would have carried all that was sent.
    cleared: Option<Instant>,
}

impl Backlog {
    pub fn add(&mut self, bytes: usize) {
        let passage = Duration::from_secs_f64(bytes as f64 / BYTES_A_SECOND);
        self.cleared = self.cleared.max(Some(Instant::now())).map(|start| start + passage);
    }

    /// Whether to hear from the terminal before sending more.
    pub fn is_long(&self) -> bool {
        self.cleared.is_some_and(|cleared| cleared > Instant::now() + BEARABLE)
    }
}

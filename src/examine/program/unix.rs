//! A program and all that it starts, as a process group.

use std::io;
use std::os::unix::process::CommandExt;
use std::process::{Child, Command};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, LazyLock};

use rustix::process::{Pid, Signal, kill_process_group, test_kill_process_group};
use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM};

/// Ctrl-C does not reach another group, so the tutor has to live long enough to end that.
static IS_INTERRUPTED: LazyLock<Arc<AtomicBool>> = LazyLock::new(|| {
    let flag = Arc::new(AtomicBool::new(false));
    for signal in [SIGHUP, SIGINT, SIGQUIT, SIGTERM] {
        signal_hook::flag::register(signal, flag.clone()).expect("these signals can be caught");
    }
    flag
});

/// Dropping it kills every member.
pub struct Family(Pid);

impl Family {
    pub fn spawn(command: &mut Command) -> io::Result<(Child, Self)> {
        LazyLock::force(&IS_INTERRUPTED);
        let child = command.process_group(0).spawn()?;
        let group = Pid::from_child(&child);
        Ok((child, Self(group)))
    }

    pub fn has_members(&self) -> bool {
        test_kill_process_group(self.0).is_ok()
    }

    pub fn is_interrupted(&self) -> bool {
        IS_INTERRUPTED.load(Ordering::Relaxed)
    }
}

impl Drop for Family {
    fn drop(&mut self) {
        // It fails if nobody is left.
        let _ = kill_process_group(self.0, Signal::KILL);
    }
}

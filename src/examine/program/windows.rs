//! A program and all that it starts, as a job.

use std::io;
use std::os::windows::io::AsRawHandle;
use std::process::{Child, Command};

use win32job::{ExtendedLimitInfo, Job};

/// Dropping it kills every member, and so does the tutor's own end.
pub struct Family(Job);

impl Family {
    pub fn spawn(command: &mut Command) -> io::Result<(Child, Self)> {
        let mut limits = ExtendedLimitInfo::new();
        limits.limit_kill_on_job_close();
        let job = Job::create_with_limit_info(&limits).map_err(io::Error::other)?;
        let child = command.spawn()?;
        // It fails if the program has ended already.
        let _ = job.assign_process(child.as_raw_handle() as isize);
        Ok((child, Self(job)))
    }

    pub fn has_members(&self) -> bool {
        self.0.query_process_id_list().is_ok_and(|members| !members.is_empty())
    }

    /// Ctrl-C ends the tutor at once, and the job with it.
    pub fn is_interrupted(&self) -> bool {
        false
    }
}

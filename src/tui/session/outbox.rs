//! What is on its way to the user.

use crate::store::Fault;

#[derive(Default)]
pub struct Outbox {
    /// A message that stays until the next key.
    pub notice: Option<String>,
    /// Text for the clipboard.
    pub copied: Option<String>,
}

impl Outbox {
    pub(super) fn say(&mut self, notice: impl ToString) {
        self.notice = Some(notice.to_string());
    }

    /// Gives way to any other notice.
    pub fn say_if_silent(&mut self, notice: impl Into<String>) {
        self.notice.get_or_insert(notice.into());
    }

    /// Shows a fault of the store.
    pub fn report<T>(&mut self, result: Result<T, Fault>) -> Option<T> {
        result.map_err(|fault| self.say(fault)).ok()
    }
}

//! The readable search, which can be watched one event at a time.

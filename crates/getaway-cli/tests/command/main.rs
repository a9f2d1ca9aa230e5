//! The `getaway` binary, run as a user runs it.

mod answers;
mod corpus;
mod errors;
mod fields;
#[cfg(target_os = "linux")]
mod limits;
mod maps;
mod run;
mod streams;
mod surface;

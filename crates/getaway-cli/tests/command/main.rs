//! The `getaway` binary, run as a user runs it.

mod answers;
mod corpus;
mod errors;
mod fields;
#[cfg(target_os = "linux")]
mod limits;
mod maps;
#[cfg(target_os = "linux")]
mod replay;
mod run;
mod show;
mod streams;
mod surface;

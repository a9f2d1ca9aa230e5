//! One module for each subcommand.

pub mod check;
pub mod generate;
pub mod show;
pub mod solve;

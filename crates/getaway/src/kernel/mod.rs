//! The searches.

mod weighted;

pub(crate) use weighted::Weighted;

//! Maps, rasters and scenarios from other tools.

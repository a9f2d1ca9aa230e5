//! Drawings, pictures and web pages.

//! A module for each section of `www/words/*/classroom.toml`, and a function for each message.

#![allow(clippy::useless_format, reason = "a language may leave out a value that another uses")]

use ui::Lang;

/// A message that takes no values, in whichever language is asked for.
pub type Words = fn(Lang) -> &'static str;

include!(concat!(env!("OUT_DIR"), "/words.rs"));

//! A module for each section of `www/words/*/play.toml`, and a function for each message.

// The other sections stay private, so that the compiler reports a message that nothing uses.
pub(crate) use self::sections::*;
pub use self::sections::{coach, common, unpack};

mod sections {
    use push_your_luck::greed::Points;

    use ui::Lang;

    include!(concat!(env!("OUT_DIR"), "/words.rs"));
}

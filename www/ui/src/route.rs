//! A screen's address, such as `lab/greed/best`.

use std::fmt;

use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};

/// Everything that a chat program might take for the end of a link.
const ESCAPED: &AsciiSet = &NON_ALPHANUMERIC.remove(b'-').remove(b'_');

/// The name of a screen, then what it needs to open again.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Route(Vec<String>);

impl Route {
    pub fn new(name: &str) -> Self {
        Self(vec![name.into()])
    }

    pub fn with(mut self, argument: impl Into<String>) -> Self {
        self.0.push(argument.into());
        self
    }

    pub fn parse(path: &str) -> Self {
        let decode = |part| percent_decode_str(part).decode_utf8_lossy().into_owned();
        Self(path.split('/').map(decode).collect())
    }

    pub fn name(&self) -> &str {
        &self.0[0]
    }

    /// Counted from 0, after the name.
    pub fn argument(&self, index: usize) -> Option<&str> {
        self.0.get(index + 1).map(String::as_str)
    }
}

impl fmt::Display for Route {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        for (index, part) in self.0.iter().enumerate() {
            let slash = if index == 0 { "" } else { "/" };
            write!(out, "{slash}{}", utf8_percent_encode(part, ESCAPED))?;
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn any_argument_comes_back_from_the_address() {
        let route = Route::new("profile").with("a/b 小明#?%").with("");
        assert_eq!(route.to_string(), "profile/a%2Fb%20%E5%B0%8F%E6%98%8E%23%3F%25/");
        assert_eq!(Route::parse(&route.to_string()), route);
    }
}

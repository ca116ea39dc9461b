//! Web addresses, by the URL Standard. In a browser its own parser does the work, so the wasm
//! carries no tables for international names.

/// An absolute address, in the parser's own spelling.
pub struct Url {
    /// In lower case, without the colon.
    pub scheme: String,
    /// In lower case and ASCII. An IPv6 address keeps its brackets.
    pub host: String,
    /// The scheme, host and port.
    pub origin: String,
    /// Percent-encoded.
    pub path: String,
}

impl Url {
    #[cfg(target_arch = "wasm32")]
    pub fn parse(text: &str) -> Option<Self> {
        let url = web_sys::Url::new(text).ok()?;
        let scheme = url.protocol().trim_end_matches(':').into();
        let url = Self { scheme, host: url.hostname(), origin: url.origin(), path: url.pathname() };
        // Chromium escapes a space in a host, which the standard refuses.
        Some(url).filter(|url| !url.host.contains('%'))
    }

    #[cfg(not(target_arch = "wasm32"))]
    pub fn parse(text: &str) -> Option<Self> {
        let url = url::Url::parse(text).ok()?;
        Some(Self {
            scheme: url.scheme().into(),
            host: url.host_str().unwrap_or_default().into(),
            origin: url.origin().ascii_serialization(),
            path: url.path().into(),
        })
    }
}

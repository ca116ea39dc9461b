//! The address at which students can open the game.

use std::net::IpAddr;

use platform::url::Url;
use push_your_luck::typed;

#[derive(Debug, PartialEq)]
pub struct Address {
    /// Without a query or a fragment.
    pub page: String,
    /// It opens only on the same network, such as a classroom's.
    pub is_private: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum AddressError {
    /// A file or `localhost`.
    OnlyHere,
    NotAnAddress,
}

impl Address {
    /// Reads an address as a browser shows it or a person types it.
    pub fn read(text: &str) -> Result<Self, AddressError> {
        let narrow = |c: char| match c {
            '。' => '.',
            _ => typed::narrow(c),
        };
        let text: String = text.chars().map(narrow).collect();
        let is_padding = |c: char| c.is_whitespace() || "\u{feff}\u{200b}\"“”<>".contains(c);
        let text = text.trim_matches(is_padding).split(['?', '#']).next().unwrap_or_default();
        if text.starts_with(['/', '~']) || text.contains('\\') {
            return Err(AddressError::OnlyHere);
        }
        let has_scheme = text.contains("://");
        let absolute = if has_scheme { text.into() } else { format!("https://{text}") };
        let url = Url::parse(&absolute).ok_or(AddressError::NotAnAddress)?;
        let host = url.host.trim_end_matches('.');
        match url.scheme.as_str() {
            "http" | "https" if !is_this_device(host) => {}
            "http" | "https" | "file" | "content" => return Err(AddressError::OnlyHere),
            _ => return Err(AddressError::NotAnAddress),
        }
        // One bare word, a mail address or a file's name is more likely a slip than a computer.
        let typed_host = text.split('/').next().unwrap_or_default();
        let is_word = !typed_host.contains(['.', '[']);
        let is_slip =
            !has_scheme && (is_word || typed_host.contains('@') || host.ends_with(".zip"));
        if is_slip || !is_a_computers_name(host) {
            return Err(AddressError::NotAnAddress);
        }
        // An apostrophe would end the link in some chats.
        let page = url.origin.clone() + &url.path.replace('\'', "%27");
        Ok(Self { page, is_private: is_private(host) })
    }

    /// The site's page is `index.html`, so any other is the single file, with no script beside it.
    pub fn is_single_file(&self) -> bool {
        let name = self.page.rsplit('/').next().unwrap_or_default().to_ascii_lowercase();
        is_page(&name) && !name.starts_with("index.")
    }

    /// Where `name` is if it lies beside the page.
    pub fn beside(&self, name: &str) -> String {
        match self.page.rsplit_once('/') {
            Some((folder, last)) if last.is_empty() || last.contains('.') => {
                format!("{folder}/{name}")
            }
            _ => format!("{}/{name}", self.page),
        }
    }
}

fn is_page(name: &str) -> bool {
    name.ends_with(".html") || name.ends_with(".htm")
}

/// The URL Standard allows much that no network would find, such as `a,b.org`.
fn is_a_computers_name(host: &str) -> bool {
    let is_plain = host.chars().all(|c| c.is_ascii_alphanumeric() || "-_.[:]".contains(c));
    is_plain && !host.is_empty() && !is_page(host) && !host.ends_with(".js")
}

fn ip_address(host: &str) -> Option<IpAddr> {
    host.trim_matches(['[', ']']).parse().ok()
}

fn is_this_device(host: &str) -> bool {
    match ip_address(host) {
        Some(ip) => ip.is_loopback() || ip.is_unspecified(),
        None => host == "localhost" || host.ends_with(".localhost"),
    }
}

fn is_private(host: &str) -> bool {
    match ip_address(host) {
        Some(IpAddr::V4(ip)) => ip.is_private() || ip.is_link_local(),
        Some(IpAddr::V6(ip)) => ip.is_unique_local() || ip.is_unicast_link_local(),
        None => !host.contains('.') || host.ends_with(".local"),
    }
}

#[cfg(test)]
mod tests {
    use super::{Address, AddressError};

    #[test]
    fn an_address_that_opens_only_on_this_device_is_refused() {
        for text in [
            "file:///home/li/push-your-luck.html",
            r"C:\Users\li\push-your-luck.html",
            "/Users/li/index.html",
            "http://localhost:8080/",
            "LOCALHOST.",
            "http://game.localhost/",
            "127.0.0.1:8080",
            "http://127.1/",
            "http://0.0.0.0:8080/",
            "http://[::1]:8080/",
        ] {
            assert_eq!(Address::read(text), Err(AddressError::OnlyHere), "{text}");
        }
    }

    #[test]
    fn other_text_is_no_address() {
        for text in [
            "",
            "game",
            "my site.org",
            "ftp://a.org",
            "javascript:x()",
            "about:srcdoc",
            "li@a.org",
            "a,b.org",
            "3000",
            "a.org:99999",
        ] {
            assert_eq!(Address::read(text), Err(AddressError::NotAnAddress), "{text}");
        }
    }

    #[test]
    fn a_files_name_is_no_address() {
        for text in ["push-your-luck.html", "https://Lesson.HTM", "./a.html", "a.js", "scorm.zip"] {
            assert_eq!(Address::read(text), Err(AddressError::NotAnAddress), "{text}");
        }
    }

    #[test]
    fn an_address_is_read_as_it_was_meant() {
        for text in [
            "https://example.org/Dice/",
            " example.org/Dice/ ",
            "HTTPS://Example.org/Dice/?view=teach#top",
            "https：／／example。org／Dice／",
            "<https://example.org/Dice/>",
        ] {
            let page = "https://example.org/Dice/".into();
            assert_eq!(Address::read(text), Ok(Address { page, is_private: false }), "{text}");
        }
        assert_eq!(Address::read("a.org/课 \"1").unwrap().page, "https://a.org/%E8%AF%BE%20%221");
        assert_eq!(Address::read("学校.cn/a/../b").unwrap().page, "https://xn--48s290a.cn/b");
        assert_eq!(Address::read("https://li:secret@a.org:443").unwrap().page, "https://a.org/");
        assert!(!Address::read("127.example.org").unwrap().is_private);
        assert!(Address::read("http://192.168.1.20:8080").unwrap().is_private);
    }

    #[test]
    fn the_script_lies_in_the_folder_of_the_page() {
        for text in ["a.org/b", "a.org/b/", "a.org/b/index.html"] {
            assert_eq!(Address::read(text).unwrap().beside("c.js"), "https://a.org/b/c.js");
        }
        assert_eq!(Address::read("a.org").unwrap().beside("c.js"), "https://a.org/c.js");
    }
}

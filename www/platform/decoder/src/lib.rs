//! A file's bytes as text. Its tables are large, so only the wasm that is loaded for files has it.

mod archive;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};

pub use self::archive::unzip;

/// `region` is a top-level domain, such as `cn`, or `com` for anywhere. It settles the many cases
/// where one name is all that there is to guess from.
pub fn decode(bytes: &[u8], region: &str) -> String {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, true);
    let encoding = detector.guess(Some(region.as_bytes()), Utf8Detection::Allow);
    encoding.decode(bytes).0.into_owned()
}

#[cfg(test)]
mod tests {
    use super::decode;

    #[test]
    fn unicode_is_decoded_in_any_region() {
        let text = "{\"name\": \"小明🎲\"}";
        let marked = format!("\u{feff}{text}");
        let utf16 = |bytes: fn(u16) -> [u8; 2]| marked.encode_utf16().flat_map(bytes).collect();
        let utf8 = |text: &str| text.as_bytes().to_vec();
        for bytes in [utf8(text), utf8(&marked), utf16(u16::to_le_bytes), utf16(u16::to_be_bytes)] {
            assert_eq!(["com", "cn"].map(|region| decode(&bytes, region)), [text; 2]);
        }
    }

    #[test]
    fn one_name_in_a_legacy_encoding_is_decoded() {
        for (bytes, region, name) in [
            (&b"\xd0\xa1\xc3\xf7"[..], "com", "小明"),
            (b"\xc0\xee\xcb\xc4", "cn", "李四"),
            (b"M\xfcller", "com", "Müller"),
            (b"S\xf8ren O\x92Neil", "com", "Søren O’Neil"),
        ] {
            let file = [b"{\"name\":\"", bytes, b"\"}"].concat();
            assert_eq!(decode(&file, region), format!("{{\"name\":\"{name}\"}}"));
        }
    }
}

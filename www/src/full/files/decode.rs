use super::words;
use crate::words::Phrase;

/// The text of a file in UTF-8, UTF-16 or, through the browser's tables, GBK.
pub fn decode(bytes: &[u8], from_gbk: impl FnOnce() -> Option<String>) -> Result<String, Phrase> {
    let utf16 = |unit: fn([u8; 2]) -> u16| {
        let (pairs, rest) = bytes.as_chunks();
        let units: Vec<u16> = pairs.iter().copied().map(unit).collect();
        String::from_utf16(&units).ok().filter(|_| rest.is_empty())
    };
    // Our files are mostly ASCII, so without a byte-order mark UTF-16 shows in its many zeros.
    let zeros_from = |start| bytes.iter().skip(start).step_by(2).filter(|&&byte| byte == 0).count();
    let text = match bytes {
        [b'P', b'K', 3, 4, ..] => return Err(Phrase::new(words::is_a_zip)),
        [0xff, 0xfe, ..] => utf16(u16::from_le_bytes),
        [0xfe, 0xff, ..] => utf16(u16::from_be_bytes),
        _ if zeros_from(1) > bytes.len() / 8 => utf16(u16::from_le_bytes),
        _ if zeros_from(0) > bytes.len() / 8 => utf16(u16::from_be_bytes),
        _ => str::from_utf8(bytes).ok().map(String::from).or_else(from_gbk),
    };
    // Some exports pad a field with zeros.
    let text = text.ok_or_else(|| Phrase::new(words::not_text))?.replace('\0', "");
    match text.trim_start_matches('\u{feff}') {
        text if text.trim().is_empty() => Err(Phrase::new(words::empty)),
        text => Ok(text.into()),
    }
}

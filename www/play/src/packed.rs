//! JSON as one word, which a link, a chat and a platform's database all leave alone. The usual
//! phrases of a record take one or two URL-safe digits.
//!
//! Links are kept for years, so nothing here may change under the same mark. The reader is
//! `records::unpack`.

use platform::json;
use push_your_luck::Record;

// A mark opens every value, so that it can be found in any text. Its digit is the version.
pub const REPLAY: &str = "PYL1";
pub const HAND_IN: &str = "PYLH1";
/// An attempt, as a learning platform keeps it.
pub const SUSPENDED: &str = "PYLS1";

/// The answers to a set of puzzles, in a route.
pub const ANSWERS: &str = "PYLA1";

pub const DIGITS: &[u8; 64] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";

/// Codes under this take one digit. Code `SHORT + byte` takes two.
pub const SHORT: usize = 60;
/// The byte 0, which JSON never holds.
pub const END: usize = SHORT;

const FACE_PAIRS: usize = 36;
/// Codes 36 to 59, the end, and then those of the control bytes 1 to 31, which JSON also lacks.
const PHRASES: &str = concat!(
    r#"0|1|2|3|4|5|6|7|8|9|,|"|S|H|D|C|"#,
    r#"","throw |","roll","throw |","bank","throw |","keep |"#,
    r#"","card |","hit","card |","stand","card |","again","card ||"#,
    r#"{"version":1,"game":"|greed","rules":{|ten-and-a-half","rules":{|},"players":[{"name":"|"#,
    r#""},{"name":"|","computer":"|reckless|timid|steady|calculator|master|"}],"seed":"|"#,
    r#"","number":|,"moves":["|"],"coachSeen":[|","bank|","stand|","leave|":true|"target":|"#,
    r#""win":"reach"|"entry|"keep":"choose"|"hotDice|"sixOnes":|"finalRound|"moreOfAKind":"|"#,
    r#""straight":|"holeCard|"ties":"|00,""#,
);

/// The bytes that each code stands for.
pub fn phrases() -> Vec<Vec<u8>> {
    let mut phrases = Vec::new();
    for pair in 0..FACE_PAIRS as u8 {
        phrases.push(vec![b'1' + pair / 6, b'1' + pair % 6]);
    }
    for phrase in PHRASES.split('|') {
        phrases.push(phrase.into());
    }
    for byte in b' '..=u8::MAX {
        phrases.push(vec![byte]);
    }
    phrases
}

/// FNV-1a.
pub fn hash(bytes: &[u8]) -> u32 {
    let mix = |hash: u32, &byte: &u8| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193);
    bytes.iter().fold(0x811c_9dc5, mix)
}

/// Four digits, since a changed die could still make a legal game.
pub fn check(json: &[u8]) -> [u8; 4] {
    hash(json).to_be_bytes().map(|byte| DIGITS[usize::from(byte) % 64])
}

pub fn pack(record: &Record) -> String {
    pack_as(REPLAY, &json::write(record))
}

pub fn pack_as(mark: &str, json: &str) -> String {
    let (mut rest, phrases) = (json.as_bytes(), phrases());
    let mut value = String::from(mark);
    check(rest).iter().for_each(|&digit| value.push(digit.into()));
    loop {
        let mut longest = END;
        for (code, phrase) in phrases.iter().enumerate() {
            if phrase.len() > phrases[longest].len() && rest.starts_with(phrase) {
                longest = code;
            }
        }
        let mut write = |digit: usize| value.push(DIGITS[digit].into());
        match longest.checked_sub(SHORT) {
            None => write(longest),
            Some(byte) => [SHORT + byte / 64, byte % 64].into_iter().for_each(write),
        }
        if longest == END {
            return value;
        }
        rest = &rest[phrases[longest].len()..];
    }
}

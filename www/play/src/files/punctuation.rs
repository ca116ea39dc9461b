//! JSON that has been through a word processor, or was edited on a Chinese keyboard.

use std::io;
use std::str::Chars;

use push_your_luck::typed;

/// Reads text with the curly quotes, full-width forms and unusual spaces outside its strings as
/// ASCII. It takes one character at a time, so [`Self::rest`] shows how far a parser has come.
pub struct PlainPunctuation<'a> {
    chars: Chars<'a>,
    /// The quotes that would close the string that is being read. Empty outside strings.
    closing_quotes: &'static str,
    is_escaped: bool,
    /// What is left of the last character, last byte first.
    pending: Vec<u8>,
}

impl<'a> PlainPunctuation<'a> {
    pub fn new(text: &'a str) -> Self {
        Self { chars: text.chars(), closing_quotes: "", is_escaped: false, pending: Vec::new() }
    }

    pub fn rest(&self) -> &'a str {
        self.chars.as_str()
    }

    fn plain(&mut self, c: char) -> char {
        // No string spans lines, so a quote in a comment does no harm.
        if c == '\n' || c == '\r' {
            self.closing_quotes = "";
            return '\n';
        }
        if !self.closing_quotes.is_empty() {
            let closes = !self.is_escaped && self.closing_quotes.contains(c);
            self.is_escaped = !self.is_escaped && c == '\\';
            if !closes {
                return c;
            }
            self.closing_quotes = "";
            return '"';
        }
        match c {
            '"' | '“' | '”' | '＂' => {
                self.closing_quotes = if c == '"' { "\"" } else { "\"“”＂" };
                '"'
            }
            _ if c.is_whitespace() || c == '\u{200b}' => ' ',
            _ => typed::narrow(c),
        }
    }
}

impl io::Read for PlainPunctuation<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let Some(first) = buffer.first_mut() else { return Ok(0) };
        if self.pending.is_empty()
            && let Some(c) = self.chars.next()
        {
            let plain = self.plain(c);
            self.pending.extend(plain.encode_utf8(&mut [0; 4]).bytes().rev());
        }
        let Some(byte) = self.pending.pop() else { return Ok(0) };
        *first = byte;
        Ok(1)
    }
}

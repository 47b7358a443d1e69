//! JSON that is already written, inside a value that serde writes.
//!
//! A walkthrough is thousands of short keys, and serde_json looks at each byte of each for something
//! to escape. Its own raw values are no help, because it parses them first.

use std::io::{self, Write};

use serde::{Serialize, Serializer};
use serde_json::ser::Formatter;

/// Only [`to_line`] writes it as it stands.
pub struct Verbatim(pub Vec<u8>);

impl Serialize for Verbatim {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_bytes(&self.0)
    }
}

struct BytesAsTheyAre;

impl Formatter for BytesAsTheyAre {
    fn write_byte_array<W: Write + ?Sized>(&mut self, out: &mut W, json: &[u8]) -> io::Result<()> {
        out.write_all(json)
    }
}

pub fn to_line(value: impl Serialize) -> String {
    let mut json = Vec::with_capacity(256);
    let mut serializer = serde_json::Serializer::with_formatter(&mut json, BytesAsTheyAre);
    value.serialize(&mut serializer).expect("every key is a string");
    json.push(b'\n');
    String::from_utf8(json).expect("JSON is text")
}

impl Verbatim {
    #[inline]
    pub fn raw(&mut self, json: &str) -> &mut Self {
        self.0.extend_from_slice(json.as_bytes());
        self
    }

    #[inline]
    pub fn number(&mut self, number: usize) -> &mut Self {
        match u8::try_from(number) {
            Ok(figure @ ..10) => self.0.push(b'0' + figure),
            _ => _ = self.raw(itoa::Buffer::new().format(number)),
        }
        self
    }

    pub fn string(&mut self, text: &str) -> &mut Self {
        // Without an early exit, the test takes many bytes at once.
        if text
            .bytes()
            .fold(false, |any, byte| any | (byte < b' ') | (byte == b'"') | (byte == b'\\'))
        {
            return self.raw(&serde_json::Value::from(text).to_string());
        }
        self.raw("\"").raw(text).raw("\"")
    }

    pub fn array<T>(
        &mut self,
        items: impl IntoIterator<Item = T>,
        mut write: impl FnMut(&mut Self, T),
    ) -> &mut Self {
        self.raw("[");
        for (index, item) in items.into_iter().enumerate() {
            if index > 0 {
                self.raw(",");
            }
            write(self, item);
        }
        self.raw("]")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_reads_back_whatever_the_text_holds() {
        let texts = ["plain ×", "a \"quote\"", "back\\slash", "two\nlines\x01", ""];
        let (mut strings, mut numbers) = (Verbatim(Vec::new()), Verbatim(Vec::new()));
        strings.array(texts, |json, text| _ = json.string(text));
        numbers.array([0, 9, 10, 265], |json, number| _ = json.number(number));
        let read: serde_json::Value = serde_json::from_str(&to_line((strings, numbers))).unwrap();
        assert_eq!(read, serde_json::json!([texts, [0, 9, 10, 265]]));
    }
}

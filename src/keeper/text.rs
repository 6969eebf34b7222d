//! A sheet's text, with all but its latest part compressed.
//!
//! The whole of it is kept only in case the store loses it, and would otherwise take more memory than the sheet.

use std::io::{Read, Write};

use flate2::Compression;
use flate2::read::DeflateDecoder;
use flate2::write::DeflateEncoder;

/// How many bytes are compressed at a time, which takes about a millisecond.
const PART: usize = 32 * 1024;

#[derive(Debug)]
pub struct Text {
    /// Each holds [`PART`] bytes.
    packed: Vec<Box<[u8]>>,
    rest: Vec<u8>,
}

impl Text {
    pub fn new(bytes: Vec<u8>) -> Self {
        Self { packed: Vec::new(), rest: bytes }
    }

    pub fn len(&self) -> usize {
        self.packed.len() * PART + self.rest.len()
    }

    /// It compresses at most one part, and none of what it is given, so a long text never makes a pen wait.
    pub fn append(&mut self, more: &[u8]) {
        if let Some(part) = self.rest.get(..PART) {
            let mut packer = DeflateEncoder::new(Vec::new(), Compression::new(2));
            let packed = packer.write_all(part).and_then(|()| packer.finish());
            self.packed.push(packed.expect("memory can be written to").as_slice().into());
            self.rest.drain(..PART);
            self.rest.shrink_to(2 * self.rest.len());
        }
        self.rest.extend_from_slice(more);
    }

    pub fn whole(&self) -> Vec<u8> {
        self.after(0)
    }

    /// All but its first so many bytes.
    pub fn after(&self, skipped: usize) -> Vec<u8> {
        let (first, mut bytes) = ((skipped / PART).min(self.packed.len()), Vec::new());
        for part in &self.packed[first..] {
            DeflateDecoder::new(&**part).read_to_end(&mut bytes).expect("what was compressed can be read");
        }
        let (skipped, unpacked) = (skipped - first * PART, bytes.len());
        bytes.drain(..skipped.min(unpacked));
        bytes.extend_from_slice(&self.rest[skipped.saturating_sub(unpacked)..]);
        bytes
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_long_text_is_small_and_comes_back_from_any_place() {
        let lines = Vec::from_iter((0..30_000).map(|line| format!("line {line}\n")));
        let (mut text, plain) = (Text::new(lines[..9000].concat().into()), lines.concat().into_bytes());
        lines[9000..].iter().for_each(|line| text.append(line.as_bytes()));
        assert!(text.rest.len() + text.packed.concat().len() < plain.len() / 2 && text.len() == plain.len());
        let packed = text.packed.len() * PART;
        for skipped in [0, 1, PART - 1, PART, 3 * PART + 7, packed - 1, packed, packed + 1, plain.len()] {
            assert!(text.after(skipped) == plain[skipped..], "after {skipped}");
        }
    }
}

//! Recordings and InkML: text to records and back. Nothing here rules on ink or touches a disk.

mod file;
pub mod inkml;
pub mod limits;
pub mod recording;
mod text;

pub use file::{AsWritten, Entry, GameFile, Problem, Record, about};
pub use text::printable;

/// Reads a recording or InkML, told apart by content. The text is UTF-8, or UTF-16 with a byte-order mark.
pub fn read(bytes: &[u8]) -> Result<GameFile, Problem> {
    limits::BYTES.check(bytes.len())?;
    let (text, encoding, _) = encoding_rs::UTF_8.decode(bytes);
    let read = if text.trim_start().starts_with('<') { inkml::read } else { recording::read };
    let file = read(&text)?;
    Ok(GameFile { can_grow: file.can_grow && encoding == encoding_rs::UTF_8, ..file })
}

/// A file's text, as [`read`] sees it.
pub fn text_of(bytes: &[u8]) -> std::borrow::Cow<'_, str> {
    encoding_rs::UTF_8.decode(bytes).0
}

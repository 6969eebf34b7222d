//! Recordings and InkML: text to sheets and back. Nothing here rules on ink or touches a disk, and nothing
//! elsewhere knows that recordings have had other versions.

mod as_written;
mod door;
mod encoding;
mod file;
pub mod inkml;
pub mod limits;
mod problem;
pub mod recording;
mod text;
mod upgrade;

pub use as_written::AsWritten;
pub use door::Gap;
pub use encoding::text_of;
pub use file::GameFile;
pub use problem::{Problem, about};
pub use text::printable;

/// Reads a recording or InkML, told apart by content. The text is UTF-8, or UTF-16 with a byte-order mark.
pub fn read(bytes: &[u8]) -> Result<GameFile, Problem> {
    limits::BYTES.check(bytes.len())?;
    let text = text_of(bytes);
    let read = if text.trim_start().starts_with('<') { inkml::read } else { recording::read };
    let file = read(&text)?;
    Ok(GameFile { can_grow: file.can_grow && !encoding::is_utf_16(bytes), ..file })
}

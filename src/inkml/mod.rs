//! W3C InkML, as Office, OneNote, Wacom and research sets write it.

mod document;
mod placing;
#[cfg(test)]
mod tests;
mod trace;
mod write;

pub use write::write;

use crate::file::{GameFile, Problem, limits};

/// Reads a document's pen-down traces as strokes on the page, in the order they were drawn.
pub fn read(text: &str) -> Result<GameFile, Problem> {
    let line_at = |offset: usize| 1 + text.bytes().take(offset).filter(|&byte| byte == b'\n').count();
    let on_its_line = |(offset, problem): (usize, Problem)| problem.on_line(line_at(offset));
    let mut traces = Vec::new();
    let mut room = limits::POINTS.most as usize;
    for written in document::traces(text).map_err(on_its_line)? {
        let points = trace::decode(&written.text, written.format, room)
            .map_err(|why| on_its_line((written.offset, why)))?;
        room -= points.len();
        if !points.is_empty() {
            traces.push(placing::Trace { points, time_offset: written.time_offset });
        }
    }
    placing::on_the_page(traces)
}

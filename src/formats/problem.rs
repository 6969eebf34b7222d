//! Why a file can't be read.

use std::fmt;
use std::path::Path;

/// Why a file can't be read, and where.
#[derive(Debug, PartialEq, Eq)]
pub struct Problem {
    line: Option<usize>,
    why: String,
}

impl Problem {
    pub fn new(why: impl ToString) -> Self {
        Self { line: None, why: why.to_string() }
    }

    pub fn on_line(self, line: usize) -> Self {
        Self { line: Some(line).filter(|line| *line > 0), ..self }
    }
}

impl fmt::Display for Problem {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(line) = self.line {
            write!(f, "line {line}: ")?;
        }
        // A parser quotes what it stumbled on, and that may be most of the file.
        write!(f, "{:.300}", self.why)
    }
}

/// A message that names the file or folder it is about.
pub fn about(path: &Path, why: impl fmt::Display) -> String {
    format!("{}: {why}", path.display())
}

//! Why a file can't be read.

use std::fmt;
use std::path::Path;

/// Why a file can't be read, and where.
#[derive(Debug, PartialEq, Eq)]
pub struct Problem {
    line: Option<usize>,
    why: String,
    is_a_parsers: bool,
}

impl Problem {
    pub fn new(why: impl ToString) -> Self {
        Self { line: None, why: why.to_string(), is_a_parsers: false }
    }

    /// A problem in a parser's own words, which are for someone who will mend the file.
    pub fn of_parser(why: impl ToString) -> Self {
        Self { is_a_parsers: true, ..Self::new(why) }
    }

    /// The problem as a player is told of it.
    pub fn in_plain_words(&self) -> String {
        match self.line {
            _ if !self.is_a_parsers => self.to_string(),
            Some(line) => format!("it is damaged at line {line}"),
            None => "it is damaged".to_owned(),
        }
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

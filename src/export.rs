//! The forms in which a game can be shared.

use std::path::Path;

use crate::session::Session;
use crate::{inkml, recording, view};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    Png,
    Svg,
    InkMl,
    Recording,
}

impl Format {
    pub fn extension(self) -> &'static str {
        match self {
            Self::Png => "png",
            Self::Svg => "svg",
            Self::InkMl => "inkml",
            Self::Recording => recording::EXTENSION,
        }
    }

    /// The format that a file's name asks for.
    pub fn of(path: &Path) -> Option<Self> {
        let extension = path.extension()?;
        let all = [Self::Png, Self::Svg, Self::InkMl, Self::Recording];
        all.into_iter().find(|format| extension.eq_ignore_ascii_case(format.extension()))
    }

    /// The bytes of the file, or why there can be none.
    pub fn render(self, session: &Session) -> Result<Vec<u8>, String> {
        match self {
            Self::Png => view::png(session),
            Self::Svg => view::svg(session).map(String::into_bytes),
            Self::InkMl => inkml::write(session.page()).map(String::into_bytes),
            Self::Recording => Ok(recording::write(session.events()).into_bytes()),
        }
    }
}

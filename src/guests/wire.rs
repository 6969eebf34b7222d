//! What a guest's page and the host say to each other, as JSON. `desktop/server/page/wire.js` is the page's side.

use serde::{Deserialize, Serialize};

use crate::game::Cell;
use crate::keeper::SheetKey;
use crate::ui::guest::{Button, Farewell, Panel};
use crate::view::Changes;

/// Tells one connection from all others.
pub type Line = u64;

/// The longest message that a page may send, in bytes.
pub const LONGEST_MESSAGE: usize = 16 << 10;

/// What the server tells the app of a line.
#[derive(Clone, Debug)]
pub enum News {
    Hello(Hello),
    Act(Act),
    Closed,
}

/// One message from a page.
#[derive(Clone, Debug, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Said {
    /// The first on each line.
    Hello(Hello),
    Act(Act),
    /// Only that it is still there.
    Beat,
}

#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default)]
pub struct Hello {
    /// From the link.
    pub secret: String,
    /// From this tab's last welcome.
    pub token: String,
    /// From the last welcome in any tab of its browser. It counts only while that guest is away.
    pub former: String,
    /// Whether the page has been on a line before, and so still has all that it hasn't seen heard.
    pub resumes: bool,
    /// A language's tag, and a theme's name.
    pub language: String,
    pub theme: String,
}

#[derive(Clone, Debug, Deserialize)]
pub struct Act {
    /// Each is higher than the last, so one that is sent again after a cut counts once.
    pub number: u64,
    /// The sheet that the guest saw.
    pub sheet: Option<SheetKey>,
    pub deed: Deed,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Deed {
    Ink(Ink),
    Cell(Cell),
    Press(Button),
}

/// The next stretch of a contact.
#[derive(Clone, Debug, Deserialize)]
pub struct Ink {
    /// Present if the contact begins with the first of these samples.
    pub lands: Option<Landing>,
    /// Each is x and y on the page, milliseconds by the guest's clock, and any pressure.
    pub samples: Vec<(f64, f64, u32, Option<f64>)>,
    pub ends: Option<Ending>,
}

#[derive(Clone, Copy, Debug, Deserialize)]
pub struct Landing {
    pub tip: Tip,
    /// The length of one of the guest's logical pixels, in page units.
    pub pixel: f64,
}

#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Tip {
    Pen,
    Touch,
    Mouse,
    Eraser,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Ending {
    Lift,
    /// It was a palm, or the start of a pinch.
    Withdraw,
}

/// One message to a page: how it differs from what the page has.
#[derive(Debug, Default, Serialize)]
pub struct Update {
    /// It is in the first on each line.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub token: Option<String>,
    /// When this changes, the page forgets all its shapes. It is `None` while the guests are paused.
    pub sheet: Option<SheetKey>,
    #[serde(flatten)]
    pub receipt: Receipt,
    #[serde(flatten)]
    pub shapes: Changes,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub panel: Option<Panel>,
}

/// What has become of a guest's acts.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Receipt {
    /// The last that arrived.
    pub heard: u64,
    /// Up to this one their ink is among the shapes, if anywhere, so the page can drop its own copy.
    pub settled: u64,
    /// How many strokes and clicks have come that the sheet could not take.
    pub losses: u64,
}

impl Said {
    pub fn read(message: &[u8]) -> Result<Self, Farewell> {
        if message.len() > LONGEST_MESSAGE {
            return Err(Farewell::TooLarge);
        }
        serde_json::from_slice(message).map_err(|_| Farewell::Unreadable)
    }

    /// How much work it asks of the host. Whatever calls for a ruling weighs as much as twenty messages.
    pub fn weight(&self) -> usize {
        const RULING: usize = 20;
        match self {
            Self::Beat => 1,
            Self::Act(Act { deed: Deed::Ink(ink), .. }) => {
                1 + ink.samples.len() / 10 + if ink.lands.is_some() { RULING } else { 0 }
            }
            Self::Hello(_) | Self::Act(_) => RULING,
        }
    }
}

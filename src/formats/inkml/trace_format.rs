//! A trace format: which of a point's values is which, and in what unit.

use kurbo::Affine;

use super::element::{Element, ElementId, Kind};
use super::tree::Tree;

/// The channels that are read: position, time, force and the tip's switch. All others are passed over.
const CHANNELS: [&str; 5] = ["X", "Y", "T", "F", "S"];

/// A `min` or `max` beyond this stands for "no bound".
const WIDEST_RANGE: f64 = 1e10;

#[derive(Clone, Copy, Debug, Default)]
pub struct TraceFormat {
    /// Where each of [`CHANNELS`] stands among a point's values.
    pub places: [Option<usize>; 5],
    /// How many channels there are, read or not.
    pub listed: usize,
    /// X and Y.
    pub axes: [Axis; 2],
    /// The milliseconds in one unit of T, if the format says.
    pub time_unit: Option<f64>,
    /// The T channel, if it names the timestamp that it counts from.
    pub time_channel: Option<ElementId>,
    pub most_force: Option<f64>,
    /// Whether the tip is down before S first says.
    pub default_switch: Option<bool>,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Axis {
    /// The millimetres in one of its `units`, if they are a length.
    pub unit: Option<f64>,
    /// If it runs left or up: the sum of a value and its mirror image.
    pub reversed_about: Option<f64>,
}

impl TraceFormat {
    /// What a trace has when nothing says otherwise.
    pub fn xy() -> Self {
        Self { places: [Some(0), Some(1), None, None, None], listed: 2, ..Self::default() }
    }

    pub fn read(tree: &Tree, id: ElementId) -> Self {
        // Drafts of the standard wrapped the regular channels too.
        let lists = tree.children(id, Kind::Other).chain(tree.children(id, Kind::IntermittentChannels));
        let mut format = Self::default();
        for channel in [id].into_iter().chain(lists).flat_map(|list| tree.children(list, Kind::Channel)) {
            format.add(channel, &tree[channel]);
        }
        format
    }

    fn add(&mut self, id: ElementId, channel: &Element) {
        let name = channel.attribute("name").unwrap_or_default();
        let units = channel.attribute("units").unwrap_or_default();
        let bound = |name| channel.number(name).ok().flatten();
        self.listed += 1;
        let Some(index) = CHANNELS.iter().position(|known| known.eq_ignore_ascii_case(name)) else { return };
        self.places[index] = Some(self.listed - 1);
        match CHANNELS[index] {
            "T" => {
                self.time_unit = milliseconds_in(units);
                self.time_channel = channel.attribute("respectTo").map(|_| id);
            }
            "F" => self.most_force = bound("max").filter(|max| *max > 0.0),
            "S" => {
                self.default_switch = channel.attribute("default").map(|it| matches!(it, "T" | "true" | "1"));
            }
            _ => {
                let ends = bound("max").map(|max| max + bound("min").unwrap_or(0.0));
                let ends = ends.filter(|sum| sum.abs() < WIDEST_RANGE).unwrap_or(0.0);
                let reversed_about = (channel.attribute("orientation") == Some("-ve")).then_some(ends);
                self.axes[index] = Axis { unit: millimetres_in(units), reversed_about };
            }
        }
    }

    /// Turns the values as written so that x runs right and y down, both in X's unit.
    pub fn upright(&self) -> Affine {
        let [(x_way, x_shift), (y_way, y_shift)] =
            self.axes.map(|axis| axis.reversed_about.map_or((1.0, 0.0), |sum| (-1.0, sum)));
        let y_unit = self.axes[0].unit.zip(self.axes[1].unit).map_or(1.0, |(x, y)| y / x);
        Affine::scale_non_uniform(1.0, y_unit) * Affine::new([x_way, 0.0, 0.0, y_way, x_shift, y_shift])
    }
}

/// How finely an ink source measures X. Y's figure is not used: Office 2010's would squash an O by a quarter.
#[derive(Clone, Copy, Debug)]
pub struct Resolution {
    pub steps: f64,
    /// The length in millimetres that has so many steps, if the source says.
    pub length: Option<f64>,
}

impl Resolution {
    pub fn read(tree: &Tree, source: ElementId) -> Option<Self> {
        let lists = tree.children(source, Kind::ChannelProperties);
        let property = lists
            .flat_map(|list| tree.children(list, Kind::ChannelProperty))
            .map(|id| &tree[id])
            .find(|it| {
                it.attribute("name") == Some("resolution")
                    && matches!(it.attribute("channel"), Some("X" | "x"))
            })?;
        let value = property.number("value").ok()?.filter(|value| *value > 0.0)?;
        let units = property.attribute("units").unwrap_or_default();
        Some(match (units.split_once('/'), millimetres_in(units)) {
            (Some((_, per)), _) => Self { steps: value, length: millimetres_in(per.trim()) },
            (None, Some(unit)) => Self { steps: 1.0, length: Some(value * unit) },
            (None, None) => Self { steps: value, length: None },
        })
    }
}

fn millimetres_in(unit: &str) -> Option<f64> {
    Some(match unit {
        "m" => 1000.0,
        "cm" => 10.0,
        "mm" => 1.0,
        "himetric" => 0.01,
        "in" => 25.4,
        "pc" => 25.4 / 6.0,
        "pt" => 25.4 / 72.0,
        _ => return None,
    })
}

fn milliseconds_in(unit: &str) -> Option<f64> {
    Some(match unit {
        "s" => 1000.0,
        "ms" => 1.0,
        "us" | "µs" => 1e-3,
        "ns" => 1e-6,
        _ => return None,
    })
}

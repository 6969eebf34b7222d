//! Decodes the text of one trace into points.

use kurbo::Point;

use crate::file::{Problem, limits};

/// The channels that are read. All others are passed over.
const CHANNELS: [&str; 4] = ["X", "Y", "T", "F"];

/// The largest magnitude of any value. Sums and squares of such values stay finite.
const LARGEST_VALUE: f64 = 1e100;

/// Where each of [`CHANNELS`] stands among a point's values, and what its values are multiplied by.
#[derive(Clone, Copy, Debug, Default)]
pub struct Format {
    listed: usize,
    channels: [Option<(usize, f64)>; 4],
}

impl Format {
    /// What a trace has when nothing says otherwise.
    pub const XY: Self = Self { listed: 2, channels: [Some((0, 1.0)), Some((1, 1.0)), None, None] };

    pub fn add_channel(&mut self, name: &str, units: &str, max: Option<f64>) {
        if let Some(index) = CHANNELS.iter().position(|channel| channel.eq_ignore_ascii_case(name)) {
            let factor = match (CHANNELS[index], units) {
                ("T", "s") => 1000.0,
                ("T", "us" | "µs") => 0.001,
                ("F", _) => max.filter(|max| *max > 0.0).map_or(1.0, f64::recip),
                _ => 1.0,
            };
            self.channels[index] = Some((self.listed, factor));
        }
        self.listed += 1;
    }
}

/// A point in the file's own units.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct RawPoint {
    pub position: Point,
    /// In milliseconds, from whatever origin the file has.
    pub time: Option<f64>,
    /// From 0 to 1, if the channel has a `max`.
    pub force: Option<f64>,
}

/// How a channel's numbers are to be taken. A prefix holds until another replaces it.
#[derive(Clone, Copy, Default)]
enum Mode {
    #[default]
    Explicit,
    FirstDifference,
    SecondDifference,
}

#[derive(Clone, Copy)]
enum Value {
    Number(f64),
    Repeat,
    Absent,
}

#[derive(Clone, Copy, Default)]
struct Channel {
    mode: Mode,
    last_number: f64,
    value: f64,
    velocity: f64,
}

impl Channel {
    fn advance(&mut self, prefix: Option<Mode>, value: Value) -> Option<f64> {
        self.mode = prefix.unwrap_or(self.mode);
        let number = match value {
            Value::Number(number) => number,
            Value::Repeat => self.last_number,
            Value::Absent => return None,
        };
        self.last_number = number;
        (self.velocity, self.value) = match self.mode {
            Mode::Explicit => (number - self.value, number),
            Mode::FirstDifference => (number, self.value + number),
            Mode::SecondDifference => (self.velocity + number, self.value + self.velocity + number),
        };
        Some(self.value)
    }
}

/// Decodes a trace of at most `room` points. A point whose X or Y is `?` is left out.
pub fn decode(text: &str, format: Format, room: usize) -> Result<Vec<RawPoint>, Problem> {
    let [Some((x_place, _)), Some((y_place, _)), ..] = format.channels else {
        return Err(Problem::new("this trace's format has no X and Y channels"));
    };
    let mut channels = [Channel::default(); 4];
    let mut points = Vec::new();
    for (number, point) in (1..).zip(text.split(',').map(str::trim)).filter(|(_, point)| !point.is_empty()) {
        let wrong =
            |what: &str| Problem::new(format!("point {number} of this trace, \"{point:.40}\", {what}"));
        let (mut rest, mut place, mut values) = (point, 0, [None; 4]);
        while !rest.is_empty() {
            let (prefix, value) =
                take_value(&mut rest).ok_or_else(|| wrong("holds something that is not a number"))?;
            for (index, channel) in format.channels.iter().enumerate() {
                if let Some((_, factor)) = channel.filter(|&(its_place, _)| its_place == place) {
                    values[index] = channels[index].advance(prefix, value).map(|value| value * factor);
                }
            }
            place += 1;
        }
        if place <= x_place.max(y_place) {
            return Err(wrong("lacks an X or a Y"));
        }
        if !values.iter().flatten().all(|value| value.abs() <= LARGEST_VALUE) {
            return Err(wrong("is out of range"));
        }
        if let [Some(x), Some(y), time, force] = values {
            points.push(RawPoint { position: Point::new(x, y), time, force });
        }
        limits::POINTS.check(limits::POINTS.most as usize - room + points.len())?;
    }
    points.shrink_to_fit();
    Ok(points)
}

/// Takes one value, with any prefix, off the front of a point.
fn take_value(rest: &mut &str) -> Option<(Option<Mode>, Value)> {
    let prefix = match rest.bytes().next()? {
        b'!' => Some(Mode::Explicit),
        b'\'' => Some(Mode::FirstDifference),
        b'"' => Some(Mode::SecondDifference),
        _ => None,
    };
    let text = rest[usize::from(prefix.is_some())..].trim_start();
    let (length, value) = match text.bytes().next()? {
        b'*' => (1, Value::Repeat),
        b'?' => (1, Value::Absent),
        b'T' => (1, Value::Number(1.0)),
        b'F' => (1, Value::Number(0.0)),
        b'#' => {
            let length = 1 + text[1..].bytes().take_while(u8::is_ascii_hexdigit).count();
            (length, Value::Number(u32::from_str_radix(&text[1..length], 16).ok()?.into()))
        }
        _ => {
            let length = decimal_length(text.as_bytes());
            (length, Value::Number(text[..length].parse().ok()?))
        }
    };
    *rest = text[length..].trim_start();
    Some((prefix, value))
}

/// How many bytes at the front are one decimal number. A sign or a second point begins the next.
fn decimal_length(text: &[u8]) -> usize {
    let one_of =
        |at: usize, bytes: &[u8]| at + usize::from(text.get(at).is_some_and(|byte| bytes.contains(byte)));
    let digits = |at: usize| at + text[at..].iter().take_while(|byte| byte.is_ascii_digit()).count();
    let mantissa = digits(one_of(digits(one_of(0, b"+-")), b"."));
    match one_of(mantissa, b"eE") {
        exponent if exponent > mantissa => digits(one_of(exponent, b"+-")),
        _ => mantissa,
    }
}

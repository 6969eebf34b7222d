//! Decodes the text of one trace into points.

use kurbo::Point;

use super::element::{Element, Fault, LARGEST_NUMBER};
use super::trace_format::TraceFormat;
use crate::formats::limits;

/// A lone point with more values than this, and than its format has, is many points that lack commas.
const MOST_UNLISTED_VALUES: usize = 8;

/// A point in the file's own units.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct RawPoint {
    pub position: Point,
    /// In milliseconds, from whatever origin the file has.
    pub time: Option<f64>,
    /// From 0 to 1, if the channel has a `max`.
    pub force: Option<f64>,
}

/// A point as the trace has it, which may be in the air.
#[derive(Clone, Copy, Debug)]
pub struct Decoded {
    /// `None` if X or Y is `?`.
    pub point: Option<RawPoint>,
    /// Whether the tip is down, if this point says.
    pub switch: Option<bool>,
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

/// The state of each channel that is read. A trace that continues another may count on from it.
#[derive(Clone, Copy, Default)]
pub struct Decoder([Channel; 5]);

impl Decoder {
    /// `counted` is how many points the file has had so far.
    pub fn decode(
        &mut self,
        trace: &Element,
        format: &TraceFormat,
        counted: usize,
    ) -> Result<Vec<Decoded>, Fault> {
        let [Some(x_place), Some(y_place), ..] = format.places else {
            return Err(trace.fault("this trace's format has no X and Y channels"));
        };
        self.0.iter_mut().for_each(|channel| channel.mode = Mode::Explicit);
        let (mut points, mut next_start) = (Vec::new(), 0);
        for (number, untrimmed) in (1..).zip(trace.text.split(',')) {
            let (text, end) = (untrimmed.trim(), next_start + untrimmed.trim_end().len());
            next_start += untrimmed.len() + 1;
            if text.is_empty() {
                continue;
            }
            let wrong = |rest: &str, what: &str| {
                let text: Vec<&str> = text.split_whitespace().take(20).collect();
                let why = format!("point {number} of this trace, \"{:.40}\", {what}", text.join(" "));
                trace.fault_in_text(end - rest.len(), why)
            };
            let (decoded, values) = self.point(text, format).map_err(|(rest, what)| wrong(rest, what))?;
            if values <= x_place.max(y_place) {
                return Err(wrong(text, "lacks an X or a Y"));
            }
            if values > MOST_UNLISTED_VALUES.max(format.listed) && text.len() == trace.text.trim().len() {
                return Err(wrong(text, "has too many values. Points that no commas part are not supported"));
            }
            points.push(decoded);
            limits::POINTS.check(counted + points.len()).map_err(|why| trace.fault(why))?;
        }
        points.shrink_to_fit();
        Ok(points)
    }

    /// A point and how many values it has, or else its text from the bad value on and what is wrong.
    fn point<'a>(
        &mut self,
        mut text: &'a str,
        format: &TraceFormat,
    ) -> Result<(Decoded, usize), (&'a str, &'a str)> {
        let (mut place, mut values) = (0, [None; 5]);
        while !text.is_empty() {
            let from_here = text;
            let (prefix, value) =
                take_value(&mut text).ok_or((from_here, "holds something that is not a number"))?;
            if let Some(index) = format.places.iter().position(|its_place| *its_place == Some(place)) {
                values[index] = self.0[index].advance(prefix, value);
                if !values[index].is_none_or(|value| value.abs() <= LARGEST_NUMBER) {
                    return Err((from_here, "is out of range"));
                }
            }
            place += 1;
        }
        let [x, y, time, force, switch] = values;
        let point = x.zip(y).map(|position| RawPoint {
            position: position.into(),
            time: time.map(|time| time * format.time_unit.unwrap_or(1.0)),
            force: force.map(|force| force / format.most_force.unwrap_or(1.0)),
        });
        Ok((Decoded { point, switch: switch.map(|switch| switch != 0.0) }, place))
    }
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
        _ if text.starts_with('#') || text.starts_with("-#") => {
            let (start, sign) = if text.starts_with('-') { (2, -1.0) } else { (1, 1.0) };
            let length = start + text[start..].bytes().take_while(u8::is_ascii_hexdigit).count();
            (length, Value::Number(sign * u64::from_str_radix(&text[start..length], 16).ok()? as f64))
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

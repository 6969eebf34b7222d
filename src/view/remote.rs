//! A sheet as shapes for a browser on another device, and how they change.

use std::collections::{BTreeMap, HashMap};
use std::fmt::Write;

use kurbo::{Affine, PathEl, Point};
use serde::Serialize;

use super::inks::{self, Form, Inked};
use super::palette::{Colour, Palette};
use super::scene::{Clock, Pen};
use super::shape::{Painter, Shape, digest_with};
use super::trails::Trail;
use super::{cues, outlines};
use crate::ink::{Hand, Ms, SheetTime, StrokeId};
use crate::sheet::Sheet;
use crate::ui::Theme;

/// An outline's numbers are whole, with so many to a page unit.
const FINENESS: f64 = 10.0;

/// How many bytes of outlines are made at once. The rest wait, so that the host's pen doesn't.
const MOST_AT_ONCE: usize = 64 << 10;

/// Colours are CSS, and outlines are SVG path data in tenths of a page unit.
#[derive(Debug, Default, Serialize)]
pub struct Changes {
    /// All that lies beneath the ink, back to front, if any of it has changed.
    #[serde(skip_serializing_if = "Option::is_none")]
    cues: Option<Vec<(String, String)>>,
    /// New ink: an id, whether it goes under the rest, its colour and its outline.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    put: Vec<(u64, bool, String, String)>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    drop: Vec<u64>,
    /// How far each pen has gone on: its name, its colour, and x, y and half the ink's width at each point.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    wet: Vec<(u64, String, Vec<[f32; 3]>)>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    dried: Vec<u64>,
}

/// All that one piece of ink's looks depend on.
#[derive(Debug, PartialEq, Eq, Hash)]
struct Key {
    stroke: StrokeId,
    is_dashed: bool,
    /// Which of the stroke's flourishes is meant, if any.
    flourish: Option<Option<usize>>,
    colour: Colour,
}

/// What one browser has been sent of one sheet.
#[derive(Debug)]
pub struct Remote {
    palette: &'static Palette,
    /// Their digest.
    cues: u64,
    /// Each piece's id.
    ink: HashMap<Key, u64>,
    last_id: u64,
    lacks_ink: bool,
    trails: BTreeMap<u64, Trail>,
}

impl Remote {
    pub fn new(theme: Theme) -> Self {
        let (ink, trails) = Default::default();
        Self { palette: Palette::of(theme), cues: 0, ink, last_id: 0, lacks_ink: false, trails }
    }

    /// Whether there was more ink than could be sent at once.
    pub fn lacks_ink(&self) -> bool {
        self.lacks_ink
    }

    /// Catches up with the finished ink, and with the cues for one hand. Returns how long they will stay as they
    /// are, unless that is for good.
    pub fn follow_sheet(
        &mut self,
        sheet: &Sheet,
        hand: Hand,
        now: SheetTime,
        changes: &mut Changes,
    ) -> Option<Ms> {
        let (clock, mut painter) = (Clock::at(now, false), Painter::on_paper(Affine::IDENTITY, self.palette));
        cues::draw_for_guest(&mut painter, sheet, hand, &clock);
        let digest = painter.shapes.iter().map(Shape::digest).fold(0, digest_with);
        if std::mem::replace(&mut self.cues, digest) != digest {
            let cues = painter.shapes.chunks(1).map(|cue| (cue[0].colour.to_css(), path_data(cue)));
            changes.cues = Some(cues.collect());
        }

        let shown = [inks::fading, inks::standing].map(|inks| inks(sheet, &clock, self.palette));
        let mut old = std::mem::replace(&mut self.ink, HashMap::with_capacity(shown[1].len()));
        let mut room = MOST_AT_ONCE;
        self.lacks_ink = false;
        for inked in shown.iter().flatten() {
            let key = Key::of(inked);
            if let Some(id) = old.remove(&key) {
                self.ink.insert(key, id);
            } else if room == 0 {
                self.lacks_ink = true;
            } else if !self.ink.contains_key(&key) {
                let outline = path_data(&outlines::shapes_of(inked, self.palette));
                (self.last_id, room) = (self.last_id + 1, room.saturating_sub(outline.len() + 1));
                let is_under = key.is_dashed || key.flourish.is_some();
                changes.put.push((self.last_id, is_under, inked.colour.to_css(), outline));
                self.ink.insert(key, self.last_id);
            }
        }
        changes.drop.extend(old.into_values());
        clock.time_to_next_change()
    }

    /// Whether it has all that the pens of others than this hand have drawn.
    pub fn has_followed(&self, hand: Hand, pens: &[Pen<'_>]) -> bool {
        let mut others = pens.iter().filter(|pen| pen.hand != Some(hand));
        others.clone().count() == self.trails.len()
            && others.all(|pen| self.trails.get(&pen.name).is_some_and(|trail| trail.has_followed(pen)))
    }

    pub fn follow_pens(&mut self, sheet: &Sheet, hand: Hand, pens: &[Pen<'_>], changes: &mut Changes) {
        let dried = self.trails.extract_if(.., |name, _| pens.iter().all(|pen| pen.name != *name));
        changes.dried.extend(dried.map(|(name, _)| name));
        for pen in pens.iter().filter(|pen| pen.hand != Some(hand)) {
            let trail =
                self.trails.entry(pen.name).or_insert_with(|| Trail::behind(pen, sheet, self.palette));
            if !trail.has_followed(pen) {
                let rounded = |value: f64| ((value * FINENESS).round() / FINENESS) as f32;
                let knots = trail
                    .follow(pen)
                    .into_iter()
                    .map(|it| [it.centre.x, it.centre.y, it.radius].map(rounded));
                changes.wet.push((pen.name, trail.colour.to_css(), knots.collect()));
            }
        }
    }
}

impl Key {
    fn of(inked: &Inked<'_>) -> Self {
        let flourish = if let Form::Flourish(flourish) = inked.form { Some(flourish.claims) } else { None };
        let is_dashed = matches!(inked.form, Form::Dashed);
        Self { stroke: inked.stroke.id, is_dashed, flourish, colour: inked.colour }
    }
}

/// Each point is given by its distance from the last, which takes few digits.
fn path_data(shapes: &[Shape]) -> String {
    let (mut data, mut at) = (String::new(), Point::ORIGIN);
    for element in shapes.iter().flat_map(Shape::outline) {
        let (letter, points): (char, &[Point]) = match element {
            PathEl::MoveTo(to) => ('M', &[to]),
            PathEl::LineTo(to) => ('l', &[to]),
            PathEl::QuadTo(via, to) => ('q', &[via, to]),
            PathEl::CurveTo(first, second, to) => ('c', &[first, second, to]),
            PathEl::ClosePath => ('z', &[]),
        };
        let from = if letter == 'M' { Point::ORIGIN } else { at };
        data.push(letter);
        for (index, &point) in points.iter().enumerate() {
            at = (Affine::scale(FINENESS) * point).round();
            let gap = if index == 0 { "" } else { " " };
            let _ = write!(data, "{gap}{} {}", (at.x - from.x) as i32, (at.y - from.y) as i32);
        }
    }
    data
}

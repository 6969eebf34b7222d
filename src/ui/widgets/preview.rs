//! A sheet reduced to what its thumbnail needs.

use std::rc::Rc;

use kurbo::{Point, Rect};

use crate::game::Mark;
use crate::ink::bounds_of;
use crate::sheet::{Name, Sheet};
use crate::ui::inks;

/// How many steps across a thumbnail its lines are drawn in.
const STEPS_ACROSS: f64 = 150.0;

/// The most points that are kept. On a crowded sheet the oldest ink goes first.
const MOST_POINTS: usize = 6000;
const MOST_STRIKES: usize = 100;

#[derive(Debug, PartialEq)]
pub struct Preview {
    /// Back to front, in page units, each with the mark whose colour it has.
    pub lines: Vec<(Option<Mark>, Vec<Point>)>,
    /// The lines through winning rows, which lie beneath those.
    pub strikes: Vec<Vec<Point>>,
    pub bounds: Rect,
    /// The names that the players drew, each with their mark.
    pub names: [Option<(Mark, Rc<Name>)>; 2],
}

impl Preview {
    pub fn of(sheet: &Sheet) -> Self {
        let all = sheet.ink().map(|(stroke, _)| stroke.bounds());
        let bounds = all.reduce(|all, one| all.union(one)).unwrap_or_default();
        let step = bounds.size().max_side() / STEPS_ACROSS;
        let ink = inks::lasting(sheet).rev().map(|lasting| {
            (lasting.mark, thinned(lasting.stroke.samples().iter().map(|sample| sample.position), step))
        });
        let (claims, strikes): (Vec<_>, Vec<_>) =
            inks::flourishes(sheet).into_iter().rev().partition(|it| it.claims.is_some());
        let lines_of = |flourish: inks::Flourish<'_>| {
            let mark = flourish.mark;
            let strokes = flourish.strokes().into_iter();
            strokes.map(move |stroke| (Some(mark), thinned(stroke.iter().map(|it| it.position), step)))
        };
        let strikes =
            strikes.into_iter().take(MOST_STRIKES).flat_map(lines_of).map(|(_, line)| line).collect();
        let mut room = MOST_POINTS;
        let mut lines: Vec<_> = claims
            .into_iter()
            .flat_map(lines_of)
            .chain(ink)
            .map_while(|(mark, mut line)| {
                line.truncate(room);
                room -= line.len();
                (!line.is_empty()).then_some((mark, line))
            })
            .collect();
        lines.reverse();
        let bounds = bounds_of(lines.iter().flat_map(|(_, line)| line).copied()).unwrap_or_default();
        let names = sheet.seats().map(|seat| Some((seat.mark, seat.drawn_name()?)));
        Self { lines, strikes, bounds, names }
    }
}

/// The first and last points, and those between that are a step apart.
fn thinned(points: impl Iterator<Item = Point>, step: f64) -> Vec<Point> {
    let (mut kept, mut skipped) = (Vec::<Point>::new(), None);
    for point in points {
        skipped = Some(point).filter(|_| kept.last().is_some_and(|last| last.distance(point) <= step));
        if skipped.is_none() {
            kept.push(point);
        }
    }
    kept.extend(skipped);
    kept
}

//! How two pieces of ink stand to each other as writing.

use kurbo::Rect;

use crate::stroke::{Stroke, bounds};

/// The smallest letter, as a share of its neighbour's size. An a after a capital has 0.45, and the dot of
/// an i under 0.2.
const SMALLEST_LETTER: f64 = 0.3;

/// How far from its letter a dot or an accent may be, as a share of that letter's size.
const DOT_REACH: f64 = 0.7;

/// How far two strokes of one letter overlap at least, both across and down, as a share of the narrower.
/// Those of an X have 1, and neighbours in tight writing 0.15.
const LEAST_OVERLAP: f64 = 0.3;

/// The width that is given to a thin stroke on each side, as a share of the smaller piece's size. Higher, and
/// the bars of a tally are one letter.
const PEN_WIDTH: f64 = 0.04;

/// How two pieces of ink lie. Writing may run any way, since players sit all round the paper.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Spacing {
    /// They lie over each other, or one is a dot by the other.
    OneLetter,
    /// They are of a like size and apart. This is the gap between them, as a share of the later one's size.
    SideBySide(f64),
    /// One is many times the other's size.
    Unrelated,
}

/// How some `later` strokes lie to some `earlier` ones. No ink is unrelated to any.
pub fn spacing(earlier: &[&Stroke], later: &[&Stroke]) -> Spacing {
    let (one, other) = (bounds(earlier), bounds(later));
    let sizes = [one, other].map(|bounds| bounds.size().max_side());
    let (smaller, larger) = (sizes[0].min(sizes[1]), sizes[0].max(sizes[1]));
    let gap = -overlap(one, other).into_iter().fold(0.0, f64::min);
    let [one, other] = [one, other].map(|bounds| bounds.inflate(PEN_WIDTH * smaller, PEN_WIDTH * smaller));
    let [across, down] = overlap(one, other);
    if earlier.is_empty() || later.is_empty() || larger == 0.0 {
        Spacing::Unrelated
    } else if smaller < SMALLEST_LETTER * larger {
        if gap <= DOT_REACH * larger { Spacing::OneLetter } else { Spacing::Unrelated }
    } else if across > LEAST_OVERLAP * one.width().min(other.width())
        && down > LEAST_OVERLAP * one.height().min(other.height())
    {
        Spacing::OneLetter
    } else {
        Spacing::SideBySide(gap / sizes[1])
    }
}

/// How far two rectangles overlap across and down. A gap is negative.
fn overlap(one: Rect, other: Rect) -> [f64; 2] {
    [one.x1.min(other.x1) - one.x0.max(other.x0), one.y1.min(other.y1) - one.y0.max(other.y0)]
}

#[cfg(test)]
mod tests {
    use super::*;

    fn line(from: (f64, f64), to: (f64, f64)) -> Stroke {
        Stroke::new([from, to])
    }

    #[test]
    fn the_strokes_of_an_x_are_one_letter_and_so_are_a_stem_and_its_dot() {
        let (down, up) = (line((0.0, 0.0), (20.0, 20.0)), line((0.0, 20.0), (20.0, 0.0)));
        assert_eq!(spacing(&[&down], &[&up]), Spacing::OneLetter);
        let (stem, dot) = (line((0.0, 10.0), (0.0, 30.0)), line((0.0, 2.0), (1.0, 3.0)));
        assert_eq!(spacing(&[&stem], &[&dot]), Spacing::OneLetter);
    }

    #[test]
    fn the_bars_of_a_tally_are_side_by_side_whichever_way_it_runs() {
        let (first, second) = (line((0.0, 0.0), (0.0, 40.0)), line((10.0, 0.0), (10.0, 40.0)));
        assert_eq!(spacing(&[&first], &[&second]), Spacing::SideBySide(0.25));
        let (first, second) = (line((0.0, 0.0), (40.0, 0.0)), line((0.0, -10.0), (40.0, -10.0)));
        assert_eq!(spacing(&[&first], &[&second]), Spacing::SideBySide(0.25));
    }

    #[test]
    fn a_far_speck_and_no_ink_are_unrelated() {
        let (stem, speck) = (line((0.0, 0.0), (0.0, 40.0)), line((90.0, 0.0), (91.0, 1.0)));
        assert_eq!(
            (spacing(&[&stem], &[&speck]), spacing(&[], &[&stem])),
            (Spacing::Unrelated, Spacing::Unrelated)
        );
    }
}

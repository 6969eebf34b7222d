//! Finds a place on the paper for a message or a panel: near what it is about, never over a cell in
//! play, and over as little ink as may be.

use kurbo::{Point, Rect, Size};

/// The space left round the board and at the paper's edge, in units.
const CLEARANCE: f64 = 3.0;

/// More space than that is left where there is plenty.
const COMFORT: f64 = 14.0;

/// How much further away a place may be, in units, to cover one stroke fewer. Beyond a few strokes,
/// more make no difference.
const STROKE_COST: f64 = 160.0;
const STROKES_COUNTED: usize = 6;

/// The paper as it is in use, in units.
pub struct Floor {
    pub paper: Rect,
    /// Around the cells in play.
    pub board: Option<Rect>,
    /// Around each stroke.
    pub ink: Vec<Rect>,
    /// What has been placed already.
    pub taken: Vec<Rect>,
}

impl Floor {
    /// The best place for something whose size, given the room that it may have, is `size_within`. It comes
    /// with the room that it was given there.
    pub fn place(&self, near: Point, size_within: impl Fn(Size) -> Option<Size>) -> Option<(Rect, Size)> {
        let places = self.zones().into_iter().filter_map(|zone| {
            let size = size_within(zone.size())?;
            let spare = zone.size() - size;
            let room = zone.inflate(-COMFORT.min(spare.width / 2.0), -COMFORT.min(spare.height / 2.0));
            (spare.min_side() >= 0.0)
                .then(|| places_in(room, size, near).map(move |rect| (rect, zone.size())))
        });
        let costed = places.flatten().map(|place| (self.cost(place.0, near), place));
        costed.min_by(|one, other| one.0.total_cmp(&other.0)).map(|(_, place)| place)
    }

    /// The strips below, above and beside the board.
    fn zones(&self) -> Vec<Rect> {
        let paper = self.paper.inset(-CLEARANCE);
        let Some(board) = self.board.map(|board| board.inset(CLEARANCE)) else { return vec![paper] };
        let zones = [
            Rect { y0: board.y1.max(paper.y0), ..paper },
            Rect { y1: board.y0.min(paper.y1), ..paper },
            Rect { x0: board.x1.max(paper.x0), ..paper },
            Rect { x1: board.x0.min(paper.x1), ..paper },
        ];
        zones.into_iter().filter(|zone| zone.size().min_side() > 0.0).collect()
    }

    fn cost(&self, rect: Rect, near: Point) -> f64 {
        let covered = self.ink.iter().filter(|ink| ink.overlaps(rect)).take(STROKES_COUNTED).count();
        let clash = if self.taken.iter().any(|taken| taken.overlaps(rect)) { 1e6 } else { 0.0 };
        let nearest = Point::new(near.x.max(rect.x0).min(rect.x1), near.y.max(rect.y0).min(rect.y1));
        nearest.distance(near) + 0.2 * rect.center().distance(near) + STROKE_COST * covered as f64 + clash
    }
}

/// The place in a room that is nearest to a point, its neighbours, and those along the room's sides.
fn places_in(room: Rect, size: Size, near: Point) -> impl Iterator<Item = Rect> {
    let starts = |from: f64, to: f64, middle: f64, side: f64| {
        let steps = [0.0, side + COMFORT, -side - COMFORT, f64::NEG_INFINITY, f64::INFINITY];
        steps.map(|step| (middle - side / 2.0 + step).min(to - side).max(from))
    };
    let tops = starts(room.y0, room.y1, near.y, size.height);
    let lefts = starts(room.x0, room.x1, near.x, size.width);
    lefts.into_iter().flat_map(move |left| tops.map(|top| Rect::from_origin_size((left, top), size)))
}

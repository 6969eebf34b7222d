//! The one map from the page to a screen: the fit, the player's pan and zoom, and what a resize does to both.

use kurbo::{Affine, Point, Rect, Size, Vec2};

use crate::ink::{FARTHEST, PAGE_SIDE};
use crate::input::Motion;
use crate::sheet::Sheet;

/// The room left around what is brought into view, as a share of its size.
const BREATHING_ROOM: f64 = 0.04;

/// A fit shows all the ink if that leaves the game this share of its size, and else only the game.
const LEAST_KEPT: f64 = 0.9;

/// How far the player can zoom, as multiples of the usual scale. At the most, a phone's 24-pixel cells are
/// 120. A sheet that needs less than the least can still be seen whole.
const LEAST_ZOOM: f64 = 0.4;
const MOST_ZOOM: f64 = 5.0;

/// How far past the sheet the middle of the view can go, as a share of the view. At 0.5 the sheet would be lost.
const OVERHANG: f64 = 0.4;

/// How many times larger or smaller the paper's area may become when a screen is turned.
const TURNED_AREA: f64 = 1.5;

/// The point of the page that is in the middle of the paper, and the physical pixels to a page unit.
#[derive(Clone, Copy, Debug, PartialEq)]
struct Pose {
    centre: Point,
    scale: f64,
}

#[derive(Clone, Copy, Debug)]
pub struct Camera {
    /// In physical pixels, and at least one each way.
    paper: Rect,
    pose: Pose,
    /// The pose that the player gave it, and the paper's size then.
    chosen: Option<(Pose, Size)>,
    /// The paper's size before the screen was turned, and while it hasn't been, its size now.
    unturned: Size,
}

impl Default for Camera {
    fn default() -> Self {
        let paper = Rect::new(0.0, 0.0, 1.0, 1.0);
        let pose = Pose { centre: Point::ORIGIN, scale: usual_scale(paper.size()) };
        Self { paper, pose, chosen: None, unturned: paper.size() }
    }
}

impl Camera {
    /// It only moves and scales.
    pub fn page_to_window(&self) -> Affine {
        Affine::translate(self.paper.center().to_vec2())
            * Affine::scale(self.pose.scale)
            * Affine::translate(-self.pose.centre.to_vec2())
    }

    pub fn paper(&self) -> Rect {
        self.paper
    }

    /// Whether the player has moved the paper since it was last fitted.
    pub fn is_players(&self) -> bool {
        self.chosen.is_some()
    }

    /// Whether all of a part of the page is in view.
    pub fn sees(&self, part: Rect) -> bool {
        self.sees_from(self.pose, part)
    }

    /// Shows the game in play as large as usual, and the rest of the ink too if that costs the game little.
    pub fn fit(&mut self, sheet: &Sheet) {
        (self.pose, self.chosen) = (self.fitted(sheet), None);
    }

    /// Takes the paper's new place, in physical pixels. What the player chose to look at stays in the middle,
    /// and a game that was wholly in view still is.
    pub fn resize(&mut self, paper: Rect, sheet: &Sheet) {
        let paper = paper.with_size((paper.width().max(1.0), paper.height().max(1.0)));
        if paper == self.paper {
            return;
        }
        self.paper = paper;
        if !is_turned(self.unturned, paper.size()) {
            self.unturned = paper.size();
        }
        let Some((chosen, size)) = self.chosen else { return self.fit(sheet) };
        let game = sheet.board().bounds();
        let growth =
            if is_turned(size, paper.size()) { 1.0 } else { usual_scale(paper.size()) / usual_scale(size) };
        self.pose = Pose { scale: chosen.scale * growth, ..chosen };
        if in_view(chosen, size).contains_rect(game) {
            self.pose = self.showing(self.pose, game);
        }
    }

    /// Moves the paper as the player asks, as far as it goes. A motion that is no number does nothing.
    pub fn move_by(&mut self, Motion { from, to, zoom }: Motion, sheet: &Sheet) {
        let (Pose { centre, scale: before }, usual) = (self.pose, usual_scale(self.paper.size()));
        let least = self.whole(sheet).scale.min(LEAST_ZOOM * usual).min(before);
        let scale = (before * zoom).clamp(least, (MOST_ZOOM * usual).max(before));
        let wanted = self.page_to_window().inverse() * from - (to - self.paper.center()) / scale;
        let view = self.paper.size() / scale;
        let reach = bounds_of_all(sheet)
            .union(Rect::from_center_size(Point::ORIGIN, (PAGE_SIDE, PAGE_SIDE)))
            .inflate(OVERHANG * view.width, OVERHANG * view.height)
            .intersect(Rect::from_center_size(Point::ORIGIN, (2.0 * FARTHEST, 2.0 * FARTHEST)))
            .union_pt(centre);
        let pose = Pose { centre: nearest_in(reach, wanted), scale };
        if wanted.is_finite() && pose != self.pose {
            self.choose(pose);
        }
    }

    /// Shows all the ink, for the player.
    pub fn show_whole(&mut self, sheet: &Sheet) {
        self.fit(sheet);
        if !self.sees(bounds_of_all(sheet)) {
            self.choose(self.whole(sheet));
        }
    }

    /// Whether [`show_whole`](Self::show_whole) is worth offering: the player has moved the paper, or a
    /// stroke is mostly out of sight.
    pub fn can_show_whole(&self, sheet: &Sheet) -> bool {
        let view = in_view(self.pose, self.paper.size());
        match self.chosen {
            Some(_) => {
                self.pose != self.whole(sheet) && self.pose != self.fitted(sheet)
                    || !self.sees(bounds_of_all(sheet))
            }
            None => sheet.ink().any(|(stroke, _)| !view.contains(stroke.bounds().center())),
        }
    }

    /// Moves, and if it must shrinks, just enough to bring a part of the page into view.
    pub fn reveal(&mut self, part: Rect) {
        let pose = self.showing(self.pose, part);
        if self.is_players() && pose != self.pose {
            self.choose(pose);
        }
        self.pose = pose;
    }

    fn choose(&mut self, pose: Pose) {
        (self.pose, self.chosen) = (pose, Some((pose, self.paper.size())));
    }

    fn fitted(&self, sheet: &Sheet) -> Pose {
        // A turn doesn't shrink a game that still has room.
        let unturned = if sheet.round().is_some() { usual_scale(self.unturned) } else { 0.0 };
        let home = Pose { centre: Point::ORIGIN, scale: usual_scale(self.paper.size()).max(unturned) };
        let [game, all] = [sheet.board().bounds(), bounds_of_all(sheet)].map(|part| self.showing(home, part));
        if all.scale >= LEAST_KEPT * game.scale { all } else { game }
    }

    fn whole(&self, sheet: &Sheet) -> Pose {
        self.showing(
            Pose { centre: Point::ORIGIN, scale: usual_scale(self.paper.size()) },
            bounds_of_all(sheet),
        )
    }

    /// The pose nearest to `pose` from which all of `part` is seen.
    fn showing(&self, pose: Pose, part: Rect) -> Pose {
        if self.sees_from(pose, part) {
            return pose;
        }
        let room = BREATHING_ROOM * part.size().max_side();
        let part = part.inflate(room, room);
        let scale =
            pose.scale.min(self.paper.width() / part.width()).min(self.paper.height() / part.height());
        let spare = (self.paper.size() / scale - part.size()).to_vec2();
        let centres =
            Rect::from_center_size(part.center(), Vec2::new(spare.x.max(0.0), spare.y.max(0.0)).to_size());
        Pose { centre: nearest_in(centres, pose.centre), scale }
    }

    /// It gives a pixel's grace, since ink that was drawn up to the very edge has been rounded since.
    fn sees_from(&self, pose: Pose, part: Rect) -> bool {
        in_view(pose, self.paper.size() + Size::new(2.0, 2.0)).contains_rect(part)
    }
}

/// The scale at which the page's side is the paper's shorter one.
fn usual_scale(paper: Size) -> f64 {
    paper.min_side() / PAGE_SIDE
}

fn in_view(pose: Pose, paper: Size) -> Rect {
    Rect::from_center_size(pose.centre, paper / pose.scale)
}

/// Whether a paper has gone from wide to tall, or back, and kept about its area.
fn is_turned(before: Size, after: Size) -> bool {
    let growth = after.area() / before.area();
    (before.width > before.height) != (after.width > after.height) && growth.max(1.0 / growth) < TURNED_AREA
}

/// Around the board in play and all the ink.
fn bounds_of_all(sheet: &Sheet) -> Rect {
    sheet.ink().fold(sheet.board().bounds(), |all, (stroke, _)| all.union(stroke.bounds()))
}

fn nearest_in(rect: Rect, point: Point) -> Point {
    Point::new(point.x.max(rect.x0).min(rect.x1), point.y.max(rect.y0).min(rect.y1))
}

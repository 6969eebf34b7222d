//! Draws a sheet and the widgets into a pixmap. It needs no window, so exports and tests use it too.

mod camera;
mod canvas;
mod chalk;
mod cheer;
mod coverage;
mod cues;
mod doodles;
#[cfg(test)]
mod finish_tests;
mod guides;
mod inks;
mod insight;
mod looks;
mod nib;
mod outlines;
mod palette;
mod people;
mod pictures;
mod pixel;
mod qr_code;
mod remote;
mod ribbon;
mod scene;
mod shape;
mod stand_in;
mod still;
mod stretch;
#[cfg(test)]
mod tests;
mod text;
mod tile;
mod trails;
mod wet;
mod widgets;

use kurbo::Affine;

pub use camera::Camera;
pub use canvas::Frame;
pub use palette::Palette;
pub use remote::{Changes, Remote};
pub use scene::{ANIMATION_STEP, Pen, Scene};
pub use still::Still;

use crate::ink::{Ms, Tool};
use crate::input::ShellTime;
use crate::ui::{CAN_INVITE, Layout, Look, Theme};
use canvas::{Canvas, Ground, SLICE};
use coverage::Effort;
use outlines::{Outlines, Place};
use scene::Clock;
use shape::Painter;
use stand_in::StandIn;
use trails::Trails;
use wet::WetInk;
use widgets::Widgets;

/// With more pieces of ink in sight than this, painting them all takes too long for one frame.
const CROWDED: usize = 300;

/// How long after the last step of a move, and of a resize, a crowded sheet is painted properly. The first
/// outlasts the gap between a 30 Hz touch screen's events.
const MOVE_RESTS: Ms = 35;
const RESIZE_RESTS: Ms = 150;

/// All that the kept shapes depend on, besides the ink and the widgets themselves.
#[derive(Clone, Copy, PartialEq)]
struct Basis {
    size: (u32, u32),
    place: Place,
    unit: f64,
    theme: Theme,
}

/// The picture in the window.
#[derive(Default)]
pub struct View {
    basis: Option<Basis>,
    canvas: Option<Canvas>,
    fading: Outlines,
    standing: Outlines,
    widgets: Widgets,
    wet: Option<WetInk>,
    trails: Trails,
    stand_in: Option<StandIn>,
    /// When the pen last landed.
    landed: Option<ShellTime>,
    was_welcoming: bool,
    next_change: Option<ShellTime>,
}

impl View {
    /// Brings the picture up to date, unless the window is empty. Unless something `has_changed`, only
    /// the stroke under the pen is drawn, at a cost that depends on nothing else.
    pub fn paint(&mut self, scene: &Scene<'_>, has_changed: bool) -> Option<Frame<'_>> {
        let wet = scene.wet.filter(|wet| wet.tool != Tool::Eraser);
        let has_moved = self.follow_layout(scene);
        let has_dried = self.wet.take_if(|ink| wet.is_none_or(|wet| wet.serial != ink.serial)).is_some();
        let has_dried = has_dried | (CAN_INVITE && self.trails.drop_dried(scene.guests));
        if wet.is_some() && self.wet.is_none() {
            self.landed = Some(scene.shell_time);
        }
        let shows_until = self.stand_in.as_mut().map(|it| &mut it.shows_until);
        let has_rested = shows_until
            .and_then(|it| it.take_if(|until| *until <= scene.shell_time || wet.is_some()))
            .is_some();
        let is_welcoming = cues::is_welcoming(scene);
        let has_begun = std::mem::replace(&mut self.was_welcoming, is_welcoming) != is_welcoming;
        if has_changed || has_moved || has_dried || has_rested || has_begun {
            self.compose(scene);
        }
        let canvas = self.canvas.as_mut()?;
        if CAN_INVITE {
            self.trails.follow(scene, canvas);
        }
        if let Some(wet) = wet {
            let ink = self.wet.get_or_insert_with(|| {
                let palette = Palette::of(scene.layout.theme);
                let colour = inks::expected_colour(scene.sheet, wet.samples[0].position, palette);
                WetInk::new(wet.serial, colour, scene.layout.page_to_window, palette)
            });
            ink.follow(&wet.samples, scene.predicted, canvas);
        }
        Some(canvas.frame(self.wet.as_ref().map_or(&[], |wet| &wet.tip)))
    }

    /// When the picture will next change by itself. `None` at rest.
    pub fn next_change(&self) -> Option<ShellTime> {
        self.next_change
    }

    /// For another sheet, which the last one's picture must not stand in for.
    pub fn forget_ink(&mut self) {
        (self.standing, self.stand_in) = Default::default();
    }

    /// Forgets whatever the layout has put out of date, and returns whether there was any.
    fn follow_layout(&mut self, scene: &Scene<'_>) -> bool {
        let &Layout { viewport, paper, page_to_window, unit, theme, .. } = scene.layout;
        let place = Place { page_to_window, paper };
        let new = Basis { size: (viewport.width, viewport.height), place, unit, theme };
        let old = self.basis.replace(new);
        if old == Some(new) {
            return false;
        }
        let is_resized = old.is_none_or(|old| old.size != new.size);
        match old.filter(|old| old.theme == theme) {
            Some(old) => {
                self.keep_picture(old, scene.shell_time + if is_resized { RESIZE_RESTS } else { MOVE_RESTS });
            }
            None => self.stand_in = None,
        }
        if is_resized {
            self.canvas =
                Canvas::new(viewport.width, viewport.height, self.canvas.take().map(Canvas::into_pixmap));
        }
        if old.is_none_or(|old| (old.unit, old.theme) != (unit, theme)) {
            self.widgets = Widgets::default();
        }
        (self.wet, self.trails) = Default::default();
        true
    }

    /// Has the picture of a crowded sheet stand in for its ink, until some moment.
    fn keep_picture(&mut self, old: Basis, until: ShellTime) {
        if self.stand_in.is_none() && self.is_crowded() {
            let paper = Palette::of(old.theme).paper;
            self.stand_in =
                self.canvas.as_mut().map(|it| StandIn::taken_from(it, &self.standing, old.place, paper));
        }
        self.stand_in.iter_mut().for_each(|it| it.shows_until = Some(until));
    }

    fn is_crowded(&self) -> bool {
        self.standing.shapes().nth(CROWDED).is_some()
    }

    fn compose(&mut self, scene: &Scene<'_>) {
        let (sheet, layout, palette) = (scene.sheet, scene.layout, Palette::of(scene.layout.theme));
        let landed_ago = self.landed.map(|landed| scene.shell_time.since(landed));
        let clock = Clock::at(scene.now, layout.is_animated).after_landing(landed_ago);
        let (mut under, mut over) = (
            Painter::on_paper(layout.page_to_window, palette),
            Painter::on_paper(layout.page_to_window, palette),
        );
        let is_hidden = layout.widgets.iter().any(|widget| widget.look == Look::Backdrop);
        let place = Place { page_to_window: layout.page_to_window, paper: layout.paper };
        let stand_in = self.stand_in.as_mut().filter(|it| it.shows_until.is_some());
        let shows_ink = !is_hidden && stand_in.is_none();
        stand_in.into_iter().for_each(|it| it.follow(place, &mut self.standing));
        if shows_ink {
            cues::draw(&mut under, scene, &clock);
            layout.chalk.iter().for_each(|chalk| chalk::draw_under(&mut under, &layout.board, chalk));
            self.fading.set(&inks::fading(sheet, &clock, palette), place, 1.0, palette);
            self.standing.set(&inks::standing(sheet, &clock, palette), place, 1.0, palette);
            draw_over_ink(&mut over, scene);
        }
        self.widgets.set(layout, &clock);

        let mut shapes = Vec::from_iter(&under.shapes);
        if shows_ink {
            shapes.extend(self.fading.shapes().chain(self.standing.shapes()));
        }
        shapes.extend(over.shapes.iter().chain(self.widgets.shapes()));
        shapes.extend(self.trails.shapes().chain(self.wet.iter().flat_map(WetInk::settled)));
        let stretch = self.stand_in.as_ref().and_then(StandIn::shown);
        let ground = Ground { colour: palette.paper, paper: layout.paper, stretch };
        // No pen writes on the paper under a card, so that is better seen to open all at once.
        let most = if shows_ink && self.is_crowded() && !layout.has_card() { SLICE } else { Effort::MAX };
        let is_finished = self.canvas.as_mut().is_none_or(|canvas| canvas.set(ground, &shapes, most));

        self.stand_in.take_if(|it| is_finished && it.shows_until.is_none());
        let changes = [
            clock.time_to_next_change().map(|time| scene.shell_time + time),
            self.stand_in.as_ref().and_then(|it| it.shows_until),
            (!is_finished).then_some(scene.shell_time),
        ];
        self.next_change = changes.into_iter().flatten().min();
    }
}

/// The strokes that are being drawn by no pen, and what the recognizer saw.
fn draw_over_ink(painter: &mut Painter, scene: &Scene<'_>) {
    let (sheet, layout) = (scene.sheet, scene.layout);
    for sketch in scene.sketches.iter().filter(|sketch| !sketch.is_empty()) {
        let colour = match sheet.is_computers_turn() {
            true => painter.palette.ink_of(sheet.game().mover()),
            false => inks::expected_colour(sheet, sketch[0].position, painter.palette),
        };
        painter.ink(sketch, 1.0, colour);
    }
    layout.chalk.iter().for_each(|chalk| chalk::draw_over(painter, &layout.board, chalk));
    if let Some(insight) = &layout.insight {
        insight.unread.iter().for_each(|stroke| painter.ink(&stroke.samples(), 1.0, painter.palette.refused));
        painter.to_window = Affine::scale(layout.unit);
        insight::draw(painter, sheet, insight, painter.to_window.inverse() * layout.page_to_window);
    }
}

//! Draws a sheet and the widgets into a pixmap. It needs no window, so exports and tests use it too.

mod canvas;
mod cues;
mod doodles;
mod framing;
mod guides;
mod inks;
mod insight;
mod looks;
mod nib;
mod outlines;
mod palette;
mod ribbon;
mod scene;
mod shape;
mod still;
mod stretch;
#[cfg(test)]
mod tests;
mod text;
mod tile;
mod wet;
mod widgets;

use kurbo::{Affine, Rect};

pub use canvas::Frame;
pub use framing::fit_page;
pub use palette::Palette;
pub use scene::{ANIMATION_STEP, Scene};
pub use still::Still;

use crate::ink::{Ms, Tool};
use crate::input::ShellTime;
use crate::ui::{Layout, Look, Theme};
use canvas::{Canvas, Ground};
use outlines::Outlines;
use scene::Clock;
use shape::Painter;
use stretch::Stretch;
use wet::WetInk;
use widgets::Widgets;

/// A sheet with more pieces of ink than this takes too long to paint at every step of a resize.
const CROWDED: usize = 300;

/// How long after the last step of a resize a crowded sheet is painted properly.
const RESIZE_RESTS: Ms = 150;

/// All that the kept shapes depend on, besides the ink and the widgets themselves.
#[derive(Clone, Copy, PartialEq)]
struct Basis {
    size: (u32, u32),
    paper: Rect,
    page_to_window: Affine,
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
    /// The picture that stands in for the ink, and when it is to give way.
    stretch: Option<(Stretch, ShellTime)>,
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
        if wet.is_some() && self.wet.is_none() {
            self.landed = Some(scene.shell_time);
        }
        let has_rested =
            self.stretch.take_if(|(_, until)| *until <= scene.shell_time || wet.is_some()).is_some();
        let is_welcoming = cues::is_welcoming(scene);
        let has_begun = std::mem::replace(&mut self.was_welcoming, is_welcoming) != is_welcoming;
        if has_changed || has_moved || has_dried || has_rested || has_begun {
            self.compose(scene);
        }
        let canvas = self.canvas.as_mut()?;
        if let Some(wet) = wet {
            let ink = self.wet.get_or_insert_with(|| {
                let palette = Palette::of(scene.layout.theme);
                let colour = inks::expected_colour(scene.sheet, wet.samples[0].position, palette);
                WetInk::new(wet.serial, colour, Painter::on_paper(scene.layout.page_to_window, palette))
            });
            ink.follow(&wet.samples, scene.predicted, canvas);
        }
        Some(canvas.frame(self.wet.as_ref().map_or(&[], |wet| &wet.tip)))
    }

    /// When the picture will next change by itself. `None` at rest.
    pub fn next_change(&self) -> Option<ShellTime> {
        self.next_change
    }

    /// Forgets whatever the layout has put out of date, and returns whether there was any.
    fn follow_layout(&mut self, scene: &Scene<'_>) -> bool {
        let &Layout { viewport, paper, page_to_window, unit, theme, .. } = scene.layout;
        let new = Basis { size: (viewport.width, viewport.height), paper, page_to_window, unit, theme };
        let old = self.basis.replace(new);
        if old == Some(new) {
            return false;
        }
        if old.is_none_or(|old| old.size != new.size) {
            let picture = old.and_then(|old| self.keep_for_stretching(old, scene));
            self.canvas = Canvas::new(viewport.width, viewport.height, picture);
        } else if old.is_some_and(|old| old.theme != theme) {
            self.stretch = None;
        }
        if old.is_some_and(|old| old.page_to_window != page_to_window) {
            (self.fading, self.standing) = Default::default();
        }
        (self.widgets, self.wet) = (Widgets::default(), None);
        true
    }

    /// Keeps the picture of a crowded sheet. Any other is given back, for its memory.
    fn keep_for_stretching(&mut self, old: Basis, scene: &Scene<'_>) -> Option<tiny_skia::Pixmap> {
        let (mut canvas, rests) = (self.canvas.take()?, scene.shell_time + RESIZE_RESTS);
        if let Some((_, until)) = &mut self.stretch {
            *until = rests;
        } else if self.standing.shapes().nth(CROWDED).is_some() {
            canvas.set(
                Ground { colour: Palette::of(old.theme).paper, paper: old.paper, stretch: None },
                self.standing.shapes(),
            );
            self.stretch = Some((Stretch::new(canvas.into_pixmap(), old.paper, old.page_to_window), rests));
            return None;
        }
        Some(canvas.into_pixmap())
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
        if let Some((stretch, _)) = &mut self.stretch {
            stretch.follow(layout.page_to_window);
        }
        let shows_ink = !is_hidden && self.stretch.is_none();
        if shows_ink {
            cues::draw(&mut under, scene, &clock);
            self.fading.set(&inks::fading(sheet, &clock, palette), layout.page_to_window, 1.0, palette);
            self.standing.set(&inks::standing(sheet, &clock, palette), layout.page_to_window, 1.0, palette);
            draw_over_ink(&mut over, scene);
        }
        self.widgets.set(layout, &clock);
        let animation = clock.time_to_next_change().map(|time| scene.shell_time + time);
        self.next_change = animation.into_iter().chain(self.stretch.as_ref().map(|(_, until)| *until)).min();

        let ink =
            self.fading.shapes().chain(self.standing.shapes()).take(if shows_ink { usize::MAX } else { 0 });
        let shapes = under.shapes.iter().chain(ink).chain(&over.shapes).chain(self.widgets.shapes());
        let ground = Ground {
            colour: palette.paper,
            paper: layout.paper,
            stretch: self.stretch.as_ref().map(|(it, _)| it),
        };
        if let Some(canvas) = &mut self.canvas {
            canvas.set(ground, shapes.chain(self.wet.iter().flat_map(WetInk::settled)));
        }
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
    if let Some(insight) = &layout.insight {
        insight.unread.iter().for_each(|stroke| painter.ink(stroke.samples(), 1.0, painter.palette.refused));
        painter.to_window = Affine::scale(layout.unit);
        insight::draw(painter, sheet, insight, painter.to_window.inverse() * layout.page_to_window);
    }
}

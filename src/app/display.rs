//! What the player sees: the controls, where the page lies in the window, and when a frame is wanted.

use kurbo::{Affine, Point};

use super::following::{Coming, Following};
use crate::ink::buffer::Wet;
use crate::ink::{Sample, SheetTime};
use crate::input::{KeyPress, ShellTime, Wheel};
use crate::keeper::SavedSheet;
use crate::sheet::Sheet;
use crate::ui::{
    Appearance, Command, Controls, Layout, Look, Settings, Situation, Target, Viewport, WidgetId,
};
use crate::view::{Camera, Frame, Pen, Scene, View};

pub struct Display {
    controls: Controls,
    viewport: Viewport,
    appearance: Appearance,
    camera: Camera,
    following: Following,
    layout: Layout,
    view: View,
    /// Whether the layout, the whole picture, or only the stroke under the pen is out of date.
    layout_is_stale: bool,
    scene_is_stale: bool,
    ink_is_stale: bool,
    /// When the predicted tip goes.
    tip_expires: Option<ShellTime>,
}

impl Display {
    /// The window has no size until it is given one.
    pub fn new(settings: Settings) -> Self {
        let controls = Controls::new(settings);
        let layout = controls.lay_out(&Situation::blank(&Sheet::default()));
        Self {
            controls,
            viewport: Viewport::new(0, 0, 1.0),
            appearance: Appearance::default(),
            camera: Camera::default(),
            following: Following::default(),
            layout,
            view: View::default(),
            layout_is_stale: true,
            scene_is_stale: true,
            ink_is_stale: false,
            tip_expires: None,
        }
    }

    pub fn controls(&self) -> &Controls {
        &self.controls
    }

    pub fn controls_mut(&mut self) -> &mut Controls {
        &mut self.controls
    }

    pub fn layout(&self) -> &Layout {
        &self.layout
    }

    pub fn viewport(&self) -> Viewport {
        self.viewport
    }

    pub fn scale_factor(&self) -> f64 {
        self.viewport.scale_factor
    }

    pub fn appearance(&self) -> Appearance {
        self.appearance
    }

    pub fn page_to_window(&self) -> Affine {
        self.camera.page_to_window()
    }

    pub fn camera(&self) -> &Camera {
        &self.camera
    }

    /// The length of a logical pixel, in page units.
    pub fn pixel_on_page(&self) -> f64 {
        self.scale_factor() / self.page_to_window().as_coeffs()[0]
    }

    /// A position in physical pixels, in logical ones.
    pub fn logical(&self, position: Point) -> Point {
        Affine::scale(1.0 / self.scale_factor()) * position
    }

    pub fn set_viewport(&mut self, viewport: Viewport, sheet: &Sheet) {
        self.viewport = viewport;
        self.camera.resize(self.controls.paper(viewport), sheet);
        self.mark_changed();
    }

    pub fn set_appearance(&mut self, appearance: Appearance) {
        self.appearance = appearance;
        self.mark_changed();
    }

    /// Places the page afresh, for another sheet.
    pub fn fit(&mut self, sheet: &Sheet) {
        self.camera.fit(sheet);
        self.following = Following::of(sheet);
        self.view.forget_ink();
        self.mark_changed();
    }

    pub fn aim(&mut self, act: impl FnOnce(&mut Camera)) {
        act(&mut self.camera);
        self.mark_changed();
    }

    /// Brings into view whatever is new and out of sight. The layout must be up to date.
    pub fn follow(&mut self, sheet: &Sheet, coming: Coming<'_>) {
        let focused = self.layout.widgets.iter().find_map(|widget| match widget.look {
            Look::Cell { cell, .. } if widget.state.is_focused => Some(cell),
            _ => None,
        });
        let before = self.page_to_window();
        self.following.follow(&mut self.camera, sheet, coming, focused);
        self.following.follow_coach(&mut self.camera, sheet, self.layout.chalk.as_ref());
        self.layout_is_stale |= self.page_to_window() != before;
    }

    pub fn key(&mut self, press: KeyPress) -> Option<Command> {
        self.controls.key(press, &self.layout)
    }

    pub fn wheel(&mut self, wheel: Wheel) -> Option<Command> {
        self.controls.wheel(wheel, &self.layout)
    }

    pub fn press(&mut self, id: WidgetId) -> Option<Command> {
        self.controls.press(id, &self.layout)
    }

    pub fn focus(&mut self, id: WidgetId) {
        self.controls.focus(id, &self.layout);
    }

    pub fn type_name(&mut self, text: &str) {
        self.controls.type_name(text, &self.layout);
    }

    pub fn hover(&mut self, position: Option<Point>, is_mouse: bool) -> Target {
        self.controls.hover(position, is_mouse, &self.layout)
    }

    pub fn land(&mut self, position: Point, now: ShellTime) -> Target {
        self.controls.land(position, now, &self.layout)
    }

    pub fn drag(&mut self, position: Point) {
        self.controls.drag(position, &self.layout);
    }

    pub fn lift(&mut self) -> Option<Command> {
        self.controls.lift(&self.layout)
    }

    pub fn tap(&mut self, position: Point) -> Option<Command> {
        self.controls.tap(position, &self.layout)
    }

    /// The saved sheets whose thumbnails are in sight, and have not been asked for.
    pub fn take_wanted_previews(&mut self) -> Vec<SavedSheet> {
        self.controls.pad().take_wanted(&self.layout.sheets)
    }

    pub fn mark_changed(&mut self) {
        self.layout_is_stale = true;
    }

    pub fn mark_ink_changed(&mut self) {
        self.ink_is_stale = true;
    }

    /// Whether the widgets must be laid out again, and given to [`set_layout`](Self::set_layout).
    pub fn take_need_of_layout(&mut self) -> bool {
        self.controls.take_change() | std::mem::take(&mut self.layout_is_stale)
    }

    pub fn lay_out(&self, situation: &Situation<'_>) -> Layout {
        self.controls.lay_out(situation)
    }

    pub fn set_layout(&mut self, layout: Layout) {
        (self.layout, self.scene_is_stale) = (layout, true);
    }

    /// When the picture will next be out of date, if nothing happens.
    pub fn deadline(&self) -> Option<ShellTime> {
        self.view.next_change().filter(|_| !self.scene_is_stale).into_iter().chain(self.tip_expires).min()
    }

    pub fn tick(&mut self, now: ShellTime) {
        self.scene_is_stale |= self.view.next_change().is_some_and(|moment| moment <= now);
        self.ink_is_stale |= self.tip_expires.take_if(|moment| *moment <= now).is_some();
    }

    pub fn needs_frame(&self) -> bool {
        (self.scene_is_stale || self.ink_is_stale) && self.viewport.width.min(self.viewport.height) > 0
    }

    /// There is no frame if the window has no size.
    pub fn paint(
        &mut self,
        Shown { sheet, now, shell_time, sketches, wet, tip, guests }: Shown<'_>,
    ) -> Option<Frame<'_>> {
        let ((predicted, expires), has_changed) = (tip.unzip(), std::mem::take(&mut self.scene_is_stale));
        (self.ink_is_stale, self.tip_expires) = (false, expires);
        let (layout, predicted) = (&self.layout, predicted.as_slice());
        self.view
            .paint(&Scene { sheet, layout, now, shell_time, sketches, wet, predicted, guests }, has_changed)
    }
}

/// The ink of one frame. See [`Scene`] for the fields.
pub struct Shown<'a> {
    pub sheet: &'a Sheet,
    pub now: SheetTime,
    pub shell_time: ShellTime,
    pub sketches: Vec<&'a [Sample]>,
    pub wet: Option<&'a Wet>,
    /// The predicted tip, and when it goes.
    pub tip: Option<(Point, ShellTime)>,
    pub guests: &'a [Pen<'a>],
}

//! The compositor's tablet: a pad, and tools that can be plugged in at any time.

use kurbo::Point;
use wayland_protocols::wp::tablet::zv2::server::{
    zwp_tablet_pad_group_v2::ZwpTabletPadGroupV2,
    zwp_tablet_pad_ring_v2::ZwpTabletPadRingV2,
    zwp_tablet_pad_strip_v2::ZwpTabletPadStripV2,
    zwp_tablet_pad_v2::{ButtonState, ZwpTabletPadV2},
    zwp_tablet_seat_v2::ZwpTabletSeatV2,
    zwp_tablet_tool_v2::{self as tool, Capability, Type, ZwpTabletToolV2},
    zwp_tablet_v2::ZwpTabletV2,
};
use wayland_server::{Dispatch, Resource};

use super::Compositor;
use super::requests::{Ignored, State};
use crate::rig::picture::Picture;
use crate::rig::wait_for;

impl Compositor {
    pub fn plug_in_pen(&self) -> Tool<'_> {
        self.plug_in(Type::Pen)
    }

    pub fn plug_in_eraser(&self) -> Tool<'_> {
        self.plug_in(Type::Eraser)
    }

    /// Plugs in a pad with a button, a ring and a strip, and works each of them.
    pub fn plug_in_pad(&self) {
        let pad: ZwpTabletPadV2 = self.create(Ignored);
        self.tablets().pad_added(&pad);
        let group: ZwpTabletPadGroupV2 = self.create(Ignored);
        pad.group(&group);
        let ring: ZwpTabletPadRingV2 = self.create(Ignored);
        group.ring(&ring);
        let strip: ZwpTabletPadStripV2 = self.create(Ignored);
        group.strip(&strip);
        group.done();
        pad.done();
        pad.button(0, 0, ButtonState::Pressed);
        ring.angle(90.0);
        strip.position(100);
    }

    fn plug_in(&self, kind: Type) -> Tool<'_> {
        let tablet: ZwpTabletV2 = self.create(Ignored);
        self.tablets().tablet_added(&tablet);
        tablet.done();
        let tool: ZwpTabletToolV2 = self.create(());
        self.tablets().tool_added(&tool);
        tool._type(kind);
        tool.capability(Capability::Pressure);
        tool.done();
        Tool { compositor: self, tablet, tool }
    }

    fn tablets(&self) -> ZwpTabletSeatV2 {
        wait_for("the game to ask for tablets", || self.state().tablets.clone())
    }

    fn create<I: Resource + 'static, Data: Send + Sync + 'static>(&self, data: Data) -> I
    where
        State: Dispatch<I, Data>,
    {
        let client = self.tablets().client().unwrap();
        client.create_resource::<I, Data, State>(self.state().display.as_ref().unwrap(), 1, data).unwrap()
    }
}

/// One end of a pen. Points are in logical pixels, and pressures from 0 to 1.
pub struct Tool<'a> {
    compositor: &'a Compositor,
    tablet: ZwpTabletV2,
    tool: ZwpTabletToolV2,
}

impl Tool<'_> {
    /// Comes into range, lands at the start of `path`, and follows it without lifting.
    pub fn land(&self, path: &[Point], pressure: f64) {
        self.hover(path[0]);
        // The frame's pressure comes after its `down`, as the protocol allows.
        self.tool.down(2);
        self.slide(path, pressure);
    }

    /// Comes into range.
    pub fn hover(&self, point: Point) {
        self.tool.proximity_in(1, &self.tablet, self.compositor.state().page.as_ref().unwrap());
        self.slide(&[point], 0.0);
    }

    pub fn press_side_button(&self) {
        const BTN_STYLUS: u32 = 0x14B;
        self.tool.button(3, BTN_STYLUS, tool::ButtonState::Pressed);
        self.tool.frame(0);
    }

    /// A move that says when it happened. The others give a time of 0.
    pub fn move_at(&self, point: Point, time: u32) {
        self.tool.motion(point.x, point.y);
        self.tool.frame(time);
    }

    pub fn slide(&self, path: &[Point], pressure: f64) {
        for point in path {
            self.tool.motion(point.x, point.y);
            self.tool.pressure((pressure * 65535.0) as u32);
            self.tool.frame(0);
        }
    }

    /// Lifts, and leaves the tablet's range in the same frame.
    pub fn lift(&self) {
        self.tool.up();
        self.tool.proximity_out();
        self.tool.frame(0);
    }

    pub fn draw(&self, path: &[Point], pressure: f64) {
        self.land(path, pressure);
        self.lift();
    }

    pub fn unplug(self) {
        self.tool.removed();
        self.tablet.removed();
    }

    /// Waits for the game to give this tool a cursor, and returns its image.
    pub fn cursor(&self) -> Picture {
        wait_for("the tool's cursor", || {
            let state = self.compositor.state();
            state.images.get(state.cursors.get(&self.tool)?).cloned()
        })
    }
}

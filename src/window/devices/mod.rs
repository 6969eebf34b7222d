//! Turns every mouse, pen and touch screen into [`PenEvent`]s.
//!
//! winit knows a cursor and touches, but no pen. Each platform's module finds the pen its own way.

mod system_cursor;
#[cfg(target_os = "linux")]
mod wayland;
#[cfg(windows)]
mod windows;
#[cfg(target_os = "linux")]
mod x11;

use std::sync::Arc;

use kurbo::Point;
use winit::event::{DeviceEvent, DeviceId, Touch, TouchPhase, WindowEvent};
use winit::window::Window;

use super::Mailbox;
use crate::input::{PenEvent, Phase, Pointer};
use system_cursor::SystemCursor;

/// Everything that points at one window.
#[derive(Default)]
pub struct Devices {
    cursor: SystemCursor,
    #[cfg(target_os = "linux")]
    x11: Option<x11::Sources>,
    /// It posts its events to the loop itself.
    #[cfg(target_os = "linux")]
    _wayland: Option<wayland::Tablets>,
    #[cfg(windows)]
    windows: windows::Pens,
}

#[cfg_attr(not(target_os = "linux"), allow(unused_variables))]
impl Devices {
    pub fn new(window: &Arc<Window>, mailbox: &Mailbox) -> Self {
        Self {
            cursor: SystemCursor::default(),
            #[cfg(target_os = "linux")]
            x11: x11::Sources::new(window),
            #[cfg(target_os = "linux")]
            _wayland: wayland::Tablets::new(window, mailbox),
            #[cfg(windows)]
            windows: windows::Pens::default(),
        }
    }

    /// The pen events that `event` gives or completes, in order.
    pub fn window_event(&mut self, event: &WindowEvent) -> impl Iterator<Item = PenEvent> + use<> {
        #[cfg(target_os = "linux")]
        if let Some(x11) = &mut self.x11
            && let Some(source) = x11.window_event(event)
        {
            self.cursor.source = source;
            return [None, None].into_iter().flatten();
        }
        let events = match event {
            WindowEvent::Touch(touch) => {
                let touch = self.touch(touch);
                self.cursor.drop_echo(touch.position);
                [self.cursor.end_move(), Some(touch)]
            }
            _ => self.cursor.window_event(event),
        };
        events.into_iter().flatten()
    }

    /// Takes note of which device moved. Only X11 says.
    pub fn device_event(&mut self, device: DeviceId, event: &DeviceEvent) {
        #[cfg(target_os = "linux")]
        if let Some(source) = self.x11.as_mut().and_then(|x11| x11.device_event(device, event)) {
            self.cursor.source = source;
        }
    }

    /// The last event of a batch, if it was held back to see what would follow.
    pub fn end_batch(&mut self) -> Option<PenEvent> {
        self.cursor.end_move()
    }

    fn touch(&mut self, touch: &Touch) -> PenEvent {
        let phase = match touch.phase {
            TouchPhase::Started => Phase::Press,
            TouchPhase::Moved => Phase::Move,
            TouchPhase::Ended => Phase::Release,
            TouchPhase::Cancelled => Phase::Cancel,
        };
        let position = Point::new(touch.location.x, touch.location.y);
        #[cfg(windows)]
        if let Some(pointer) = self.windows.identify(touch) {
            return PenEvent {
                pressure: touch.force.map(|force| force.normalized()),
                ..PenEvent::new(pointer, phase, position, 0)
            };
        }
        PenEvent::new(Pointer::Finger(touch.id), phase, position, 0)
    }
}

#[cfg_attr(not(any(target_os = "linux", windows)), allow(dead_code, reason = "a pen is a mouse there"))]
fn pen_end(is_eraser: bool) -> Pointer {
    if is_eraser { Pointer::Eraser } else { Pointer::Pen }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_finger_that_moves_the_cursor_is_only_a_finger() {
        let (device_id, position) = (DeviceId::dummy(), (5.0, 7.0).into());
        let moved = WindowEvent::CursorMoved { device_id, position };
        let touch = Touch { device_id, phase: TouchPhase::Started, location: position, force: None, id: 3 };
        let mut devices = Devices::default();
        let events = [moved.clone(), moved, WindowEvent::Touch(touch)];
        let pointers: Vec<_> =
            events.iter().flat_map(|it| devices.window_event(it)).map(|it| it.pointer).collect();
        assert_eq!((pointers, devices.end_batch()), (vec![Pointer::Finger(3)], None));
    }
}

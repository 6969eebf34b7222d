//! Follows the system's cursor, which a mouse moves, and on X11 and macOS a pen too.

use kurbo::Point;
use winit::event::{ElementState, MouseButton, WindowEvent};

use crate::input::{PenEvent, Phase, Pointer};

/// A device that moves the cursor.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Source {
    pub pointer: Pointer,
    pub pressure: Option<Axis>,
}

impl Default for Source {
    fn default() -> Self {
        Self { pointer: Pointer::Mouse, pressure: None }
    }
}

/// One of a device's axes, and the range of its raw values. `max` is above `min`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Axis {
    pub number: u32,
    pub min: f64,
    pub max: f64,
}

/// Gathers winit's separate events for position, pressure and buttons into whole ones.
#[derive(Default)]
pub struct SystemCursor {
    /// The device that the next events come from.
    pub source: Source,
    /// Where the cursor is, whatever put it there.
    position: Point,
    /// Where the pen, or the pressed mouse, last was. A button's event has no position, and a palm or a
    /// nudged mouse may have taken the cursor elsewhere since.
    tip: Point,
    /// The pen's latest pressure. A press carries none, and a move carries one only if it changed.
    pressure: Option<f64>,
    /// A move that waits for its pressure, which comes as the next event.
    waiting: Option<PenEvent>,
    /// Who holds the left button, or the tip, down. The release is theirs, whatever moved last.
    pressed: Option<Pointer>,
    right_pressed: bool,
}

impl SystemCursor {
    /// The waiting move if `event` shows it to be complete, then `event`'s own report.
    pub fn window_event(&mut self, event: &WindowEvent) -> [Option<PenEvent>; 2] {
        match *event {
            WindowEvent::CursorMoved { position, .. } => {
                [self.begin_move((position.x, position.y).into()), None]
            }
            WindowEvent::AxisMotion { axis, value, .. } => {
                self.read_axis(axis, value);
                [None, None]
            }
            WindowEvent::CursorLeft { .. } => {
                [self.end_move(), Some(self.report(self.source.pointer, Phase::Leave, self.position))]
            }
            WindowEvent::MouseInput { state, button, .. } => [self.end_move(), self.button(button, state)],
            WindowEvent::Focused(false) => {
                // The releases may never come.
                (self.pressed, self.right_pressed) = (None, false);
                [self.end_move(), None]
            }
            _ => [self.end_move(), None],
        }
    }

    /// The move that was waiting, as it stands.
    pub fn end_move(&mut self) -> Option<PenEvent> {
        let moved = self.waiting.take()?;
        if self.pressed.is_none_or(|pointer| pointer == moved.pointer) {
            (self.tip, self.pressure) = (moved.position, moved.pressure);
        }
        Some(moved)
    }

    /// Drops the waiting move if it only echoes an event at `position`. On X11 the first finger moves the
    /// cursor just before each event of its own, and twice as it lands.
    pub fn drop_echo(&mut self, position: Point) {
        self.waiting.take_if(|moved| moved.position == position);
    }

    /// Returns the move before this one.
    fn begin_move(&mut self, position: Point) -> Option<PenEvent> {
        self.drop_echo(position);
        let earlier = self.end_move();
        // A pen's barrel can be the right button too, and that drag is the mouse's all the same.
        let rubbing = self.right_pressed && self.pressed.is_none();
        let pointer = if rubbing { Pointer::Mouse } else { self.source.pointer };
        self.position = position;
        self.waiting = Some(self.report(pointer, Phase::Move, position));
        earlier
    }

    fn read_axis(&mut self, number: u32, value: f64) {
        let Some(axis) = self.source.pressure.filter(|axis| axis.number == number) else { return };
        let pressure = self.waiting.as_mut().map_or(&mut self.pressure, |moved| &mut moved.pressure);
        *pressure = Some((value - axis.min) / (axis.max - axis.min));
    }

    fn button(&mut self, button: MouseButton, state: ElementState) -> Option<PenEvent> {
        match (button, state) {
            (MouseButton::Left, ElementState::Pressed) => {
                if self.source.pointer == Pointer::Mouse {
                    self.tip = self.position;
                }
                self.pressed = Some(self.source.pointer);
                Some(self.report(self.source.pointer, Phase::Press, self.tip))
            }
            (MouseButton::Left, ElementState::Released) => {
                let release =
                    self.pressed.take().map(|pointer| self.report(pointer, Phase::Release, self.tip));
                self.pressure = None;
                release
            }
            (MouseButton::Right, _) => {
                self.right_pressed = state.is_pressed();
                let phase = if self.right_pressed { Phase::Press } else { Phase::Release };
                Some(self.report(Pointer::RightButton, phase, self.position))
            }
            _ => None,
        }
    }

    fn report(&self, pointer: Pointer, phase: Phase, position: Point) -> PenEvent {
        let pressure = self.pressure.filter(|_| matches!(pointer, Pointer::Pen | Pointer::Eraser));
        PenEvent { pressure, ..PenEvent::new(pointer, phase, position, 0) }
    }
}

#[cfg(test)]
mod tests {
    use winit::event::DeviceId;

    use super::*;

    const PEN: Source =
        Source { pointer: Pointer::Pen, pressure: Some(Axis { number: 2, min: 100.0, max: 300.0 }) };

    fn moved(x: f64) -> WindowEvent {
        WindowEvent::CursorMoved { device_id: DeviceId::dummy(), position: (x, 0.0).into() }
    }

    fn axis(axis: u32, value: f64) -> WindowEvent {
        WindowEvent::AxisMotion { device_id: DeviceId::dummy(), axis, value }
    }

    fn press(button: MouseButton) -> WindowEvent {
        WindowEvent::MouseInput { device_id: DeviceId::dummy(), state: ElementState::Pressed, button }
    }

    fn pen_batch(events: &[WindowEvent]) -> Vec<PenEvent> {
        let mut cursor = SystemCursor { source: PEN, ..SystemCursor::default() };
        let mut reports: Vec<_> = events.iter().flat_map(|event| cursor.window_event(event)).collect();
        reports.push(cursor.end_move());
        reports.into_iter().flatten().collect()
    }

    #[test]
    fn a_move_has_the_pressure_that_follows_it_or_else_the_last() {
        let events = [moved(1.0), axis(2, 150.0), moved(2.0), axis(2, 300.0), axis(3, 7.0), moved(3.0)];
        let samples: Vec<_> = pen_batch(&events).iter().map(|it| (it.position.x, it.pressure)).collect();
        assert_eq!(samples, [(1.0, Some(0.25)), (2.0, Some(1.0)), (3.0, Some(1.0))]);
    }

    #[test]
    fn a_drag_with_the_barrel_button_is_one_with_the_right_button() {
        let reports = pen_batch(&[moved(1.0), press(MouseButton::Right), moved(2.0)]);
        let pointers: Vec<_> = reports.iter().map(|report| report.pointer).collect();
        assert_eq!(pointers, [Pointer::Pen, Pointer::RightButton, Pointer::Mouse]);
    }
}

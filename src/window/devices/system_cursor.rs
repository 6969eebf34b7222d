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
    position: Point,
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
        if let WindowEvent::AxisMotion { axis, value, .. } = *event {
            self.read_axis(axis, value);
            return [None, None];
        }
        let mut earlier = self.take_move();
        let own = match *event {
            WindowEvent::CursorMoved { position, .. } => {
                self.position = Point::new(position.x, position.y);
                // X11 reports a finger's landing as a move of the cursor twice over.
                earlier.take_if(|moved| moved.position == self.position);
                // A pen's barrel can be the right button too, and that drag is the mouse's all the same.
                let rubbing = self.right_pressed && self.pressed.is_none();
                let pointer = if rubbing { Pointer::Mouse } else { self.source.pointer };
                self.waiting = Some(self.report(pointer, Phase::Move));
                None
            }
            WindowEvent::CursorLeft { .. } => Some(self.report(self.source.pointer, Phase::Leave)),
            WindowEvent::MouseInput { state, button, .. } => self.button(button, state),
            WindowEvent::Focused(false) => {
                self.right_pressed = false;
                None
            }
            _ => None,
        };
        [earlier, own]
    }

    /// The move that was waiting, as it stands.
    pub fn take_move(&mut self) -> Option<PenEvent> {
        self.waiting.take()
    }

    fn read_axis(&mut self, number: u32, value: f64) {
        if let Some(axis) = self.source.pressure.filter(|axis| axis.number == number) {
            self.pressure = Some((value - axis.min) / (axis.max - axis.min));
            if let Some(moved) = self.waiting.as_mut().filter(|moved| moved.pointer == self.source.pointer) {
                moved.pressure = self.pressure;
            }
        }
    }

    fn button(&mut self, button: MouseButton, state: ElementState) -> Option<PenEvent> {
        match (button, state) {
            (MouseButton::Left, ElementState::Pressed) => {
                self.pressed = Some(self.source.pointer);
                Some(self.report(self.source.pointer, Phase::Press))
            }
            (MouseButton::Left, ElementState::Released) => {
                let release = self.pressed.take().map(|pointer| self.report(pointer, Phase::Release));
                self.pressure = None;
                release
            }
            (MouseButton::Right, _) => {
                self.right_pressed = state.is_pressed();
                let phase = if self.right_pressed { Phase::Press } else { Phase::Release };
                Some(self.report(Pointer::RightButton, phase))
            }
            _ => None,
        }
    }

    fn report(&self, pointer: Pointer, phase: Phase) -> PenEvent {
        let pressure = self.pressure.filter(|_| matches!(pointer, Pointer::Pen | Pointer::Eraser));
        PenEvent { pointer, phase, position: self.position, pressure }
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
        reports.push(cursor.take_move());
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

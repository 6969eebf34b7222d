//! Follows the system's cursor, which a mouse moves, and on X11 and macOS a pen too.

use kurbo::Point;
use winit::event::{MouseButton, WindowEvent};

use super::Report;
use crate::input::{Phase, Pointer};

/// While a pen's side button is held, some drivers send no press for the tip. Above this pressure it is down.
const TOUCHING: f64 = 0.05;

/// The device behind one event of the cursor's, and what it measured.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Source {
    pub pointer: Pointer,
    /// From 0 to 1. `None` if the event doesn't say.
    pub pressure: Option<f64>,
    pub stamp: Option<u32>,
}

impl Default for Source {
    fn default() -> Self {
        Self { pointer: Pointer::Mouse, pressure: None, stamp: None }
    }
}

/// Who holds the left button, or the tip, down.
#[derive(Clone, Copy)]
struct HeldButton {
    pointer: Pointer,
    /// Whether only its pressure says so.
    is_inferred: bool,
}

/// Gives each of the cursor's events its device, and a pen's its pressure and side button.
#[derive(Default)]
pub struct SystemCursor {
    /// Where the mouse and the pen each last put the cursor. A pen's button comes wherever the cursor is,
    /// and a palm or a nudged mouse may have taken that elsewhere.
    mouse_position: Point,
    pen_position: Point,
    /// The pen's latest.
    pressure: Option<f64>,
    held: Option<HeldButton>,
    side_button: bool,
}

impl SystemCursor {
    pub fn window_event(&mut self, event: &WindowEvent, source: Source) -> Option<Report> {
        match *event {
            WindowEvent::CursorMoved { position, .. } => {
                Some(self.moved(source, (position.x, position.y).into()))
            }
            WindowEvent::CursorLeft { .. } => Some(self.left(source)),
            WindowEvent::MouseInput { state, button, .. } => self.button(source, button, state.is_pressed()),
            _ => None,
        }
    }

    /// Takes note of where a device is, without reporting a move.
    pub fn place(&mut self, pointer: Pointer, position: Point) {
        *(if pointer.is_pen() { &mut self.pen_position } else { &mut self.mouse_position }) = position;
    }

    pub fn moved(&mut self, source: Source, position: Point) -> Report {
        self.place(source.pointer, position);
        if source.pointer.is_pen() {
            self.pressure = source.pressure.or(self.pressure);
        }
        self.infer_tip(source).unwrap_or_else(|| self.report(source, Phase::Move))
    }

    /// A pen that takes the cursor out of the window is still in range, so this is always the mouse's.
    pub fn left(&self, source: Source) -> Report {
        self.report(Source { pointer: Pointer::Mouse, ..source }, Phase::Leave)
    }

    pub fn button(&mut self, source: Source, button: MouseButton, is_down: bool) -> Option<Report> {
        if source.pointer.is_pen() {
            self.pressure = source.pressure.filter(|pressure| *pressure > 0.0).or(self.pressure);
        }
        match (button, is_down) {
            (MouseButton::Left, true) => {
                let before = self.held.replace(HeldButton { pointer: source.pointer, is_inferred: false });
                before.is_none_or(|held| !held.is_inferred).then(|| self.report(source, Phase::Press))
            }
            (MouseButton::Left, false) => self.release(source),
            // Drivers give a pen's two side buttons as these.
            (MouseButton::Right | MouseButton::Middle, _) if source.pointer.is_pen() => {
                self.side_button = is_down;
                self.infer_tip(source).or_else(|| Some(self.report(source, Phase::Move)))
            }
            (MouseButton::Right | MouseButton::Middle, _) => {
                let pointer =
                    if button == MouseButton::Right { Pointer::RightButton } else { Pointer::MiddleButton };
                let phase = if is_down { Phase::Press } else { Phase::Release };
                Some(self.report(Source { pointer, ..source }, phase))
            }
            _ => None,
        }
    }

    /// For when the releases may never come.
    pub fn forget_buttons(&mut self) {
        (self.held, self.side_button) = (None, false);
    }

    /// The press or release of a tip that only its pressure tells of.
    fn infer_tip(&mut self, source: Source) -> Option<Report> {
        let is_touching = self.side_button && self.pressure.is_some_and(|pressure| pressure > TOUCHING);
        match self.held {
            _ if !source.pointer.is_pen() => None,
            None if is_touching => {
                self.held = Some(HeldButton { pointer: source.pointer, is_inferred: true });
                Some(self.report(source, Phase::Press))
            }
            Some(HeldButton { is_inferred: true, .. }) if !is_touching => self.release(source),
            _ => None,
        }
    }

    /// The release belongs to whoever pressed, since all devices share the one button.
    fn release(&mut self, source: Source) -> Option<Report> {
        let pointer = self.held.take()?.pointer;
        let report = self.report(Source { pointer, ..source }, Phase::Release);
        self.pressure = None;
        Some(report)
    }

    fn report(&self, Source { pointer, stamp, .. }: Source, phase: Phase) -> Report {
        if pointer.is_pen() {
            Report::new(pointer, phase, self.pen_position, stamp)
                .with_pen_state(self.pressure, self.side_button)
        } else {
            Report::new(pointer, phase, self.mouse_position, stamp)
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn pen(pressure: f64) -> Source {
        Source { pointer: Pointer::Pen, pressure: Some(pressure), stamp: None }
    }

    /// The phases that a pen gives as it goes through some pressures, and buttons going down or up.
    fn phases(steps: &[(f64, Option<(MouseButton, bool)>)]) -> Vec<(Phase, bool)> {
        let mut cursor = SystemCursor::default();
        let reports = steps.iter().filter_map(|&(pressure, button)| match button {
            Some((button, is_down)) => cursor.button(pen(pressure), button, is_down),
            None => Some(cursor.moved(pen(pressure), Point::ORIGIN)),
        });
        let changes = reports.map(|report| (report.event.phase, report.event.side_button));
        changes.filter(|(phase, _)| *phase != Phase::Move).collect()
    }

    #[test]
    fn a_side_button_in_the_air_presses_nothing() {
        for side in [MouseButton::Right, MouseButton::Middle] {
            assert_eq!(phases(&[(0.0, Some((side, true))), (0.0, None), (0.0, Some((side, false)))]), []);
        }
    }

    #[test]
    fn a_tip_that_lands_with_the_side_button_presses_once_however_the_driver_tells_it() {
        let [side_down, side_up] = [true, false].map(|is_down| Some((MouseButton::Right, is_down)));
        let [tip_down, tip_up] = [true, false].map(|is_down| Some((MouseButton::Left, is_down)));
        for steps in [
            &[(0.0, side_down), (0.5, tip_down), (0.5, None), (0.0, tip_up), (0.0, side_up)][..],
            &[(0.0, side_down), (0.5, None), (0.5, tip_down), (0.0, None), (0.0, tip_up), (0.0, side_up)],
            &[(0.0, side_down), (0.5, None), (0.5, None), (0.0, None), (0.0, side_up)],
            &[(0.5, None), (0.5, side_down), (0.5, None), (0.5, side_up)],
        ] {
            assert!(matches!(phases(steps)[..], [(Phase::Press, true), (Phase::Release, _)]), "{steps:?}");
        }
    }

    #[test]
    fn a_pen_is_released_where_it_was_though_the_mouse_took_the_cursor() {
        let mut cursor = SystemCursor::default();
        cursor.moved(pen(0.25), Point::new(1.0, 2.0));
        cursor.button(pen(0.0), MouseButton::Left, true);
        cursor.moved(Source::default(), Point::new(50.0, 50.0));
        let event = cursor.button(Source::default(), MouseButton::Left, false).unwrap().event;
        assert_eq!((event.pointer, event.position), (Pointer::Pen, Point::new(1.0, 2.0)));
    }
}

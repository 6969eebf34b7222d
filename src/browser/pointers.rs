//! Puts Pointer Events into the app's terms.
//!
//! A browser sends `pointerdown` for a device's first button and `pointerup` for its last. Whatever
//! happens between them, such as a pen's tip landing while its side button is held, shows only in the
//! `buttons` of a move.

use kurbo::Point;

use super::page::PointerEvent;
use crate::input::{PenEvent, Phase, Pointer, ShellTime};

/// The bit of `buttons` for a pen's tip, or a mouse's left button.
const MAIN: u16 = 1;
/// A pen's side button, or a mouse's right one.
const SIDE: u16 = 2;
const MIDDLE: u16 = 4;
const ERASER: u16 = 32;

/// One place that a pointer passed through.
#[derive(Clone, Copy)]
pub struct PointerSample {
    /// In physical pixels.
    pub position: Point,
    pub pressure: Option<f64>,
    pub at: ShellTime,
}

#[derive(Default)]
pub struct Pointers {
    mouse: Buttons,
    pen: Buttons,
    /// Whether the pen's side button was held when it last hovered. Android tells of it only then.
    side_was_held: bool,
}

/// What is known of a mouse's or a pen's buttons.
#[derive(Default)]
struct Buttons {
    /// The pointer for which a `pointerdown` has come and no `pointerup`.
    down: Option<i32>,
    /// What the app has been told is pressed.
    pressed: Option<Pointer>,
}

impl Pointers {
    pub fn translate(&mut self, event: &PointerEvent, sample: PointerSample) -> Option<PenEvent> {
        let phase = phase_of(&event.name())?;
        let held = |button: u16| event.buttons() & button != 0;
        let report = |(pointer, phase)| PenEvent::new(pointer, phase, sample.position, sample.at);
        match event.device().as_str() {
            "touch" => Some(report((Pointer::Finger(event.id().cast_unsigned().into()), phase))),
            // An Apple Pencil hovers under an id of its own, whose events may come while its tip is down.
            "pen" if phase != Phase::Press && self.pen.down.is_some_and(|id| id != event.id()) => None,
            "pen" => {
                // Android reports a pen that hovers with its side button held as touching, with no `pointerdown`.
                match phase {
                    Phase::Move if self.pen.down.is_none() => self.side_was_held = held(MAIN | SIDE),
                    Phase::Release | Phase::Cancel => self.side_was_held = false,
                    _ => {}
                }
                // While the tip is down, 0 is no reading.
                let pressure = sample.pressure.filter(|&pressure| pressure > 0.0);
                // On Windows the side button takes the tip's place, so only pressure shows the touch.
                let is_touching = held(MAIN) || (held(SIDE) && pressure.is_some());
                let end =
                    if held(ERASER) { Some(Pointer::Eraser) } else { is_touching.then_some(Pointer::Pen) };
                let plain = report(self.pen.follow(event.id(), phase, end, Pointer::Pen)?);
                Some(PenEvent { pressure, side_button: held(SIDE) || self.side_was_held, ..plain })
            }
            _ if phase == Phase::Enter => None,
            _ => {
                let buttons =
                    [(MAIN, Pointer::Mouse), (SIDE, Pointer::RightButton), (MIDDLE, Pointer::MiddleButton)];
                let button = buttons.into_iter().find_map(|(bit, pointer)| held(bit).then_some(pointer));
                self.mouse.follow(event.id(), phase, button, Pointer::Mouse).map(report)
            }
        }
    }
}

impl Buttons {
    /// What an event amounts to. `held` is what its buttons say is pressed, and `hovering` what moves
    /// while nothing is. The first button to be pressed draws until all are let go.
    fn follow(
        &mut self,
        id: i32,
        phase: Phase,
        held: Option<Pointer>,
        hovering: Pointer,
    ) -> Option<(Pointer, Phase)> {
        match phase {
            Phase::Enter | Phase::Leave => Some((hovering, phase)),
            Phase::Release | Phase::Cancel => {
                self.down = None;
                self.pressed.take().map(|pointer| (pointer, phase))
            }
            // If a release went missing, this second press tells the app so.
            Phase::Press => {
                (self.down, self.pressed) = (Some(id), held);
                Some(held.map_or((hovering, Phase::Move), |pointer| (pointer, Phase::Press)))
            }
            Phase::Move => {
                let (before, held) = (self.pressed, held.filter(|_| self.down.is_some()));
                self.pressed = held.and(before.or(held));
                Some(match (before, held) {
                    (None, None) => (hovering, Phase::Move),
                    (None, Some(pointer)) => (pointer, Phase::Press),
                    (Some(pointer), Some(_)) => (pointer, Phase::Move),
                    (Some(pointer), None) => (pointer, Phase::Release),
                })
            }
        }
    }
}

fn phase_of(event_name: &str) -> Option<Phase> {
    Some(match event_name {
        "pointerenter" => Phase::Enter,
        "pointerdown" => Phase::Press,
        "pointermove" => Phase::Move,
        "pointerup" => Phase::Release,
        "pointercancel" => Phase::Cancel,
        "pointerleave" => Phase::Leave,
        _ => return None,
    })
}

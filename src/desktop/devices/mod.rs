//! Turns every mouse, pen and touch screen into [`PenEvent`]s.
//!
//! winit knows a cursor and touches, but no pen and no timestamps. Each platform's module finds those its
//! own way.

#[cfg(target_os = "macos")]
mod macos;
mod system_cursor;
#[cfg(target_os = "linux")]
mod wayland;
#[cfg(windows)]
mod windows;
#[cfg(target_os = "linux")]
mod x11;

use std::sync::Arc;

use kurbo::{Affine, Point};
use winit::event::{Touch, TouchPhase, WindowEvent};
use winit::window::Window;

use super::mailbox::Mailbox;
use crate::input::{DeviceClock, PenEvent, Phase, Pointer, ShellTime};
use system_cursor::SystemCursor;

/// An event that is not yet on the shell's clock.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Report {
    /// Its `at` is not set.
    event: PenEvent,
    /// The system's time for it, in milliseconds from any moment.
    stamp: Option<u32>,
}

impl Report {
    fn new(pointer: Pointer, phase: Phase, position: Point, stamp: Option<u32>) -> Self {
        Self { event: PenEvent::new(pointer, phase, position, ShellTime::START), stamp }
    }

    fn with_pen_state(self, pressure: Option<f64>, side_button: bool) -> Self {
        Self { event: PenEvent { pressure, side_button, ..self.event }, ..self }
    }
}

/// Everything that points at one window.
pub struct Devices {
    cursor: SystemCursor,
    clock: DeviceClock,
    #[cfg(target_os = "linux")]
    x11: Option<x11::Pointers>,
    #[cfg(target_os = "linux")]
    _wayland: Option<wayland::Tablets>,
    #[cfg(windows)]
    _windows: Option<windows::Pointers>,
    #[cfg(target_os = "macos")]
    macos: macos::Tablet,
    window: Arc<Window>,
}

impl Devices {
    /// Events that winit knows nothing of are posted to `mailbox`, for [`Self::receive`].
    pub fn new(window: &Arc<Window>, mailbox: &Mailbox<Report>) -> Self {
        Self {
            cursor: SystemCursor::default(),
            clock: DeviceClock::default(),
            #[cfg(target_os = "linux")]
            x11: x11::Pointers::new(window),
            #[cfg(target_os = "linux")]
            _wayland: wayland::Tablets::new(window, mailbox),
            #[cfg(windows)]
            _windows: windows::Pointers::new(window, mailbox),
            #[cfg(target_os = "macos")]
            macos: macos::Tablet::new(mailbox),
            window: Arc::clone(window),
        }
    }

    /// The pen events that `event` stands for, in order.
    pub fn window_event(&mut self, event: &WindowEvent, now: ShellTime) -> Vec<PenEvent> {
        if *event == WindowEvent::Focused(false) {
            self.cursor.forget_buttons();
        }
        let reports = self.reports_of(event);
        reports.into_iter().map(|report| self.timed(report, now)).collect()
    }

    /// The pen event of a report that came through the mailbox.
    pub fn receive(&mut self, mut report: Report, now: ShellTime) -> PenEvent {
        // Wayland's tablets speak in logical pixels.
        if cfg!(target_os = "linux") {
            report.event.position = Affine::scale(self.window.scale_factor()) * report.event.position;
        }
        self.timed(report, now)
    }

    /// The events of a batch for which winit had none of its own.
    #[cfg_attr(not(target_os = "linux"), allow(unused_variables))]
    pub fn end_batch(&mut self, now: ShellTime) -> Vec<PenEvent> {
        #[cfg(target_os = "linux")]
        if let Some(x11) = &mut self.x11 {
            let reports = x11.take_all(&mut self.cursor);
            return reports.into_iter().map(|report| self.timed(report, now)).collect();
        }
        Vec::new()
    }

    fn reports_of(&mut self, event: &WindowEvent) -> Vec<Report> {
        #[cfg(target_os = "linux")]
        if let Some(x11) = &mut self.x11 {
            return x11.take_up_to(event, &mut self.cursor);
        }
        #[cfg(target_os = "macos")]
        let source = self.macos.source();
        #[cfg(not(target_os = "macos"))]
        let source = system_cursor::Source::default();
        match event {
            WindowEvent::Touch(touch) => vec![finger(touch)],
            _ => Vec::from_iter(self.cursor.window_event(event, source)),
        }
    }

    fn timed(&mut self, Report { event, stamp }: Report, now: ShellTime) -> PenEvent {
        // Programs that make up events commonly leave their time at 0.
        let at = stamp.filter(|stamp| *stamp != 0).map_or(now, |stamp| self.clock.shell_time(stamp, now));
        PenEvent { at, ..event }
    }
}

fn finger(touch: &Touch) -> Report {
    let phase = match touch.phase {
        TouchPhase::Started => Phase::Press,
        TouchPhase::Moved => Phase::Move,
        TouchPhase::Ended => Phase::Release,
        TouchPhase::Cancelled => Phase::Cancel,
    };
    Report::new(Pointer::Finger(touch.id), phase, Point::new(touch.location.x, touch.location.y), None)
}

fn pen_end(is_eraser: bool) -> Pointer {
    if is_eraser { Pointer::Eraser } else { Pointer::Pen }
}

//! One end of one pen. The compositor describes each moment in several events, and closes it with `frame`.

use kurbo::Point;
use wayland_client::{Connection, Dispatch, Proxy, QueueHandle, WEnum};
use wayland_protocols::wp::tablet::zv2::client::zwp_tablet_tool_v2::{
    ButtonState, Event, Type, ZwpTabletToolV2,
};

use super::Listener;
use super::cursor::ToolCursor;
use crate::desktop::devices::{Report, pen_end};
use crate::input::Phase;

/// The protocol's value for the hardest press.
const FULL_PRESSURE: f64 = 65535.0;

/// What is known of a tool, and what it has done since its last frame.
#[derive(Default)]
pub struct Tool {
    is_eraser: bool,
    over_page: bool,
    down: bool,
    /// In logical pixels.
    position: Point,
    pressure: Option<f64>,
    /// The codes of the barrel's buttons that are held.
    buttons: Vec<u32>,
    /// Whether its position, pressure or buttons have changed.
    moved: bool,
    /// Coming in range, presses, releases and leaving, in the order they came.
    changes: Vec<Phase>,
    cursor: Option<ToolCursor>,
}

impl Tool {
    /// Takes in one event. Returns what happened on the page if that closes a frame, and nothing otherwise.
    fn read(&mut self, event: &Event) -> Vec<Report> {
        match *event {
            Event::Type { tool_type } => self.is_eraser = tool_type == WEnum::Value(Type::Eraser),
            Event::Motion { x, y } => (self.position, self.moved) = (Point::new(x, y), true),
            Event::Pressure { pressure } => {
                (self.pressure, self.moved) = (Some(f64::from(pressure) / FULL_PRESSURE), true);
            }
            Event::Button { button, state, .. } => {
                self.buttons.retain(|held| *held != button);
                self.buttons.extend((state == WEnum::Value(ButtonState::Pressed)).then_some(button));
                self.moved = true;
            }
            Event::Down { .. } => {
                self.down = true;
                self.changes.push(Phase::Press);
            }
            Event::Up => self.lift(),
            Event::ProximityOut => self.leave(),
            Event::Frame { time } => return self.end_frame(Some(time)),
            Event::Removed => {
                self.leave();
                return self.end_frame(None);
            }
            _ => {}
        }
        Vec::new()
    }

    fn lift(&mut self) {
        if std::mem::take(&mut self.down) {
            self.changes.push(Phase::Release);
        }
    }

    /// No `up` can follow once a tool has left, so its stroke ends here.
    fn leave(&mut self) {
        self.lift();
        self.buttons.clear();
        self.changes.push(Phase::Leave);
    }

    fn end_frame(&mut self, stamp: Option<u32>) -> Vec<Report> {
        let mut phases = std::mem::take(&mut self.changes);
        let after_entering = usize::from(phases.first() == Some(&Phase::Enter));
        if std::mem::take(&mut self.moved) && phases.get(after_entering) != Some(&Phase::Press) {
            phases.insert(after_entering, Phase::Move);
        }
        // Over the title bar the pen draws nothing, but the hand that holds it is still on the page.
        phases.retain(|phase| self.over_page || matches!(phase, Phase::Enter | Phase::Leave));
        let pointer = pen_end(self.is_eraser);
        phases
            .into_iter()
            .map(|phase| {
                Report::new(pointer, phase, self.position, stamp)
                    .with_pen_state(self.pressure, !self.buttons.is_empty())
            })
            .collect()
    }
}

impl Dispatch<ZwpTabletToolV2, ()> for Listener {
    fn event(
        listener: &mut Self,
        proxy: &ZwpTabletToolV2,
        event: Event,
        _: &(),
        _: &Connection,
        queue: &QueueHandle<Self>,
    ) {
        let tool = listener.tools.entry(proxy.clone()).or_default();
        let mut reports = tool.read(&event);
        match event {
            Event::ProximityIn { serial, surface, .. } => {
                // Leaving one surface and entering the next may share a frame.
                reports = tool.end_frame(None);
                tool.changes.push(Phase::Enter);
                tool.over_page = surface.id() == listener.page;
                if let Some(images) = &listener.cursors {
                    let cursor = tool.cursor.get_or_insert_with(|| images.cursor(tool.is_eraser, queue));
                    cursor.show(proxy, serial);
                }
            }
            Event::Removed => {
                proxy.destroy();
                listener.tools.remove(proxy);
            }
            _ => {}
        }
        for report in reports {
            listener.mailbox.post(report);
        }
    }
}

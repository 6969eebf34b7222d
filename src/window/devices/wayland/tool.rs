//! One end of one pen. The compositor describes each moment in several events, and closes it with `frame`.

use kurbo::Point;
use wayland_client::{Connection, Dispatch, Proxy, QueueHandle, WEnum};
use wayland_protocols::wp::tablet::zv2::client::zwp_tablet_tool_v2::{Event, Type, ZwpTabletToolV2};

use super::Listener;
use super::cursor::ToolCursor;
use crate::input::{PenEvent, Phase};
use crate::window::Message;
use crate::window::devices::pen_end;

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
    moved: bool,
    /// Presses, releases and leaving, in the order they came.
    changes: Vec<Phase>,
    cursor: Option<ToolCursor>,
}

impl Tool {
    /// Takes in one event. Returns what happened on the page if that closes a frame, and nothing otherwise.
    fn read(&mut self, event: &Event) -> Vec<PenEvent> {
        match *event {
            Event::Type { tool_type } => self.is_eraser = tool_type == WEnum::Value(Type::Eraser),
            Event::Motion { x, y } => (self.position, self.moved) = (Point::new(x, y), true),
            Event::Pressure { pressure } => self.pressure = Some(f64::from(pressure) / FULL_PRESSURE),
            Event::Down { .. } => {
                self.down = true;
                self.changes.push(Phase::Press);
            }
            Event::Up => self.lift(),
            Event::ProximityOut => self.leave(),
            Event::Frame { .. } => return self.end_frame(),
            Event::Removed => {
                self.leave();
                return self.end_frame();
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
        self.changes.push(Phase::Leave);
    }

    fn end_frame(&mut self) -> Vec<PenEvent> {
        let mut phases = std::mem::take(&mut self.changes);
        if std::mem::take(&mut self.moved) && phases.first() != Some(&Phase::Press) {
            phases.insert(0, Phase::Move);
        }
        if !self.over_page {
            return Vec::new();
        }
        let pointer = pen_end(self.is_eraser);
        let (position, pressure) = (self.position, self.pressure);
        phases
            .into_iter()
            .map(|phase| PenEvent { pressure, ..PenEvent::new(pointer, phase, position, 0) })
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
                reports = tool.end_frame();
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
            listener.mailbox.post(Message::Tablet(report));
        }
    }
}

//! Takes each contact to where it goes: a button, or the paper, where it becomes a stroke or a click.

use kurbo::Point;

use super::display::Display;
use super::inking::Finished;
use super::message::Cursor;
use super::pad::Pad;
use crate::ink::buffer::{BOUNCE, MOST_SAMPLES, StrokeBuffer, Wet};
use crate::ink::{Hand, Sample, SheetTime, Tool};
use crate::input::{Contacts, Gesture, Motion, PenEvent, Phase, ShellTime, Spot, Taps, Tip, Travel, predict};
use crate::ui::{Command, Target, Widget};

/// What a contact acts on.
pub struct Surface<'a> {
    pub pad: &'a mut Pad,
    pub display: &'a mut Display,
    /// False while a sheet is being watched, or is full.
    pub takes_ink: bool,
    pub now: ShellTime,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
enum LandedOn {
    #[default]
    Nothing,
    Controls,
    Paper,
    /// A button that lies on the paper, at this position. A tap presses it, and a stroke is ink.
    PaperButton(Point),
}

#[derive(Debug, Default)]
pub struct Pointing {
    contacts: Contacts,
    landed_on: LandedOn,
    buffer: StrokeBuffer,
    /// The furthest that any piece of the stroke in the buffer went.
    travel: Option<Travel>,
    taps: Taps,
    cursor: Cursor,
    last_tool: Option<Tool>,
    /// Where a mouse or a pen hovers, in physical pixels.
    hovering_at: Option<Point>,
    /// How the paper has been moved, and the camera not yet told.
    motions: Vec<Motion>,
}

impl Pointing {
    pub fn cursor(&self) -> Cursor {
        self.cursor
    }

    pub fn last_tool(&self) -> Tool {
        self.last_tool.unwrap_or(Tool::Mouse)
    }

    pub fn hovering_at(&self) -> Option<Point> {
        self.hovering_at
    }

    pub fn is_holding_paper(&self) -> bool {
        self.contacts.is_holding_paper()
    }

    pub fn take_motions(&mut self) -> Vec<Motion> {
        std::mem::take(&mut self.motions)
    }

    /// The stroke that is under the pen, or has only just left it.
    pub fn wet(&self) -> Option<&Wet> {
        self.buffer.wet()
    }

    /// Where a pen or finger that is drawing will probably be by the time a frame is seen.
    pub fn predicted_tip(&self, sheet_time: SheetTime) -> Option<Tip> {
        let wet =
            self.wet().filter(|wet| self.is_drawing() && matches!(wet.tool, Tool::Pen | Tool::Finger))?;
        predict(&wet.samples, sheet_time)
    }

    /// When [`tick`](Self::tick) is next due.
    pub fn deadline(&self, pad: &Pad) -> Option<ShellTime> {
        self.contacts
            .deadline()
            .into_iter()
            .chain(self.buffer.deadline().map(|due| pad.shell_time(due)))
            .min()
    }

    /// Takes a report from a mouse, pen or finger, and returns what any button that it pressed asks for.
    pub fn pen(&mut self, event: PenEvent, on: &mut Surface<'_>) -> Option<Command> {
        let mut gestures = self.contacts.interpret(event, on.display.scale_factor());
        // Safari opens a file picker only within the tap itself, so that lift can't wait to be proved no palm's.
        if event.phase == Phase::Release && on.display.layout().widgets.iter().any(Widget::is_picking_a_file)
        {
            gestures.extend(self.contacts.flush());
        }
        self.act_on_all(gestures, on)
    }

    /// Lets time pass: a lift that was held back comes through, and a finished stroke is handed in.
    pub fn tick(&mut self, on: &mut Surface<'_>) -> Option<Command> {
        let gestures = self.contacts.tick(on.now);
        let command = self.act_on_all(gestures, on);
        if let Some(stroke) = self.buffer.take_dry(on.pad.sheet_time(on.now)) {
            self.hand_in(stroke, on);
        }
        command
    }

    /// Ends any contact, since its release may never come.
    pub fn let_go(&mut self, on: &mut Surface<'_>) -> Option<Command> {
        let gestures = self.contacts.let_go();
        let command = self.act_on_all(gestures, on);
        self.finish_ink(on);
        command
    }

    /// Lets a lift that was held back come through now, as it must before a key.
    pub fn flush(&mut self, on: &mut Surface<'_>) -> Option<Command> {
        let gestures = self.contacts.flush();
        self.act_on_all(gestures, on)
    }

    /// Hands in the stroke as it stands. The rest of its contact leaves no ink.
    pub fn finish_ink(&mut self, on: &mut Surface<'_>) {
        if self.is_drawing() {
            (self.landed_on, self.travel) = (LandedOn::Nothing, Some(Travel::Drag));
        }
        if let Some(stroke) = self.buffer.take() {
            self.hand_in(stroke, on);
        }
    }

    /// Drops the stroke under the pen, and returns whether there was one.
    pub fn drop_stroke(&mut self, display: &mut Display) -> bool {
        let was_drawing = self.is_drawing();
        if was_drawing {
            (self.landed_on, self.travel) = (LandedOn::Nothing, None);
            self.buffer.take();
            display.mark_ink_changed();
        }
        was_drawing
    }

    /// Makes the next click a first one, wherever it is.
    pub fn forget_click(&mut self) {
        self.taps.forget();
    }

    pub fn is_drawing(&self) -> bool {
        matches!(self.landed_on, LandedOn::Paper | LandedOn::PaperButton(_))
    }

    fn act_on_all(&mut self, gestures: Vec<Gesture>, on: &mut Surface<'_>) -> Option<Command> {
        gestures.into_iter().fold(None, |command, gesture| self.act_on(gesture, on).or(command))
    }

    fn act_on(&mut self, gesture: Gesture, on: &mut Surface<'_>) -> Option<Command> {
        match (gesture, self.landed_on) {
            (Gesture::Hover { tool, position }, _) => {
                self.hovering_at = Some(position);
                let target = on.display.hover(Some(position), tool == Tool::Mouse && on.takes_ink);
                self.point_at(target, tool, on);
            }
            (Gesture::Leave, _) => {
                self.hovering_at = None;
                on.display.hover(None, false);
            }
            (Gesture::MovePaper(motion), _) => {
                self.hovering_at = self.hovering_at.and(Some(motion.to));
                self.motions.push(motion);
            }
            (Gesture::Land { tool, spot }, _) => self.land(tool, spot, on),
            (Gesture::Drag(spot), LandedOn::Controls) => on.display.drag(spot.position),
            (Gesture::Drag(spot), LandedOn::Paper | LandedOn::PaperButton(_)) => self.extend(spot, on),
            (Gesture::Lift { .. }, LandedOn::Controls) => {
                self.landed_on = LandedOn::Nothing;
                return on.display.lift();
            }
            (Gesture::Lift { travel: Travel::Tap | Travel::Slip, .. }, LandedOn::PaperButton(position)) => {
                self.drop_stroke(on.display);
                self.taps.note(on.display.logical(position), on.now);
                return on.display.tap(position);
            }
            (Gesture::Lift { travel, at }, LandedOn::Paper | LandedOn::PaperButton(_)) => {
                (self.landed_on, self.travel) = (LandedOn::Nothing, self.travel.max(Some(travel)));
                self.buffer.lift(on.pad.sheet_time(at));
                on.display.mark_ink_changed();
            }
            (Gesture::Lost, LandedOn::Controls) => {
                self.landed_on = LandedOn::Nothing;
                on.display.controls_mut().cancel();
            }
            (Gesture::Withdraw, LandedOn::Controls) => {
                self.landed_on = LandedOn::Nothing;
                on.display.controls_mut().withdraw();
            }
            (Gesture::Lost, _) => self.finish_ink(on),
            (Gesture::Withdraw, _) => _ = self.drop_stroke(on.display),
            (Gesture::Drag(_) | Gesture::Lift { .. }, LandedOn::Nothing) => {}
        }
        None
    }

    fn point_at(&mut self, target: Target, tool: Tool, on: &mut Surface<'_>) {
        if tool != Tool::Eraser && self.last_tool.replace(tool) != Some(tool) {
            on.display.mark_changed();
        }
        self.cursor = match target {
            Target::Button | Target::PaperButton => Cursor::Button,
            Target::Paper if on.takes_ink && tool == Tool::Eraser => Cursor::Eraser,
            Target::Paper if on.takes_ink => Cursor::Nib,
            Target::Paper | Target::Nothing => Cursor::Arrow,
        };
    }

    fn land(&mut self, tool: Tool, spot: Spot, on: &mut Surface<'_>) {
        let target = on.display.land(spot.position, spot.at);
        self.point_at(target, tool, on);
        self.landed_on = match target {
            Target::Button | Target::Nothing if tool != Tool::Eraser => LandedOn::Controls,
            Target::PaperButton if tool != Tool::Eraser => LandedOn::PaperButton(spot.position),
            Target::Paper | Target::PaperButton if on.takes_ink => LandedOn::Paper,
            _ => LandedOn::Nothing,
        };
        match self.landed_on {
            // The second half of a double click on a card must not play on the paper beneath.
            LandedOn::Controls => self.taps.note(on.display.logical(spot.position), on.now),
            LandedOn::Nothing => on.display.controls_mut().withdraw(),
            LandedOn::Paper | LandedOn::PaperButton(_) if on.takes_ink => self.begin_stroke(tool, spot, on),
            LandedOn::Paper | LandedOn::PaperButton(_) => {}
        }
    }

    fn begin_stroke(&mut self, tool: Tool, spot: Spot, on: &mut Surface<'_>) {
        if let Some(before) =
            self.buffer.land_within(BOUNCE * on.display.pixel_on_page(), tool, sample(spot, on))
        {
            self.hand_in(before, on);
        }
        on.display.mark_ink_changed();
    }

    fn extend(&mut self, spot: Spot, on: &mut Surface<'_>) {
        self.buffer.extend(sample(spot, on));
        on.display.mark_ink_changed();
        if let Some(tool) = self.wet().filter(|wet| wet.samples.len() >= MOST_SAMPLES).map(|wet| wet.tool) {
            self.finish_ink(on);
            on.pad.save();
            if !on.pad.is_full() {
                (self.landed_on, self.travel) = (LandedOn::Paper, Some(Travel::Drag));
                self.begin_stroke(tool, spot, on);
            }
        }
    }

    fn hand_in(&mut self, stroke: Wet, on: &mut Surface<'_>) {
        on.display.mark_changed();
        let on_screen = on.display.logical(on.display.page_to_window() * stroke.samples[0].position);
        let (travel, pixel) = (self.travel.take(), on.display.pixel_on_page());
        Finished { hand: Hand::HOST, stroke, travel, on_screen, pixel }.hand_in(
            &mut self.taps,
            on.pad,
            on.now,
        );
    }
}

fn sample(spot: Spot, on: &Surface<'_>) -> Sample {
    Sample::new(
        on.display.page_to_window().inverse() * spot.position,
        on.pad.sheet_time(spot.at),
        spot.pressure,
    )
}

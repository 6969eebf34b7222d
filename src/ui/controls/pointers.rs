//! What a pen, a finger or a mouse does to the controls.

use std::rc::Rc;

use kurbo::Point;

use super::{Controls, Landing};
use crate::ink::Ms;
use crate::input::ShellTime;
use crate::ui::command::Command;
use crate::ui::layout::{Layout, Target};
use crate::ui::widgets::WidgetId;

/// How soon after a tap, and how near it in units, the second of a double tap lands.
const DOUBLE_TAP: (Ms, f64) = (500, 20.0);

impl Controls {
    /// Follows a pointer that isn't pressed. Only a mouse shows the ghost of a mark, since only its
    /// press would play one.
    pub fn hover(&mut self, position: Option<Point>, is_mouse: bool, layout: &Layout) -> Target {
        let over = position.and_then(|position| match layout.pressable_at(position) {
            Some(widget) => Some(widget.id),
            None => layout.cell_at(position).filter(|_| is_mouse),
        });
        self.set_hovered(over);
        position.map_or(Target::Nothing, |position| layout.target_at(position))
    }

    /// Takes a contact. On the paper it is the app's; elsewhere the controls follow it to its end.
    pub fn land(&mut self, position: Point, now: ShellTime, layout: &Layout) -> Target {
        // A second tap never presses what the first one brought up, nor lands on the paper that it laid bare.
        let is_new_here = |first: &Landing| {
            first.had_card != layout.has_card()
                || layout.pressable_at(position).is_some_and(|it| !first.widgets.contains(&it.id))
        };
        let is_double = |first: &Landing| {
            now.since(first.at) < DOUBLE_TAP.0
                && first.position.distance(position) < DOUBLE_TAP.1 * layout.unit
        };
        if self.landing.as_ref().is_some_and(|first| is_double(first) && is_new_here(first)) {
            self.cancel();
            return Target::Nothing;
        }
        let widgets = layout.live().iter().map(|widget| widget.id).collect();
        self.landing = Some(Landing { position, at: now, had_card: layout.has_card(), widgets });
        let target = self.hover(Some(position), false, layout);
        self.held = self.hovered.filter(|_| target != Target::PaperButton);
        self.draw_on_slate(position, layout);
        self.has_changed |= std::mem::take(&mut self.shows_focus) || self.held.is_some();
        if !layout.has_card() {
            self.focus = None;
        }
        target
    }

    pub fn drag(&mut self, position: Point, layout: &Layout) {
        self.draw_on_slate(position, layout);
        let over = layout.pressable_at(position).map(|widget| widget.id);
        self.set_hovered(over.filter(|_| over == self.held));
    }

    /// A press counts if it ends on the widget where it began.
    pub fn lift(&mut self, layout: &Layout) -> Option<Command> {
        let pressed = self.held.filter(|_| self.held == self.hovered);
        self.cancel();
        self.press(pressed?, layout)
    }

    pub fn cancel(&mut self) {
        self.is_on_slate = false;
        self.has_changed |= self.held.take().is_some();
        self.set_hovered(None);
    }

    /// The contact was a palm or an eraser, so it leaves no ink either.
    pub fn withdraw(&mut self) {
        if let Some((_, name)) = self.showing.draft.as_mut().filter(|_| self.is_on_slate) {
            Rc::make_mut(name).ink.pop();
            self.has_changed = true;
        }
        self.cancel();
    }

    /// Presses the button on the paper that was tapped.
    pub fn tap(&mut self, position: Point, layout: &Layout) -> Option<Command> {
        self.set_hovered(None);
        self.press(layout.pressable_at(position)?.id, layout)
    }

    fn set_hovered(&mut self, id: Option<WidgetId>) {
        self.has_changed |= std::mem::replace(&mut self.hovered, id) != id;
    }
}

//! A name while it is being typed or drawn in its card. The sheet gets it once, when the player moves on.

use std::rc::Rc;

use kurbo::Point;

use super::Controls;
use crate::formats::limits::NAME_POINTS;
use crate::ink::as_stored;
use crate::sheet::{Name, Player};
use crate::ui::command::Card;
use crate::ui::layout::Layout;
use crate::ui::widgets::{Look, SLATE, fit_name, slate_in};

/// The most letters that can be typed.
const LONGEST: usize = 20;

/// The least distance between a stroke's points, in the slate's units.
const STEP: f64 = 1.5;

impl Controls {
    /// The name that was changed, if one was since this was last asked.
    pub fn take_name(&mut self) -> Option<(Player, Rc<Name>)> {
        self.showing.draft.take()
    }

    /// Gives the name's field this text.
    pub fn type_name(&mut self, text: &str, layout: &Layout) {
        let text = text.chars().filter(|letter| !letter.is_control()).take(LONGEST).collect();
        self.edit_name(layout, |name| name.text = text);
    }

    /// Begins a stroke if the position is on the slate, and returns whether it is.
    pub(super) fn land_on_slate(&mut self, position: Point, layout: &Layout) -> bool {
        let is_on = layout.slate().is_some_and(|(rect, _)| rect.contains(position));
        if is_on {
            self.edit_name(layout, |name| name.ink.push(Vec::new()));
            self.draw_on_slate(position, layout);
        }
        is_on
    }

    pub(super) fn draw_on_slate(&mut self, position: Point, layout: &Layout) {
        let Some((rect, _)) = layout.slate() else { return };
        let point = slate_in(rect).inverse() * position;
        let point = as_stored(Point::new(point.x.clamp(0.0, SLATE.width), point.y.clamp(0.0, SLATE.height)));
        self.edit_name(layout, |name| {
            let has_room = NAME_POINTS.check(name.ink.iter().map(Vec::len).sum::<usize>() + 1).is_ok();
            if let Some(stroke) = name.ink.last_mut().filter(|_| has_room) {
                stroke.extend(stroke.last().is_none_or(|last| last.distance(point) >= STEP).then_some(point));
            }
            name.ink.retain(|stroke| !stroke.is_empty());
        });
    }

    /// Ink from a file may be in any unit, so it is first put where the slate shows it.
    pub(super) fn edit_name(&mut self, layout: &Layout, edit: impl FnOnce(&mut Name)) {
        let (Some(Card::Person(player)), Some((_, shown))) = (&self.showing.card, layout.slate()) else {
            return;
        };
        let (_, name) = self.showing.draft.get_or_insert_with(|| {
            let place = fit_name(shown);
            let ink = shown.ink.iter().map(|it| it.iter().map(|&point| as_stored(place * point)).collect());
            (*player, Rc::new(Name { text: shown.text.clone(), ink: ink.collect() }))
        });
        edit(Rc::make_mut(name));
        self.has_changed = true;
    }
}

impl Layout {
    fn slate(&self) -> Option<(kurbo::Rect, &Rc<Name>)> {
        self.live()
            .iter()
            .find_map(|it| if let Look::Slate(_, name) = &it.look { Some((it.rect, name)) } else { None })
    }
}

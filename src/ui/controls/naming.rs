//! A name while it is being typed or drawn in its card. The sheet gets it once, when the player moves on.

use std::rc::Rc;

use kurbo::Point;

use super::Controls;
use crate::formats::limits::NAME_POINTS;
use crate::ink::as_stored;
use crate::sheet::{Name, Player};
use crate::ui::command::Card;
use crate::ui::layout::Layout;
use crate::ui::widgets::{Look, fit_name, reach_of_slate, slate_in};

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

    /// Follows a contact that is on no button. It draws from the moment that it comes within the slate's reach.
    pub(super) fn draw_on_slate(&mut self, position: Point, layout: &Layout) {
        let Some((rect, _)) = layout.slate().filter(|_| self.held.is_none()) else { return };
        let (point, reach) = (slate_in(rect).inverse() * position, reach_of_slate(rect));
        if !self.is_on_slate && !reach.contains(point) {
            return;
        }
        let point =
            as_stored(Point::new(point.x.clamp(reach.x0, reach.x1), point.y.clamp(reach.y0, reach.y1)));
        let mut is_begun = self.is_on_slate;
        self.edit_name(layout, |name| {
            let has_room = NAME_POINTS.check(name.ink.iter().map(Vec::len).sum::<usize>() + 1).is_ok();
            match name.ink.last_mut().filter(|_| is_begun) {
                _ if !has_room => return,
                Some(stroke) => {
                    stroke
                        .extend(stroke.last().is_some_and(|it| it.distance(point) >= STEP).then_some(point));
                }
                None => name.ink.push(vec![point]),
            }
            is_begun = true;
        });
        self.is_on_slate = is_begun;
    }

    /// Ink from a file may be in any unit, so it is first put where the slate shows it.
    pub(super) fn edit_name(&mut self, layout: &Layout, edit: impl FnOnce(&mut Name)) {
        let (Some(Card::Person(player)), Some((rect, shown))) = (&self.showing.card, layout.slate()) else {
            return;
        };
        let (_, name) = self.showing.draft.get_or_insert_with(|| {
            let place = fit_name(shown, rect);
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

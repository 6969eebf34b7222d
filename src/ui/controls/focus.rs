//! Where the keyboard's focus goes.

use kurbo::{Rect, Vec2};

use crate::game::ultimate::cell_of;
use crate::ui::command::{Action, Command, Playback};
use crate::ui::layout::{Layout, cells};
use crate::ui::widgets::{Look, Role, Widget, WidgetId};

/// The widget that has the focus, or that would get it with the next key.
pub fn or_obvious(layout: &Layout) -> Option<WidgetId> {
    layout.focus.or_else(|| obvious(layout))
}

/// On a card, that is its first control, or its choice in force. Where no move can be made, it is the
/// thing to press, such as Play again. Otherwise it is the middle of the board.
pub fn obvious(layout: &Layout) -> Option<WidgetId> {
    let is_obvious = |widget: &&Widget| match &widget.action {
        _ if layout.has_card() => widget.role != Role::Choice || widget.state.is_chosen,
        Some(Action::Ask(command)) => {
            matches!(
                command,
                Command::PlayAgain | Command::TryFrom(_) | Command::Playback(Playback::TogglePause)
            )
        }
        _ => false,
    };
    let found = stops(layout).find(is_obvious).or(layout.widget(middle_cell(layout)));
    found.map(|widget| widget.id)
}

/// The cell at which the keyboard enters the board: the middle one, or that of the small board in play.
fn middle_cell(layout: &Layout) -> WidgetId {
    let (rows, columns) = (layout.game.size().rows(), layout.game.size().columns());
    let in_small_board = layout.game.named_small_board().map(|small| cell_of(small, 4));
    cells::id(in_small_board.unwrap_or((rows - 1) / 2 * columns + (columns - 1) / 2))
}

/// Where Tab goes, or Shift+Tab. The whole board is one stop.
pub fn next(layout: &Layout, is_backward: bool) -> Option<WidgetId> {
    let on_board = layout.focus.filter(|&id| layout.widget(id).is_some_and(|it| it.role == Role::Cell));
    let cell = on_board.unwrap_or_else(|| middle_cell(layout));
    let is_stop = |widget: &&Widget| {
        layout.focus == Some(widget.id)
            || (can_focus(widget) && (widget.role != Role::Cell || widget.id == cell))
    };
    let mut ids: Vec<WidgetId> = layout.live().iter().filter(is_stop).map(|widget| widget.id).collect();
    if is_backward {
        ids.reverse();
    }
    let after = ids.iter().position(|&id| layout.focus == Some(id)).map_or(0, |place| place + 1);
    ids.get(after).or(ids.first()).copied()
}

/// Where an arrow goes. On the board it goes from cell to cell, however the board is turned.
pub fn toward(layout: &Layout, (right, down): (i8, i8)) -> Option<WidgetId> {
    let from = layout.widget(layout.focus.unwrap_or_else(|| middle_cell(layout)))?;
    if let Look::Cell { cell, .. } = from.look {
        let (rows, columns) = (layout.game.size().rows(), layout.game.size().columns());
        let step = |index: usize, by: i8, count: usize| index.saturating_add_signed(by.into()).min(count - 1);
        return Some(cells::id(
            step(cell / columns, down, rows) * columns + step(cell % columns, right, columns),
        ));
    }
    let heading = Vec2::new(right.into(), down.into());
    let ahead = stops(layout).filter_map(|to| Some((detour(from.rect, to.rect, heading)?, to.id)));
    ahead.min_by(|one, other| one.0.total_cmp(&other.0)).map(|(_, id)| id)
}

fn stops(layout: &Layout) -> impl Iterator<Item = &Widget> {
    layout.live().iter().filter(|widget| can_focus(widget))
}

fn can_focus(widget: &Widget) -> bool {
    widget.can_be_pressed() && widget.role != Role::Decoration
}

/// How far it is from one rectangle to another that lies ahead of it. Going sideways counts for more.
fn detour(from: Rect, to: Rect, heading: Vec2) -> Option<f64> {
    let offset = to.center() - from.center();
    let reach =
        |along: Vec2| (from.size() + to.size()).to_vec2().dot(Vec2::new(along.x.abs(), along.y.abs())) / 2.0;
    let gap = offset.dot(heading) - reach(heading);
    let sideways = offset.cross(heading).abs();
    let miss = (sideways - reach(heading.turn_90()) + 1.0).max(0.0);
    (gap > -2.0).then_some(gap + 8.0 * miss + 0.1 * sideways)
}

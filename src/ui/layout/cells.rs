//! The cells of the board in play, as widgets for the keyboard and the screen reader.

use std::collections::BTreeSet;

use kurbo::Affine;

use crate::board::Board;
use crate::game::Cell;
use crate::ink::bounds_of;
use crate::ui::command::Command;
use crate::ui::situation::Situation;
use crate::ui::widgets::{Look, Role, Widget, WidgetId};
use crate::ui::words::speech;

pub fn id(cell: Cell) -> WidgetId {
    WidgetId::of(("cell", cell))
}

pub fn lay_out(situation: &Situation<'_>, board: &Board, page_to_units: Affine) -> Vec<Widget> {
    let game = situation.sheet.game();
    let awaits_click = situation.awaits_move();
    let allowed = BTreeSet::from_iter(game.allowed_cells());
    let widget = |cell: Cell| {
        let label = speech::cell_label(cell, game, allowed.contains(&cell), situation.language);
        let ghost = (awaits_click && allowed.contains(&cell)).then(|| game.mover());
        let rect =
            bounds_of(board.cell_outline(cell).map(|corner| page_to_units * corner)).unwrap_or_default();
        Widget { id: id(cell), ..Widget::new(Role::Cell, &label, Look::Cell { cell, ghost }) }
            .doing(Command::ClickCell(cell))
            .enabled_if(situation.is_live())
            .at(rect)
    };
    (0..game.size().cells()).map(widget).collect()
}

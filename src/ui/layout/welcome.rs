//! What a blank sheet shows round its faint board: the other way to begin, the computer and the other games.

use kurbo::{Point, Rect, Size};

use super::placing::Floor;
use crate::ui::command::Card;
use crate::ui::situation::Situation;
use crate::ui::widgets::{Align, FINGER, Picture, Voice, Widget};
use crate::ui::words::commentary;

const GAP: f64 = 8.0;

/// The sizes that the two buttons may have, best first, each with whether they stand side by side.
/// The smallest has only its picture.
const SIZES: [(Size, bool); 5] = [
    (Size::new(150.0, 132.0), false),
    (Size::new(200.0, 64.0), true),
    (Size::new(168.0, FINGER), true),
    (Size::new(FINGER, FINGER), false),
    (Size::new(FINGER, FINGER), true),
];

/// The height of the words below the board.
const LINE: f64 = 44.0;

pub fn is_due(situation: &Situation<'_>) -> bool {
    situation.watching.is_none()
        && situation.sheet.shows_faint_board()
        && situation.sheet.ink().next().is_none()
}

pub fn lay_out(situation: &Situation<'_>, mut floor: Floor) -> Vec<Widget> {
    let board = floor.board.unwrap_or(floor.paper);
    let below = Rect { y0: board.y1, y1: floor.paper.y1.min(board.y1 + LINE), ..board };
    let words = situation.say(commentary::other_way_to_begin(situation));
    let words = Widget::text(&words, 22.0, Align::Centre, Voice::Quiet).named("other way").at(below);
    floor.taken.push(below.inset(-1.0));
    let tile = |key, picture, card: Card| Widget::tile(&situation.say(key), picture, card).named(key);
    let tiles = [
        tile("welcome-computer", Picture::Computer, Card::Computer)
            .chosen_if(situation.sheet.players().opponent.is_computer()),
        tile("welcome-games", Picture::Ultimate, Card::Menu),
    ];
    let placed = SIZES.into_iter().find_map(|(size, is_a_row)| {
        let step =
            if is_a_row { Size::new(size.width + GAP, 0.0) } else { Size::new(0.0, size.height + GAP) };
        let near = if is_a_row {
            Point::new(board.center().x, floor.paper.y1)
        } else {
            Point::new(board.x1, board.center().y)
        };
        let (both, _) = floor.place(near, |_| Some(size + step))?;
        Some([both.with_size(size), both.with_size(size) + step.to_vec2()])
    });
    // With no room round the board, they take the paper's bottom corners.
    let Rect { x0, x1, y1, .. } = floor.paper.inset(-2.0);
    let corners = [x0, x1 - FINGER].map(|left| Rect::from_origin_size((left, y1 - FINGER), (FINGER, FINGER)));
    let tiles = tiles.into_iter().zip(placed.unwrap_or(corners)).map(|(tile, rect)| Widget {
        caption: if rect.width() > FINGER + 1.0 { tile.caption } else { String::new() },
        rect,
        ..tile
    });
    let tiles = Vec::from_iter(tiles);
    let is_clear = below.height() > 0.0 && !tiles.iter().any(|it| it.rect.overlaps(below.inset(-1.0)));
    is_clear.then_some(words).into_iter().chain(tiles).collect()
}

//! The boards that the app lays out itself, in the middle of the paper.

use kurbo::{Point, Rect};

use super::Board;
use crate::game::{Game, Rules, Size};
use crate::ink::PAGE_SIDE;

/// The share of the paper's shorter side that a ready board takes up, and one whose cells need all the room.
const SHARE: f64 = 0.8;
const LARGE_SHARE: f64 = 0.94;

/// The fewest cells on a side of a board that is large.
const LARGE_SIDE: usize = 7;

impl Board {
    /// The board that a sheet with none shows faintly.
    pub fn faint() -> Self {
        Self::ready(Size::default(), SHARE)
    }

    /// A board for a game of some kind and size, with every line drawn.
    pub fn ready_for(game: Game) -> Self {
        if game.rules() != Rules::Ultimate {
            return Self::ready(game.size(), if is_large(game.size()) { LARGE_SHARE } else { SHARE });
        }
        let mut board = Self::ready(Size::default(), LARGE_SHARE).nested().expect("it is 3 by 3");
        board.small.iter_mut().for_each(|small| small.is_drawn = true);
        board
    }

    /// Whether it has so many cells that one mark is hard to find among the rest.
    pub fn is_large(&self) -> bool {
        is_large(self.size)
    }

    /// Its cells are square.
    fn ready(size: Size, share: f64) -> Self {
        let cell = PAGE_SIDE / size.rows().max(size.columns()) as f64;
        let sides = (cell * size.columns() as f64, cell * size.rows() as f64);
        let Rect { x0, y0, x1, y1 } = Rect::from_center_size(Point::ORIGIN, sides);
        let corners = [(x0, y0), (x1, y0), (x1, y1), (x0, y1)].map(Point::from);
        Self::within(corners, share, size).expect("square cells make a board")
    }
}

fn is_large(size: Size) -> bool {
    size.rows().min(size.columns()) >= LARGE_SIDE
}

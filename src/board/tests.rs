use super::*;
use crate::game::{Game, Rules};

#[test]
fn a_ready_board_is_centred_and_four_fifths_of_the_paper_across() {
    assert_eq!(Board::faint().bounds(), Rect::new(-400.0, -400.0, 400.0, 400.0));
    let wide = Board::ready_for(Game::new(Size::new(4, 5).unwrap()));
    assert_eq!(wide.bounds(), Rect::new(-400.0, -320.0, 400.0, 320.0));
    assert!(wide.cell_centre(19).distance(Point::new(320.0, 240.0)) < 0.1);
}

#[test]
fn a_nested_boards_cells_are_numbered_row_by_row_across_the_whole_and_leave_no_gaps() {
    let board = Board::ready_for(Game::under(Rules::Ultimate, Size::ULTIMATE).unwrap());
    for cell in 0..81 {
        let centre = board.cell_centre(cell);
        assert_eq!(board.cell_at(centre), Some(cell));
        assert!(cell % 9 == 0 || centre.x > board.cell_centre(cell - 1).x);
        assert!(cell < 9 || centre.y > board.cell_centre(cell - 9).y);
    }
    assert_eq!([-160.0, -150.0].map(|x| board.cell_at(Point::new(x, 0.0))), [Some(38), Some(39)]);
}

#[test]
fn only_a_3_by_3_holds_small_boards_and_only_a_3_by_3_is_one() {
    let larger = || Board::ready_for(Game::new(Size::new(4, 4).unwrap()));
    assert_eq!(
        [larger().with_small(0, Board::faint()), Board::faint().with_small(0, larger())],
        [None, None]
    );
    assert_eq!(Board::faint().with_small(8, Board::faint()).unwrap().small_lines(false).len(), 32);
}

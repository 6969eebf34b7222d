//! Ultimate, drawn by hand.

use super::*;
use crate::game::Rules;
use crate::game::ultimate::small_board_of;

/// A small board's cells, in pixels.
const SMALL: f64 = 48.0;

fn small_board(place: usize) -> Vec<Line> {
    grid(middle(place), 3, 3, SMALL)
}

fn spot(small: usize, within: usize) -> (f64, f64) {
    let (x, y) = middle(small);
    (x + SMALL * ((within % 3) as f64 - 1.0), y + SMALL * ((within / 3) as f64 - 1.0))
}

/// Draws marks in turn from O's, each given as its small board and its cell in that.
fn marks(moves: &str) -> Vec<Line> {
    let places =
        moves.split(' ').map(|digits| digits.parse::<usize>().unwrap()).map(|it| spot(it / 10, it % 10));
    places
        .enumerate()
        .flat_map(|(turn, at)| if turn % 2 == 0 { ring(at, 14.0) } else { cross(at, 14.0) })
        .collect()
}

fn ultimate(moves: &str) -> ScriptedSheet {
    settled("", &[small_board(4), marks(moves)].concat())
}

fn drawn(scripted: &ScriptedSheet) -> Vec<usize> {
    let board = scripted.sheet.board();
    (0..).zip(board.small_boards()).filter(|(_, small)| small.is_drawn).map(|(place, _)| place).collect()
}

/// O wins the middle board with these.
const MIDDLE_WON: &str = "40 04 41 14 42";

#[test]
fn a_small_hash_in_an_unmarked_board_makes_it_ultimate_in_any_order_of_lines_and_against_the_computer() {
    for order in [[0, 1, 2, 3], [0, 2, 1, 3], [2, 0, 3, 1], [3, 2, 1, 0]] {
        for opponent in [Opponent::Human, Opponent::Classic] {
            let mut scripted = ScriptedSheet::after("");
            scripted.against(opponent, false);
            order.iter().for_each(|&line| _ = scripted.draw(&small_board(2)[line..=line]).wait(1500));
            let state = (scripted.wait(4000).sheet.game().rules(), scripted.marks(), scripted.refusals());
            assert_eq!(
                (state, scripted.kept(), drawn(&scripted)),
                ((Rules::Ultimate, 0, vec![]), 8, vec![2]),
                "{order:?}"
            );
        }
    }
}

#[test]
fn it_withdraws_the_computers_opening_and_no_players_move() {
    let mut scripted = ScriptedSheet::after("");
    scripted.against(Opponent::Easy, true).wait(4000);
    let free = scripted.sheet.game().allowed_cells().next().unwrap();
    assert_eq!(scripted.draw(&small_board(free)).wait(6000).sheet.game().rules(), Rules::Ultimate);
    assert_eq!(settled("1", &small_board(4)).sheet.game().rules(), Rules::ThreeInARow);
    assert_eq!(on_a_blank_sheet(&small_board(4)).sheet.game(), Game::default());
}

#[test]
fn a_big_hash_round_unmarked_small_ones_does_the_same() {
    for places in [vec![4], vec![0, 8], Vec::from_iter(0..9)] {
        let small = places.iter().flat_map(|&place| grid(middle(place), 3, 3, 44.0));
        let mut scripted = on_a_blank_sheet(&Vec::from_iter(small.chain(board())));
        assert_eq!(
            (scripted.games().len(), drawn(&scripted), scripted.kept()),
            (1, places.clone(), 4 + 4 * places.len())
        );
        assert_eq!(scripted.undo().games().len(), places.len());
    }
}

#[test]
fn a_faint_board_is_drawn_by_a_player_before_its_first_mark_or_else_by_the_app_with_it() {
    let mut scripted = ultimate("40");
    assert_eq!(drawn(scripted.draw(&small_board(0)).draw(&cross(spot(0, 8), 14.0))), [0, 4]);
    let before = scripted.kept();
    assert_eq!((drawn(scripted.draw(&ring(spot(8, 4), 14.0))), scripted.kept()), (vec![0, 4, 8], before + 5));
    assert_eq!((drawn(scripted.undo()), scripted.kept(), scripted.refusals()), (vec![0, 4], before, vec![]));
}

#[test]
fn a_mark_in_another_small_board_is_refused_and_costs_no_turn() {
    let mut scripted = ultimate("40 14");
    assert_eq!((scripted.marks(), scripted.refusals()), (1, vec![WrongBoard]));
    let cell = scripted.draw(&cross(spot(0, 5), 14.0)).sheet.round().unwrap().moves[1].cell;
    assert_eq!(small_board_of(cell), (0, 5));
}

#[test]
fn the_winner_may_claim_a_small_board_with_a_large_mark_which_goes_with_the_winning_move() {
    let claims = |it: &ScriptedSheet| it.count(|state| matches!(state, InkState::Claim(_)));
    let mut scripted = ultimate(MIDDLE_WON);
    assert_eq!(claims(scripted.draw(&cross(middle(4), 70.0))), 0);
    assert_eq!(
        (claims(scripted.wait(4000).draw(&ring(middle(4), 70.0))), scripted.marks(), scripted.refusals()),
        (1, 5, vec![])
    );
    assert_eq!(claims(scripted.draw(&zigzag(spot(4, 2), 16.0, 6))), 0);
}

#[test]
fn a_small_mark_on_a_board_that_is_won_is_refused() {
    assert_eq!(ultimate(&format!("{MIDDLE_WON} 48")).refusals(), [WrongBoard]);
}

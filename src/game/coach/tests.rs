use std::collections::HashMap;

use rand::prelude::*;

use super::*;
use crate::game::tests::{lines, played, played_ultimate, positions, replies, worth};
use crate::game::{Opponent, Outcome, Size};

fn moves_of(mut game: Game, cells: &[Cell]) -> Vec<(Game, Cell)> {
    let play = |&cell: &Cell| {
        let next = game.after(game.mover(), cell).unwrap();
        (std::mem::replace(&mut game, next), cell)
    };
    cells.iter().map(play).collect()
}

/// The free cells that would give `mark` a line on 3x3, if it also had `extra`.
fn wins(game: Game, mark: Mark, extra: Option<Cell>) -> Vec<Cell> {
    let (lines, has) = (lines(game.size()), |cell| game.mark_in(cell) == Some(mark) || Some(cell) == extra);
    let completes = |&cell: &Cell| lines.iter().any(|line| line.iter().all(|&it| it == cell || has(it)));
    game.allowed_cells().filter(|&cell| Some(cell) != extra).filter(completes).collect()
}

#[test]
fn on_3x3_every_hint_is_a_best_move_and_its_reason_is_true() {
    let known = &mut HashMap::new();
    for game in positions().into_iter().filter(|game| game.mover() == Mark::O) {
        let Hint { cell, purpose } = hint(game).unwrap().finish();
        let (next, most) = (game.after(Mark::O, cell).unwrap(), worth(game, known));
        assert_eq!(-worth(next, known), most, "{game:?}");
        let truths = [
            (Purpose::Wins, matches!(next.outcome(), Outcome::Won { .. })),
            (
                Purpose::TwoThreats,
                wins(next, Mark::O, None).len() > 1 && wins(next, Mark::X, None).is_empty(),
            ),
            (Purpose::Blocks, wins(game, Mark::X, None).contains(&cell)),
            (Purpose::StopsTwoThreats, wins(game, Mark::X, Some(cell)).len() > 1),
            (Purpose::ForcesWin, most > 0),
            (Purpose::HoldsOut, most < 0),
        ];
        assert_eq!(purpose, truths.into_iter().find(|truth| truth.1).map(|truth| truth.0), "{game:?}");
    }
    assert!(hint(played(Size::default(), &[0, 3, 1, 4, 2])).is_none());
}

#[test]
fn on_3x3_every_move_that_throws_a_game_away_is_the_one_blamed() {
    let (known, rng) = (&mut HashMap::new(), &mut StdRng::seed_from_u64(1));
    let mut mistakes = 0;
    for game in positions().into_iter().filter(|game| game.mover() == Mark::O) {
        for (cell, mut next) in replies(game) {
            if worth(game, known) < 0 || worth(next, known) <= 0 {
                continue;
            }
            // The winner makes no mistake in return, and the loser plays on at random.
            let mut moves = vec![(game, cell)];
            while !next.is_over() {
                let sound = replies(next).filter(|it| next.mover() == Mark::O || worth(it.1, known) < 0);
                let (reply, after) = sound.choose(rng).unwrap();
                moves.push((std::mem::replace(&mut next, after), reply));
            }
            let blunder = review(moves).finish().unwrap();
            assert_eq!((blunder.played, blunder.blame), ((Mark::O, cell), Blame::LostTheGame), "{game:?}");
            assert!(worth(game.after(Mark::O, blunder.better).unwrap(), known) <= 0, "{game:?}");
            assert!(!blunder.threats.is_empty(), "{game:?}");
            mistakes += 1;
        }
    }
    assert!(mistakes > 5000, "{mistakes}");
}

#[test]
fn a_review_shows_the_fork_that_a_corner_allowed() {
    let blunder = review(moves_of(Game::default(), &[0, 4, 8, 2, 6, 3, 7])).finish().unwrap();
    assert_eq!((blunder.moves_before, blunder.played, blunder.better), (3, (Mark::X, 2), 1));
    assert_eq!((blunder.sequel, blunder.purpose), (vec![(Mark::O, 6)], Some(Purpose::TwoThreats)));
    assert_eq!(blunder.threats, [[0, 6], [6, 8]]);
}

#[test]
fn a_game_that_was_lost_from_the_start_has_no_blunder() {
    let lost = Game::new(Size::new(3, 4).unwrap());
    let (mut cells, rng) = (Vec::new(), &mut StdRng::seed_from_u64(1));
    while let Some(cell) = Opponent::Perfect.choose(played(lost.size(), &cells), rng) {
        cells.push(cell);
    }
    assert_eq!(cells.len() % 2, 1);
    assert_eq!(review(moves_of(lost, &cells)).finish(), None);
}

#[test]
fn in_five_in_a_row_an_open_three_that_was_let_stand_is_not_said_to_have_lost_the_game() {
    let cells = [112, 96, 113, 98, 114, 0, 115, 116, 111];
    let blunder = review(moves_of(Game::new(Size::new(15, 15).unwrap()), &cells)).finish().unwrap();
    assert_eq!((blunder.played, blunder.blame), ((Mark::X, 0), Blame::AllowedForcedWin));
    assert!([111, 115].contains(&blunder.better));
    assert_eq!(blunder.threats, [[111, 115], [112, 116]]);
}

#[test]
fn a_hint_blocks_even_where_that_comes_too_late() {
    let open_four = played(Size::new(15, 15).unwrap(), &[112, 96, 113, 97, 114, 0, 115]);
    assert_eq!(hint(open_four).unwrap().finish().purpose, Some(Purpose::Blocks));
}

#[test]
fn in_ultimate_a_row_wins_or_saves_a_small_board() {
    assert_eq!(purpose(played_ultimate(&[1, 3, 2, 6]), 0), Some(Purpose::WinsSmallBoard));
    let sent_back = played_ultimate(&[1, 3, 2, 7, 4, 5, 6]);
    assert_eq!([0, 10].map(|cell| purpose(sent_back, cell)), [Some(Purpose::SavesSmallBoard), None]);
}

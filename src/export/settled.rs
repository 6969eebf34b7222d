//! A sheet as it stands, without the way that it got there: no mistakes, undos or erasures.

use std::collections::BTreeMap;
use std::rc::Rc;

use crate::game::Mark;
use crate::ink::{Ink, Stroke};
use crate::sheet::{
    BoardNumber, By, Event, InkState, Opening, Players, Ruling, Score, Sheet, Unfit, Verdict,
};

/// A board, a move, a note or the like, and its ink.
pub struct Piece {
    pub ink: Vec<Rc<Stroke>>,
    pub by: By,
    pub verdict: Verdict,
    /// The mark whose colour it has.
    pub mark: Option<Mark>,
}

/// All that shows on a sheet, in an order in which it could be played.
pub fn all_that_shows(sheet: &Sheet) -> Vec<Piece> {
    let standing = (0..sheet.rounds().len()).filter(|&board| !sheet.rounds()[board].is_replaced);
    let mut pieces = games(sheet, &Vec::from_iter(standing));
    for (record, event) in sheet.log().iter().enumerate() {
        if let Event::Stroke(stroke) = event
            && sheet.stroke(stroke.id).is_some_and(|(_, state)| state.is_note())
        {
            pieces.insert(record, vec![piece(stroke, Verdict::Note, None)]);
        }
    }
    pieces.into_values().flatten().collect()
}

/// One game on a sheet of its own, even if another board has replaced it.
pub fn one_game(sheet: &Sheet, board: BoardNumber) -> Result<Sheet, Unfit> {
    let mut copy = game_until(sheet, board, usize::MAX, opening_for(sheet, board))?;
    sheet.date().into_iter().for_each(|date| copy.set_date(date));
    Ok(copy)
}

/// A game's board and at most so many of its moves, on a fresh sheet where each player has the same mark.
pub fn game_until(
    sheet: &Sheet,
    board: BoardNumber,
    moves: usize,
    mut opening: Opening,
) -> Result<Sheet, Unfit> {
    let lineup = sheet.lineup_on(Some(board));
    opening.score[lineup.opponent].first_mark = Some(lineup.first_mark);
    let mut copy = Sheet::new(opening);
    let board_and_moves = games(sheet, &[board]).into_values().take(moves.saturating_add(1));
    for Piece { ink, by, verdict, .. } in board_and_moves.flatten() {
        for stroke in &ink {
            if copy.stroke(stroke.id).is_none() {
                copy.append(Event::Stroke(stroke.clone()))?;
            }
        }
        copy.append(Event::Ruling(Ruling { by, ..Ruling::by_app(copy.latest(), ink.ids(), verdict) }))?;
    }
    Ok(copy)
}

/// How a sheet would begin that had only this game.
pub fn opening_for(sheet: &Sheet, board: BoardNumber) -> Opening {
    let (lineup, mut score) = (sheet.lineup_on(Some(board)), Score::default());
    score[lineup.opponent].first_mark = Some(lineup.first_mark);
    Opening { players: Players { opponent: lineup.opponent, ..sheet.players() }, score, ..Opening::default() }
}

/// The games on some boards, which are given in ascending order and numbered afresh. Each board and move
/// is under its place in the log, and a move is followed by the ink that was added to it.
fn games(sheet: &Sheet, boards: &[BoardNumber]) -> BTreeMap<usize, Vec<Piece>> {
    let mut pieces = BTreeMap::new();
    for (board, round) in boards.iter().map(|&old| &sheet.rounds()[old]).enumerate() {
        let verdict =
            Verdict::Board { rules: round.game().rules(), layout: round.board.clone(), replaces: Vec::new() };
        pieces
            .insert(round.record, vec![Piece { ink: round.lines.clone(), by: By::App, verdict, mark: None }]);
        for played in &round.moves {
            // The referee is not to be asked again: it ruled among other ink.
            let by = if played.by.is_referee() { By::App } else { played.by };
            let verdict = Verdict::Move { board, mark: played.mark, cell: played.cell };
            pieces.insert(
                played.record,
                vec![Piece { ink: played.ink.clone(), by, verdict, mark: Some(played.mark) }],
            );
        }
    }
    for (stroke, state) in sheet.strokes() {
        let Some(played) = sheet.move_of(*state).filter(|played| !played.ink.ids().contains(&stroke.id))
        else {
            continue;
        };
        let verdict = match state {
            InkState::Mark(_) => Verdict::TouchUp { cell: played.cell },
            InkState::Claim(_) => Verdict::Claim { cell: played.cell },
            _ => Verdict::Strike,
        };
        pieces
            .entry(played.record)
            .and_modify(|pieces| pieces.push(piece(stroke, verdict, Some(played.mark))));
    }
    pieces
}

fn piece(stroke: &Rc<Stroke>, verdict: Verdict, mark: Option<Mark>) -> Piece {
    Piece { ink: vec![stroke.clone()], by: By::App, verdict, mark }
}

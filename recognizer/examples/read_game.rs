//! Reads a board and its marks from plain `(x, y, ms)` strokes. The ink is synthetic.

use ink_recognizer::{Due, Grid, Mark, Reading, Stroke, read_grid, read_move};

const INK: &[&[(i32, i32, u32)]] = &[
    &[(102, 4, 0), (97, 150, 120), (101, 297, 240)],
    &[(198, 0, 600), (204, 305, 830)],
    &[(3, 103, 1300), (150, 96, 1420), (301, 99, 1540)],
    &[(296, 204, 1900), (0, 198, 2150)],
    &[(122, 120, 3000), (181, 178, 3140)],
    &[(178, 123, 3400), (120, 183, 3530)],
    &[(52, 20, 4500), (24, 33, 4550), (22, 66, 4600), (50, 81, 4650), (79, 64, 4700), (76, 30, 4750)],
];

fn main() {
    let strokes: Vec<Stroke> = INK
        .iter()
        .map(|ink| Stroke::new(ink.iter().map(|&(x, y, _ms)| (f64::from(x), f64::from(y)))))
        .collect();
    let (mut board, mut waiting): (Option<Grid>, Vec<&Stroke>) = (None, Vec::new());
    let mut due = Due::Either;
    for stroke in &strokes {
        waiting.push(stroke);
        match &board {
            None => match read_grid(&waiting) {
                Reading::Whole { shape, .. } => board = Some(shape),
                Reading::Partial(_) | Reading::Refused(_) => continue,
            },
            Some(board) => match read_move(&waiting, due) {
                Reading::Whole { shape, .. } => {
                    println!("{:?} in cell {:?}", shape.mark, board.cell_at(shape.centre));
                    due = Due::Only(if shape.mark == Mark::X { Mark::O } else { Mark::X });
                }
                Reading::Partial(_) => continue,
                Reading::Refused(reason) => println!("{reason}"),
            },
        }
        waiting.clear();
    }
}

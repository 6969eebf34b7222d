//! Makes the screenshots of the manual, by playing synthetic strokes into the app. `scripts/pictures` runs it.

mod hand;
mod studio;

use std::error::Error;
use std::path::{Path, PathBuf};

use ink_tac_toe::rig::Rig;
use kurbo::{Affine, Point};

use hand::{Board, Hand};
use studio::Studio;

type Outcome = Result<(), Box<dyn Error>>;

/// The size of most of the pictures, in logical pixels.
const WINDOW: (u32, u32) = (1000, 660);

const MIA: &str = "M0 40L5 0L18 28L32 -1L36 40M50 17L49 40M50 4L51 5\
                   M81 20C70 10 58 26 63 36C68 44 79 34 81 18Q80 34 86 40";
const TOM: &str = "M0 2Q16 -1 34 0M17 1L15 41M44 18C30 20 32 42 44 40C56 38 55 17 43 18\
                   M64 18L64 40Q66 18 74 19Q79 20 78 39Q81 17 89 19Q94 21 94 41";
const STAR: &str = "M8 48L26 0L41 49L0 18L51 17L9 47";
const SMILE: &str = "M24 0C-8 2 -6 50 25 49C56 48 54 -2 21 1M17 16L17 21M32 16L32 21M12 31Q25 45 38 30";

fn main() -> Outcome {
    let folder = PathBuf::from(std::env::args_os().nth(1).ok_or("name the folder for the pictures")?);
    for take in [game, evening, ultimate, refusal, cards, invitation, pad] {
        take(&folder)?;
    }
    Ok(())
}

/// Draws a board, and then marks in its cells, O first.
fn play(studio: &mut Studio, hand: &mut Hand, board: Board, cells: &[u32]) {
    studio.draw(&hand.board(board));
    for (turn, &cell) in cells.iter().enumerate() {
        studio.draw(&hand.mark(board, cell, turn % 2 == 0));
    }
}

fn expect(studio: &Studio, status: &str) -> Outcome {
    let found = studio.rig.status();
    if found == status { Ok(()) } else { Err(format!("the status is {found:?}, and not {status:?}").into()) }
}

/// One game from the blank sheet to its end, as a film.
fn game(folder: &Path) -> Outcome {
    let (mut studio, mut hand) = (Studio::new(Rig::default(), (1000, 620), 1.0), Hand::new(3));
    studio.start_filming();
    studio.wait(900);
    play(&mut studio, &mut hand, Board::new(3, 130.0, (500.0, 334.0), -0.025), &[4, 1, 0, 8, 6, 3, 2]);
    studio.wait(3000);
    expect(&studio, "Player 1 won!")?;
    studio.save_film(&folder.join("game.png"))
}

/// The card with its QR code. Nothing listens at its address.
fn invitation(folder: &Path) -> Outcome {
    let mut studio = Studio::new(Rig::default(), (360, 640), 1.5);
    studio.rig.show_invitation();
    studio.save(&folder.join("invite.png"))
}

/// Names, a tally, four games and a larger one.
fn evening(folder: &Path) -> Outcome {
    let (mut studio, mut hand) = (Studio::new(Rig::default(), (1280, 800), 1.25), Hand::new(5));
    let at = |x: f64, y: f64| Affine::translate((x, y)) * Affine::rotate(-0.04);
    studio.draw(&hand.write(MIA, at(58.0, 158.0)));
    studio.draw(&hand.write(TOM, at(186.0, 152.0)));
    studio.draw(&[hand.line(Point::new(48.0, 214.0), Point::new(292.0, 204.0), 2.0)]);
    let games: [(Board, &[u32], Option<f64>); 4] = [
        (Board::new(3, 76.0, (500.0, 290.0), 0.04), &[4, 1, 0, 8, 6, 3, 2], Some(84.0)),
        (Board::new(3, 78.0, (176.0, 540.0), -0.06), &[0, 4, 8, 1, 7, 6, 2, 5, 3], None),
        (Board::new(3, 82.0, (508.0, 620.0), 0.03), &[0, 4, 1, 2, 8, 6], Some(228.0)),
        (Board::new(3, 60.0, (815.0, 226.0), -0.05), &[8, 4, 0, 2, 6, 3, 7], Some(102.0)),
    ];
    for (board, cells, tally) in games {
        play(&mut studio, &mut hand, board, cells);
        studio.wait(1500);
        studio.draw(&Vec::from_iter(
            tally.map(|x| hand.line(Point::new(x, 230.0), Point::new(x - 2.0, 272.0), 2.0)),
        ));
    }
    studio.draw(&hand.write(STAR, at(72.0, 298.0) * Affine::scale(0.8)));
    studio.draw(&hand.write(SMILE, at(1130.0, 170.0) * Affine::scale(1.2)));
    play(
        &mut studio,
        &mut hand,
        Board::new(5, 80.0, (985.0, 560.0), 0.025),
        &[12, 7, 13, 11, 8, 16, 18, 3, 6, 14],
    );
    studio.wait(3000);
    expect(&studio, "Player 1's move:")?;
    studio.save(&folder.join("evening.png"))
}

/// Ultimate, with one small board drawn by hand and won.
fn ultimate(folder: &Path) -> Outcome {
    let (mut studio, mut hand) = (Studio::new(Rig::default(), (800, 700), 1.0), Hand::new(6));
    let big = Board::new(3, 184.0, (400.0, 402.0), 0.015);
    studio.draw(&hand.board(big));
    studio.draw(&hand.board(big.small(4)));
    let moves = [(4, 0), (0, 4), (4, 1), (1, 4), (4, 2), (2, 6), (6, 5), (5, 0), (0, 8)];
    for (turn, (small, cell)) in moves.into_iter().enumerate() {
        studio.draw(&hand.mark(big.small(small), cell, turn % 2 == 0));
    }
    studio.wait(3000);
    if !studio.rig.has_label("The bottom right square of the top left board: O") {
        return Err("the last mark of Ultimate was not played".into());
    }
    studio.save(&folder.join("ultimate.png"))
}

/// A loop that is too open, and then the explanation of it.
fn refusal(folder: &Path) -> Outcome {
    for name in ["refusal.png", "explained.png"] {
        let (mut studio, mut hand) = (Studio::new(Rig::default(), WINDOW, 1.0), Hand::new(8));
        let board = Board::new(3, 134.0, (400.0, 345.0), 0.02);
        play(&mut studio, &mut hand, board, &[4, 0]);
        studio.draw(&[hand.loop_in(board, 5, 0.62)]);
        studio.wait(2000);
        if name == "explained.png" {
            studio.rig.type_key('v');
        }
        studio.save(&folder.join(name))?;
    }
    Ok(())
}

/// The blank sheet, the menu, and a phone in the dark theme.
fn cards(folder: &Path) -> Outcome {
    let mut studio = Studio::new(Rig::default(), WINDOW, 1.0);
    studio.save(&folder.join("empty.png"))?;
    studio.rig.press_labelled("Menu");
    studio.save(&folder.join("menu.png"))?;

    let mut studio = Studio::new(Rig::default(), (360, 640), 1.0);
    for button in ["Menu", "Settings", "Theme: Dark", "Close"] {
        studio.rig.press_labelled(button);
    }
    play(&mut studio, &mut Hand::new(2), Board::new(3, 98.0, (180.0, 340.0), 0.03), &[0, 4, 1, 2, 8, 6]);
    expect(&studio, "Player 2 won!")?;
    studio.save(&folder.join("phone.png"))
}

fn pad(folder: &Path) -> Outcome {
    let saved = tempfile::tempdir()?;
    let (mut studio, mut hand) = (Studio::new(Rig::saving_in(saved.path()), WINDOW, 1.0), Hand::new(4));
    let games: [(u32, &[u32]); 4] = [
        (3, &[4, 1, 0, 8, 6, 3, 2]),
        (3, &[0, 4, 1, 2, 8, 6]),
        (4, &[5, 6, 10, 9, 0, 3, 15]),
        (3, &[0, 4, 8, 1, 7, 6, 2, 5, 3]),
    ];
    for sheet in [&[0][..], &[1, 3], &[2], &[3], &[0, 2], &[1], &[2, 1], &[0]] {
        for (place, &(side, cells)) in (0..).zip(sheet.iter().map(|&game| &games[game])) {
            let middle = (270.0 + 420.0 * f64::from(place), 330.0 + 60.0 * f64::from(place));
            play(&mut studio, &mut hand, Board::new(side, 310.0 / f64::from(side), middle, 0.03), cells);
        }
        studio.rig.press_labelled("New game");
    }
    studio.rig.type_key('p');
    studio.save(&folder.join("pad.png"))
}

//! The words under the status, and the tally's.

use super::palette::{Colour, QUIET_TEXT, TEXT, WARNING};
use super::scene::{Activity, Scene};
use crate::game::{Opponent, Outcome};
use crate::referee;
use crate::session::{By, Page, Tally};

/// The most pressing thing that there is to say.
pub fn message(scene: &Scene<'_>) -> (String, Colour) {
    let (page, loose) = (scene.session.page(), scene.session.loose());
    let hint = loose.hint.as_ref().filter(|_| scene.clock.has_reached(referee::hint_begins(loose)));
    if let Some(notice) = &scene.controls.notice {
        return (notice.clone(), TEXT);
    }
    if let Some(warning) = hint.or(loose.message.as_ref()) {
        return (warning.clone(), WARNING);
    }
    let game = page.game();
    let words = match game.outcome() {
        _ if scene.activity == (Activity::Watching { is_paused: true }) => {
            "Paused. Space goes on, and Esc skips to the end."
        }
        Outcome::Playing if scene.activity != Activity::Playing => {
            "Watching. Space pauses, and Esc skips to the end."
        }
        _ if !loose.lines.is_empty() => lines_to_go(loose.lines.len()),
        _ if page.board.is_none() => "Anywhere, and any size. Or just click a square to begin.",
        Outcome::Won { mark, .. } => {
            let player = game.player_of(mark);
            let winner = match page.computers_mark() {
                Some(its) if its == mark => format!("Player {player}, the computer, wins with {mark}."),
                _ => format!("Player {player} wins with {mark}!"),
            };
            return (format!("Game over: {winner} Draw a new board to play again."), TEXT);
        }
        Outcome::Tie => return ("Game over: it's a tie. Draw a new board to play again.".to_owned(), TEXT),
        Outcome::Playing => return (prompt(page), QUIET_TEXT),
    };
    (words.to_owned(), QUIET_TEXT)
}

fn lines_to_go(drawn: usize) -> &'static str {
    match drawn {
        1 => "A board takes four lines. Three to go.",
        2 => "A board takes four lines. Two to go.",
        _ => "A board takes four lines. One to go.",
    }
}

fn prompt(page: &Page) -> String {
    let was_drawn = page.board.as_ref().is_some_and(|board| board.by == By::Ink);
    match page.game().due() {
        _ if page.is_computers_turn() => "The computer is thinking…".to_owned(),
        Some(due) => format!("Draw an {due} in an empty square, or click one."),
        None if was_drawn => "Board accepted. Draw an O or an X in any square.".to_owned(),
        None => "Draw an O or an X, or click. New game gives an empty page.".to_owned(),
    }
}

pub fn tally(page: &Page) -> String {
    let Tally { x, o, ties, you, computer, computer_ties } = page.tally();
    match page.opponent {
        Opponent::Human => format!("X wins: {x}   O wins: {o}   Ties: {ties}"),
        _ => format!("You: {you}   Computer: {computer}   Ties: {computer_ties}"),
    }
}

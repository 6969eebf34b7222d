//! What `replay` says about a file to a person: all that happened, and how each game stands.

use std::io::{self, Write};
use std::path::Path;

use ink_recognizer::Explanation;

use super::chosen::Chosen;
use super::report;
use crate::board::Board;
use crate::formats::printable;
use crate::formats::recording::HasNames;
use crate::game::{Cell, Game};
use crate::play::replay::{Difference, Replayed};
use crate::referee;
use crate::sheet::{BoardNumber, By, Event, Ruling, Sheet, Verdict};
use crate::ui::words;

pub fn write(
    path: &Path,
    replayed: &Replayed,
    chosen: Chosen<'_>,
    is_checked: bool,
    has_measures: bool,
    suggestion: Option<Option<Cell>>,
    out: &mut impl Write,
) -> io::Result<()> {
    let strokes = replayed.as_written.strokes;
    let noun = if strokes == 1 { "stroke" } else { "strokes" };
    writeln!(out, "{}: {strokes} {noun}", printable(&path.to_string_lossy()))?;
    match chosen.asked.zip(chosen.round()) {
        Some((number, round)) => {
            writeln!(out, "Game {number}")?;
            write_events(chosen.sheet, chosen.board, has_measures, out)?;
            write!(out, "\n{}", diagram(round.game()))?;
        }
        None => write_all_games(replayed.pile.sheets(), has_measures, out)?,
    }
    writeln!(out, "\n{}", chosen.status())?;
    match suggestion {
        Some(Some(cell)) => writeln!(out, "The computer would play cell {cell}.")?,
        Some(None) => writeln!(out, "There is no move to suggest.")?,
        None => {}
    }
    if chosen.asked.is_none() && chosen.sheet.hands().any(|hand| hand.next_input().is_some()) {
        writeln!(out, "The last ink or click is not ruled on: it is held until the computer has moved.")?;
    }
    if let Some(line) = replayed.cut_off_at {
        writeln!(out, "The file is cut off at line {line}, and was read up to there.")?;
    }
    if is_checked && replayed.differences.is_empty() {
        writeln!(out, "No differences from the stored rulings.")?;
    }
    replayed.differences.iter().try_for_each(|Difference { file_line, stored, fresh, .. }| {
        let fresh = fresh.as_ref().map_or("no ruling".to_owned(), gist);
        writeln!(out, "Line {file_line} differs: stored {}, but now {fresh}", gist(stored))
    })
}

fn write_all_games(sheets: &[Sheet], has_measures: bool, out: &mut impl Write) -> io::Result<()> {
    for (number, sheet) in (1..).zip(sheets) {
        if sheets.len() > 1 {
            writeln!(out, "Sheet {number}")?;
        }
        write_events(sheet, None, has_measures, out)?;
    }
    let boards = |sheet| (0..Sheet::rounds(sheet).len()).map(move |board| (sheet, Some(board)));
    let games: Vec<(&Sheet, Option<BoardNumber>)> = sheets.iter().flat_map(boards).collect();
    for (number, &(sheet, board)) in (1..).zip(&games) {
        if games.len() > 1 {
            write!(out, "\nGame {number}: {}", words::status_on(sheet, board))?;
        }
        write!(out, "\n{}", diagram(sheet.game_on(board)))?;
    }
    Ok(())
}

/// Writes all that happened, or `only` what did while one board was in play. Advice is worded for the
/// position at the time, so the sheet is gone through again from its start.
fn write_events(
    sheet: &Sheet,
    only: Option<BoardNumber>,
    has_measures: bool,
    out: &mut impl Write,
) -> io::Result<()> {
    let mut so_far = Sheet::default();
    for event in sheet.log() {
        let ruling = if let Event::Ruling(ruling) = event { Some(ruling) } else { None };
        let measured = ruling.filter(|it| has_measures && it.by.is_referee());
        let measures = measured.map(|ruling| measures(ruling, &so_far)).unwrap_or_default();
        so_far.append(event.clone()).map_err(io::Error::other)?;
        let words = event_in_words(event, &so_far).or(measured.map(|it| verdict_in_words(&it.verdict)));
        if let Some(words) = words.filter(|_| only.is_none_or(|only| only == so_far.in_play().unwrap_or(0))) {
            writeln!(out, "{:8.1} s  {}", event.span().0.0 as f64 / 1000.0, printable(&words))?;
            measures.iter().try_for_each(|line| writeln!(out, "{:12}{line}", ""))?;
        }
    }
    Ok(())
}

/// The lines that say how the recognizer measures a ruling's ink. A mark is whole up to a fault of 1.
fn measures(ruling: &Ruling, before: &Sheet) -> Vec<String> {
    let strokes = format!("strokes {:?}", ruling.strokes);
    match (&ruling.verdict, referee::measure(before, ruling)) {
        _ if ruling.by == By::Click => Vec::new(),
        (Verdict::Board { layout, .. } | Verdict::MoreBoard { layout, .. }, _) => {
            vec![format!("{strokes}: unevenness {:.2}", layout.grid().unevenness())]
        }
        (_, None) => vec![strokes],
        (_, Some((mark, Explanation { gauges, .. }))) => {
            let fault = gauges.iter().map(|gauge| gauge.fault).fold(0.0, f64::hypot);
            let each =
                gauges.iter().map(|it| format!("  {}: {:.2}, fault {:.2}", it.name, it.value, it.fault));
            [format!("{strokes}: as an {mark}, fault {fault:.2}")].into_iter().chain(each).collect()
        }
    }
}

fn diagram(game: Game) -> String {
    let (cells, columns) = (Vec::from_iter(report::cells(game)), game.size().columns());
    let rows: Vec<String> = cells.chunks(columns).map(|row| format!("   {}\n", row.join(" | "))).collect();
    rows.join(&format!("  {}\n", vec!["---"; columns].join("+")))
}

/// What a ruling decides, and on what.
fn gist(ruling: &Ruling) -> String {
    let verdict = verdict_in_words(&ruling.verdict);
    match ruling.by {
        By::Click => format!("\"{verdict}\" for a click"),
        _ => format!("\"{verdict}\" for strokes {:?}", ruling.strokes),
    }
}

/// A record's line in the transcript, if it changed anything that a player would speak of.
fn event_in_words(event: &Event, after: &Sheet) -> Option<String> {
    match event {
        Event::Begin(_) | Event::Stroke(_) | Event::Click { .. } | Event::Seating { .. } => None,
        Event::Ruling(ruling) => ruling_in_words(ruling, after),
        Event::Undo { .. } => Some("undo".to_owned()),
        Event::Redo { .. } => Some("redo".to_owned()),
        Event::Players { players, .. } => Some(format!("opponent: {}", players.opponent.name())),
        Event::Opener { player, .. } => Some(format!("Player {} is to start", player.number())),
        Event::Score { .. } => Some("the score is set".to_owned()),
        Event::Name { player, name, .. } => {
            Some(format!("Player {} is called \"{}\"", player.number(), name.text))
        }
    }
}

fn ruling_in_words(Ruling { by, verdict, withdraws, .. }: &Ruling, after: &Sheet) -> Option<String> {
    let how = match by {
        By::Ink => "",
        By::Click => ", by a click",
        By::PlayingOn => ", counted as play went on",
        By::Computer => ", by the computer",
        By::Overrule => ", counted anyway",
        By::App => ", by the app",
    };
    let what = verdict_in_words(verdict);
    match verdict {
        _ if !withdraws.is_empty() => Some(format!("{what}{how}, which withdraws a move or a board")),
        Verdict::Line { .. }
        | Verdict::Lone
        | Verdict::Part { .. }
        | Verdict::AlsoRefused
        | Verdict::Cleared { .. } => None,
        Verdict::Refused { .. } => {
            Some(format!("{what}{how}: {}", words::advice(&after.mistakes().last()?.remark)))
        }
        _ => Some(format!("{what}{how}")),
    }
}

/// What a verdict decides, leaving out its advice and measurements.
fn verdict_in_words(verdict: &Verdict) -> String {
    match verdict {
        Verdict::Note => "a note".to_owned(),
        Verdict::Line { .. } => "a line of a board".to_owned(),
        Verdict::Lone => "a mark that may be a letter".to_owned(),
        Verdict::Board { layout, .. } => format!("a board of {}", size_in_words(layout)),
        Verdict::MoreBoard { layout, .. } => format!("more of the board, {}", size_in_words(layout)),
        Verdict::Part { .. } => "part of a mark".to_owned(),
        Verdict::Move { mark, cell, .. } => format!("{mark} in cell {cell}"),
        Verdict::TouchUp { cell } => format!("a touch-up in cell {cell}"),
        Verdict::Claim { cell } => format!("a claim to the small board that cell {cell} won"),
        Verdict::Strike => "the winner's line".to_owned(),
        Verdict::Refused { kind, .. } => format!("refused as {}", kind.name()),
        Verdict::AlsoRefused => "more of the same mistake".to_owned(),
        Verdict::TakeBack => "a take-back".to_owned(),
        Verdict::Cleared { .. } => "cleared".to_owned(),
    }
}

fn size_in_words(board: &Board) -> String {
    let nested = if board.small_boards().is_empty() { "" } else { ", in nine small boards" };
    format!("{} by {}{nested}", board.size().rows(), board.size().columns())
}

//! Writes a page's board and standing marks as InkML that replays to the same game.
//!
//! InkML has no place for a ruling. So ink that the referee would not read as it stands, such as a
//! mark that was counted anyway, is written as the app's own drawing of that mark.

use std::rc::Rc;

use ink_recognizer::Board;
use rand::prelude::*;

use super::placing::{self, Trace};
use super::trace::RawPoint;
use crate::board;
use crate::game::Game;
use crate::hand::{self, Drawing};
use crate::ink::{Ms, Sample, Stroke, Tool};
use crate::session::{Event, MOST_LOOSE, Page, Session, recent};
use crate::table::Table;

/// The pause before the board and each mark, and between the strokes of one.
const BETWEEN_TURNS: Ms = 800;
const BETWEEN_STROKES: Ms = 250;

/// The pressure written for a device that measured none.
const EVEN_PRESSURE: f32 = 0.5;

const OPENING: &str = r#"<?xml version="1.0" encoding="UTF-8"?>
<ink xmlns="http://www.w3.org/2003/InkML">
  <traceFormat>
    <channel name="X" type="decimal"/>
    <channel name="Y" type="decimal"/>
    <channel name="T" type="integer" units="ms"/>
    <channel name="F" type="decimal" min="0" max="1"/>
  </traceFormat>
"#;

type Strokes = Vec<Vec<Sample>>;

pub fn write(page: &Page) -> Result<String, String> {
    let point = |Sample { position, at, pressure }: &Sample| {
        format!("{} {} {at} {}", position.x, position.y, pressure.unwrap_or(EVEN_PRESSURE))
    };
    let trace = |stroke: &Rc<Stroke>| {
        format!("  <trace>{}</trace>\n", stroke.samples().iter().map(point).collect::<Vec<_>>().join(", "))
    };
    let ink = standing_ink(page).ok_or("no ink could be found that replays as this game")?;
    Ok(OPENING.to_owned() + &ink.iter().map(trace).collect::<String>() + "</ink>\n")
}

fn standing_ink(page: &Page) -> Option<Vec<Rc<Stroke>>> {
    let Some(board) = &page.board else { return Some(Vec::new()) };
    let rng = &mut StdRng::seed_from_u64(0);
    let ready = board::ready();
    let boards = [
        (copied(&board.ink[..board.ink.len().min(2 * MOST_LOOSE)]), &board.grid),
        (drawn(hand::board(&board.grid, rng)), &board.grid),
        (drawn(hand::board(&ready, rng)), &ready),
    ];
    let mut versions = boards.into_iter().filter_map(|(lines, shape)| on_board(page, lines, shape, rng));
    versions.find(|ink| survives_placing(ink, page.game()))
}

/// Whether the ink is still this game once a reader has scaled and rounded it, which can tip a close call.
fn survives_placing(ink: &[Rc<Stroke>], game: Game) -> bool {
    let point =
        |sample: &Sample| RawPoint { position: sample.position, time: Some(sample.at as f64), force: None };
    let trace = |stroke: &Rc<Stroke>| Trace {
        points: stroke.samples().iter().map(point).collect(),
        time_offset: 0.0,
    };
    let placed = placing::on_the_page(ink.iter().map(trace).collect());
    placed.is_ok_and(|file| events_replay_as(file.records.into_iter().map(|record| record.event), game))
}

/// The board's lines, then the most faithful ink for each mark that replays as that mark.
fn on_board(page: &Page, lines: Strokes, shape: &Board, rng: &mut StdRng) -> Option<Vec<Rc<Stroke>>> {
    let mut game = Game::default();
    let mut ink = Some(followed_by(&[], lines)).filter(|ink| replays_as(ink, game))?;
    for played in &page.moves {
        game = game.after(played.mark, played.cell).ok()?;
        let versions = [
            copied(&[&played.ink, recent(&played.touch_ups)].concat()),
            copied(&played.ink),
            drawn(hand::mark_in(shape, played.cell, played.mark, rng)),
        ];
        ink = versions.into_iter().map(|mark| followed_by(&ink, mark)).find(|ink| replays_as(ink, game))?;
    }
    Some(ink)
}

fn copied(ink: &[Rc<Stroke>]) -> Strokes {
    ink.iter().map(|stroke| stroke.samples().to_vec()).collect()
}

fn drawn(drawing: Drawing) -> Strokes {
    drawing.begun_at(0)
}

/// Some ink with more after it, at an even pace that leaves no wait to run out.
fn followed_by(ink: &[Rc<Stroke>], more: Strokes) -> Vec<Rc<Stroke>> {
    let mut ink = ink.to_vec();
    for (index, mut samples) in more.into_iter().enumerate() {
        let pause = if index == 0 { BETWEEN_TURNS } else { BETWEEN_STROKES };
        let (start, was) = (ink.last().map_or(0, |last| last.end() + pause), samples[0].at);
        samples.iter_mut().for_each(|sample| sample.at = start + (sample.at - was));
        ink.extend(Stroke::new(ink.len() as u64, Tool::Pen, samples));
    }
    ink
}

fn replays_as(ink: &[Rc<Stroke>], game: Game) -> bool {
    events_replay_as(ink.iter().cloned().map(Event::Stroke), game)
}

fn events_replay_as(strokes: impl Iterator<Item = Event>, game: Game) -> bool {
    let mut table = Table::new(Session::default(), 0);
    for stroke in strokes {
        table.catch_up(stroke.span().0);
        table.act(stroke);
    }
    table.catch_up(Ms::MAX);
    let page = table.session().page();
    page.board.is_some() && page.game() == game && page.mistakes.is_empty()
}

use std::fs;
use std::path::Path;

use kurbo::{Affine, Point};

use super::*;
use crate::game::{Cell, Game, Mark};
use crate::ink::{Sample, Stroke, Tool, hand, layout};
use crate::sheet::{Board, Event, Pile, Role, Ruling, Verdict};

fn opened(bytes: &[u8]) -> Pile {
    replay::to_the_end("", bytes, Rulings::Trusted).unwrap().pile
}

fn games(sheet: &Sheet) -> Vec<Game> {
    turns::boards_that_show(sheet).map(Board::game).collect()
}

/// The InkML of a sheet, and that read back, which must show the same games and have no mistakes.
fn exported(sheet: &Sheet) -> (String, Sheet) {
    let text = write(sheet).unwrap();
    let (again, _) = opened(text.as_bytes()).into_top_and_rest();
    assert_eq!((games(&again), again.game()), (games(sheet), sheet.game()));
    assert!(again.mistakes().is_empty());
    (text, again)
}

fn point_counts(sheet: &Sheet) -> Vec<usize> {
    sheet.ink().map(|(stroke, _)| stroke.samples().len()).collect()
}

/// A sheet whose rulings are dictated, whatever the ink looks like.
#[derive(Default)]
struct Dictated(Sheet);

impl Dictated {
    fn rule(&mut self, ink: Vec<Vec<Sample>>, verdict: Verdict) {
        let first = self.0.next_stroke();
        for (id, samples) in (first..).zip(ink) {
            self.0.append(Event::Stroke(Stroke::new(id, Tool::Pen, samples).unwrap())).unwrap();
        }
        let strokes = (first..self.0.next_stroke()).collect();
        self.0.append(Event::Ruling(Ruling { at: 0, by: By::App, strokes, verdict })).unwrap();
    }

    fn board(&mut self, side: usize, place: Affine) {
        let ready = layout::ready_board(side, side);
        let moved = |points: &[Point]| points.iter().map(|&point| place * point).collect();
        let grid = Rc::new(Grid::new(side, side, moved(ready.crossings()), moved(ready.ends())).unwrap());
        self.rule(hand::board(&grid, &mut rng()).begun_at(0), Verdict::Board { grid, replaces: Vec::new() });
    }

    fn drawn(&self, board: usize, mark: Mark, cell: Cell) -> Vec<Vec<Sample>> {
        hand::mark_in(&self.0.boards()[board].grid, cell, mark.into(), &mut rng()).begun_at(0)
    }

    fn play(&mut self, board: usize, mark: Mark, cell: Cell) {
        self.rule(self.drawn(board, mark, cell), Verdict::Move { board, mark, cell });
    }
}

fn rng() -> StdRng {
    StdRng::seed_from_u64(3)
}

fn through(corners: &[(f64, f64)]) -> Vec<Vec<Sample>> {
    vec![(0..).zip(corners).map(|(index, &corner)| Sample::new(corner.into(), 100 * index, None)).collect()]
}

#[test]
fn every_fixture_replays_to_its_games_with_all_of_its_notes() {
    let fixtures = Path::new(env!("CARGO_MANIFEST_DIR")).join("fixtures");
    let paths = [fixtures.join("version-1"), fixtures].map(|folder| fs::read_dir(folder).unwrap());
    let paths: Vec<_> = paths.into_iter().flatten().map(|entry| entry.unwrap().path()).collect();
    assert!(paths.len() > 50);
    for path in paths.iter().filter(|path| path.extension().is_some_and(|it| it == "ttt" || it == "inkml")) {
        println!("{}", path.display());
        let pile = opened(&fs::read(path).unwrap());
        let notes = |sheet: &Sheet| sheet.ink().filter(|(_, role)| role.is_note()).count();
        assert!(notes(&exported(pile.top()).1) >= notes(pile.top()));
    }
}

#[test]
fn ink_that_reads_as_it_stands_is_written_in_order_and_in_colour() {
    let mut sheet = Dictated::default();
    sheet.rule(through(&[(-600.0, 0.0), (-580.0, 30.0), (-560.0, 0.0)]), Verdict::Note);
    sheet.board(4, Affine::IDENTITY);
    sheet.play(0, Mark::O, 5);
    sheet.play(0, Mark::X, 15);
    let (text, again) = exported(&sheet.0);
    assert_eq!(point_counts(&again), point_counts(&sheet.0));
    assert!(!text.contains("traceGroup"));

    let attribute =
        |line: &str, name: &str| line.split_once(name).unwrap().1.split('"').nth(1).unwrap().to_owned();
    let colour = |trace: &str| {
        let brush = format!("xml:id=\"{}\"", &attribute(trace, "brushRef=")[1..]);
        attribute(text.split_once(&brush).unwrap().1, "\"color\" value=")
    };
    let colours: Vec<String> = text.lines().filter(|line| line.contains("<trace ")).map(colour).collect();
    let light = Palette::of(Theme::Light);
    let expected = [[light.ink; 7].as_slice(), &[light.o, light.x, light.x]].concat();
    assert_eq!(colours, Vec::from_iter(expected.iter().map(|colour| colour.to_css().to_uppercase())));
}

#[test]
fn a_ready_board_is_sixteen_centimetres_across() {
    let mut sheet = Dictated::default();
    sheet.board(3, Affine::IDENTITY);
    let text = write(&sheet.0).unwrap();
    assert!(text.contains(r#"<channelProperty channel="X" name="resolution" value="1000" units="1/cm"/>"#));
    let bounds = inkml::read(&text).unwrap().as_written.bounds.unwrap();
    assert_eq!(bounds, kurbo::Rect::new(0.0, 0.0, 16_000.0, 16_000.0));
}

#[test]
fn only_the_mark_that_was_counted_anyway_is_redrawn() {
    let mut sheet = Dictated::default();
    sheet.board(3, Affine::IDENTITY);
    sheet.play(0, Mark::X, 0);
    sheet.rule(through(&[(-50.0, 0.0), (50.0, 0.0)]), Verdict::Move { board: 0, mark: Mark::O, cell: 4 });
    sheet.play(0, Mark::X, 8);
    let (mut before, after) = (point_counts(&sheet.0), point_counts(&exported(&sheet.0).1));
    assert!(after[6] > 20);
    before[6] = after[6];
    assert_eq!(after, before);
}

#[test]
fn a_note_that_would_be_taken_for_a_move_stays_a_note() {
    let mut sheet = Dictated::default();
    sheet.board(3, Affine::IDENTITY);
    sheet.rule(sheet.drawn(0, Mark::O, 2), Verdict::Note);
    sheet.play(0, Mark::O, 4);
    let (_, again) = exported(&sheet.0);
    assert_eq!(again.ink().count(), 6);
    assert_eq!(again.ink().next_back().unwrap().1, Role::Note);
}

#[test]
fn an_older_game_that_was_carried_on_is_still_the_one_in_play() {
    let mut sheet = Dictated::default();
    sheet.board(3, Affine::IDENTITY);
    sheet.play(0, Mark::O, 4);
    sheet.board(3, Affine::translate((1200.0, 0.0)));
    sheet.play(0, Mark::X, 0);
    assert_eq!(exported(&sheet.0).1.in_play(), Some(0));
}

#[test]
fn boards_that_no_referee_would_accept_are_laid_out_afresh() {
    let mut sheet = Dictated::default();
    for (board, scale) in [1.0, 0.01, 1.0].into_iter().enumerate() {
        sheet.board(3 + board, Affine::scale(scale));
        sheet.play(board, Mark::X, board);
    }
    exported(&sheet.0);
}

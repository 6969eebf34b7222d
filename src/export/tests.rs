use std::collections::BTreeSet;
use std::fs;
use std::io::Read;
use std::path::Path;

use kurbo::Point;

use super::*;
use crate::formats;
use crate::game::Game;
use crate::play::replay::{self, Rulings};
use crate::rig::scripted_sheet::ScriptedSheet;
use crate::rig::{board, grid, middle, o, ring, x, zigzag};
use crate::sheet::{Event, Name, Player};
use crate::ui::Theme;
use crate::view::Palette;

fn opened(text: &str) -> Sheet {
    replay::to_the_end("", text.as_bytes(), Rulings::Trusted).unwrap().pile.into_top_and_rest().0
}

fn games(sheet: &Sheet) -> Vec<Game> {
    sheet.rounds().iter().filter(|round| !round.is_replaced).map(|round| round.game()).collect()
}

/// Each stroke that shows, as its number of points and whether it is a note.
fn ink(sheet: &Sheet) -> Vec<(usize, bool)> {
    let mut ink = Vec::from_iter(sheet.ink().map(|(stroke, state)| {
        let mut points = Vec::from_iter(stroke.samples().iter().map(|sample| sample.position));
        points.dedup();
        (points.len(), state.is_note())
    }));
    ink.sort_unstable();
    ink
}

/// The InkML of a sheet, and that read back, which must show the same games and have no mistakes.
fn exported(sheet: &Sheet) -> (String, Sheet) {
    let text = inkml::write(sheet).unwrap();
    let again = opened(&text);
    assert_eq!(
        (games(&again), again.round().map(|it| it.game())),
        (games(sheet), sheet.round().map(|it| it.game()))
    );
    assert!(again.mistakes().is_empty());
    (text, again)
}

fn first_points(sheet: &Sheet) -> Vec<Point> {
    sheet.ink().map(|(stroke, _)| stroke.samples()[0].position).collect()
}

#[test]
fn every_fixture_comes_back_from_inkml_with_its_games_and_all_of_its_own_ink() {
    let fixtures = Path::new(env!("CARGO_MANIFEST_DIR")).join("fixtures");
    let folders = [fixtures.join("version-1"), fixtures.join("version-2"), fixtures];
    let paths: Vec<_> =
        folders.iter().flat_map(|it| fs::read_dir(it).unwrap()).map(|it| it.unwrap().path()).collect();
    assert!(paths.len() > 150);
    for path in paths.iter().filter(|path| path.extension().is_some_and(|it| it == "ttt" || it == "inkml")) {
        let sheet = opened(&fs::read_to_string(path).unwrap());
        assert_eq!(ink(&exported(&sheet).1), ink(&sheet), "{}", path.display());
    }
}

#[test]
fn a_mark_that_was_counted_anyway_and_boards_that_overlap_are_the_players_own_strokes_where_they_lay() {
    let mut scripted = ScriptedSheet::after("5");
    scripted.draw(&zigzag(middle(0), 50.0, 6)).count_anyway();
    scripted.play.lay_ready_board(&mut scripted.sheet, Game::default(), scripted.now);
    scripted.draw(&o(8));
    let (before, after) = (first_points(&scripted.sheet), first_points(&exported(&scripted.sheet).1));
    assert_eq!((scripted.games(), after.len()), (vec!["X...O....".into(), "........O".into()], before.len()));
    assert!(before.iter().zip(after).all(|(before, after)| before.distance(after) < 0.2));
}

#[test]
fn its_cells_lie_under_its_ink_in_whatever_unit_the_file_is_saved_again() {
    let text = inkml::write(&ScriptedSheet::after("15").sheet).unwrap();
    let tenfold =
        text.lines().map(|line| match line.split_once("\">").filter(|_| line.contains("<trace ")) {
            Some((tag, points)) => {
                let points = points.split(',').map(|point| point.replacen(' ', "0 ", 2));
                format!("{tag}\">{}\n", Vec::from_iter(points).join(","))
            }
            None => format!("{line}\n"),
        });
    let again = opened(&String::from_iter(tenfold));
    let cells =
        again.round().unwrap().moves.iter().map(|it| again.board().cell_at(it.ink[0].bounds().center()));
    assert_eq!(Vec::from_iter(cells), [Some(0), Some(4)]);
}

#[test]
fn ink_is_written_in_order_and_in_colour() {
    let mut scripted = ScriptedSheet::blank();
    scripted.draw(&[ring((100.0, 400.0), 20.0), board(), o(0), x(4)].concat());
    let (text, _) = exported(&scripted.sheet);
    let attribute =
        |line: &str, name: &str| line.split_once(name).unwrap().1.split('"').nth(1).unwrap().to_owned();
    let colour = |trace: &str| {
        let brush = format!("xml:id=\"{}\"", &attribute(trace, "brushRef=")[1..]);
        attribute(text.split_once(&brush).unwrap().1, "\"color\" value=")
    };
    let colours: Vec<String> = text.lines().filter(|line| line.contains("<trace ")).map(colour).collect();
    let light = Palette::of(Theme::Light);
    let expected = [[light.ink; 5].as_slice(), &[light.o, light.x, light.x]].concat();
    assert_eq!(colours, Vec::from_iter(expected.iter().map(|colour| colour.to_css().to_uppercase())));
}

#[test]
fn a_ready_board_is_sixteen_centimetres_across() {
    let text = inkml::write(&ScriptedSheet::blank().click_cells("5").sheet).unwrap();
    assert!(text.contains(r#"<channelProperty channel="X" name="resolution" value="1000" units="1/cm"/>"#));
    let bounds = formats::read(text.as_bytes()).unwrap().as_written.bounds.unwrap();
    assert_eq!(bounds, kurbo::Rect::new(0.0, 0.0, 16_000.0, 16_000.0));
}

#[test]
fn a_damaged_ruling_is_named_with_its_line() {
    let text = inkml::write(&ScriptedSheet::after("5").sheet).unwrap().replace(r#""cell""#, r#""sell""#);
    let line = 1 + text.lines().position(|line| line.contains("sell")).unwrap();
    let failure = formats::read(text.as_bytes()).unwrap_err().to_string();
    assert!(failure.starts_with(&format!("line {line}: damaged ruling: unknown field `sell`")), "{failure}");
}

#[test]
fn the_notes_that_an_earlier_release_set_aside_are_still_not_ruled_on() {
    let text = include_str!("../../fixtures/version-2/exported-with-notes-set-aside.inkml");
    let sheet = opened(text);
    assert!(text.contains("ink-tac-toe-notes") && sheet.mistakes().is_empty());
    assert_eq!((sheet.round().unwrap().moves.len(), sheet.ink().filter(|it| it.1.is_note()).count()), (0, 1));
}

/// A PDF's own text, and its one stream unpacked.
fn printed(sheet: &Sheet, locale: Locale) -> (String, String) {
    let pdf = render(Format::Pdf, sheet, locale).unwrap();
    let stream = pdf.windows(7).position(|bytes| bytes == b"stream\n").unwrap() + 7;
    let mut content = String::new();
    flate2::read::ZlibDecoder::new(&pdf[stream..]).read_to_string(&mut content).unwrap();
    (String::from_utf8_lossy(&pdf).into_owned(), content)
}

#[test]
fn a_pdf_is_a4_whichever_way_up_suits_the_ink_and_has_no_picture_in_it() {
    let mut scripted = ScriptedSheet::after("15");
    let (upright, _) = printed(&scripted.sheet, Locale::default());
    assert!(upright.contains("/MediaBox [0 0 595.2756 841.8898]") && !upright.contains("/Image"));
    scripted.draw(&ring((100.0, 400.0), 20.0));
    assert!(printed(&scripted.sheet, Locale::default()).0.contains("/MediaBox [0 0 841.8898 595.2756]"));
}

#[test]
fn a_pdf_has_every_game_at_full_strength_and_no_ground() {
    let sheet = opened(include_str!("../../fixtures/a-match-with-a-tally.ttt"));
    let light = Palette::of(Theme::Light);
    let svg = String::from_utf8(render(Format::Svg, &sheet, Locale::default()).unwrap()).unwrap();
    assert!(svg.contains(&light.paler(light.o).to_css()), "one game should be an earlier one");

    let (_, content) = printed(&sheet, Locale::default());
    let colours = content.lines().filter_map(|line| line.strip_suffix(" rg")).map(|channels| {
        Vec::from_iter(channels.split(' ').map(|it| (255.0 * it.parse::<f32>().unwrap()).round() as u8))
    });
    let expected = [light.ink, light.o, light.x, light.strike, light.text, light.quiet];
    assert_eq!(BTreeSet::from_iter(colours), BTreeSet::from(expected.map(|colour| colour.rgb.to_vec())));
}

#[test]
fn a_pdf_has_the_score_and_the_local_date_in_the_players_language_and_a_name_stays_text() {
    let mut sheet = ScriptedSheet::after("14253").sheet;
    let (undated, name) =
        (printed(&sheet, Locale::default()).1, Name { text: ") Tj (".to_owned(), ink: Vec::new() });
    assert!(undated.contains("(O Player 1: 1, X Player 2: 0) Tj") && undated.contains("(Ink Tac Toe) Tj"));

    sheet.set_date("2026-05-31T23:30:00Z".parse().unwrap());
    sheet.append(Event::Name { at: sheet.latest(), player: Player::Two, name: name.into() }).unwrap();
    let local_time: LocalTime = |date| date.naive_utc() + chrono::TimeDelta::hours(2);
    let (_, content) =
        printed(&sheet, Locale { language: Language::tagged("de").unwrap(), local_time: Some(local_time) });
    assert!(content.contains(r"(O Spieler 1: 1, X \) Tj \(: 0) Tj"), "{}", &content[content.len() - 500..]);
    assert!(content.contains("(Ink Tac Toe, 1. Juni 2026, 01:30) Tj"), "{}", &content[content.len() - 500..]);
}

#[test]
fn a_game_as_played_leaves_out_one_that_was_played_by_turns_with_it() {
    let (left, right) = ((300.0, 450.0), (980.0, 450.0));
    let cell = |(x, y): (f64, f64), across: f64| (x + 150.0 * across, y);
    let mut scripted = ScriptedSheet::blank();
    scripted.draw(&grid(left, 3, 3, 150.0)).draw(&grid(right, 3, 3, 150.0));
    scripted.draw(&ring(left, 40.0)).click(cell(right, -1.0));
    scripted.draw(&zigzag(right, 40.0, 6)).count_anyway();
    scripted.draw(&zigzag(cell(left, 1.0), 40.0, 6)).count_anyway();
    scripted.click(cell(left, -1.0)).draw(&ring(cell(right, 1.0), 40.0));
    assert_eq!(scripted.games(), ["...OOX...", "...OXO..."]);
    for board in [0, 1] {
        let cut = as_played::one_game(&scripted.sheet, board).unwrap();
        assert_eq!(games(cut.top()), [games(&scripted.sheet)[board]]);
        assert_eq!((cut.top().ink().count(), cut.top().mistakes().len()), (7, 1));
    }
}

#[test]
fn a_game_with_an_undo_of_version_1_is_refused_as_played_and_not_given_wrongly() {
    use crate::play::replay::{Rulings, to_the_end};
    let file = include_bytes!("../../fixtures/version-1/against-the-computer.ttt");
    let pile = to_the_end("", file, Rulings::Trusted).unwrap().pile;
    assert!(as_played::one_game(pile.top(), 0).is_err_and(|why| why.to_string().contains("version 1")));
}

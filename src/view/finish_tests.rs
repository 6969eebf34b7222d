//! Words fit in every language, and the end of a game shows plainly.

use kurbo::{Affine, Point, Rect};
use tiny_skia::Pixmap;

use super::palette::{Colour, Palette};
use super::shape::Painter;
use super::{Scene, View, looks};
use crate::input::ShellTime;
use crate::ui::tests::{STATES, Stage, languages};
use crate::ui::{Command, Controls, Language, Layout, Look, Notice, Settings, Theme, Viewport};

fn stage(state: &str, settings: Settings) -> Stage {
    let mut stage = Stage::new(360, 640);
    stage.controls = Controls::new(settings);
    STATES.iter().find(|(name, _)| *name == state).unwrap().1(&mut stage);
    stage
}

/// The window once it has come to rest.
fn picture(stage: &Stage) -> Pixmap {
    let (layout, now) = (&stage.layout(), stage.now + 2000);
    let (sketches, wet, predicted) = Default::default();
    let scene = Scene {
        sheet: &stage.sheet,
        layout,
        now,
        shell_time: ShellTime::START,
        sketches,
        wet,
        predicted,
        guests: &[],
    };
    View::default().paint(&scene, true).unwrap().pixmap.clone()
}

fn count(picture: &Pixmap, within: Rect, colour: Colour) -> usize {
    let spots = (within.y0 as u32..within.y1 as u32)
        .flat_map(|y| (within.x0 as u32..within.x1 as u32).map(move |x| (x, y)));
    spots
        .filter_map(|(x, y)| picture.pixel(x, y))
        .filter(|it| [it.red(), it.green(), it.blue()] == colour.rgb)
        .count()
}

/// The words that are cut short, or broken in the middle of one.
fn misfits(layout: &Layout) -> Vec<String> {
    let mut painter = Painter::new(Affine::IDENTITY, Palette::of(layout.theme));
    for widget in layout.widgets.iter().filter(|it| !matches!(it.look, Look::Cell { .. })) {
        looks::draw(&mut painter, widget, (widget.turn.upright(widget.rect).0 / layout.unit).to_rect(), 1.0);
    }
    let pieces =
        |text: &str| Vec::from_iter(text.split([' ', '/']).filter(|it| !it.is_empty()).map(str::to_owned));
    let broken = painter.written.into_iter().filter(|(text, lines)| pieces(text) != pieces(&lines.join(" ")));
    broken.map(|(_, lines)| lines.join(" | ")).collect()
}

#[test]
fn every_screens_words_fit_in_every_language_from_360_pixels_up() {
    let mut faults = Vec::new();
    for (language, (state, _)) in Language::all().flat_map(|language| STATES.map(|state| (language, state))) {
        let mut stage = stage(state, Settings { language: Some(language), ..Settings::default() });
        for size in [(360, 640), (640, 360), (860, 600), (1280, 800)] {
            stage.viewport = Viewport::new(size.0, size.1, 1.0);
            faults
                .extend(misfits(&stage.layout()).into_iter().map(|it| format!("{state} at {size:?}: {it}")));
        }
    }
    assert!(faults.is_empty(), "{faults:#?}");
}

#[test]
fn every_message_fits_on_a_slip_with_a_button_at_360_pixels_in_every_language() {
    let is_message = |key: &str| ["advice-", "notice-", "coach-"].iter().any(|it| key.starts_with(it));
    for language in Language::all() {
        let mut stage = stage("blank", Settings { language: Some(language), ..Settings::default() });
        // A large board leaves the least room.
        stage.lay_board(15);
        for (_, text) in languages::phrases().into_iter().filter(|(key, _)| is_message(key)) {
            stage.notice =
                Some(Notice { text, is_warning: true, buttons: vec![("offer-count", Command::CountAnyway)] });
            assert_eq!(misfits(&stage.layout()), [""; 0]);
        }
    }
}

#[test]
fn the_line_through_a_diagonal_hides_nothing_of_its_marks() {
    let (mut stage, palette) = (Stage::new(1280, 800), Palette::of(Theme::Light));
    stage.click(&[1, 0, 2, 4, 5]);
    let (cell, before) = (stage.widget("Row 2, column 2").rect, picture(&stage));
    stage.click(&[8]);
    let after = picture(&stage);
    assert!(count(&before, cell, palette.x) > 500 && count(&after, cell, palette.strike) > 500);
    assert!(count(&after, cell, palette.x).abs_diff(count(&before, cell, palette.x)) < 20);
}

#[test]
fn a_persons_win_has_stars_and_the_computers_has_none() {
    let stars = |state| {
        let stage = stage(state, Settings::default());
        let board = stage.widget("Row 1, column 1").rect.union(stage.widget("Row 3, column 3").rect);
        count(&picture(&stage), board, Palette::of(Theme::Light).gold)
    };
    assert!(stars("won") > 100 && stars("lost") == 0);
}

#[test]
fn a_mark_among_words_is_drawn_in_its_own_colour() {
    let mut painter = Painter::new(Affine::IDENTITY, Palette::of(Theme::Light));
    let (palette, words) = (painter.palette, Language::ENGLISH.say("wanted-either"));
    painter.write(
        &words,
        Rect::from_origin_size(Point::ORIGIN, (300.0, 40.0)),
        30.0,
        crate::ui::Align::Left,
        palette.text,
    );
    assert!(
        [palette.text, palette.o, palette.x]
            .iter()
            .all(|colour| painter.shapes.iter().any(|it| it.colour == *colour))
    );
}

#[test]
fn a_coachs_number_lies_in_its_cell_above_the_middle_of_the_page_too() {
    let mut painter = Painter::new(Affine::IDENTITY, Palette::of(Theme::Light));
    let cell = Rect::new(0.0, -300.0, 100.0, -200.0);
    painter.write("3", cell, 60.0, crate::ui::Align::Centre, painter.palette.text);
    assert!(cell.contains_rect(painter.shapes[0].bounds()));
}

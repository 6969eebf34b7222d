//! What is drawn, and when.

use kurbo::Point;
use tiny_skia::Pixmap;

use super::*;
use crate::ink::Sample;
use crate::ink::buffer::StrokeBuffer;
use crate::input::Key;
use crate::ui::tests::{STATES, Stage, arc};
use crate::ui::{Controls, Edge, Settings, Viewport};

const TILE_AREA: u32 = tile::SIDE * tile::SIDE;

/// A view, and a screen that is sent only each frame's damage.
struct Window {
    stage: Stage,
    view: View,
    screen: Pixmap,
    buffer: StrokeBuffer,
    predicted: Vec<Point>,
}

impl Window {
    fn new(width: u32, height: u32) -> Self {
        let screen = Pixmap::new(width, height).unwrap();
        Self {
            stage: Stage::new(width, height),
            view: View::default(),
            screen,
            buffer: StrokeBuffer::default(),
            predicted: Vec::new(),
        }
    }

    fn with_settings(mut self, settings: Settings) -> Self {
        self.stage.controls = Controls::new(settings);
        self
    }

    /// Paints a frame, and returns how many pixels it sent.
    fn paint(&mut self, has_changed: bool) -> u32 {
        let (layout, now) = (self.stage.layout(), self.stage.now);
        let (wet, predicted) = (self.buffer.wet(), &self.predicted[..]);
        let scene = Scene {
            sheet: &self.stage.sheet,
            layout: &layout,
            now,
            shell_time: ShellTime::START + now.0,
            sketches: Vec::new(),
            wet,
            predicted,
            guests: &[],
        };
        let frame = self.view.paint(&scene, has_changed).unwrap();
        let width = frame.pixmap.width();
        if (self.screen.width(), self.screen.height()) != (width, frame.pixmap.height()) {
            self.screen = Pixmap::new(width, frame.pixmap.height()).unwrap();
        }
        for rect in &frame.damage {
            for start in (rect.top()..rect.bottom()).map(|y| (y * width as i32 + rect.left()) as usize) {
                let row = start..start + rect.width() as usize;
                self.screen.pixels_mut()[row.clone()].copy_from_slice(&frame.pixmap.pixels()[row]);
            }
        }
        frame.damage.iter().map(|rect| rect.width() * rect.height()).sum()
    }

    fn is_being_painted(&self) -> bool {
        self.view.next_change() == Some(ShellTime::START + self.stage.now.0)
    }

    fn is_as_a_full_repaint(&mut self) -> bool {
        let (view, screen) = (std::mem::take(&mut self.view), self.screen.clone());
        self.paint(true);
        while self.is_being_painted() {
            self.paint(true);
        }
        self.view = view;
        screen == self.screen
    }

    /// Paints each frame that is asked for, and returns how long that went on.
    fn come_to_rest(&mut self) -> Ms {
        let start = self.stage.now;
        self.paint(true);
        while let Some(moment) =
            self.view.next_change().map(|it| crate::ink::SheetTime(it.since(ShellTime::START)))
        {
            assert!(moment >= self.stage.now && moment < start + 10_000, "it never comes to rest");
            self.stage.now = moment;
            self.paint(true);
        }
        self.stage.now.since(start)
    }

    fn move_pen(&mut self, position: Point) {
        self.stage.now += 8;
        let sample = Sample::new(position, self.stage.now, Some(0.5));
        match self.buffer.wet() {
            Some(_) => self.buffer.extend(sample),
            None => drop(self.buffer.land(Tool::Pen, sample)),
        }
    }

    /// The blue of the pixel at a point of the page, which is high on paper and low in dark or red ink.
    fn blue_at(&self, point: Point) -> u8 {
        let Point { x, y } = self.stage.layout().page_to_window * point;
        self.screen.pixel(x as u32, y as u32).unwrap().blue()
    }

    fn write_notes(&mut self, count: u32) {
        for note in 0..count {
            let (x, y) = (-900.0 + f64::from(note % 5) * 70.0, -480.0 + f64::from(note / 5) * 20.0);
            self.stage
                .draw((0..60).map(f64::from).map(|step| Point::new(x + step, y + 15.0 * (step / 3.0).sin())));
        }
    }
}

#[test]
fn going_from_any_state_to_the_next_gives_the_pixels_of_a_full_repaint() {
    let mut window = Window::new(700, 560);
    for (index, (state, staging)) in STATES.into_iter().enumerate() {
        let (theme, edge) =
            ([Theme::Light, Theme::Dark][index / 8 % 2], [Edge::Top, Edge::Left][index / 4 % 2]);
        window.stage = Stage::new(700, 560);
        window = window.with_settings(Settings { theme: Some(theme), edge, ..Settings::default() });
        staging(&mut window.stage);
        for wait in [100, 3500] {
            window.stage.now += wait;
            window.paint(true);
            assert!(window.is_as_a_full_repaint(), "{state}");
        }
    }
}

#[test]
fn a_pen_that_lands_ends_the_animation_under_way() {
    let mut window = Window::new(700, 560);
    window.stage.click(&[4, 0]);
    window.paint(true);
    assert!(window.view.next_change().is_some());
    window.move_pen(Point::new(300.0, 300.0));
    assert_eq!(window.come_to_rest(), 0);
}

#[test]
fn a_stroke_across_a_message_and_into_the_band_gives_the_pixels_of_a_full_repaint() {
    let mut window = Window::new(700, 560);
    window.stage.click(&[0, 3, 1, 4, 2]);
    window.come_to_rest();
    let band = window.screen.data()[..700 * 100 * 4].to_vec();
    let path: Vec<Point> = arc(Point::new(0.0, -70.0), 520.0, 1.0).collect();
    for (index, &point) in path.iter().enumerate() {
        window.move_pen(point);
        window.predicted = vec![point + (30.0, 30.0)];
        window.paint(index % 25 == 0);
        assert!(index % 10 != 0 || window.is_as_a_full_repaint(), "at sample {index}");
    }
    assert!(window.screen.data().starts_with(&band), "there is ink in the band");
    window.buffer.take();
    window.stage.draw(path);
    window.paint(true);
    assert!(window.is_as_a_full_repaint());
}

#[test]
fn each_frame_of_a_long_stroke_on_a_crowded_sheet_repaints_a_few_tiles() {
    let mut window = Window::new(1280, 800);
    window.write_notes(100);
    window.come_to_rest();
    for point in (0..900)
        .map(f64::from)
        .map(|step| Point::new(-700.0 + 150.0 * (step / 20.0).cos(), 400.0 * (step / 70.0).sin()))
    {
        window.move_pen(point);
        assert!((1..=12 * TILE_AREA).contains(&window.paint(false)));
    }
}

#[test]
fn a_frame_in_which_nothing_changed_has_no_damage_and_a_hover_has_little() {
    let mut window = Window::new(1280, 800);
    window.stage.click(&[4]);
    window.come_to_rest();
    assert_eq!(window.paint(true), 0);
    let layout = window.stage.layout();
    window.stage.controls.hover(Some(Point::new(460.0, 270.0)), true, &layout);
    assert!((TILE_AREA..=16 * TILE_AREA).contains(&window.paint(true)));
}

#[test]
fn the_predicted_tip_shows_for_one_frame_only() {
    let mut window = Window::new(1280, 800);
    let ahead = Point::new(-560.0, 0.0);
    window.move_pen(Point::new(-600.0, 0.0));
    window.predicted = vec![ahead];
    window.paint(true);
    assert!(window.blue_at(ahead) < 100);
    window.predicted.clear();
    window.paint(false);
    assert!(window.blue_at(ahead) > 200 && window.blue_at(Point::new(-600.0, 0.0)) < 100);
}

#[test]
fn every_state_comes_to_rest_and_an_ending_within_a_second() {
    for (state, staging) in STATES {
        let mut window = Window::new(400, 500);
        staging(&mut window.stage);
        let took = window.come_to_rest();
        assert!(state != "won" || (300..1000).contains(&took), "{took} ms");
    }
}

#[test]
fn a_clicked_mark_is_drawn_in_unless_animations_are_off() {
    for is_animated in [true, false] {
        let mut window = Window::new(700, 560)
            .with_settings(Settings { animations: Some(is_animated), ..Settings::default() });
        window.stage.click(&[4]);
        window.paint(true);
        let end = window.stage.sheet.round().unwrap().moves[0].ink[0].samples()[30].position;
        assert_eq!(
            (window.blue_at(end) > 200, window.view.next_change().is_some()),
            (is_animated, is_animated)
        );
        assert!(window.come_to_rest() < 400 && window.blue_at(end) < 150);
    }
}

#[test]
fn refused_ink_is_dashed_and_then_gone() {
    let mut window = Window::new(1280, 800);
    window.stage.click(&[4, 0]);
    window.stage.draw_half_a_ring(8);
    let path: Vec<Point> = arc(window.stage.centre(8), 80.0, 0.55).collect();
    let percent_inked =
        |window: &Window| 100 * path.iter().filter(|&&it| window.blue_at(it) < 100).count() / path.len();
    window.paint(true);
    assert!((35..90).contains(&percent_inked(&window)));
    window.come_to_rest();
    assert_eq!(percent_inked(&window), 0);
}

#[test]
fn a_crowded_sheet_is_stretched_during_a_resize_and_painted_properly_once_it_rests() {
    let mut window = Window::new(1280, 800);
    window.stage.click(&[4]);
    window.write_notes(200);
    window.come_to_rest();
    for width in [1270, 1250, 1300] {
        window.stage.viewport = Viewport::new(width, width * 5 / 8, 1.0);
        window.stage.now += 16;
        window.paint(true);
        let on_the_mark = window.stage.sheet.round().unwrap().moves[0].ink[0].samples()[20].position;
        assert!(window.view.stand_in.is_some() && window.blue_at(on_the_mark) < 150);
    }
    assert!(window.come_to_rest() <= RESIZE_RESTS && window.is_as_a_full_repaint());
}

#[test]
fn a_crowded_sheet_is_painted_a_part_at_a_time_and_a_pen_draws_meanwhile() {
    let mut window = Window::new(2560, 1600);
    window.write_notes(240);
    window.paint(true);
    let mut frames = 1;
    while window.is_being_painted() {
        let under_pen = Point::new(-700.0 + 10.0 * f64::from(frames), 400.0);
        window.move_pen(under_pen);
        window.paint(true);
        assert!(window.blue_at(under_pen) < 100);
        frames += 1;
    }
    assert!((3..30).contains(&frames) && window.is_as_a_full_repaint(), "{frames} frames");
}

#[test]
fn the_pad_hides_the_sheet_and_closing_it_brings_the_same_picture_back() {
    let mut window = Window::new(700, 560);
    window.stage.click(&[4, 0]);
    window.stage.key(Key::Escape);
    window.come_to_rest();
    let before = window.screen.clone();
    for key in [Key::Char('p'), Key::Escape] {
        window.stage.key(key);
        assert_eq!(window.paint(true), 700 * 560);
    }
    assert!(window.screen == before);
}

#[test]
fn a_picture_has_the_whole_sheets_ink_centred_and_filling_it() {
    let mut window = Window::new(1280, 800);
    window.stage.click(&[0, 3, 1, 4, 2]);
    window.write_notes(3);
    let picture = Still::square(&window.stage.sheet, 400).unwrap().pixmap().unwrap();
    let inked = (0..400 * 400).filter(|&index| picture.pixels()[index].green() < 200);
    let ink =
        crate::ink::bounds_of(inked.map(|index| Point::new((index % 400) as f64, (index / 400) as f64)))
            .unwrap();
    assert!(ink.center().distance(Point::new(200.0, 200.0)) < 3.0 && ink.width() > 355.0, "{ink:?}");
}

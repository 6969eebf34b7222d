//! Moving the paper: by the player, and by the app.

use kurbo::{Affine, Point, Rect};

use super::*;
use crate::game::Size;
use crate::input::{KeyPress, Wheel};

impl Rig {
    fn to_window(&self) -> Affine {
        self.app.display.page_to_window()
    }

    fn scale(&self) -> f64 {
        self.to_window().as_coeffs()[0]
    }

    fn place_of(&self, cell: usize) -> (f64, f64) {
        (self.to_window() * self.app.shown().board().cell_centre(cell)).into()
    }

    fn sees_cell(&self, cell: usize) -> bool {
        self.app.layout().paper.contains(self.place_of(cell))
    }

    fn sees(&self, part: Rect) -> bool {
        self.app.layout().paper.inflate(1.0, 1.0).contains_rect(self.to_window().transform_rect_bbox(part))
    }

    fn sees_all_ink(&self) -> bool {
        self.app.shown().ink().all(|(stroke, _)| self.sees(stroke.bounds()))
    }

    fn wheel(&mut self, right: f64, down: f64, command: bool) {
        self.tell(Message::Wheel(Wheel { right, down, command }));
        self.wait(20);
    }

    fn pinch(&mut self, from: [(f64, f64); 2], to: [(f64, f64); 2]) {
        self.land_two_fingers(from);
        for step in 1..=20 {
            self.move_two_fingers(
                [0, 1].map(|it| Point::from(from[it]).lerp(to[it].into(), f64::from(step) / 20.0).into()),
            );
        }
        self.lift_two_fingers(to);
        self.wait(200);
    }

    fn shift(&mut self, key: Key) {
        self.tell(Message::Key(KeyPress { key, command: false, shift: true }));
    }
}

fn is_near(one: (f64, f64), other: (f64, f64)) -> bool {
    Point::from(one).distance(other.into()) < 0.5
}

/// Three games across a wide window, the last of them unfinished.
fn three_games() -> Rig {
    let mut rig = Rig::default();
    for (x, marks) in [(230.0, 5), (640.0, 5), (1050.0, 2)] {
        rig.draw(&grid((x, 450.0), 3, 3, 110.0));
        for (turn, (column, row)) in
            [(-1, -1), (-1, 0), (0, -1), (0, 0), (1, -1)].into_iter().take(marks).enumerate()
        {
            let centre = (x + 110.0 * f64::from(column), 450.0 + 110.0 * f64::from(row));
            rig.draw(&if turn % 2 == 0 { ring(centre, 32.0) } else { cross(centre, 30.0) });
        }
    }
    assert_eq!((rig.sheet().rounds().len(), rig.marks()), (3, 2));
    rig
}

#[test]
fn a_pinch_leaves_no_ink_and_a_mark_drawn_at_that_zoom_is_in_its_cell() {
    let mut rig = on_a_board();
    let (log, from) = (rig.sheet().log().len(), [rig.place_of(3), rig.place_of(4)]);
    let to = [(300.0, 400.0), (300.0 + 2.0 * (from[1].0 - from[0].0), 400.0)];
    rig.pinch(from, to);
    assert!(is_near(rig.place_of(3), to[0]) && is_near(rig.place_of(4), to[1]));
    assert_eq!(rig.sheet().log().len(), log);
    let pinched = rig.to_window();
    rig.draw(&ring(to[0], 100.0));
    assert_eq!((rig.cells().as_str(), rig.to_window()), ("...O.....", pinched));
    assert!(rig.is_inked((to[0].0, to[0].1 + 100.0)));
}

#[test]
fn the_wheel_pans_and_with_control_zooms_about_the_mouse_and_the_middle_button_drags() {
    let mut rig = on_a_board();
    let (log, (x, y), scale) = (rig.sheet().log().len(), rig.place_of(0), rig.scale());
    rig.wheel(30.0, -60.0, false);
    assert!(is_near(rig.place_of(0), (x - 30.0, y + 60.0)));
    rig.drag(rig.place_of(0));
    rig.wheel(0.0, -120.0, true);
    assert!(is_near(rig.place_of(0), (x - 30.0, y + 60.0)) && (rig.scale() / scale - 1.25).abs() < 0.01);
    rig.send(Pointer::MiddleButton, Phase::Press, (600.0, 500.0));
    rig.drag((630.0, 440.0));
    rig.send(Pointer::MiddleButton, Phase::Release, (630.0, 440.0));
    rig.wait(500);
    assert!(is_near(rig.place_of(0), (x, y)) && rig.sheet().log().len() == log);
}

#[test]
fn keys_pan_and_zoom_and_one_press_puts_all_back() {
    let mut rig = on_a_board();
    let home = rig.to_window();
    assert!(!rig.shows("Whole sheet"));
    rig.shift(Key::Right);
    assert!(rig.place_of(4).0 < 600.0 && rig.app.layout().focus.is_none());
    rig.type_keys("++-");
    assert!((rig.scale() / home.as_coeffs()[0] - 1.25).abs() < 0.01);
    rig.type_key('0');
    assert_eq!(rig.to_window(), home);
    rig.type_keys("+++");
    rig.pointer = Pointer::Finger(1);
    rig.click(rig.button("Whole sheet"));
    assert!(rig.to_window() == home && !rig.shows("Whole sheet") && rig.marks() == 0);
}

#[test]
fn nothing_moves_the_paper_under_a_pen_or_behind_a_card() {
    let mut rig = on_a_board();
    let home = rig.to_window();
    let line = &o(4)[0];
    rig.press(line[0]);
    for &point in &line[1..] {
        rig.drag(point);
        rig.wheel(0.0, 60.0, false);
        rig.type_key('+');
    }
    rig.release(line[0]);
    rig.wait(500);
    rig.type_key('m');
    rig.wheel(0.0, 60.0, false);
    rig.pinch([(20.0, 300.0), (60.0, 400.0)], [(120.0, 300.0), (160.0, 500.0)]);
    assert_eq!((rig.to_window(), rig.cells().as_str()), (home, "....O...."));
}

#[test]
fn the_sheet_cannot_be_lost_and_what_is_no_number_moves_nothing() {
    let mut rig = on_a_board();
    let home = rig.to_window();
    rig.wheel(f64::NAN, 0.0, false);
    rig.wheel(0.0, f64::NAN, true);
    rig.wheel(f64::INFINITY, 0.0, false);
    rig.tell(Message::Wheel(Wheel::of_pinch(-1.0)));
    assert_eq!(rig.to_window(), home);
    for (key, times) in [('+', 5.0), ('-', 0.4)] {
        (0..30).for_each(|_| rig.type_key(key));
        rig.wheel(1e300, -1e300, false);
        assert!(rig.paint() > 0 && (rig.scale() / home.as_coeffs()[0] - times).abs() < 0.01);
        rig.pinch([(500.0, 500.0); 2], [(-7e8, 1e300); 2]);
        let page = rig.to_window().transform_rect_bbox(Rect::new(-500.0, -500.0, 500.0, 500.0));
        assert!(page.overlaps(rig.app.layout().paper));
    }
}

#[test]
fn a_click_may_slip_as_many_pixels_at_any_zoom() {
    for keys in ["+++++++", "----"] {
        for (slip, marks) in [(7.0, 1), (25.0, 0)] {
            let mut rig = on_a_board();
            rig.type_keys(keys);
            rig.draw(&[through(&[(630.0, 450.0), (630.0 + slip, 450.0)])]);
            assert_eq!(rig.marks(), marks, "{keys} {slip}");
        }
    }
}

#[test]
fn once_the_player_has_moved_it_only_a_new_mark_or_the_focus_out_of_sight_moves_it() {
    let mut rig = on_a_board();
    rig.type_keys("+++++");
    let (chosen, scale) = (rig.to_window(), rig.scale());
    rig.type_key('5');
    rig.undo();
    rig.redo();
    assert_eq!(rig.to_window(), chosen);
    rig.type_key('1');
    assert!(rig.sees_cell(0) && rig.scale() == scale);
    rig.wheel(900.0, 900.0, false);
    let away = rig.to_window();
    rig.undo();
    rig.wait(5000);
    assert_eq!(rig.to_window(), away);
    for (key, cell) in [(Key::Right, 1), (Key::Left, 0), (Key::Down, 3), (Key::Down, 6)] {
        rig.key(key, false);
        assert!(rig.sees_cell(cell) && rig.scale() == scale, "{cell}");
    }
}

#[test]
fn the_computers_mark_is_shown_but_not_until_the_pen_has_lifted() {
    let mut rig = on_a_board();
    rig.obey(Command::Opponent(Opponent::Classic));
    rig.type_keys("+++++++5");
    let chosen = rig.to_window();
    rig.pointer = Pointer::Pen;
    rig.press((100.0, 300.0));
    rig.wait(3000);
    assert_eq!((rig.marks(), rig.to_window()), (2, chosen));
    rig.release((100.0, 300.0));
    rig.wait(5000);
    assert!(rig.sees_cell(rig.sheet().round().unwrap().moves[1].cell) && rig.to_window() != chosen);
}

#[test]
fn a_tablet_that_is_turned_keeps_the_game_large_and_the_rest_one_press_away() {
    let mut rig = three_games();
    let (wide, scale) = (rig.to_window(), rig.scale());
    rig.resize(800, 1280, 1.0);
    assert!(rig.scale() >= scale && rig.sees(rig.sheet().board().bounds()) && !rig.sees_all_ink());
    rig.resize(1280, 800, 1.0);
    assert_eq!(rig.to_window(), wide);
    rig.resize(800, 1280, 1.0);
    rig.click_button("Whole sheet");
    assert!(rig.sees_all_ink() && !rig.shows("Whole sheet"));
}

#[test]
fn a_phone_that_is_turned_fills_its_height_with_a_large_board_and_keeps_the_players_zoom() {
    let mut rig = Rig::default();
    rig.resize(390, 844, 1.0);
    rig.obey(Command::FreshSheet(Some(Game::new(Size::new(4, 4).unwrap()))));
    rig.resize(844, 390, 1.0);
    let board = rig.sheet().board().bounds();
    assert!(rig.sees(board) && board.height() * rig.scale() > 0.9 * rig.app.layout().paper.height());
    rig.type_keys("++++");
    let scale = rig.scale();
    rig.resize(390, 844, 1.0);
    assert_eq!(rig.scale(), scale);
}

#[test]
fn watching_in_a_narrow_window_shows_every_stroke_as_it_is_drawn() {
    let mut rig = three_games();
    rig.resize(800, 1280, 1.0);
    rig.type_key('w');
    let mut seen = 0;
    while rig.app.watch.as_ref().is_some_and(|watch| !watch.is_paused()) {
        rig.wait(100);
        if let Some(samples) = rig.app.watch.as_ref().and_then(Watch::stroke_under_way) {
            let middle = samples[0].position.midpoint(samples[samples.len() / 2].position);
            assert!(rig.sees(Rect::from_points(middle, middle)), "{middle}");
            seen += 1;
        }
    }
    assert!(seen > 30, "{seen}");
    rig.type_key('0');
    assert!(rig.sees_all_ink() && rig.app.watch.is_some());
}

#[test]
fn the_cells_that_the_coach_points_to_are_brought_into_view_once() {
    for (keys, button) in [("152", "Hint"), ("1593748", "Why?")] {
        let mut rig = Rig::default();
        rig.type_keys(keys);
        let look_at_cell_6 = |rig: &mut Rig| {
            let motion =
                crate::input::Motion { from: rig.place_of(6).into(), to: middle(4).into(), zoom: 6.0 };
            rig.app.move_paper(motion);
            rig.wait(400);
        };
        look_at_cell_6(&mut rig);
        assert!(!rig.sees_cell(2));
        rig.click(rig.button(button));
        rig.wait(400);
        let chalk = rig.app.layout().chalk.as_ref().unwrap();
        assert!(rig.sees_cell(chalk.starred) && chalk.ringed.is_none_or(|cell| rig.sees_cell(cell)));
        look_at_cell_6(&mut rig);
        assert!(rig.app.layout().chalk.is_some() && !rig.sees_cell(2));
    }
}

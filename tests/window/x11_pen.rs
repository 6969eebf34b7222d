//! A pen, its eraser and a touch screen on a real Xorg.

use std::time::Duration;

use kurbo::{Point, Vec2};

use crate::rig::desk::LEFT;
use crate::rig::game::{Game, Home, TURNS};
use crate::rig::picture::{O_INK, X_INK};
use crate::rig::tablet::Tablet;
use crate::rig::{sketch, wait_until};

/// How long after a pen's stroke a touch is still taken for a palm, and a little more.
const PALM_TIME: Duration = Duration::from_millis(1200);

fn start(home: &Home) -> (Tablet, Game) {
    let tablet = Tablet::new();
    let game = tablet.desk.start(&mut home.command("--renderer software --record game.ttt"));
    (tablet, game)
}

fn draw_board(tablet: &Tablet, game: &Game) {
    for line in sketch::board() {
        game.stroke_from(|| tablet.pen.draw(&line, 0.5));
    }
    tablet.desk.expect_status(TURNS[0]);
}

#[test]
#[ignore = "needs root"]
fn pressure_is_saved_and_widens_the_ink() {
    let home = Home::new();
    let (tablet, game) = start(&home);
    let [light, heavy, ..] = sketch::board();
    for (line, pressure) in [(&light, 0.2), (&heavy, 0.9)] {
        let stroke = game.stroke_from(|| tablet.pen.draw(line, pressure));
        assert_eq!(stroke.tool, "pen");
        let pressures = stroke.pressures();
        assert!(
            pressures.len() == line.len() && pressures.iter().all(|saved| (saved - pressure).abs() < 0.01),
            "{pressures:?}"
        );
    }
    tablet.desk.expect_picture("a thin line and a thick one", |picture| {
        (1..picture.thickness(heavy[12])).contains(&picture.thickness(light[12]))
    });
}

#[test]
#[ignore = "needs root"]
fn the_eraser_leaves_no_ink_and_takes_back_a_mark() {
    let home = Home::new();
    let (tablet, game) = start(&home);
    draw_board(&tablet, &game);
    game.stroke_from(|| tablet.pen.draw(&sketch::o(4), 0.5));
    tablet.desk.expect_picture("the O", |picture| picture.shows(O_INK, sketch::on_o(4)));
    tablet.eraser.draw(&sketch::across(4), 0.5);
    tablet.desk.expect_status(TURNS[0]);
    tablet.desk.expect_picture("a bare cell", |picture| {
        !picture.is_inked(sketch::on_o(4)) && !picture.is_inked(sketch::centre(4))
    });
}

#[test]
#[ignore = "needs root"]
fn a_finger_gives_one_stroke_though_it_moves_the_cursor_too() {
    let home = Home::new();
    let (tablet, game) = start(&home);
    for line in sketch::board() {
        let stroke = game.stroke_from(|| tablet.screen.draw(&line));
        assert_eq!((stroke.tool.as_str(), stroke.sample_count()), ("finger", line.len()));
    }
    tablet.desk.expect_status(TURNS[0]);
    assert_eq!(game.strokes().len(), 4);
}

#[test]
#[ignore = "needs root"]
fn a_palm_is_ignored_and_later_a_finger_plays() {
    let home = Home::new();
    let (tablet, game) = start(&home);
    draw_board(&tablet, &game);
    std::thread::sleep(PALM_TIME);

    // The palm lands first, and goes on moving between the pen's every two reports.
    let (o, palm) = (sketch::o(4), sketch::across(8));
    tablet.screen.land(&palm[..12]);
    tablet.desk.expect_picture("the palm's ink", |picture| picture.is_inked(palm[6]));
    let stroke = game.stroke_from(|| {
        for (step, &point) in o.iter().enumerate() {
            tablet.pen.slide(&[point], 0.5);
            tablet.screen.slide(&[palm[12 + step % 2]]);
            if step == 0 || step == o.len() - 1 {
                tablet.pen.tip(step == 0, point);
            }
        }
        tablet.screen.lift(palm[12]);
    });
    assert_eq!((stroke.tool.as_str(), stroke.sample_count()), ("pen", o.len()));
    tablet.desk.expect_status(TURNS[1]);
    tablet.desk.expect_picture("the palm's ink to go", |picture| !picture.is_inked(palm[6]));

    std::thread::sleep(PALM_TIME);
    for path in sketch::x(0) {
        assert_eq!(game.stroke_from(|| tablet.screen.draw(&path)).tool, "finger");
    }
    tablet.desk.expect_picture("the X", |picture| picture.shows(X_INK, sketch::centre(0)));
    assert_eq!(home.replay("game.ttt")["errors"], serde_json::json!([]));
}

#[test]
#[ignore = "needs root"]
fn a_nudge_of_the_mouse_leaves_a_pen_stroke_alone() {
    let home = Home::new();
    let (tablet, game) = start(&home);
    let [line, ..] = sketch::board();
    let stroke = game.stroke_from(|| {
        tablet.pen.land(&line[..12], 0.5);
        tablet.desk.expect_picture("the first half", |picture| picture.is_inked(line[10]));
        tablet.desk.move_mouse(line[11] + Vec2::new(0.0, 60.0));
        tablet.pen.slide(&line[12..], 0.5);
        tablet.desk.move_mouse(line[24] + Vec2::new(0.0, 60.0));
        tablet.pen.tip(false, line[24]);
    });
    assert_eq!(stroke.sample_count(), line.len());
}

#[test]
#[ignore = "needs root"]
fn each_stroke_keeps_its_device_when_the_game_falls_behind() {
    let home = Home::new();
    let (tablet, game) = start(&home);
    let [first, second, ..] = sketch::board();
    tablet.desk.move_mouse(Point::new(1500.0, 1100.0));
    // By the time the game reads the pen's press, the server's last device is the mouse.
    let stroke = game.stroke_from(|| {
        game.paused(|| {
            tablet.pen.draw(&first, 0.5);
            tablet.desk.move_mouse(second[0]);
        });
    });
    assert_eq!((stroke.tool.as_str(), stroke.sample_count()), ("pen", first.len()));
    assert_eq!(game.stroke_from(|| tablet.desk.drag(LEFT, &second)).tool, "mouse");
}

#[test]
#[ignore = "needs root"]
fn the_side_button_rubs_out_once_the_tip_lands() {
    let home = Home::new();
    let (tablet, game) = start(&home);
    draw_board(&tablet, &game);
    game.stroke_from(|| tablet.pen.draw(&sketch::o(4), 0.5));
    let across = sketch::across(4);
    tablet.pen.slide(&across[..1], 0.0);
    tablet.pen.side_button(true, across[0]);
    tablet.pen.slide(&across, 0.0);
    tablet.pen.side_button(false, across[24]);
    game.wait_for_rest(Duration::from_millis(300));
    tablet.desk.expect_status(TURNS[1]);

    tablet.pen.side_button(true, across[24]);
    tablet.pen.draw(&across, 0.5);
    tablet.desk.expect_status(TURNS[0]);
}

#[test]
#[ignore = "needs root"]
fn a_palm_plays_nothing_as_the_pen_comes_or_while_it_hovers() {
    let home = Home::new();
    let (tablet, game) = start(&home);
    // The game's own delays must not part the events.
    game.paused(|| {
        tablet.screen.draw(&[sketch::centre(8)]);
        tablet.pen.slide(&sketch::across(4), 0.0);
        tablet.screen.draw(&[sketch::centre(7)]);
        tablet.pen.slide(&sketch::across(4), 0.0);
        tablet.screen.draw(&sketch::o(6));
    });
    std::thread::sleep(PALM_TIME);
    tablet.screen.draw(&[sketch::centre(0)]);
    wait_until("the finger's move", || home.replay("game.ttt")["cells"] == "O........");
}

#[test]
#[ignore = "needs root"]
fn samples_keep_the_devices_times_when_the_game_falls_behind() {
    let home = Home::new();
    let (tablet, game) = start(&home);
    let [line, ..] = sketch::board();
    tablet.pen.land(&line[..2], 0.5);
    game.wait_for_rest(Duration::from_millis(50));
    let stroke = game.stroke_from(|| {
        game.paused(|| {
            for point in &line[2..] {
                std::thread::sleep(Duration::from_millis(4));
                tablet.pen.slide(&[*point], 0.5);
            }
            tablet.pen.tip(false, line[24]);
            // No sample is dated after its arrival, and the first may have arrived late.
            std::thread::sleep(Duration::from_millis(400));
        });
    });
    assert!(stroke.gaps()[2..].iter().all(|gap| *gap >= 3.0), "{:?}", stroke.gaps());
}

#[test]
#[ignore = "needs root"]
fn marks_that_are_drawn_while_the_game_gets_no_time_keep_their_own_times() {
    let home = Home::new();
    let (tablet, game) = start(&home);
    draw_board(&tablet, &game);
    game.paused(|| {
        for path in sketch::x(4).into_iter().chain([sketch::o(6)]) {
            tablet.pen.draw(&path, 0.5);
            std::thread::sleep(Duration::from_millis(200));
        }
        std::thread::sleep(Duration::from_secs(3));
    });
    wait_until("both marks to be saved", || home.replay("game.ttt")["cells"] == "....X.O..");
}

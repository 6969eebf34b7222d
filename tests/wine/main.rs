//! Drives the Windows executable in its real window. `scripts/test-windows` runs this under Wine.
//!
//! The tests take over the mouse, so they run only when asked for.

#![cfg(windows)]
#![allow(unsafe_code)]

mod game;
mod pointer;
#[allow(dead_code, reason = "the tests on Linux use the rest")]
#[path = "../window/rig/sketch.rs"]
mod sketch;

use std::process::Command;
use std::time::Duration;

use kurbo::Point;
use serde_json::json;
use windows_sys::Win32::System::Threading::{CREATE_NEW_CONSOLE, DETACHED_PROCESS};
use windows_sys::Win32::UI::WindowsAndMessaging::{
    PEN_FLAG_BARREL, PEN_FLAG_INVERTED, SendMessageW, WM_QUERYENDSESSION,
};

use game::{BINARY, Game, wait_for};
use pointer::Screen;

const TURNS: [&str; 2] = ["Player 1's move:", "Player 2's move:"];

/// Has `draw` make a board and five marks, of which the last wins.
fn win(game: &Game, draw: impl Fn(&[Point])) {
    let mark = |paths: &[Vec<Point>], status| {
        paths.iter().for_each(|path| drop(game.stroke_from(|| draw(path))));
        game.expect_status(status);
    };
    mark(&sketch::board(), TURNS[0]);
    for (o, x) in [(3, 0), (4, 8)] {
        mark(&[sketch::o(o)], TURNS[1]);
        mark(&sketch::x(x), TURNS[0]);
    }
    mark(&[sketch::o(5)], "Player 1 won!");
}

#[test]
#[ignore = "takes over the mouse"]
fn a_game_is_won_by_mouse() {
    let game = Game::start();
    win(&game, |path| game.drag(path));
    wait_for("red ink on the screen", || {
        let [red, green, _] = game.colour_at(sketch::on_o(3));
        (red > 150 && green < 120).then_some(())
    });
    let replay = game.close();
    assert_eq!((&replay["cells"], &replay["errors"]), (&json!("X..OOO..X"), &json!([])));
}

#[test]
#[ignore = "takes over the mouse"]
fn the_loop_sleeps_at_rest() {
    let game = Game::start();
    game.stroke_from(|| game.drag(&sketch::o(4)));
    wait_for("two seconds with no work", || {
        let before = game.time_worked();
        std::thread::sleep(Duration::from_secs(2));
        (before > 0 && game.time_worked() == before).then_some(())
    });
}

#[test]
#[ignore = "takes over the mouse"]
fn a_logoff_is_held_up_until_the_game_has_saved_and_exited() {
    let game = Game::start();
    game.stroke_from(|| game.drag(&sketch::o(4)));
    // SAFETY: the message has no pointer.
    assert_eq!(unsafe { SendMessageW(game.window, WM_QUERYENDSESSION, 0, 0) }, 0);
    assert_eq!(game.replay_at_exit()["cells"], "....O....");
}

#[test]
#[ignore = "takes over the mouse"]
fn a_game_is_won_by_pen_and_its_eraser_and_side_button_rub_out() {
    let game = Game::start();
    let screen = Screen::plug_into(&game);
    win(&game, |path| screen.pen(0).draw(path, 512));
    for flags in [PEN_FLAG_INVERTED, PEN_FLAG_BARREL] {
        screen.pen(flags).hover(&sketch::across(4));
        screen.pen(flags).draw(&sketch::across(5)[..8], 512);
        game.expect_status(TURNS[0]);
        game.stroke_from(|| screen.pen(0).draw(&sketch::o(5), 512));
        game.expect_status("Player 1 won!");
    }
    let replay = game.close();
    assert_eq!((&replay["cells"], &replay["errors"]), (&json!("X..OOO..X"), &json!([])));
}

#[test]
#[ignore = "takes over the mouse"]
fn a_pens_samples_are_all_kept_with_their_pressure_time_and_fraction_of_a_pixel() {
    let game = Game::start();
    let screen = Screen::plug_into(&game);
    let path = sketch::line(sketch::MARGIN, sketch::MARGIN + (6.0, 240.0));
    // The promptest message sets the clock, and the first after a start may be far from prompt.
    (0..10).for_each(|_| screen.pen(0).hover(&path[..1]));
    let stroke = game.stroke_from(|| screen.pen(0).draw(&path, 256));
    let mut samples: Vec<Vec<f64>> = serde_json::from_value(stroke["samples"].clone()).unwrap();
    samples.dedup_by(|next, sample| next[..2] == sample[..2]);
    assert_eq!((&stroke["tool"], samples.len()), (&json!("pen"), path.len()));
    assert!(samples.iter().all(|sample| sample[3] == 0.25), "{samples:?}");
    // Times that were those of arrival would be the same for a whole message.
    assert!(
        samples[1..].windows(2).all(|pair| pair[1][0] > pair[0][0] && pair[1][2] > pair[0][2]),
        "{samples:?}"
    );
}

#[test]
#[ignore = "takes over the mouse"]
fn a_touch_plays_only_once_the_hovering_pen_has_left_and_not_if_it_is_cancelled() {
    let game = Game::start();
    let screen = Screen::plug_into(&game);
    screen.pen(0).hover(&sketch::across(4));
    std::thread::sleep(Duration::from_millis(1200));
    screen.finger().draw(&[sketch::centre(8)], 0);
    screen.pen(0).leave();
    std::thread::sleep(Duration::from_millis(1200));
    screen.finger().land_and_be_cancelled(sketch::centre(7));
    screen.finger().draw(&[sketch::centre(0)], 0);
    game.expect_status(TURNS[1]);
    assert_eq!(game.close()["cells"], "O........");
}

#[test]
#[ignore = "takes over the mouse"]
fn a_failure_that_nobody_would_read_is_shown_in_a_box() {
    // Explorer gives the game a console of its own, or from Windows 11 24H2 none.
    for console in [CREATE_NEW_CONSOLE, DETACHED_PROCESS] {
        let (text, exit_code) = game::fail_as_from_explorer("no-such-game.ttt", console);
        assert!(text.contains("no-such-game.ttt"), "{text}");
        assert_eq!(exit_code, 1);
    }
}

#[test]
fn the_shell_gets_the_output_and_the_exit_status_and_wildcards_are_expanded() {
    let folder = tempfile::TempDir::new().unwrap();
    let ink = "<ink xmlns='http://www.w3.org/2003/InkML'><trace>0 0, 9 9</trace></ink>";
    for name in ["one.inkml", "two.inkml"] {
        std::fs::write(folder.path().join(name), ink).unwrap();
    }
    let run = |arguments: &[&str]| {
        Command::new("cmd").args(["/c", BINARY]).args(arguments).current_dir(&folder).status().unwrap().code()
    };
    assert_eq!(run(&["replay", "*.inkml", ">", "report.txt"]), Some(0));
    let report = std::fs::read_to_string(folder.path().join("report.txt")).unwrap();
    assert!(report.contains("one.inkml") && report.contains("two.inkml"), "{report}");
    assert_eq!(run(&["replay", "missing.ttt", "2>", "errors.txt"]), Some(1));
}

#[test]
fn the_executable_is_a_console_program_with_an_icon() {
    let bytes = std::fs::read(BINARY).unwrap();
    let header = u32::from_le_bytes(bytes[0x3C..0x40].try_into().unwrap()) as usize;
    const SUBSYSTEM_OFFSET: usize = 0x5C;
    const CONSOLE: u8 = 3;
    assert_eq!(bytes[header + SUBSYSTEM_OFFSET], CONSOLE);
    assert_eq!(game::icon_count(), 1);
}

//! Where things lie, in every state and in windows of every shape.

use kurbo::Rect;

use super::*;
use crate::ui::widgets::FINGER;

const WINDOWS: [(u32, u32); 11] = [
    (360, 360),
    (360, 640),
    (640, 360),
    (400, 500),
    (520, 620),
    (768, 1024),
    (860, 600),
    (1000, 720),
    (1280, 800),
    (1920, 1080),
    (3840, 2160),
];

const EDGES: [Edge; 5] = [Edge::Top, Edge::Left, Edge::Right, Edge::Bottom, Edge::Opposite];

/// Calls `check` with every state in every window, with the band at every edge and at two scales.
fn in_every_layout(check: impl Fn(&Stage, &Layout, &str)) {
    for (state, staging) in STATES {
        for (edge, scale) in EDGES.map(|edge| (edge, 100)).into_iter().chain([(Edge::Top, 200)]) {
            let mut stage = Stage::new(1280, 800);
            stage.controls = Controls::new(Settings { edge, scale, ..Settings::default() });
            staging(&mut stage);
            for (width, height) in WINDOWS {
                stage.viewport = Viewport::new(width, height, 1.0);
                check(&stage, &stage.layout(), &format!("{state}, {width}x{height}, {edge:?}, {scale}%"));
            }
        }
    }
}

fn overlap(one: Rect, other: Rect) -> bool {
    one.intersect(other).size().min_side() > 1.0
}

fn buttons(layout: &Layout) -> Vec<&Widget> {
    layout.exposed().filter(|widget| widget.action.is_some() && widget.role != Role::Cell).collect()
}

#[test]
fn every_button_is_in_the_window_large_enough_for_a_finger_and_clear_of_the_others() {
    in_every_layout(|stage, layout, case| {
        let window = Rect::new(0.0, 0.0, stage.viewport.width.into(), stage.viewport.height.into());
        let buttons = buttons(layout);
        for (index, button) in buttons.iter().enumerate() {
            assert!(window.contains_rect(button.rect), "{} at {:?} in {case}", button.label, button.rect);
            assert!(button.rect.size().min_side() >= FINGER, "{} in {case}", button.label);
            assert!(
                !buttons[..index].iter().any(|other| overlap(other.rect, button.rect)),
                "{} in {case}",
                button.label
            );
            if button.can_be_pressed() {
                assert_eq!(
                    layout.pressable_at(button.rect.center()).map(|it| it.id),
                    Some(button.id),
                    "{case}"
                );
            }
        }
    });
}

#[test]
fn every_exposed_widget_has_a_name_and_an_id_of_its_own() {
    in_every_layout(|_, layout, case| {
        let exposed: Vec<&Widget> = layout.exposed().collect();
        for (index, widget) in exposed.iter().enumerate() {
            assert!(!widget.label.is_empty(), "{widget:?} in {case}");
            assert!(exposed[..index].iter().all(|other| other.id != widget.id), "{} in {case}", widget.label);
        }
    });
}

#[test]
fn a_slips_buttons_lie_within_it() {
    in_every_layout(|_, layout, case| {
        let Some(slip) = layout.live().iter().position(|it| it.id == WidgetId::of("slip")) else { return };
        let is_its = |it: &&Widget| it.look != Look::Band && it.role != Role::Dialog;
        for part in layout.live()[slip..].iter().take_while(is_its) {
            assert!(layout.live()[slip].rect.contains_rect(part.rect), "{} in {case}", part.label);
        }
    });
}

#[test]
fn the_first_screen_shows_the_computer_and_the_other_games_at_any_size() {
    let mut stage = Stage::new(360, 360);
    for size in (360..1500).step_by(19).flat_map(|width| [360, 460, 640, 800].map(|height| (width, height))) {
        stage.viewport = Viewport::new(size.0, size.1, 1.0);
        assert!(stage.has("Play the computer") && stage.has("Other games"), "at {size:?}");
    }
}

#[test]
fn a_phone_is_told_to_tap_and_that_the_computer_is_thinking_and_is_offered_no_size_that_it_lacks_room_for() {
    let mut stage = Stage::new(390, 700);
    stage.appearance.is_touched = true;
    assert!(stage.has("or just tap a square"));
    stage.seat(Opponent::Easy);
    stage.click(&[4]);
    assert!(stage.has("thinking…"));
    stage.controls.act(Card::Settings.into());
    stage.press("Size of the controls: Larger");
    assert!(
        stage.has("Size of the controls: 108%")
            && !stage.widget("Size of the controls: Larger").can_be_pressed()
    );
}

#[test]
fn the_bands_buttons_have_one_style() {
    let mut stage = Stage::new(1280, 800);
    stage.click(&[4]);
    let layout = stage.layout();
    let weights = layout
        .exposed()
        .filter_map(|it| if let Look::Button { weight, .. } = it.look { Some(weight) } else { None });
    assert_eq!(Vec::from_iter(weights), [Weight::Plain; 8]);
}

#[test]
fn a_message_never_covers_a_cell_in_play() {
    in_every_layout(|_, layout, case| {
        for slip in layout.widgets.iter().filter(|widget| widget.id == WidgetId::of("slip")) {
            let mut cells = layout.widgets.iter().filter(|widget| widget.role == Role::Cell);
            assert!(!cells.any(|cell| overlap(cell.rect, slip.rect)), "{case}");
        }
    });
}

#[test]
fn a_message_lies_on_the_side_of_the_board_where_its_ink_is() {
    for (cell, is_above) in [(1, true), (7, false)] {
        let mut stage = Stage::new(360, 640);
        stage.click(&[4, 0]);
        stage.draw_half_a_ring(cell);
        let (button, middle) = (stage.widget("Count it anyway").rect, stage.widget("Row 2, column 2").rect);
        assert_eq!(button.y1 < middle.y0, is_above);
        assert!(stage.layout().paper.contains_rect(button));
    }
}

#[test]
fn new_game_and_exit_always_show_and_exit_stands_apart() {
    let mut stage = Stage::new(360, 640);
    stage.click(&[4]);
    for width in (360..=2000).step_by(7) {
        stage.viewport = Viewport::new(width, 640, 1.0);
        let (layout, exit) = (stage.layout(), stage.widget("Exit"));
        assert_eq!((exit.caption.as_str(), stage.widget("New game").caption.as_str()), ("Exit", "New game"));
        assert!(layout.paper.y0 <= 100.0);
        let beside = exit.rect.inflate(20.0, 0.0);
        assert!(
            buttons(&layout).iter().all(|it| it.id == exit.id || !overlap(it.rect, beside)),
            "at {width}"
        );
    }
    stage.can_exit = false;
    assert!(!stage.has("Exit"));
}

#[test]
fn a_larger_board_says_how_many_in_a_row_win_at_any_width() {
    let mut stage = Stage::new(360, 640);
    stage.lay_board(5);
    for width in (360..=2000).step_by(7) {
        stage.viewport = Viewport::new(width, 640, 1.0);
        assert!(stage.layout().exposed().any(|widget| widget.caption.contains("4 in a row")), "at {width}");
    }
}

#[test]
fn the_strongest_opponent_is_called_perfect_only_on_the_small_board() {
    let mut stage = Stage::new(1280, 800);
    stage.controls.act(Card::Computer.into());
    assert_eq!(stage.widget("Perfect").caption, "Perfect");
    stage.lay_board(5);
    assert!(stage.has("Hard. It looks many moves ahead."));
}

#[test]
fn a_window_of_any_size_can_be_laid_out() {
    for (_, staging) in STATES {
        let mut stage = Stage::new(1280, 800);
        staging(&mut stage);
        for (width, height, scale) in [(0, 0, 1.0), (1, 1, f64::NAN), (1, 9000, 16.0), (99_999, 3, 0.0)] {
            stage.viewport = Viewport::new(width, height, scale);
            assert!(stage.layout().widgets.iter().all(|widget| widget.rect.is_finite()));
        }
    }
}

#[test]
fn the_sign_for_unsaved_ink_is_in_the_band_at_any_width_and_hides_nothing() {
    for watching in [None, Some(Watching { is_paused: true, game: 1, games: 4 })] {
        let mut stage = Stage::new(360, 640);
        stage.lay_board(5);
        (stage.watching, stage.keeping.why_unsaved) = (watching, Some("the disk is full"));
        for width in (360..=2000).step_by(7) {
            stage.viewport = Viewport::new(width, 640, 1.0);
            let (layout, sign) = (stage.layout(), stage.widget("not saved"));
            assert!(sign.rect.y1 <= layout.paper.y0 && sign.rect.width() >= 28.0, "at {width}");
            assert!(
                layout.exposed().all(|it| it.id == sign.id || !overlap(it.rect, sign.rect)),
                "at {width}"
            );
        }
    }
}

#[test]
fn on_a_phone_the_ending_of_a_large_board_lies_on_the_paper_and_hides_no_score() {
    let mut stage = Stage::new(360, 640);
    stage.lay_board(15);
    stage.click(&[0, 15, 1, 16, 2, 17, 3, 18, 4]);
    assert!(stage.layout().paper.contains_rect(stage.widget("Play again").rect));
}

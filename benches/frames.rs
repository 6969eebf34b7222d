//! What pictures cost: frames during a stroke and after it, the steps of a resize, moving the paper, and opening the pad.
//!
//! `cargo bench --features rig --bench frames`, and for one part alone `-- drawing`, `thinking`, `resizing`,
//! `moving` or `pad` after it.

use std::time::Instant;

use ink_tac_toe::rig::{self, Line, Rig};

/// The stroke goes round one circle again and again, so early and late frames cover the same pixels.
const LAPS: usize = 20;
const LAPS_COMPARED: usize = 4;
const ROUNDS: usize = 15;

/// The width of a cell of the crowded sheet's boards, in pixels.
const CELL: f64 = 36.0;

fn main() -> std::io::Result<()> {
    let asked = Vec::from_iter(std::env::args().skip(1).filter(|argument| !argument.starts_with('-')));
    let is_asked = |part: &str| asked.is_empty() || asked.iter().any(|it| it == part);
    if is_asked("drawing") {
        drawing();
    }
    if is_asked("thinking") {
        thinking();
    }
    if is_asked("resizing") {
        resizing(1280, 800);
        resizing(3840, 2160);
    }
    if is_asked("moving") {
        moving();
    }
    if is_asked("pad") { opening_the_pad() } else { Ok(()) }
}

/// In milliseconds.
fn time(work: impl FnOnce()) -> f64 {
    let start = Instant::now();
    work();
    start.elapsed().as_secs_f64() * 1e3
}

/// The time of each frame that the app wants at this moment.
fn painting(rig: &mut Rig) -> Vec<f64> {
    let part = || {
        let start = Instant::now();
        rig.paint_part().map(|_| start.elapsed().as_secs_f64() * 1e3)
    };
    std::iter::from_fn(part).collect()
}

fn quantile(times: &[f64], share: f64) -> f64 {
    let mut times = times.to_vec();
    times.sort_by(f64::total_cmp);
    times[(share * times.len() as f64) as usize]
}

/// A wavy stroke, like a short word, in the right half of the window.
fn note(number: u32) -> Line {
    let (x, y) = (f64::from(760 + number % 10 * 50), f64::from(120 + number / 10 * 37 % 660));
    (0..60).map(f64::from).map(|step| (x + 0.7 * step, y + 9.0 * (step / 3.0).sin())).collect()
}

/// A sheet with so many won games in its left half, and so many notes in its right.
fn sheet_with(games: u32, notes: u32) -> Rig {
    let mut rig = Rig::default();
    for game in 0..games {
        let (left, top) = (f64::from(20 + game % 5 * 144), f64::from(130 + game / 5 * 168));
        let (x, y) = rig::middle(4);
        let shrunk = |point: &(f64, f64)| {
            (
                left + (point.0 - x) * CELL / rig::CELL + 1.5 * CELL,
                top + (point.1 - y) * CELL / rig::CELL + 1.5 * CELL,
            )
        };
        let strokes = [rig::board(), rig::o(0), rig::x(3), rig::o(1), rig::x(4), rig::o(2)].concat();
        rig.draw(&Vec::from_iter(strokes.iter().map(|stroke| stroke.iter().map(shrunk).collect())));
    }
    assert!(games == 0 || rig.has_label(&format!("Player 1, O: {games} wins")));
    (0..notes).for_each(|number| rig.draw(&[note(number)]));
    rig.wait(10_000);
    rig.paint_all();
    rig
}

fn drawing() {
    let mut rigs = [sheet_with(0, 0), sheet_with(20, 2000)];
    let lap = rig::through(&rig::arc((760.0, 450.0), 280.0, 1.0));
    let count = LAPS_COMPARED * (lap.len() - 1);
    let mut means: [Vec<f64>; 4] = Default::default();
    for round in 0..2 * ROUNDS {
        let rig = &mut rigs[round % 2];
        rig.press(lap[0]);
        rig.paint();
        let frame = |&point: &(f64, f64)| {
            time(|| {
                rig.drag(point);
                assert!(rig.paint() > 0);
            })
        };
        let times: Vec<f64> = lap[1..].iter().cycle().take(LAPS * (lap.len() - 1)).map(frame).collect();
        for (part, times) in [&times[..count], &times[times.len() - count..]].into_iter().enumerate() {
            means[2 * (round % 2) + part].push(1e3 * times.iter().sum::<f64>() / count as f64);
        }
        rig.release(lap[0]);
        rig.wait(4000);
        rig.press_labelled("Undo");
        rig.wait(1000);
        rig.paint_all();
    }
    let [empty_early, empty_late, full_early, full_late] = means.map(|means| quantile(&means, 0.5));
    println!("mean frame while drawing, from the event to the pixmap; median of {ROUNDS} strokes");
    println!("  empty sheet:            early {empty_early:.1} µs, late {empty_late:.1} µs");
    println!("  20 games, 2,000 notes:  early {full_early:.1} µs, late {full_late:.1} µs");
    println!("  crowded / empty: {:.2}", (full_early + full_late) / (empty_early + empty_late));
    println!("  late / early:    {:.2}", (empty_late + full_late) / (empty_early + full_early));

    for (rig, name) in rigs.iter_mut().zip(["empty sheet", "20 games, 2,000 notes"]) {
        let after_stroke = |number: u32| {
            rig.stroke(&note(7 * number));
            rig.paint();
            time(|| {
                rig.wait(200);
                rig.paint();
            })
        };
        let times: Vec<f64> = (0..60).map(after_stroke).collect();
        println!(
            "ruling and frame after a stroke, {name}: median {:.2} ms, p95 {:.2} ms",
            quantile(&times, 0.5),
            quantile(&times, 0.95)
        );
    }
}

/// The same laps in the margin while the strongest level thinks about Ultimate, and once it has moved.
fn thinking() {
    let game =
        include_str!("../fixtures/ultimate-drawn-by-finger.ttt").replacen("\"human\"", "\"perfect\"", 1);
    let first_move = game.lines().position(|line| line.contains("\"move\"")).unwrap_or_default();
    let position = String::from_iter(game.split_inclusive('\n').take(first_move + 1));
    let lap = rig::arc((130.0, 450.0), 80.0, 1.0);
    let [mut beside_thought, mut alone, mut slices] = [(); 3].map(|()| Vec::new());
    for _ in 0..ROUNDS {
        let mut rig = Rig::default();
        rig.open(position.as_bytes());
        for (frames, status) in [(&mut beside_thought, "Player 2's move:"), (&mut alone, "Player 1's move:")]
        {
            rig.press(lap[0]);
            rig.paint();
            for &point in lap[1..].iter().cycle().take(2 * lap.len()) {
                let slice = time(|| rig.wait(1));
                slices.extend(status.contains('2').then_some(slice));
                frames.push(
                    1e3 * time(|| {
                        rig.drag_at_once(point);
                        assert!(rig.paint() > 0);
                    }),
                );
            }
            assert_eq!(rig.status(), status);
            rig.release(lap[0]);
            rig.wait(5000);
        }
    }
    let [beside_thought, alone, slices] =
        [beside_thought, alone, slices].map(|times| [0.5, 0.95].map(|share| quantile(&times, share)));
    println!("a frame of ink while the computer thinks, median and p95: {beside_thought:.0?} µs");
    println!("  and while it doesn't: {alone:.0?} µs");
    println!("  a slice of thought, which a frame may wait for: {slices:.2?} ms");
}

fn resizing(width: u32, height: u32) {
    let mut rig = sheet_with(2, 600);
    let scale_factor = if width > 2000 { 2.0 } else { 1.0 };
    rig.resize(width, height, scale_factor);
    rig.paint();
    rig.wait(1000);
    rig.paint_all();
    let (mut steps, mut repaints, mut parts) = (Vec::new(), Vec::new(), Vec::new());
    for _ in 0..ROUNDS {
        steps.extend((1..=10).map(|step| {
            rig.wait(16);
            time(|| {
                rig.resize(width - 3 * step, height - 2 * step, scale_factor);
                assert!(rig.paint() > 0);
            })
        }));
        rig.wait(1000);
        let repaint = painting(&mut rig);
        repaints.push(repaint.iter().sum());
        parts.extend(repaint);
    }
    let [step, repaint, part] = [steps, repaints, parts]
        .map(|times| format!("median {:.1} ms, p95 {:.1} ms", quantile(&times, 0.5), quantile(&times, 0.95)));
    println!("resizing at {width}x{height} with 600 notes");
    println!(
        "  a step: {step}
  the repaint once it rests: {repaint}
  a part of that: {part}"
    );
}

/// Two fingers that report every 8 ms, and a frame for every other report.
fn moving() {
    const FRAMES: u32 = 60;
    type Fingers = fn(f64) -> [(f64, f64); 2];
    let pinch: Fingers = |along| [-1.0, 1.0].map(|side| (900.0 + side * (60.0 + 140.0 * along), 450.0));
    let pan: Fingers =
        |along| [0.0, 100.0].map(|apart| (900.0 + apart - 500.0 * along, 400.0 + 150.0 * along));
    println!(
        "moving the paper at 1280x800, from the fingers' events to the pixmap; {ROUNDS} times there and back"
    );
    for (games, notes) in [(2, 0), (20, 2000)] {
        let mut rig = sheet_with(games, notes);
        for (name, fingers) in [("pinching", pinch), ("panning", pan)] {
            let (mut frames, mut rests) = (Vec::new(), Vec::new());
            for round in 0..2 * ROUNDS {
                let at = |step: u32| {
                    let along = f64::from(step) / f64::from(2 * FRAMES);
                    fingers(if round % 2 == 0 { along } else { 1.0 - along })
                };
                rig.land_two_fingers(at(0));
                frames.extend((1..=FRAMES).map(|frame| {
                    time(|| {
                        rig.move_two_fingers(at(2 * frame - 1));
                        rig.move_two_fingers(at(2 * frame));
                        rig.paint();
                    })
                }));
                // The wait for the fingers to rest is on the rig's clock, and the painting on the real one.
                let sharpening = (1..=200).filter_map(|waited| {
                    rig.wait(1);
                    let parts = painting(&mut rig);
                    (!parts.is_empty()).then(|| f64::from(waited) + parts.iter().sum::<f64>())
                });
                rests.push(sharpening.last().unwrap_or(0.0));
                rig.lift_two_fingers(at(2 * FRAMES));
                assert!(round % 2 == 1 || rig.has_label("Whole sheet"));
                rig.wait(500);
                rig.paint_all();
            }
            let [median, p95, p99] = [0.5, 0.95, 0.99].map(|share| quantile(&frames, share));
            let [sharp, sharp_p95] = [0.5, 0.95].map(|share| quantile(&rests, share));
            println!(
                "  {name}, {games} games and {notes} notes: a frame median {median:.1} ms, p95 {p95:.1} ms, p99 {p99:.1} ms; sharp after median {sharp:.0} ms, p95 {sharp_p95:.0} ms"
            );
        }
    }
}

fn opening_the_pad() -> std::io::Result<()> {
    let folder = tempfile::tempdir()?;
    let mut rig = Rig::saving_in(folder.path());
    for _ in 0..1000 {
        rig.draw(&[rig::board(), rig::o(0), rig::x(3), rig::o(1), rig::x(4), rig::o(2)].concat());
        rig.press_labelled("New game");
    }
    let open = |_| {
        rig.paint();
        let took = time(|| {
            rig.press_labelled("Earlier sheets");
            assert!(rig.paint() > 0);
        });
        assert!(rig.has_label("Score 1000 to 0"));
        rig.press_labelled("Close");
        took
    };
    let times: Vec<f64> = (0..ROUNDS).map(open).collect();
    println!(
        "opening the pad of 1,000 sheets, to the frame with every thumbnail: median {:.1} ms",
        quantile(&times, 0.5)
    );
    Ok(())
}

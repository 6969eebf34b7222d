mod dialects;
mod times;
mod unsupported;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::*;
use crate::formats::file::Record;
use crate::ink::Stroke;
use crate::play::replay::{self, Rulings};
use crate::rig::{self, open_and_export};
use crate::sheet::Event;

fn points(trace: &str) -> Vec<(f64, f64)> {
    let tree = Tree::parse(&format!("<ink><trace>{trace}</trace></ink>")).unwrap();
    pieces::of(&tree, shown::traces(&tree).unwrap()).unwrap()[0]
        .points
        .iter()
        .map(|point| point.position.into())
        .collect()
}

fn ink(body: &str) -> GameFile {
    read(&format!("<ink>{body}</ink>")).unwrap()
}

fn format(attributes: &str, channels: &str) -> String {
    let channels: String = channels.split(',').map(|channel| format!("<channel name={channel}/>")).collect();
    format!("<traceFormat {attributes}>{channels}</traceFormat>")
}

fn strokes(file: &GameFile) -> Vec<&Stroke> {
    file.entries
        .iter()
        .filter_map(|it| {
            if let Record::Event(Event::Stroke(stroke)) = &it.record { Some(&**stroke) } else { None }
        })
        .collect()
}

#[test]
fn a_prefix_holds_for_its_channel_until_another_replaces_it() {
    assert_eq!(
        points("10 20,'1'2,\"3\"-1,0-1,!5 *"),
        [(10., 20.), (11., 22.), (15., 23.), (19., 23.), (5., 22.)]
    );
}

#[test]
fn values_may_touch_repeat_be_absent_or_trail() {
    assert_eq!(
        points(" 1.5e1-2 T F,\n.5.25,* 3,? 4,#A +7,-#10 1"),
        [(15., -2.), (0.5, 0.25), (0.5, 3.), (10., 7.), (-16., 1.)]
    );
}

#[test]
fn a_traces_format_comes_from_its_context_else_its_group_else_the_latest() {
    let swapped = format("", "'Y','X'");
    let trace = "<trace>1 2</trace>";
    let source = format!("<inkSource xml:id='s'>{swapped}</inkSource>");
    let context = format!("<definitions><context xml:id='c'>{source}</context></definitions>");
    for (body, is_swapped) in [
        (trace.to_owned(), false),
        (format!("{swapped}{trace}"), true),
        (format!("{trace}{swapped}"), false),
        (format!("{context}{trace}"), false),
        (format!("<definitions><canvas>{swapped}</canvas></definitions>{trace}"), false),
        (format!("<context>{source}</context><context brushRef='#b'/>{trace}"), true),
        (format!("{context}<context contextRef='#c'/>{trace}"), true),
        (format!("{context}<trace contextRef='c'>1 2</trace>"), true),
        (format!("<traceGroup contextRef='#c'><traceGroup>{trace}</traceGroup></traceGroup>{context}"), true),
        (format!("{source}<context inkSourceRef='#s'/>{trace}"), true),
        (
            format!(
                "<definitions>{}</definitions><context traceFormatRef='#f'/>{trace}",
                format("id='f'", "'Y','X'")
            ),
            true,
        ),
        (format!("{swapped}<trace contextRef='#missing'>1 2</trace>"), true),
        (format!("{swapped}<trace contextRef='#DefaultContext'>1 2</trace>"), false),
        (format!("{swapped}<context contextRef='#DefaultContext'/>{trace}"), false),
        (format!("{swapped}<context traceFormatRef='#DefaultTraceFormat'/>{trace}"), false),
        (
            format!("<definitions><context id='c'/></definitions>{swapped}<trace contextRef='c'>1 2</trace>"),
            true,
        ),
        (
            format!(
                "<definitions><context id='c'/></definitions><context>{swapped}</context><trace contextRef='c'>1 2</trace>"
            ),
            false,
        ),
    ] {
        assert_eq!(ink(&body).as_written.bounds.unwrap().x0, if is_swapped { 2.0 } else { 1.0 }, "{body}");
    }
}

#[test]
fn only_pen_down_traces_are_ink() {
    let file = ink(
        "<annotationXML><trace>9 9</trace></annotationXML><trace type='penUp'>9 9</trace><trace/>\
         <i:traceGroup xmlns:i='wrong'><i:trace id='t'>1 1,<!-- --><![CDATA['2]]>&apos;3</i:trace></i:traceGroup>\
         <traceView traceDataRef='t'/>",
    );
    assert_eq!(
        (file.as_written.strokes, file.as_written.bounds),
        (1, Some(kurbo::Rect::new(1.0, 1.0, 3.0, 4.0)))
    );
}

#[test]
fn a_skip_is_joined_and_still_counts_as_written() {
    let file = ink(&format!(
        "{}<trace>0 0 0,40 0 100</trace><trace>48 0 120,90 0 200</trace>",
        format("", "'X','Y','T'")
    ));
    assert_eq!((file.as_written.strokes, strokes(&file).len()), (2, 1));
    assert_eq!(file.as_written.origin(FIRST_SHEET, 0).unwrap().pieces, 2);
}

#[test]
fn force_is_a_share_of_its_max_or_of_the_hardest() {
    for (channel, expected) in [("'F' max='800'", 0.125), ("'F'", 0.25)] {
        let file =
            ink(&format!("{}<trace>0 0 100,9 9 400</trace>", format("", &format!("'X','Y',{channel}"))));
        assert_eq!(strokes(&file)[0].samples()[0].pressure, Some(expected));
    }
}

fn cells_played(body: &str) -> Vec<usize> {
    let played = replay::to_the_end("", format!("<ink>{body}</ink>").as_bytes(), Rulings::Trusted).unwrap();
    played.pile.top().round().into_iter().flat_map(|round| &round.moves).map(|it| it.cell).collect()
}

fn a_game(unit: f64, origin: f64) -> String {
    let point = |&(x, y): &(f64, f64)| format!("{} {}", (x + origin) * unit, (y - origin) * unit);
    let trace =
        |line: &rig::Line| format!("<trace>{}</trace>", line.iter().map(point).collect::<Vec<_>>().join(","));
    [rig::board(), rig::x(4), rig::o(2)].concat().iter().map(trace).collect()
}

#[test]
fn a_glitch_far_off_the_page_does_not_shrink_the_game_away() {
    assert_eq!(cells_played(&(a_game(1.0, 0.0) + "<trace>5 -7e8</trace>")), [4, 2]);
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 64, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn a_game_is_the_same_in_any_unit_and_after_export(exponent in -9.0..9.0, origin in -1e5..1e5) {
        let body = a_game(10_f64.powf(exponent), origin);
        prop_assert_eq!(cells_played(&body), [4, 2]);
        open_and_export(format!("<ink>{body}</ink>").as_bytes());
    }

    #[test]
    fn any_mix_of_differences_decodes_to_the_points(values in prop::collection::vec((-999..999, 0..3_usize), 2..40)) {
        let (mut text, mut last, mut velocity) = (String::new(), 0, 0);
        for &(value, mode) in &values {
            let number = [value, value - last, value - last - velocity][mode];
            text += &format!("{}{number}!0,", ["!", "'", "\""][mode]);
            (last, velocity) = (value, value - last);
        }
        prop_assert_eq!(points(&text), values.iter().map(|&(x, _)| (f64::from(x), 0.0)).collect::<Vec<_>>());
    }

    #[test]
    fn no_trace_panics(traces in prop::collection::vec("([-'\"!*?#eé. ]{0,2}[0-9]{1,3} ?){2,4}(,([-'\" ][0-9]{1,3}){3}){0,9}", 0..9)) {
        let body: String = traces.iter().map(|trace| format!("<trace>{trace}</trace>")).collect();
        open_and_export(format!("<ink>{}{body}</ink>", format("", "'X','Y','T'")).as_bytes());
    }
}

#[test]
fn an_exported_board_is_still_one_when_it_is_scaled_to_the_paper() {
    open_and_export(include_bytes!("../../../../fixtures/fuzzed-board-lost-by-scaling.inkml"));
}

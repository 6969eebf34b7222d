//! One synthetic game, written in the ways that InkML allows.

use super::{cells_played, format, ink, strokes};
use crate::rig::{self, Line};

const CELLS: [usize; 3] = [0, 5, 1];

/// A game that no turning or mirroring leaves the same, with many points to a stroke.
fn game() -> Vec<Line> {
    let halved = |line: Line| -> Line {
        let middles =
            line.windows(2).flat_map(|it| [it[0], (it[0].0.midpoint(it[1].0), it[0].1.midpoint(it[1].1))]);
        middles.chain(line.last().copied()).collect()
    };
    [rig::board(), rig::x(0), rig::o(5), rig::x(1)].concat().into_iter().map(halved).map(halved).collect()
}

fn trace(attributes: &str, line: &[(f64, f64)], values: impl Fn(f64, f64) -> String) -> String {
    let points: Vec<String> = line.iter().map(|&(x, y)| values(x, y)).collect();
    format!("<trace {attributes}>{}</trace>", points.join(","))
}

fn traces(attributes: &str, lines: &[Line], to: impl Fn(f64, f64) -> (f64, f64)) -> String {
    lines
        .iter()
        .map(|line| trace(attributes, line, |x, y| format!("{} {}", to(x, y).0, to(x, y).1)))
        .collect()
}

fn xy(x: f64, y: f64) -> String {
    format!("{x} {y}")
}

/// The board as it is in one context, and the marks as another has them.
fn in_two_contexts(board: &str, marks: &str, to: impl Fn(f64, f64) -> (f64, f64)) -> String {
    format!(
        "<definitions><context id='board'>{board}</context><context id='marks'>{marks}</context></definitions>"
    ) + &traces("contextRef='#board'", &game()[..4], |x, y| (x, y))
        + &traces("contextRef='#marks'", &game()[4..], to)
}

fn source(resolution: f64, units: &str) -> String {
    format!(
        "<inkSource>{}<channelProperties><channelProperty channel='Y' name='resolution' value='7'/>\
         <channelProperty channel='X' name='resolution' value='{resolution}' units='{units}'/></channelProperties></inkSource>",
        format("", "'X','Y'")
    )
}

fn affine(matrix: &str) -> String {
    format!("<canvasTransform><mapping type='affine'><affine>{matrix}</affine></mapping></canvasTransform>")
}

#[test]
fn an_axis_may_run_the_other_way_and_the_bounds_stay_as_written() {
    let body = format("", "'X' orientation='-ve','Y' orientation='-ve'")
        + &traces("", &game(), |x, y| (-x, 9e3 - y));
    assert_eq!(cells_played(&body), CELLS);
    assert!(ink(&body).as_written.bounds.unwrap().y0 > 8e3);
    let within_its_range = format("", "'X','Y' orientation='-ve' max='9000'");
    assert_eq!(cells_played(&in_two_contexts("", &within_its_range, |x, y| (x, 9e3 - y))), CELLS);
}

#[test]
fn devices_are_brought_to_one_scale() {
    let in_units = |units: &str| format("", &format!("'X' units='{units}','Y' units='{units}'"));
    for (board, marks) in [
        (source(100.0, "1/cm"), source(1000.0, "1/cm")),
        (source(10.0, "1/mm"), source(2540.0, "1/in")),
        (in_units("cm"), in_units("mm")),
        (source(100.0, "1/cm"), source(1000.0, "1/cm") + &affine("0.1 0 0, 0 0.1 0")),
    ] {
        assert_eq!(
            cells_played(&in_two_contexts(&board, &marks, |x, y| (10.0 * x, 10.0 * y))),
            CELLS,
            "{marks}"
        );
    }
}

#[test]
fn a_canvas_transform_takes_the_ink_to_the_canvas() {
    for matrix in ["0 2 30, -2 0 70,", "0 2 30, -2 0 70, 0 0 1", "0 2 0 30, -2 0 0 70, 0 0 1 0"] {
        let body = in_two_contexts("", &affine(matrix), |x, y| ((70.0 - y) / 2.0, (x - 30.0) / 2.0));
        assert_eq!(cells_played(&body), CELLS, "{matrix}");
    }
    let upward = format("", "'X','Y' orientation='-ve'");
    assert_eq!(
        cells_played(&in_two_contexts("", &(upward + &affine("1 0 0, 0 -1 0")), |x, y| (x, -y))),
        CELLS
    );
}

#[test]
fn a_transform_is_inherited_until_it_is_replaced() {
    let body = format!("<context>{}</context><context brushRef='#b'/>", affine("0 1 0, 1 0 0"))
        + &traces("", &game()[..6], |x, y| (y, x))
        + "<context canvasTransformRef='#DefaultCanvasTransform'/>"
        + &traces("", &game()[6..], |x, y| (x, y));
    assert_eq!(cells_played(&body), CELLS);
}

#[test]
fn the_tip_switch_parts_one_trace_into_strokes() {
    let regular = (format("", "'X','Y','S' type='boolean'"), " T");
    let intermittent = "<traceFormat><channel name='X'/><channel name='Y'/>\
        <intermittentChannels><channel name='S' type='boolean'/></intermittentChannels></traceFormat>";
    for (format, held) in [regular, (intermittent.to_owned(), "")] {
        let stroke = |line: &Line| {
            let rest: String = line.iter().map(|(x, y)| format!("{x} {y}{held},")).collect();
            format!("9000 9000 F,{} {} T,{rest}", line[0].0, line[0].1)
        };
        let body = format!("{format}<trace>{}</trace>", game().iter().map(stroke).collect::<String>());
        assert_eq!(cells_played(&body), CELLS);
        let written = ink(&body).as_written;
        assert!(written.strokes == game().len() && written.bounds.unwrap().x1 < 9000.0);
    }
}

#[test]
fn a_trace_of_no_stated_type_is_in_the_air_where_it_has_no_force() {
    let body =
        format("", "'X','Y','F'") + "<trace type='indeterminate'>0 0 5,9 0 5,9 5 0,9 9 5,0 9 5</trace>";
    assert_eq!(ink(&body).as_written.strokes, 2);
}

#[test]
fn continued_traces_are_one_stroke_wherever_they_stand() {
    let mut pieces: [String; 3] = Default::default();
    for (n, line) in game().iter().enumerate() {
        let third = line.len() / 3;
        pieces[0] += &trace(&format!("id='a{n}' continuation='begin'"), &line[..third], xy);
        pieces[2] +=
            &trace(&format!("id='b{n}' continuation='middle' priorRef='#a{n}'"), &line[third..2 * third], xy);
        pieces[1] += &trace(&format!("continuation='end' priorRef='#b{n}'"), &line[2 * third..], xy);
    }
    let file = ink(&pieces.concat());
    assert_eq!(cells_played(&pieces.concat()), CELLS);
    assert_eq!((file.as_written.strokes, strokes(&file).len()), (3 * game().len(), game().len()));
    assert!(
        strokes(&file).iter().all(|stroke| file
            .as_written
            .origin(crate::sheet::FIRST_SHEET, stroke.id)
            .unwrap()
            .pieces
            == 3)
    );
}

#[test]
fn a_continuation_may_count_on_from_its_prior() {
    let file =
        ink("<trace continuation='begin'>10 10,'1'2</trace><trace continuation='end'>'5'5,1 1</trace>");
    assert_eq!(file.as_written.bounds, Some(kurbo::Rect::new(10.0, 10.0, 17.0, 18.0)));
}

#[test]
fn a_defined_trace_is_ink_where_a_view_shows_it_and_only_once() {
    let (board, marks) = (traces("", &game()[..4], |x, y| (x, y)), traces("", &game()[4..], |x, y| (x, y)));
    let body = format!(
        "<definitions><trace>9000 0,9000 9</trace><traceGroup id='marks'>{marks}</traceGroup>\
         <traceView id='view' traceDataRef='#marks'/></definitions>\
         {board}<traceView traceDataRef='#view'/><traceView traceDataRef='#marks'/>"
    );
    assert_eq!(cells_played(&body), CELLS);
    assert_eq!(ink(&body).as_written.strokes, game().len());
}

#[test]
fn a_view_may_show_a_part() {
    let defined = "<definitions><traceGroup id='all'><trace>1 0,2 0</trace><trace id='t'>3 0,4 0,5 0</trace>\
        <trace>6 0,7 0</trace></traceGroup></definitions>";
    for (view, expected) in [
        ("traceDataRef='t' from='2'", (4.0, 5.0)),
        ("traceDataRef='all' to='2'", (1.0, 5.0)),
        ("traceDataRef='all' from='2:2' to='3:1'", (4.0, 6.0)),
    ] {
        let bounds = ink(&format!("{defined}<traceView {view}/>")).as_written.bounds.unwrap();
        assert_eq!((bounds.x0, bounds.x1), expected, "{view}");
    }
}

#[test]
fn ink_may_stand_in_another_document() {
    let text =
        "<paper><trace>9 9</trace><page><i:ink xmlns:i='any'><i:trace>1 2</i:trace></i:ink></page></paper>";
    assert_eq!(super::read(text).unwrap().as_written.bounds, Some(kurbo::Rect::new(1.0, 2.0, 1.0, 2.0)));
}

//! The order and the pace of a file's strokes.

use super::{format, ink, strokes};
use crate::ink::Ms;

fn timeline(body: &str) -> Vec<(u64, Ms, Ms)> {
    strokes(&ink(body)).iter().map(|stroke| (stroke.id, stroke.start().0, stroke.end().0)).collect()
}

fn order(body: &str) -> Vec<u64> {
    timeline(body).iter().map(|(id, ..)| *id).collect()
}

/// Traces far apart, each from one time to another.
fn timed(channel: &str, spans: &[(&str, f64, f64)]) -> String {
    let trace = |(y, (attributes, start, end)): (usize, &(&str, f64, f64))| {
        format!("<trace {attributes}>0 {y} {start}, 5 {y} {end}</trace>")
    };
    format("", &format!("'X','Y',{channel}")) + &spans.iter().enumerate().map(trace).collect::<String>()
}

#[test]
fn strokes_are_put_in_order_of_time_and_given_times_where_they_have_none() {
    assert_eq!(timeline("<trace>0 0,9 9</trace><trace>9 9,0 9</trace>"), [(0, 0, 400), (1, 700, 1100)]);
    assert_eq!(
        timeline("<trace timeOffset='5000'>0 0,9 9</trace><trace>9 0,0 9</trace>"),
        [(1, 0, 400), (0, 5000, 5400)]
    );
    let seconds = format("", "'T' units='s','X','Y'");
    assert_eq!(
        timeline(&format!("{seconds}<trace>9 0 0,9.5 9 9</trace><trace>7 9 0,7.25 0 9</trace>")),
        [(1, 0, 250), (0, 2000, 2500)]
    );
    assert_eq!(
        timeline(&format!("{seconds}<trace>0 0 0,1 9 9</trace><trace>0 9 9,1 0 9</trace>")),
        [(0, 0, 1000), (1, 1300, 2300)]
    );
}

#[test]
fn a_clock_that_starts_again_in_each_trace_leaves_them_in_file_order() {
    let body = timed("'T'", &[("", 4.0, 204.0), ("", 0.0, 100.0), ("", 2.0, 302.0)]);
    assert_eq!(timeline(&body), [(0, 0, 200), (1, 500, 600), (2, 900, 1200)]);
}

#[test]
fn times_that_no_hand_could_make_give_only_the_order() {
    for unit in [1e-3, 1e3, 1e6] {
        let body = timed("'T'", &[("", 900.0 * unit, 1200.0 * unit), ("", 0.0, 300.0 * unit)]);
        assert_eq!(timeline(&body), [(1, 0, 400), (0, 700, 1100)], "{unit}");
    }
    let counting_points = timed("'T'", &[("", 0.0, 30.0), ("", 31.0, 60.0), ("", 61.0, 90.0)]);
    assert_eq!(timeline(&counting_points), [(0, 0, 400), (1, 700, 1100), (2, 1400, 1800)]);
}

#[test]
fn t_may_count_from_the_offset_or_include_it() {
    for second in [0.0, 1000.0] {
        let spans = [("timeOffset='1000.4'", second, second + 200.0), ("timeOffset='0'", 0.0, 100.0)];
        assert_eq!(timeline(&timed("'T'", &spans)), [(1, 0, 100), (0, 1000, 1200)]);
    }
}

#[test]
fn a_duration_is_a_strokes_own() {
    let body = "<trace duration='4000'>0 0,9 9</trace><trace timeOffset='4100' duration='50'>9 0,0 9</trace>";
    assert_eq!(timeline(body), [(0, 0, 4000), (1, 4100, 4150)]);
}

#[test]
fn offsets_count_from_their_contexts_timestamp() {
    for (early, late) in [
        ("time='1000'", "time='9000'"),
        ("timeString='2023-12-31T23:59:56'", "timeString='2024-01-01T01:00:04+01:00'"),
        ("time='1700000000000'", "timestampRef='#early' timeOffset='8000'"),
        ("", "timeOffset='8000'"),
    ] {
        let body = format!(
            "<definitions><timestamp id='early' {early}/><context id='a' timestampRef='#early'/>\
             <context id='b'><timestamp {late}/></context></definitions>\
             <trace contextRef='#b' timeOffset='10'>0 0,9 9</trace><trace contextRef='#a' timeOffset='5010'>9 0,0 9</trace>"
        );
        assert_eq!(timeline(&body), [(1, 0, 400), (0, 3000, 3400)], "{late}");
    }
}

#[test]
fn t_counts_from_the_timestamp_that_its_channel_names() {
    let body = "<timestamp id='a' time='5000'/><timestamp id='b' time='0'/>".to_owned()
        + &timed("'T' respectTo='#a'", &[("", 0.0, 100.0)])
        + &timed("'T' respectTo='#b'", &[("", 3000.0, 3100.0)]);
    assert_eq!(timeline(&body), [(1, 0, 100), (0, 2000, 2100)]);
}

#[test]
fn a_missing_offset_is_0_unless_the_file_writes_that_out() {
    let trace = |attributes: &str| format!("<trace {attributes}>0 0,9 9</trace>");
    assert_eq!(order(&["timeOffset='9000'", "", "timeOffset='50'", ""].map(trace).concat()), [1, 3, 2, 0]);
    assert_eq!(order(&["timeOffset='0'", "timeOffset='900'", ""].map(trace).concat()), [0, 1, 2]);
}

//! The answer to "why?": how the recognizer measured the latest ink.

use std::rc::Rc;

use ink_recognizer::{Due, Explanation, Gauge, explain};
use kurbo::{Point, Rect, Size};

use super::placing::Floor;
use crate::game::Mark;
use crate::ink::{Ink, Stroke};
use crate::sheet::Sheet;
use crate::ui::command::Action;
use crate::ui::widgets::{Align, FINGER, Icon, Look, Role, Voice, Widget};

/// The width of a column of gauges, and the height of one, in units.
const COLUMN: f64 = 250.0;
const NARROWEST: f64 = 190.0;
const ROW: f64 = 24.0;
const PADDING: f64 = 14.0;

/// The height of the verdict above them.
const HEADER: f64 = 64.0;

/// What the view draws over the ink.
#[derive(Clone, Debug, PartialEq)]
pub struct Insight {
    /// The ink, if it was not read. It shows for as long as it is explained, even after it has faded.
    pub unread: Vec<Rc<Stroke>>,
    /// The ring or arms that were fitted, in page units.
    pub outline: Vec<Vec<Point>>,
    /// The centre of mass, which decides the cell.
    pub centre: Option<Point>,
}

pub fn lay_out(sheet: &Sheet, floor: &Floor, near: impl Fn(Point) -> Point) -> (Insight, Vec<Widget>) {
    let latest = latest_ink(sheet);
    let explanation = latest.and_then(|(ink, due)| explain(&ink.shapes(), due));
    let centre = latest.map(|(ink, _)| ink.centre());
    let gauges = explanation.as_ref().map_or(&[][..], |it| &it.gauges);

    // Where a column of all the gauges finds no room, the worst few in two columns may.
    let near = near(centre.unwrap_or_default());
    let size = |width: f64, rows: usize| Size::new(width, HEADER + ROW * rows as f64 + 8.0);
    let tall =
        |width: f64| (width >= NARROWEST).then(|| size(width.min(COLUMN + 2.0 * PADDING), gauges.len()));
    let low =
        |width: f64| (width >= 1.7 * NARROWEST).then(|| size(width.min(2.0 * COLUMN), gauges.len().min(2)));
    let corner = Rect::from_origin_size(
        (floor.paper.x0 + 4.0, floor.paper.y0 + 4.0),
        size(NARROWEST + 40.0, gauges.len().min(3)),
    );
    let panel = floor.place(near, tall).or_else(|| floor.place(near, low)).unwrap_or(corner);

    let widgets = panel_widgets(panel, explanation.as_ref());
    let unread = latest.map(|(ink, _)| ink).filter(|_| explanation.as_ref().is_some_and(|it| !it.is_whole));
    (
        Insight {
            unread: unread.unwrap_or_default().to_vec(),
            outline: explanation.map(|it| it.outline).unwrap_or_default(),
            centre,
        },
        widgets,
    )
}

/// The waiting, misread or last played ink, and what was due when it was drawn.
fn latest_ink(sheet: &Sheet) -> Option<(&[Rc<Stroke>], Due)> {
    let (pending, moves) = (sheet.pending(), &sheet.board()?.moves);
    let due = |mark: Option<Mark>| match mark {
        Some(Mark::O) => Due::Only(ink_recognizer::Mark::O),
        Some(Mark::X) => Due::Only(ink_recognizer::Mark::X),
        None => Due::Either,
    };
    let refused = pending.refused.as_ref().map(|refused| &refused.ink);
    let unplayed = [Some(&pending.part), refused, Some(&pending.misread)]
        .into_iter()
        .flatten()
        .find(|ink| !ink.is_empty());
    let played = moves.last().map(|last| (&last.ink[..], due((moves.len() > 1).then_some(last.mark))));
    unplayed.map(|ink| (&ink[..], due(sheet.game().due()))).or(played)
}

fn panel_widgets(panel: Rect, explanation: Option<&Explanation>) -> Vec<Widget> {
    let inner = panel.inflate(-PADDING, 0.0);
    let mut gauges: Vec<&Gauge> = explanation.iter().flat_map(|it| &it.gauges).collect();
    gauges.sort_by(|one, other| other.fault.total_cmp(&one.fault));
    let failed = gauges.first().filter(|_| explanation.is_some_and(|it| !it.is_whole));
    let (verdict, why) = match (explanation.map(|it| letter(it.mark)), failed) {
        (None, _) => ("No mark yet".to_owned(), "Draw one to see how it is read.".to_owned()),
        (Some(mark), None) => (format!("Read as an {mark}"), "Every bar is short of its limit.".to_owned()),
        (Some(mark), Some(gauge)) => (format!("Not quite an {mark}"), gauge.reason.to_string()),
    };
    let close = Rect::from_origin_size((panel.x1 - FINGER, panel.y0), (FINGER, FINGER));
    let voice = if failed.is_some() { Voice::Warning } else { Voice::Quiet };
    let mut widgets = vec![
        Widget::decoration("insight", Look::Slip(Voice::Plain)).at(panel),
        Widget::text(&verdict, 23.0, Align::Left, Voice::Plain).named("verdict").at(Rect::new(
            inner.x0,
            panel.y0 + 8.0,
            close.x0,
            panel.y0 + 36.0,
        )),
        Widget::text(&why, 17.0, Align::Left, voice).named("why").at(Rect {
            y0: panel.y0 + 38.0,
            y1: panel.y0 + 60.0,
            ..inner
        }),
        Widget::icon(Icon::Close, "Stop explaining", Action::ToggleInsight).at(close),
    ];
    let rows = ((panel.height() - HEADER) / ROW) as usize;
    let columns = if inner.width() > COLUMN + 1.0 { 2 } else { 1 };
    let width = (inner.width() + PADDING) / columns as f64;
    // Measures that are each within their limits can still fail together.
    let together = gauges.iter().map(|gauge| gauge.fault).fold(0.0, f64::hypot);
    let shared_blame = failed.filter(|worst| worst.fault <= 1.0).map(|_| ("all together", together));
    let picked_out = failed.iter().len() + shared_blame.iter().len();
    let bars = shared_blame.into_iter().chain(gauges.iter().map(|gauge| (gauge.name, gauge.fault)));
    for (index, (name, fault)) in bars.take(rows * columns).enumerate() {
        let origin =
            (inner.x0 + width * (index / rows) as f64, panel.y0 + HEADER + ROW * (index % rows) as f64);
        widgets.push(
            Widget::new(Role::Label, name, Look::Gauge { fault })
                .named(("gauge", index))
                .labelled(format!("{name}: {:.0}% of the limit", 100.0 * fault))
                .chosen_if(index < picked_out)
                .at(Rect::from_origin_size(origin, (width - PADDING, ROW))),
        );
    }
    widgets
}

fn letter(mark: ink_recognizer::Mark) -> char {
    if mark == ink_recognizer::Mark::X { 'X' } else { 'O' }
}

//! The answer to "why?": how the recognizer measured the latest ink.

use std::rc::Rc;

use ink_recognizer::Gauge;
use kurbo::{Point, Rect, Size};

use super::placing::Floor;
use crate::ink::{Hand, Ink, Stroke};
use crate::referee::{self, Explained};
use crate::ui::command::Action;
use crate::ui::language::{Language, Phrase, phrase};
use crate::ui::situation::Situation;
use crate::ui::widgets::{Align, FINGER, Icon, Look, Role, Voice, Weight, Widget};
use crate::ui::words;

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

pub fn lay_out(
    situation: &Situation<'_>,
    floor: &Floor,
    near: impl Fn(Point) -> Point,
) -> (Insight, Vec<Widget>) {
    let latest = referee::explain_latest(situation.sheet, Hand::HOST);
    let explanation = latest.as_ref().and_then(|it| it.measured.as_ref()).map(|(_, explanation)| explanation);
    let centre = latest.as_ref().map(|it| it.ink.centre());
    let gauges = explanation.map_or(&[][..], |it| &it.gauges);

    // Where a column of all the gauges finds no room, the worst few in two columns may.
    let near = near(centre.unwrap_or_default());
    let size = |width: f64, rows: usize| Size::new(width, HEADER + ROW * rows as f64 + 8.0);
    let tall = |Size { width, .. }| {
        (width >= NARROWEST).then(|| size(width.min(COLUMN + 2.0 * PADDING), gauges.len()))
    };
    let low = |Size { width, .. }| {
        (width >= 1.7 * NARROWEST).then(|| size(width.min(2.0 * COLUMN), gauges.len().min(2)))
    };
    let corner = Rect::from_origin_size(
        (floor.paper.x0 + 4.0, floor.paper.y0 + 4.0),
        size(NARROWEST + 40.0, gauges.len().min(3)),
    );
    let panel = floor.place(near, tall).or_else(|| floor.place(near, low)).map_or(corner, |(rect, _)| rect);

    let widgets = panel_widgets(panel, latest.as_ref(), gauges, situation.language);
    let outline = explanation.map(|it| it.outline.clone()).unwrap_or_default();
    let unread = latest.filter(|it| it.fault.is_some()).map(|it| it.ink).unwrap_or_default();
    (Insight { unread, outline, centre }, widgets)
}

/// What was made of the ink, and why. `worst` is the measure that is furthest off, if its shape is to blame.
fn verdict_on(latest: Option<&Explained<'_>>, worst: Option<&Gauge>) -> (Phrase, Phrase) {
    let Some(Explained { fault, measured, .. }) = latest else {
        return (phrase!("insight-no-mark"), phrase!("insight-draw-one"));
    };
    match (measured, fault, worst) {
        (Some((mark, _)), None, None) => {
            (phrase!("insight-read-as", mark = *mark), phrase!("insight-all-within"))
        }
        (Some((mark, _)), Some(_), Some(worst)) => {
            (phrase!("insight-not-quite", mark = *mark), words::reason(worst.reason))
        }
        (_, None, _) => (
            phrase!("insight-counted"),
            worst.map_or(phrase!("insight-all-within"), |it| words::reason(it.reason)),
        ),
        (_, Some(fault), _) => (phrase!("insight-no-move"), words::advice(fault)),
    }
}

fn panel_widgets(
    panel: Rect,
    latest: Option<&Explained<'_>>,
    gauges: &[Gauge],
    language: Language,
) -> Vec<Widget> {
    let inner = panel.inflate(-PADDING, 0.0);
    let mut gauges: Vec<&Gauge> = gauges.iter().collect();
    gauges.sort_by(|one, other| other.fault.total_cmp(&one.fault));
    let is_whole = latest.and_then(|it| it.measured.as_ref()).is_some_and(|(_, it)| it.is_whole);
    let failed = gauges.first().copied().filter(|_| !is_whole);
    let (verdict, why) = verdict_on(latest, failed);
    let close = Rect::from_origin_size((panel.x1 - FINGER, panel.y0), (FINGER, FINGER));
    let voice = if latest.is_some_and(|it| it.fault.is_some()) { Voice::Warning } else { Voice::Quiet };
    let mut widgets =
        vec![
            Widget::decoration("insight", Look::Slip(Voice::Plain)).at(panel),
            Widget::text(&language.say(verdict), 23.0, Align::Left, Voice::Plain)
                .named("verdict")
                .at(Rect::new(inner.x0, panel.y0 + 8.0, close.x0, panel.y0 + 36.0)),
            Widget::text(&language.say(why), 17.0, Align::Left, voice).named("why").at(Rect {
                y0: panel.y0 + 34.0,
                y1: panel.y0 + HEADER,
                ..inner
            }),
            Widget::icon(Icon::Close, &language.say("insight-stop"), Action::ToggleInsight)
                .weighing(Weight::Bare)
                .at(close),
        ];
    let rows = ((panel.height() - HEADER) / ROW) as usize;
    let columns = if inner.width() > COLUMN + 1.0 { 2 } else { 1 };
    let width = (inner.width() + PADDING) / columns as f64;
    // Measures that are each within their limits can still fail together.
    let together = gauges.iter().map(|gauge| gauge.fault).fold(0.0, f64::hypot);
    let shared_blame =
        failed.filter(|worst| worst.fault <= 1.0).map(|_| (phrase!("insight-together"), together));
    let picked_out = failed.iter().len() + shared_blame.iter().len();
    let bars = shared_blame
        .into_iter()
        .chain(gauges.iter().map(|gauge| (Phrase::of_english("measure", gauge.name), gauge.fault)));
    for (index, (measure, fault)) in bars.take(rows * columns).enumerate() {
        let origin =
            (inner.x0 + width * (index / rows) as f64, panel.y0 + HEADER + ROW * (index % rows) as f64);
        widgets.push(
            Widget::new(Role::Label, &language.say(measure.clone()), Look::Gauge { fault })
                .named(("gauge", index))
                .labelled(language.say(phrase!(
                    "insight-gauge",
                    measure,
                    percent = (100.0 * fault).round() as u32
                )))
                .chosen_if(index < picked_out)
                .at(Rect::from_origin_size(origin, (width - PADDING, ROW))),
        );
    }
    widgets
}

//! The band: the score, the status and the buttons. It is laid out as its reader sees it, and then
//! turned to its edge.

use kurbo::Rect;

use super::band_buttons::Buttons;
use crate::sheet::Seat;
use crate::ui::command::Card;
use crate::ui::language::phrase;
use crate::ui::situation::Situation;
use crate::ui::viewport::{BAND_DEPTH, Room};
use crate::ui::widgets::{Align, Chip, FINGER, Look, Role, Standing, Voice, Widget, lettering};
use crate::ui::words::{self, commentary};

/// The width of a score chip and of the ties between the two, where there is room.
const CHIP: f64 = 164.0;
const TIES: f64 = 64.0;

/// The margin at each end of a wide band, and of a narrow one.
const WIDE_MARGIN: f64 = 16.0;
const NARROW_MARGIN: f64 = 6.0;

/// The width of the sign for unsaved ink on one line, and the least that it takes on two.
const SIGN: f64 = 110.0;
const NARROW_SIGN: f64 = 52.0;

const STATUS_SIZE: f64 = 27.0;
const PROMPT_SIZE: f64 = 20.0;

pub struct Band {
    pub widgets: Vec<Widget>,
    /// The part that a message may cover when the paper has no room for it.
    pub spare: Rect,
}

pub fn lay_out(situation: &Situation<'_>, room: Room) -> Band {
    let (size, to_window) = room.edge.upright(room.band());
    let mut band = wide(situation, size.width).unwrap_or_else(|| narrow(situation, size.width));
    band.widgets.insert(0, Widget::decoration("band", Look::Band).at(size.to_rect()));
    for widget in &mut band.widgets {
        (widget.rect, widget.turn) = (to_window.transform_rect_bbox(widget.rect), room.edge);
    }
    band.spare = to_window.transform_rect_bbox(band.spare);
    band
}

/// The score and the status in the middle, and buttons on either side. `None` if that is too long.
fn wide(situation: &Situation<'_>, length: f64) -> Option<Band> {
    let middle = length / 2.0;
    let side = middle - CHIP - TIES / 2.0 - 2.0 * WIDE_MARGIN;
    let buttons = Buttons::of(situation).each_side_within(side)?;
    let used = buttons.widths().into_iter().fold(0.0, f64::max);
    let top = (BAND_DEPTH - FINGER) / 2.0;
    let [mut widgets, right] = buttons.placed(WIDE_MARGIN, length - WIDE_MARGIN, top);
    widgets.extend(sign(
        situation,
        Rect::new(WIDE_MARGIN, top + FINGER + 2.0, WIDE_MARGIN + SIGN, BAND_DEPTH - 4.0),
    ));

    let between = Rect::new(middle - TIES / 2.0, 8.0, middle + TIES / 2.0, 54.0);
    let ([first, second], ties) = (chips(situation), ties(situation));
    let heading = Widget::text(&situation.say("ties-heading"), 15.0, Align::Centre, Voice::Quiet);
    let count = Widget::text(&ties.to_string(), 22.0, Align::Centre, Voice::Quiet).named("ties");
    widgets.extend([
        first.at(Rect { x0: between.x0 - CHIP, x1: between.x0, ..between }),
        heading.in_role(Role::Decoration).at(Rect { y0: 10.0, y1: 28.0, ..between }),
        count.labelled(situation.say(phrase!("ties-label", ties))).at(Rect { y0: 28.0, y1: 52.0, ..between }),
        second.at(Rect { x0: between.x1, x1: between.x1 + CHIP, ..between }),
    ]);
    let below = Rect::new(used + 2.0 * WIDE_MARGIN, 58.0, length - used - 2.0 * WIDE_MARGIN, 95.0);
    widgets.extend(status_line(situation, below).into_iter().chain(right));
    Some(Band { widgets, spare: Rect { y0: 4.0, y1: 58.0, ..below.inflate(12.0, 0.0) } })
}

/// The status with its prompt after it, centred together. Both shrink if they must.
fn status_line(situation: &Situation<'_>, within: Rect) -> Vec<Widget> {
    let Some(prompt) = commentary::prompt(situation).map(|it| situation.say(it)) else {
        return vec![status(situation, STATUS_SIZE).at(within)];
    };
    let status = status(situation, STATUS_SIZE);
    let status_width = lettering::width(&status.caption, STATUS_SIZE) + 12.0;
    let both = status_width + lettering::width(&prompt, PROMPT_SIZE) + 2.0;
    let shrink = (within.width() / both).min(1.0);
    let start = (within.center().x - shrink * both / 2.0).floor();
    let divide = (start + shrink * status_width).ceil();
    let prompt = Widget::text(&prompt, PROMPT_SIZE, Align::Left, Voice::Quiet).named("prompt");
    // The smaller words stand on the same baseline.
    vec![
        status.at(Rect { x0: start, x1: divide, ..within }),
        prompt.at(Rect { x0: divide, y0: within.y0 + 4.0, ..within }),
    ]
}

/// The buttons in one row, and the score and the status beneath them.
fn narrow(situation: &Situation<'_>, length: f64) -> Band {
    let (start, end) = (NARROW_MARGIN, length - NARROW_MARGIN);
    let for_sign = if situation.keeping.why_unsaved.is_some() { NARROW_SIGN } else { 4.0 };
    let buttons = Buttons::of(situation).all_within(end - start - for_sign);
    let [left_width, right_width] = buttons.widths();
    let gap = Rect::new(start + left_width, 6.0, end - right_width, 2.0 + FINGER);
    let [mut widgets, right] = buttons.placed(start, end, 4.0);
    widgets.extend(sign(situation, gap.inflate(((SIGN - gap.width()) / 2.0).min(-1.0), 0.0)));
    widgets.extend(right);

    let chip = (length * 0.26).clamp(94.0, CHIP).round();
    let row = Rect::new(start, 52.0, end, 52.0 + FINGER);
    let between = row.inflate(-chip - 4.0, 0.0);
    let [first, second] = chips(situation);
    widgets.push(first.at(Rect { x1: start + chip, ..row }));
    if situation.sheet.round().is_some() {
        let words = commentary::news(situation).unwrap_or(phrase!("ties-short", ties = ties(situation)));
        let words = Widget::text(&situation.say(words), 15.0, Align::Centre, Voice::Quiet).named("prompt");
        widgets.push(status(situation, 22.0).at(Rect { y1: 77.0, ..between }));
        widgets.push(words.at(Rect { y0: 77.0, ..between }));
    } else {
        widgets.push(status(situation, 20.0).at(between));
    }
    widgets.push(second.at(Rect { x0: end - chip, ..row }));
    Band { widgets, spare: Rect::new(2.0, 49.0, length - 2.0, 99.0) }
}

/// It shows for as long as any ink is unsaved, in room that nothing else uses.
fn sign(situation: &Situation<'_>, rect: Rect) -> Vec<Widget> {
    let ground = Widget::decoration("sign", Look::Slip(Voice::Warning)).at(rect);
    let words = Widget::text(&situation.say("band-not-saved"), 17.0, Align::Centre, Voice::Warning);
    situation.keeping.why_unsaved.map_or(Vec::new(), |_| vec![ground, words.at(rect.inflate(-1.0, 0.0))])
}

fn status(situation: &Situation<'_>, size: f64) -> Widget {
    Widget::text(&situation.say(words::status(situation.sheet)), size, Align::Centre, Voice::Plain)
        .named("status")
}

fn ties(situation: &Situation<'_>) -> u32 {
    situation.sheet.score()[situation.sheet.players().opponent].ties
}

/// Each opens its player's card.
fn chips(situation: &Situation<'_>) -> [Widget; 2] {
    let (sheet, game) = (situation.sheet, situation.sheet.game());
    sheet.seats().map(|seat| {
        let (Seat { player, mark, wins, taken_by, .. }, last) =
            (&seat, sheet.round().and_then(|it| it.moves.last()));
        let standing = match last.filter(|_| game.is_over()) {
            _ if situation.lit_mark() != Some(*mark) => Standing::Waiting,
            Some(winning) => Standing::WonAt(winning.at),
            None => Standing::ToMove,
        };
        let shown = situation.say(commentary::name(&seat, sheet));
        let name = commentary::typed_name(&seat).unwrap_or(&shown);
        let label = situation.say(phrase!("chip-label", name, mark = *mark, wins = *wins));
        let ink = seat.drawn_name();
        let chip =
            Widget::new(Role::Button, &shown, Look::Chip(Chip { mark: *mark, ink, wins: *wins, standing }));
        let card = if taken_by.is_computer() { Card::Computer } else { Card::Person(*player) };
        let chip = chip.named(("chip", player.number())).labelled(label);
        if situation.watching.is_some() { chip.in_role(Role::Label) } else { chip.doing(card) }
    })
}

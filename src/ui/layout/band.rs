//! The band: the score, the status and the buttons. It is laid out as its reader sees it, and then
//! turned to its edge.

use kurbo::Rect;

use crate::game::{Opponent, Outcome};
use crate::ui::command::{Card, Command, Playback};
use crate::ui::situation::{Situation, Watching};
use crate::ui::viewport::{BAND_DEPTH, Room};
use crate::ui::widgets::{Align, FINGER, Icon, Look, Role, Voice, Weight, Widget, lettering};
use crate::ui::words::commentary;

/// The width of a score chip and of the ties between the two, where there is room.
const CHIP: f64 = 156.0;
const TIES: f64 = 64.0;

/// The empty space that keeps Exit from any other button.
const APART: f64 = 24.0;

/// The margin at each end of a wide band, and of a narrow one.
const WIDE_MARGIN: f64 = 16.0;
const NARROW_MARGIN: f64 = 6.0;

/// The width of the sign for unsaved ink on one line, and the least that it takes on two.
const SIGN: f64 = 92.0;
const NARROW_SIGN: f64 = 30.0;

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
    let left = with_hint(play_buttons(situation), situation, side);
    let right =
        (2..=4).rev().map(|count| card_buttons(situation, count)).find(|row| width_of(row) <= side)?;
    let used = width_of(&left).max(width_of(&right));
    if used > side {
        return None;
    }
    let top = (BAND_DEPTH - FINGER) / 2.0;
    let right_begins = length - WIDE_MARGIN - width_of(&right);
    let mut widgets = in_row(left, WIDE_MARGIN, top);
    widgets.extend(sign(
        situation,
        Rect::new(WIDE_MARGIN, top + FINGER + 2.0, WIDE_MARGIN + SIGN, BAND_DEPTH - 4.0),
    ));

    let ties_rect = Rect::new(middle - TIES / 2.0, 8.0, middle + TIES / 2.0, 54.0);
    let ([first, second], ties) = chips(situation);
    widgets.extend([
        first.at(Rect { x0: ties_rect.x0 - CHIP, x1: ties_rect.x0, ..ties_rect }),
        Widget::text("Ties", 15.0, Align::Centre, Voice::Quiet).in_role(Role::Decoration).at(Rect {
            y1: 28.0,
            y0: 10.0,
            ..ties_rect
        }),
        ties_label(ties, &ties.to_string(), 22.0).at(Rect { y0: 28.0, y1: 52.0, ..ties_rect }),
        second.at(Rect { x0: ties_rect.x1, x1: ties_rect.x1 + CHIP, ..ties_rect }),
    ]);
    let between = Rect::new(used + 2.0 * WIDE_MARGIN, 58.0, length - used - 2.0 * WIDE_MARGIN, 95.0);
    widgets.extend(status_line(situation, between));
    widgets.extend(in_row(right, right_begins, top));
    Some(Band { widgets, spare: Rect { y0: 4.0, y1: 58.0, ..between.inflate(12.0, 0.0) } })
}

/// The status with its prompt after it, centred together. The prompt goes if both don't fit.
fn status_line(situation: &Situation<'_>, within: Rect) -> Vec<Widget> {
    let status = status(situation, STATUS_SIZE);
    let status_width = lettering::width(&situation.status, STATUS_SIZE).ceil() + 12.0;
    let Some(words) = commentary::prompt(situation) else { return vec![status.at(within)] };
    let spare = within.width() - status_width - lettering::width(&words, PROMPT_SIZE) - 2.0;
    if spare < 0.0 {
        return vec![status.at(within)];
    }
    let start = (within.x0 + spare / 2.0).floor();
    let prompt = Widget::text(&words, PROMPT_SIZE, Align::Left, Voice::Quiet).named("prompt");
    vec![
        status.at(Rect { x0: start, x1: start + status_width, ..within }),
        // The smaller words stand on the same baseline.
        prompt.at(Rect { x0: start + status_width, y0: within.y0 + 4.0, ..within }),
    ]
}

/// The buttons in one row, and the score and the status beneath them.
fn narrow(situation: &Situation<'_>, length: f64) -> Band {
    let (start, end) = (NARROW_MARGIN, length - NARROW_MARGIN);
    let mut left = play_buttons(situation);
    let for_sign = if situation.keeping.why_unsaved.is_some() { NARROW_SIGN } else { 0.0 };
    if situation.watching.is_some() && width_of(&left) + for_sign + FINGER > end - start {
        left.pop();
        left.push(Widget::icon(Icon::Close, "Stop watching", Playback::Stop));
    }
    let fits = |row: &Vec<Widget>| width_of(&left) + for_sign + width_of(row) <= end - start;
    let right = (1..=4).rev().map(|count| card_buttons(situation, count)).find(fits);
    let right = right.unwrap_or_else(|| vec![menu_button()]);
    let right_begins = end - width_of(&right);
    let left = if for_sign > 0.0 { left } else { with_hint(left, situation, right_begins - start) };
    let gap = Rect::new(start + width_of(&left), 6.0, right_begins, 2.0 + FINGER);
    let mut widgets = in_row(left, start, 4.0);
    widgets.extend(sign(situation, gap.inflate(((SIGN - gap.width()) / 2.0).min(0.0), 0.0)));
    widgets.extend(in_row(right, right_begins, 4.0));

    let chip = (length * 0.26).clamp(94.0, CHIP).round();
    let row = Rect::new(start, 52.0, end, 52.0 + FINGER);
    let between = row.inflate(-chip - 5.0, 0.0);
    let ([first, second], ties) = chips(situation);
    widgets.push(first.at(Rect { x1: start + chip, ..row }));
    if situation.sheet.round().is_some() {
        let news =
            situation.watching.and(commentary::prompt(situation)).or(commentary::rule(situation.sheet));
        let words = news.map_or(format!("Ties {ties}"), |news| format!("Ties {ties} · {news}"));
        widgets.push(status(situation, 22.0).at(Rect { y1: 77.0, ..between }));
        widgets.push(ties_label(ties, &words, 15.0).labelled(words).at(Rect { y0: 77.0, ..between }));
    } else {
        widgets.push(status(situation, 20.0).at(between));
    }
    widgets.push(second.at(Rect { x0: end - chip, ..row }));
    Band { widgets, spare: Rect::new(2.0, 49.0, length - 2.0, 99.0) }
}

/// It shows for as long as any ink is unsaved, in room that nothing else uses.
fn sign(situation: &Situation<'_>, rect: Rect) -> Vec<Widget> {
    let ground = Widget::decoration("sign", Look::Slip(Voice::Warning)).at(rect);
    let words = Widget::text("not saved", 17.0, Align::Centre, Voice::Warning).at(rect.inflate(-1.0, 0.0));
    situation.keeping.why_unsaved.map_or(Vec::new(), |_| vec![ground, words])
}

fn status(situation: &Situation<'_>, size: f64) -> Widget {
    Widget::text(&situation.status, size, Align::Centre, Voice::Plain).named("status")
}

fn ties_label(ties: u32, caption: &str, size: f64) -> Widget {
    Widget::text(caption, size, Align::Centre, Voice::Quiet).named("ties").labelled(format!("Ties: {ties}"))
}

/// The mover's chip is lit, or the winner's.
fn chips(situation: &Situation<'_>) -> ([Widget; 2], u32) {
    let game = situation.sheet.game();
    let lit = match game.outcome() {
        Outcome::Playing => situation.sheet.round().map(|_| game.mover()),
        // The chips are those of another opponent, who had no part in it.
        _ if situation.sheet.lineup().opponent != situation.sheet.players().opponent => None,
        Outcome::Won { mark, .. } => Some(mark),
        Outcome::Tie => None,
    };
    let ([first, second], ties) = commentary::scores(situation.sheet);
    let widgets = [("first chip", first), ("second chip", second)].map(|(name, chip)| {
        let wins = if chip.wins == 1 { "win" } else { "wins" };
        let label = format!("{}, {}: {} {wins}", chip.name, chip.mark, chip.wins);
        let is_lit = lit == Some(chip.mark);
        Widget::new(Role::Label, &label, Look::Chip(chip)).named(name).chosen_if(is_lit)
    });
    (widgets, ties)
}

fn play_buttons(situation: &Situation<'_>) -> Vec<Widget> {
    situation.watching.map(transport).unwrap_or_else(|| {
        vec![
            Widget::button("New game", Command::NewGame),
            Widget::icon(Icon::Undo, "Undo", Command::Undo).enabled_if(situation.can_undo),
            Widget::icon(Icon::Redo, "Redo", Command::Redo).enabled_if(situation.can_redo),
        ]
    })
}

/// Where there is no room for it, it is still in the menu.
fn with_hint(mut row: Vec<Widget>, situation: &Situation<'_>, room: f64) -> Vec<Widget> {
    row.push(
        Widget::button("Hint", Command::Hint).weighing(Weight::Bare).enabled_if(situation.awaits_move()),
    );
    if situation.watching.is_some() || width_of(&row) > room {
        row.pop();
    }
    row
}

fn transport(Watching { is_paused, game, games }: Watching) -> Vec<Widget> {
    let (icon, words) = if is_paused { (Icon::Play, "Play") } else { (Icon::Pause, "Pause") };
    vec![
        Widget::icon(Icon::GameBefore, "Previous game", Playback::ToGame(game.saturating_sub(1))),
        Widget::icon(Icon::StepBack, "Step back", Playback::StepBack),
        Widget::icon(icon, words, Playback::TogglePause).named("pause").weighing(Weight::Strong),
        Widget::icon(Icon::StepForward, "Step forward", Playback::StepForward),
        Widget::icon(Icon::GameAfter, "Next game", Playback::ToGame(game + 1)).enabled_if(game + 1 < games),
        Widget::button("Stop", Playback::Stop).labelled("Stop watching"),
    ]
}

/// So many of the buttons that open cards, with the least needed left out, and then Exit.
fn card_buttons(situation: &Situation<'_>, count: usize) -> Vec<Widget> {
    let invites = count == 4 && situation.sheet.players().opponent == Opponent::Human;
    let opponent = if invites { "Play the computer" } else { "Opponent" };
    let all = [
        Widget::button(opponent, Card::Opponent).named("opponent").weighing(Weight::Bare),
        Widget::icon(Icon::Pad, "Earlier sheets", Card::Pad).named("pad"),
        Widget::icon(Icon::Help, "Help", Card::Help).named("help"),
        menu_button(),
    ];
    let exit = situation.can_exit.then(|| Widget::button("Exit", Command::Exit));
    let count = if situation.watching.is_some() { count.min(2) } else { count };
    // The count from which each of them shows.
    let shown = all.into_iter().zip([3, 4, 2, 1]).filter(|(_, from)| count >= *from);
    shown.map(|(button, _)| button).chain(exit).collect()
}

fn menu_button() -> Widget {
    Widget::icon(Icon::Menu, "Menu", Card::Menu)
}

fn gap_before(button: &Widget) -> f64 {
    if button.action == Some(Command::Exit.into()) { APART } else { 2.0 }
}

fn width_of(row: &[Widget]) -> f64 {
    row.iter().map(Widget::natural_width).sum::<f64>() + row.iter().skip(1).map(gap_before).sum::<f64>()
}

fn in_row(mut row: Vec<Widget>, mut left: f64, top: f64) -> Vec<Widget> {
    for (index, button) in row.iter_mut().enumerate() {
        left += if index == 0 { 0.0 } else { gap_before(button) };
        button.rect = Rect::from_origin_size((left, top), (button.natural_width(), FINGER));
        left = button.rect.x1;
    }
    row
}

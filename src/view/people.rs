//! How the widgets about a player look: their chip, and where they draw and type their name.

use std::f64::consts::PI;

use kurbo::{Affine, Line, Point, Rect};

use super::doodles;
use super::shape::Painter;
use crate::game::Mark;
use crate::sheet::Name;
use crate::ui::{Align, CAPTION_SIZE, Chip, Standing, Widget, fit_name, lettering, slate_in};

const ROUNDING: f64 = 12.0;

/// The mover has a pencil and the winner a crown, so that neither needs colour or words. `tick` is how far
/// the score has got with ticking up, from 0 to 1.
pub fn chip(painter: &mut Painter, widget: &Widget, chip: &Chip, rect: Rect, tick: f64) {
    let (palette, colour) = (painter.palette, painter.palette.ink_of(chip.mark));
    let is_lit = chip.standing != Standing::Waiting;
    let (rim, ground) =
        if is_lit { ((3.0, colour), palette.card) } else { ((1.0, palette.edge), palette.band) };
    painter.rimmed(rect, ROUNDING, rim, if widget.state.is_hovered { palette.hovered } else { ground });

    let (middle, is_wide) = (rect.center().y, rect.width() >= 140.0);
    let (name, wins, sizes) = if is_wide || chip.ink.is_some() {
        let (left, right) = if is_wide { (46.0, 40.0) } else { (32.0, 20.0) };
        let wins = Rect::new(rect.x1 - right, middle - 10.0, rect.x1 - 4.0, middle + 10.0);
        (Rect::new(left, 5.0, wins.x0 - 2.0, rect.y1 - 5.0), wins, (19.0, if is_wide { 27.0 } else { 21.0 }))
    } else {
        let name = Rect::new(32.0, 6.0, rect.x1 - 4.0, 20.0);
        (name, Rect { y0: 20.0, y1: rect.y1 - 5.0, ..name }, (15.0, 21.0))
    };
    let mark = Point::new(if is_wide { 24.0 } else { 18.0 }, middle + if is_lit { 5.0 } else { 0.0 });
    doodles::mark(painter, chip.mark, mark, 9.5, 3.0);
    match chip.standing {
        Standing::Waiting => {}
        Standing::ToMove => doodles::pencil(painter, mark + (1.0, -9.0), if is_wide { 30.0 } else { 24.0 }),
        Standing::WonAt(_) => doodles::crown(painter, mark + (0.0, -10.0), 16.0),
    }
    match &chip.ink {
        Some(ink) => doodles::name(painter, ink, name, colour),
        None => {
            let words = if is_lit { palette.text } else { palette.quiet };
            painter.write(&widget.caption, name, sizes.0, Align::Centre, words);
        }
    }
    let count = if tick > 0.0 { chip.wins } else { chip.wins.saturating_sub(1) };
    let swell = (PI * tick).sin().max(0.0);
    painter.within(Affine::scale_about(1.0 + 0.6 * swell, wins.center()), |painter| {
        painter.write(&count.to_string(), wins, sizes.1, Align::Centre, palette.text.mixed(colour, swell));
    });
}

pub fn slate(painter: &mut Painter, caption: &str, mark: Mark, name: &Name, rect: Rect) {
    let (palette, place) = (painter.palette, slate_in(rect) * fit_name(name, rect));
    painter.rimmed(rect, ROUNDING, (1.0, palette.edge), palette.card);
    let base = rect.y1 - 28.0;
    painter.line(&Line::new((18.0, base), (rect.x1 - 18.0, base)), 1.5, palette.faint_board);
    if name.ink.is_empty() {
        doodles::pencil(painter, Point::new(24.0, base), 60.0);
        painter.write(
            caption,
            Rect::new(76.0, 16.0, rect.x1 - 12.0, base),
            20.0,
            Align::Centre,
            palette.quiet,
        );
    }
    name.ink.iter().for_each(|stroke| doodles::scrawl(painter, stroke, place, 4.0, palette.ink_of(mark)));
}

pub fn field(painter: &mut Painter, widget: &Widget, text: &str, rect: Rect) {
    let (palette, within) = (painter.palette, rect.inflate(-12.0, -12.0));
    painter.rimmed(rect, 4.0, (1.0, palette.quiet), palette.card);
    let (words, colour) =
        if text.is_empty() { (&*widget.caption, palette.quiet) } else { (text, palette.text) };
    painter.write(words, within, CAPTION_SIZE, Align::Left, colour);
    if widget.state.is_focused || !text.is_empty() {
        let (lines, size) = lettering::fitted(text, CAPTION_SIZE, within.size());
        let caret = within.x0 + lettering::width(&lines[0], size) + if text.is_empty() { -3.0 } else { 2.0 };
        painter.line(&Line::new((caret, within.y0), (caret, within.y1)), 1.5, palette.accent);
    }
}

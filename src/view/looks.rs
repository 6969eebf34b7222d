//! How each kind of widget looks. It is drawn the right way up, in units, with its corner at the origin.

use std::f64::consts::PI;

use kurbo::{Affine, BezPath, Point, Rect, RoundedRectRadii, Vec2};

use super::doodles;
use super::insight::polyline;
use super::palette::{Colour, Palette};
use super::shape::Painter;
use crate::ink::PAGE_SIDE;
use crate::ui::{
    Align, CAPTION_SIZE, Chip, Edge, Icon, Look, Preview, State, Voice, Weight, Widget, lettering,
};

/// The radius of a button's corners, and of a card's.
const ROUNDING: f64 = 11.0;
const CARD_ROUNDING: f64 = 18.0;

/// `tick` is how far a score has got with ticking up, from 0 to 1.
pub fn draw(painter: &mut Painter, widget: &Widget, rect: Rect, tick: f64) {
    let (palette, caption, state) = (painter.palette, widget.caption.as_str(), widget.state);
    match &widget.look {
        Look::Cell { .. } => return,
        Look::Band => {
            let line = painter.in_whole_pixels(1.0);
            let top = if widget.turn == Edge::Bottom { 0.0 } else { rect.y1 - line };
            painter.slab(rect, 0.0, palette.band);
            painter.slab(Rect { y0: top, y1: top + line, ..rect }, 0.0, palette.edge);
        }
        Look::Veil => painter.slab(rect, 0.0, palette.veil),
        Look::Backdrop => painter.slab(rect, 0.0, palette.band),
        Look::Card => raised(painter, rect, CARD_ROUNDING, palette.edge, palette.paper),
        Look::Slip(Voice::Warning) => {
            raised(painter, rect, ROUNDING + 4.0, palette.refused, palette.warning_ground);
        }
        Look::Slip(_) => raised(painter, rect, ROUNDING + 4.0, palette.edge, palette.card),
        &Look::Text { size, align, voice } => painter.write(caption, rect, size, align, palette.voice(voice)),
        &Look::Button { icon, weight } => button(painter, widget, rect, icon, weight),
        &Look::Segment { is_first, is_last } => segment(painter, widget, rect, is_first, is_last),
        Look::Switch => switch(painter, widget, rect),
        Look::Chip(it) => chip(painter, it, rect, state.is_chosen, tick),
        &Look::Lesson(lesson) => {
            let (picture, words) = (Rect { y1: rect.y1 - 50.0, ..rect }, Rect { y0: rect.y1 - 48.0, ..rect });
            painter.rimmed(picture, ROUNDING, (1.0, palette.edge), palette.card);
            let place = Affine::translate(picture.center().to_vec2())
                * Affine::scale(picture.size().min_side() / 130.0);
            painter.within(place, |painter| doodles::lesson(painter, lesson));
            painter.write(caption, words, 18.0, Align::Centre, palette.text);
        }
        Look::Key(key) => {
            let cap =
                Rect::new(0.0, 3.0, lettering::width(key, 16.0).max(12.0).round() + 16.0, rect.y1 - 3.0);
            painter.rimmed(cap, 6.0, (1.0, palette.edge), palette.card);
            painter.write(key, cap, 16.0, Align::Centre, palette.text);
            painter.write(caption, Rect { x0: 104.0, ..rect }, 18.0, Align::Left, palette.text);
        }
        Look::Thumbnail { preview, note } => thumbnail(painter, widget, rect, preview.as_deref(), note),
        &Look::Gauge { fault } => gauge(painter, widget, rect, fault),
    }
    if state.is_focused {
        let radius = if matches!(widget.look, Look::Segment { .. }) { ROUNDING - 4.0 } else { ROUNDING };
        painter.line(&rect.inset(-3.5).to_rounded_rect(radius - 3.5), 3.0, palette.card);
        painter.line(&rect.inset(-1.5).to_rounded_rect(radius - 1.5), 3.0, palette.text);
    }
}

/// A slab that casts a soft shadow.
fn raised(painter: &mut Painter, rect: Rect, radius: f64, rim: Colour, fill: Colour) {
    for spread in [5.0, 3.0, 1.0] {
        let shadow = rect.inset(spread) + Vec2::new(0.0, 2.0);
        painter.slab(shadow, radius + spread, painter.palette.veil.with_opacity(0.04));
    }
    painter.rimmed(rect, radius, (1.0, rim), fill);
}

/// The colours of a button's face and of its words.
fn colours(palette: &Palette, state: State, is_strong: bool) -> (Colour, Colour) {
    match state {
        State { is_enabled: false, .. } => (palette.paper, palette.disabled),
        State { is_hovered: true, is_pressed: false, .. } if is_strong => {
            (palette.accent_hovered, palette.on_accent)
        }
        _ if is_strong => (palette.accent, palette.on_accent),
        State { is_pressed: true, .. } => (palette.pressed, palette.text),
        State { is_hovered: true, .. } => (palette.hovered, palette.text),
        _ => (palette.card, palette.text),
    }
}

fn button(painter: &mut Painter, widget: &Widget, rect: Rect, icon: Option<Icon>, weight: Weight) {
    let (palette, state) = (painter.palette, widget.state);
    let (face, words) = colours(palette, state, weight == Weight::Strong);
    match weight {
        Weight::Bare if !state.is_hovered => {}
        Weight::Strong if state.is_enabled => painter.slab(rect, ROUNDING, face),
        _ => painter.rimmed(
            rect,
            ROUNDING,
            (1.0, if state.is_enabled { palette.edge } else { palette.faint_board }),
            face,
        ),
    }
    let mut within = rect.inflate(-5.0, -12.0);
    if let Some(icon) = icon {
        let width = lettering::width(&widget.caption, CAPTION_SIZE).min(within.width() - 26.0);
        let left = if widget.caption.is_empty() { 0.0 } else { width / 2.0 + 3.0 };
        let (centre, size) =
            (rect.center() - Vec2::new(left, 0.0), if widget.caption.is_empty() { 1.0 } else { 0.8 });
        painter
            .within(Affine::scale_about(size, centre), |painter| doodles::icon(painter, icon, centre, words));
        within.x0 += 26.0;
    }
    painter.write(&widget.caption, within, CAPTION_SIZE, Align::Centre, words);
}

fn segment(painter: &mut Painter, widget: &Widget, rect: Rect, is_first: bool, is_last: bool) {
    let (face, words) = colours(painter.palette, widget.state, widget.state.is_chosen);
    let rounded = |rect: Rect, radius: f64| {
        let (left, right) = (if is_first { radius } else { 0.0 }, if is_last { radius } else { 0.0 });
        rect.to_rounded_rect(RoundedRectRadii::new(left, right, right, left))
    };
    let line = painter.in_whole_pixels(1.0);
    let inner = Rect { x1: rect.x1 - if is_last { line } else { 0.0 }, ..rect.inset(-line) };
    painter.fill(&rounded(rect, ROUNDING), if widget.state.is_chosen { face } else { painter.palette.edge });
    painter.fill(&rounded(inner, ROUNDING - line), face);
    painter.write(&widget.caption, rect.inflate(-3.0, -12.0), CAPTION_SIZE, Align::Centre, words);
}

/// A box with a tick or without, and its words beside it.
fn switch(painter: &mut Painter, widget: &Widget, rect: Rect) {
    let (palette, state) = (painter.palette, widget.state);
    let (face, words) = colours(palette, state, false);
    painter.rimmed(
        rect,
        ROUNDING,
        (1.0, if state.is_enabled { palette.edge } else { palette.faint_board }),
        face,
    );
    let width = lettering::width(&widget.caption, CAPTION_SIZE).min(rect.width() - 42.0);
    let square =
        Rect::from_center_size((rect.center().x - width / 2.0 - 4.0, rect.center().y), (18.0, 18.0)).round();
    if state.is_chosen {
        painter.slab(square, 4.0, if state.is_enabled { palette.accent } else { words });
        let tick = [(4.5, 9.5), (7.5, 12.5), (13.5, 5.5)].map(Point::from);
        let tick: BezPath = polyline(&tick, Affine::translate(square.origin().to_vec2())).collect();
        painter.line(&tick, 2.2, palette.on_accent);
    } else {
        painter.rimmed(square, 4.0, (2.0, words), face);
    }
    let within = Rect { x0: square.x1 + 7.0, ..rect.inflate(-4.0, -12.0) };
    painter.write(&widget.caption, within, CAPTION_SIZE, Align::Left, words);
}

/// A lit chip is raised and has a thick rim, so that it is clear without colour.
fn chip(painter: &mut Painter, chip: &Chip, rect: Rect, is_lit: bool, tick: f64) {
    let (palette, colour) = (painter.palette, painter.palette.ink_of(chip.mark));
    match is_lit {
        true => painter.rimmed(rect, ROUNDING + 2.0, (3.0, colour), palette.card),
        false => painter.rimmed(rect, ROUNDING + 2.0, (1.0, palette.edge), palette.band),
    }
    let middle = rect.center().y;
    let (mark, name, wins, sizes) = if rect.width() >= 140.0 {
        let wins = Rect::new(rect.x1 - 46.0, middle - 10.0, rect.x1 - 6.0, middle + 10.0);
        (25.0, Rect { x0: 44.0, x1: wins.x0, ..wins }, wins, (19.0, 27.0))
    } else {
        let name = Rect::new(36.0, 6.0, rect.x1 - 5.0, 20.0);
        (21.0, name, Rect { y0: 20.0, y1: rect.y1 - 5.0, ..name }, (15.0, 21.0))
    };
    doodles::mark(painter, chip.mark, Point::new(mark, middle), 10.5, 3.2);
    painter.write(
        &chip.name,
        name,
        sizes.0,
        Align::Centre,
        if is_lit { palette.text } else { palette.quiet },
    );
    let count = if tick > 0.0 { chip.wins } else { chip.wins.saturating_sub(1) };
    let swell = (PI * tick).sin().max(0.0);
    painter.within(Affine::scale_about(1.0 + 0.6 * swell, wins.center()), |painter| {
        painter.write(&count.to_string(), wins, sizes.1, Align::Centre, palette.text.mixed(colour, swell));
    });
}

fn thumbnail(painter: &mut Painter, widget: &Widget, rect: Rect, preview: Option<&Preview>, note: &str) {
    let palette = painter.palette;
    let rim = if widget.state.is_hovered { (2.0, palette.accent) } else { (1.0, palette.edge) };
    painter.rimmed(rect, ROUNDING, rim, palette.paper);
    let line =
        |from_bottom: f64| Rect::new(8.0, rect.y1 - from_bottom - 20.0, rect.x1 - 8.0, rect.y1 - from_bottom);
    painter.write(note, line(6.0), 18.0, Align::Centre, palette.text);
    painter.write(&widget.caption, line(26.0), 15.0, Align::Centre, palette.quiet);
    if widget.state.is_chosen {
        let tab = Rect::new(6.0, 6.0, 58.0, 26.0);
        painter.slab(tab, 6.0, palette.accent);
        painter.write("In use", tab, 16.0, Align::Centre, palette.on_accent);
    }
    let Some(preview) = preview else { return };
    let room =
        Rect { y1: line(if widget.caption.is_empty() { 6.0 } else { 26.0 }).y0 + 6.0, ..rect }.inset(-12.0);
    let room = if widget.state.is_chosen { Rect { y0: 28.0, ..room } } else { room };
    let seen = preview.bounds.size().clamp((PAGE_SIDE / 4.0, PAGE_SIDE / 4.0).into(), kurbo::Size::INFINITY);
    let scale = (room.width() / seen.width).min(room.height() / seen.height);
    let place = Affine::translate(room.center().to_vec2())
        * Affine::scale(scale)
        * Affine::translate(-preview.bounds.center().to_vec2());
    for (mark, points) in &preview.lines {
        let knots: Vec<_> =
            points.iter().map(|&point| super::nib::Knot { centre: place * point, radius: 0.8 }).collect();
        painter.fill(&super::ribbon::around(&knots), palette.ink_of(*mark));
    }
}

/// A measure's name, and its bar against a line at the limit.
fn gauge(painter: &mut Painter, widget: &Widget, rect: Rect, fault: f64) {
    /// The fault at the far end of the bar.
    const FULL: f64 = 1.5;
    let (palette, has_failed) = (painter.palette, widget.state.is_chosen);
    let track = Rect::new(rect.width() * 0.5, rect.center().y - 4.0, rect.x1, rect.center().y + 4.0).round();
    let along = |fault: f64| track.x0 + track.width() * (fault / FULL).clamp(0.06, 1.0);
    let (words, bar) =
        if has_failed { (palette.warning, palette.refused) } else { (palette.quiet, palette.insight) };
    painter.write(
        &widget.caption,
        Rect { x1: track.x0 - 4.0, ..rect.inflate(0.0, -4.0) },
        16.0,
        Align::Left,
        words,
    );
    painter.slab(track, 4.0, palette.pressed);
    painter.slab(
        Rect { x1: along(fault), ..track }.inflate(0.0, if has_failed { 2.0 } else { 0.0 }),
        4.0,
        bar,
    );
    painter.slab(
        Rect::new(along(1.0) - 1.0, track.y0 - 5.0, along(1.0) + 1.0, track.y1 + 5.0).round(),
        0.0,
        palette.text,
    );
}

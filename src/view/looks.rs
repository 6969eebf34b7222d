//! How each kind of widget looks. It is drawn the right way up, in units, with its corner at the origin.

use kurbo::{Affine, BezPath, Point, Rect, RoundedRectRadii, Vec2};

use super::insight::polyline;
use super::palette::{Colour, Palette};
use super::shape::Painter;
use super::{doodles, people, pictures, qr_code};
use crate::ink::{PAGE_SIDE, bounds_of};
use crate::ui::{
    Align, CAN_INVITE, CAPTION_SIZE, Edge, Icon, Look, Picture, Preview, State, Voice, Weight, Widget, fit,
    lettering,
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
        Look::Chip(chip) => people::chip(painter, widget, chip, rect, tick),
        Look::Slate(mark, name) => people::slate(painter, caption, *mark, name, rect),
        Look::Field(text) => people::field(painter, widget, text, rect),
        Look::Picture(picture) => pictures::draw(painter, picture, rect),
        Look::Tile { picture, note } => tile(painter, widget, rect, picture, note),
        Look::Lesson(picture) => {
            let (frame, words) = (Rect { y1: rect.y1 - 50.0, ..rect }, Rect { y0: rect.y1 - 48.0, ..rect });
            painter.rimmed(frame, ROUNDING, (1.0, palette.edge), palette.card);
            pictures::draw(painter, picture, frame.inset(-5.0));
            painter.write(caption, words, 18.0, Align::Centre, palette.text);
        }
        Look::Key(key) => {
            let cap =
                Rect::new(0.0, 3.0, lettering::width(key, 16.0).max(12.0).round() + 16.0, rect.y1 - 3.0);
            painter.rimmed(cap, 6.0, (1.0, palette.edge), palette.card);
            painter.write(key, cap, 16.0, Align::Centre, palette.text);
            painter.write(caption, Rect { x0: 112.0, ..rect }, 18.0, Align::Left, palette.text);
        }
        Look::Thumbnail { preview, note, tab } => {
            thumbnail(painter, widget, rect, preview.as_deref(), note, tab.as_deref());
        }
        Look::QrCode(modules) if CAN_INVITE => qr_code::draw(painter, modules, rect),
        Look::QrCode(_) => {}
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
    let mut within = rect.inflate(-5.0, -4.0);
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
    let face =
        if widget.state.is_chosen && !widget.state.is_enabled { painter.palette.pressed } else { face };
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
    let within = Rect { x0: square.x1 + 7.0, ..rect.inflate(-4.0, -4.0) };
    painter.write(&widget.caption, within, CAPTION_SIZE, Align::Left, words);
}

/// The picture is above the words, or before them if the tile is long. One that is chosen is tinted.
fn tile(painter: &mut Painter, widget: &Widget, rect: Rect, picture: &Picture, note: &str) {
    let (palette, caption) = (painter.palette, widget.caption.as_str());
    let rim = if widget.state.is_chosen { (2.0, palette.accent) } else { (1.0, palette.edge) };
    let face = colours(palette, widget.state, false).0;
    painter.rimmed(
        rect,
        ROUNDING,
        rim,
        face.mixed(palette.accent, if widget.state.is_chosen { 0.14 } else { 0.0 }),
    );
    let inner = rect.inset(-6.0);
    if caption.is_empty() {
        pictures::draw(painter, picture, inner);
    } else if rect.width() > 2.5 * rect.height() {
        let words = Rect { x0: inner.x0 + inner.height() + 8.0, ..rect.inset(-4.0) };
        let divide = if note.is_empty() { words.y1 } else { words.y0 + 26.0 };
        pictures::draw(painter, picture, inner.with_size((inner.height(), inner.height())));
        painter.write(caption, Rect { y1: divide, ..words }, 20.0, Align::Left, palette.text);
        painter.write(note, Rect { y0: divide, ..words }, 16.0, Align::Left, palette.quiet);
    } else {
        let words = Rect { y0: rect.y1 - (0.3 * rect.height()).max(26.0), ..rect.inset(-4.0) };
        pictures::draw(painter, picture, Rect { y0: inner.y0 + 2.0, y1: words.y0, ..inner });
        painter.write(caption, words, CAPTION_SIZE, Align::Centre, palette.text);
    }
}

fn thumbnail(
    painter: &mut Painter,
    widget: &Widget,
    rect: Rect,
    preview: Option<&Preview>,
    note: &str,
    tab: Option<&str>,
) {
    let palette = painter.palette;
    let rim = if widget.state.is_hovered { (2.0, palette.accent) } else { (1.0, palette.edge) };
    painter.rimmed(rect, ROUNDING, rim, palette.paper);
    let line =
        |from_bottom: f64| Rect::new(8.0, rect.y1 - from_bottom - 20.0, rect.x1 - 8.0, rect.y1 - from_bottom);
    painter.write(note, line(6.0), 18.0, Align::Centre, palette.text);
    painter.write(&widget.caption, line(26.0), 15.0, Align::Centre, palette.quiet);
    let mut room =
        Rect { y1: line(if widget.caption.is_empty() { 6.0 } else { 26.0 }).y0 + 6.0, ..rect }.inset(-12.0);
    if let Some(words) = tab {
        let tab = Rect::new(6.0, 6.0, 18.0 + lettering::width(words, 16.0), 26.0);
        painter.slab(tab, 6.0, palette.accent);
        painter.write(words, tab, 16.0, Align::Centre, palette.on_accent);
        room.y0 = 28.0;
    }
    let Some(preview) = preview else { return };
    if preview.names.iter().any(Option::is_some) {
        room.y1 -= 26.0;
    }
    for (left, (mark, name)) in
        [0.05, 0.55].into_iter().zip(&preview.names).filter_map(|it| Some((it.0, it.1.as_ref()?)))
    {
        let place = Rect::from_origin_size((left * rect.x1, room.y1 + 4.0), (0.4 * rect.x1, 26.0));
        doodles::name(painter, name, place, palette.ink_of(*mark));
    }
    let least = kurbo::Size::new(PAGE_SIDE / 4.0, PAGE_SIDE / 4.0);
    let place = fit(Rect::from_center_size(preview.bounds.center(), preview.bounds.size().max(least)), room);
    preview.strikes.iter().for_each(|points| doodles::scrawl(painter, points, place, 4.5, palette.strike));
    for (mark, points) in &preview.lines {
        // The small marks of a large board would be blots at the usual width.
        let size = place.transform_rect_bbox(bounds_of(points.iter().copied()).unwrap_or_default()).size();
        doodles::scrawl(
            painter,
            points,
            place,
            (size.max_side() / 14.0).clamp(0.7, 1.6),
            palette.ink_of(*mark),
        );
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

//! The shapes of the widgets, which are kept for as long as a widget stays the same.

use kurbo::Affine;

use super::looks;
use super::palette::Palette;
use super::scene::Clock;
use super::shape::{Painter, Shape};
use crate::ink::Ms;
use crate::ui::{Chip, Layout, Look, Standing, Widget};

/// A score ticks up this long after the winning move, when its line has been struck, and takes so long.
const TICK_BEGINS: Ms = 350;
const TICK_TAKES: Ms = 400;

struct Drawn {
    widget: Widget,
    tick: f64,
    shapes: Vec<Shape>,
}

/// It must be cleared when the theme or the unit changes.
#[derive(Default)]
pub struct Widgets(Vec<Drawn>);

impl Widgets {
    pub fn set(&mut self, layout: &Layout, clock: &Clock) {
        let mut known = std::mem::take(&mut self.0);
        for widget in layout.widgets.iter().filter(|widget| !matches!(widget.look, Look::Cell { .. })) {
            let tick = match widget.look {
                Look::Chip(Chip { standing: Standing::WonAt(at), wins: 1.., .. }) => {
                    clock.progress(at + TICK_BEGINS, TICK_TAKES)
                }
                _ => 1.0,
            };
            let same = known.iter().position(|old| old.widget == *widget && old.tick == tick);
            self.0.push(same.map_or_else(|| draw(widget, tick, layout), |place| known.swap_remove(place)));
        }
    }

    pub fn shapes(&self) -> impl Iterator<Item = &Shape> + Clone {
        self.0.iter().flat_map(|drawn| &drawn.shapes)
    }
}

fn draw(widget: &Widget, tick: f64, layout: &Layout) -> Drawn {
    let (size, to_window) = widget.turn.upright(widget.rect);
    let mut painter = Painter::new(to_window * Affine::scale(layout.unit), Palette::of(layout.theme));
    looks::draw(&mut painter, widget, (size / layout.unit).to_rect(), tick);
    Drawn { widget: widget.clone(), tick, shapes: painter.shapes }
}

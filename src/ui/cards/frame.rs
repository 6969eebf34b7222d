//! A card's frame. Its rows flow into as many columns as they need and the window allows, and then onto
//! further pages.

use kurbo::{Rect, Size};

use crate::ui::command::Action;
use crate::ui::language::{Language, phrase};
use crate::ui::widgets::{Align, FINGER, Icon, Look, Role, Voice, Weight, Widget, WidgetId};

/// The height of a card's title, and of the heading of a row.
pub const HEADER: f64 = 60.0;
const HEADING: f64 = 26.0;

/// The space round a card, inside its edge, between its columns and between its buttons.
const MARGIN: f64 = 6.0;
const PADDING: f64 = 16.0;
const GUTTER: f64 = 20.0;
const GAP: f64 = 8.0;

/// The least and the most width of a column.
const NARROWEST: f64 = 280.0;
const WIDEST: f64 = 400.0;

/// Widgets side by side, of equal width.
pub struct Row {
    heading: Option<String>,
    widgets: Vec<Widget>,
    height: f64,
    gap_below: f64,
}

impl Row {
    pub fn of(widgets: impl IntoIterator<Item = Widget>) -> Self {
        Self { heading: None, widgets: widgets.into_iter().collect(), height: FINGER, gap_below: GAP }
    }

    /// A row of choices, each with its words, whether it is the one in force, and what it does.
    pub fn choices<const N: usize>(heading: &str, choices: [(String, bool, Action); N]) -> Self {
        let segments = choices.into_iter().enumerate().map(|(index, (words, is_chosen, action))| {
            let look = Look::Segment { is_first: index == 0, is_last: index + 1 == N };
            Widget::new(Role::Choice, &words, look).doing(action).chosen_if(is_chosen)
        });
        Self::of(segments).under(heading)
    }

    pub fn under(self, heading: &str) -> Self {
        Self { heading: Some(heading.to_owned()), ..self.spoken_under(heading) }
    }

    /// Puts a heading before each widget's label, which would be spoken without it.
    pub fn spoken_under(mut self, heading: &str) -> Self {
        for widget in &mut self.widgets {
            widget.id = WidgetId::of((heading, widget.id));
            widget.label = format!("{heading}: {}", widget.label);
        }
        self
    }

    pub fn enabled_if(mut self, is_enabled: bool) -> Self {
        self.widgets.iter_mut().for_each(|widget| widget.state.is_enabled = is_enabled);
        self
    }

    pub fn of_height(self, height: f64) -> Self {
        Self { height, gap_below: if height < FINGER { 0.0 } else { GAP }, ..self }
    }

    fn depth(&self) -> f64 {
        self.heading.as_ref().map_or(0.0, |_| HEADING) + self.height + self.gap_below
    }

    fn placed(self, left: f64, top: f64, width: f64) -> Vec<Widget> {
        let heading = self.heading.map(|words| {
            let rect = Rect::new(left + 2.0, top, left + width, top + HEADING);
            Widget::text(&words, 17.0, Align::Left, Voice::Quiet).in_role(Role::Decoration).at(rect)
        });
        let top = heading.as_ref().map_or(top, |heading| heading.rect.y1);
        let is_joined = self.widgets.iter().all(|widget| widget.role == Role::Choice);
        let gap = if is_joined { 0.0 } else { GAP };
        let step = (width + gap) / self.widgets.len() as f64;
        let widgets = self.widgets.into_iter().enumerate().map(|(index, widget)| {
            widget.at(Rect::from_origin_size((left + step * index as f64, top), (step - gap, self.height)))
        });
        heading.into_iter().chain(widgets).collect()
    }
}

/// What a card holds.
pub struct Contents {
    pub title: String,
    /// What its close button does.
    pub close: Action,
    pub rows: Vec<Row>,
    /// It has so many columns even if it would fit in fewer, where the window is wide enough.
    pub columns: usize,
}

impl Contents {
    pub fn new(title: &str, rows: Vec<Row>) -> Self {
        Self { title: title.to_owned(), close: Action::Close, rows, columns: 1 }
    }
}

/// The page of a card that is on show, and how many it has.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Paging {
    pub page: usize,
    pub pages: usize,
}

/// The widgets of one page of a card, in the middle of the window.
pub fn lay_out(contents: Contents, page: usize, window: Size, language: Language) -> (Vec<Widget>, Paging) {
    let room =
        Size::new(window.width - 2.0 * (MARGIN + PADDING), window.height - 2.0 * MARGIN - HEADER - GAP);
    let most = (((room.width + GUTTER) / (NARROWEST + GUTTER)) as usize).max(1);
    let needed = |height: f64| columns_of(&contents.rows, height).last().map_or(1, |last| last + 1);
    let columns = needed(room.height).max(contents.columns).min(most);
    let pages = needed(room.height).div_ceil(columns);
    let page = page.min(pages - 1);
    let mut heights = (1..).map(|step| f64::from(step) * 4.0).take_while(|height| *height < room.height);
    let height = heights.find(|&height| needed(height) <= columns * pages).unwrap_or(room.height);
    let height = contents.rows.iter().map(Row::depth).fold(height, f64::max).min(room.height);
    let width = ((room.width + GUTTER) / columns as f64 - GUTTER).min(WIDEST).floor();

    let size = ((width + GUTTER) * columns as f64 - GUTTER + 2.0 * PADDING, HEADER + height + GAP);
    let card = Rect::from_center_size(window.to_rect().center(), size).round();
    let paging = Paging { page, pages };
    let mut widgets = vec![Widget::new(Role::Dialog, &contents.title, Look::Card).named("card").at(card)];
    let (mut top, mut last) = (0.0, usize::MAX);
    for (column, row) in columns_of(&contents.rows, height).into_iter().zip(contents.rows) {
        if std::mem::replace(&mut last, column) != column {
            top = card.y0 + HEADER;
        }
        let depth = row.depth();
        if column / columns == page {
            widgets.extend(row.placed(
                card.x0 + PADDING + (width + GUTTER) * (column % columns) as f64,
                top,
                width,
            ));
        }
        top += depth;
    }
    widgets.extend(header(&contents.title, contents.close, paging, card, language));
    (widgets, paging)
}

/// The column that each row falls in, if none may be taller than this.
fn columns_of(rows: &[Row], height: f64) -> Vec<usize> {
    let (mut column, mut used) = (0, 0.0);
    let place = |row: &Row| {
        if used > 0.0 && used + row.depth() > height {
            (column, used) = (column + 1, 0.0);
        }
        used += row.depth();
        column
    };
    rows.iter().map(place).collect()
}

/// The title, the buttons that turn pages if there are several, and the one that closes.
pub fn header(
    title: &str,
    close: Action,
    Paging { page, pages }: Paging,
    card: Rect,
    language: Language,
) -> Vec<Widget> {
    let icon =
        |icon, key, action| Widget::icon(icon, &language.say(key), action).named(key).weighing(Weight::Bare);
    let top = card.y0 + (HEADER - FINGER) / 2.0;
    let mut right = card.x1 - GAP;
    let mut next_place = |width: f64| {
        right -= width;
        Rect::from_origin_size((right, top), (width, FINGER))
    };
    let mut widgets = vec![icon(Icon::Close, "card-close", close).at(next_place(FINGER))];
    if pages > 1 {
        let count = Widget::text(&format!("{} / {pages}", page + 1), 17.0, Align::Centre, Voice::Quiet);
        widgets.extend([
            icon(Icon::Right, "card-next-page", Action::TurnTo(page + 1))
                .enabled_if(page + 1 < pages)
                .at(next_place(FINGER)),
            count
                .named("page")
                .labelled(language.say(phrase!("card-page", page = page + 1, pages)))
                .at(next_place(if pages < 10 { 36.0 } else { 64.0 })),
            icon(Icon::Left, "card-previous-page", Action::TurnTo(page.saturating_sub(1)))
                .enabled_if(page > 0)
                .at(next_place(FINGER)),
        ]);
    }
    let title = Widget::text(title, 28.0, Align::Left, Voice::Plain).in_role(Role::Heading).named("title");
    widgets.push(title.at(Rect::new(
        card.x0 + PADDING + 2.0,
        top + 2.0,
        next_place(0.0).x0,
        top + FINGER - 2.0,
    )));
    widgets.reverse();
    widgets
}

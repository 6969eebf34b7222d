//! The slip: a message or the end of a game, with a button or two, and how those are arranged.

use kurbo::{Point, Rect, Size};

use super::placing::Floor;
use crate::ui::settings::Edge;
use crate::ui::widgets::{Align, FINGER, Look, Picture, Voice, Widget, lettering};

const TEXT_SIZE: f64 = 19.0;

/// The space beside the words, and round a button.
const PADDING: f64 = 14.0;
const RIM: f64 = 4.0;

/// The widest that a slip gets, and the least that its words are wrapped to.
const WIDEST: f64 = 680.0;
const NARROWEST_TEXT: f64 = 150.0;

/// The least share of its width that a button is squeezed to, before the buttons are stacked.
const TIGHTEST: f64 = 0.8;

/// The shares of their size that the words may have.
const SHRINKING: [f64; 3] = [1.0, 16.0 / TEXT_SIZE, 13.0 / TEXT_SIZE];

const PICTURE_HEIGHT: f64 = 52.0;

pub struct Slip {
    pub text: String,
    pub size: f64,
    pub voice: Voice,
    /// It stands before the words.
    pub picture: Option<Picture>,
    pub buttons: Vec<Widget>,
    /// The point of the page that it is about. Without one, it goes below the board.
    pub about: Option<Point>,
}

/// A slip's size, and its parts' places within it.
struct Arrangement {
    size: Size,
    /// Of the picture and the words.
    message: Rect,
    buttons: Vec<Rect>,
}

impl Slip {
    pub fn new(text: String, voice: Voice, buttons: impl IntoIterator<Item = Option<Widget>>) -> Self {
        let buttons = buttons.into_iter().flatten().collect();
        Self { text, size: TEXT_SIZE, voice, picture: None, buttons, about: None }
    }

    /// Its widgets on the paper, or `None` if there is no room for them there.
    pub fn on(&self, floor: &Floor, near: Point) -> Option<Vec<Widget>> {
        let (rect, room) = floor.place(near, |room| self.arranged(room).map(|it| it.size))?;
        let widgets = self.widgets(self.arranged(room)?).into_iter();
        Some(widgets.map(|it| Widget { rect: it.rect + rect.origin().to_vec2(), ..it }).collect())
    }

    /// Its widgets in a rectangle that it must make do with.
    pub fn squeezed_into(self, rect: Rect, turn: Edge) -> Vec<Widget> {
        let (size, to_window) = turn.upright(rect);
        let most = if self.text.len() > 30 { 0.3 * size.width } else { 0.6 * size.width };
        let buttons = self.button_width().min(most.max((FINGER + RIM) * self.buttons.len() as f64 + 20.0));
        let has_room = size.width - buttons > NARROWEST_TEXT + self.picture_width();
        let slip = Self { picture: self.picture.filter(|_| has_room), ..self };
        let widgets = slip.widgets(slip.in_a_row(size, buttons)).into_iter();
        widgets.map(|it| Widget { rect: to_window.transform_rect_bbox(it.rect), turn, ..it }).collect()
    }

    /// With the buttons beside the words if there is room enough, or else beneath them, and then with smaller words.
    fn arranged(&self, room: Size) -> Option<Arrangement> {
        let width = room.width.min(WIDEST);
        let ways = SHRINKING.into_iter().flat_map(|share| {
            [self.side_by_side(width, share * self.size), self.stacked(width, share * self.size)]
        });
        ways.flatten().find(|it| it.size.height <= room.height)
    }

    fn side_by_side(&self, most_width: f64, text_size: f64) -> Option<Arrangement> {
        let beside = 2.0 * PADDING + self.picture_width() + self.button_width();
        let text = lettering::extent(&self.text, text_size, most_width - beside);
        let is_one_line = text.height < 2.0 * text_size;
        let least = if self.picture.is_some() { PICTURE_HEIGHT } else { FINGER };
        let size = Size::new(text.width + beside, text.height.max(least) + 2.0 * RIM);
        let is_fit = (is_one_line || most_width - beside >= NARROWEST_TEXT && self.picture.is_none())
            && size.width <= most_width + 2.0;
        is_fit.then(|| self.in_a_row(Size::new(size.width.min(most_width), size.height), self.button_width()))
    }

    fn stacked(&self, most_width: f64, text_size: f64) -> Option<Arrangement> {
        let for_words = most_width - 2.0 * PADDING - self.picture_width();
        if for_words + self.picture_width() < NARROWEST_TEXT {
            return None;
        }
        let text = lettering::extent(&self.text, text_size, for_words.max(NARROWEST_TEXT));
        let inner =
            (text.width + self.picture_width()).max(self.button_width()).min(most_width - 2.0 * PADDING);
        let share = text_size / self.size;
        let height = if self.picture.is_some() { share * PICTURE_HEIGHT } else { text.height };
        let message = Rect::from_origin_size((PADDING, share * 8.0), (inner, height));
        let row = |index: usize| {
            let top = message.y1 + RIM + (FINGER + RIM) * index as f64;
            Rect { y0: top, y1: top + FINGER, ..message }
        };
        let buttons = match inner >= TIGHTEST * self.button_width() {
            true => self.sharing(row(0)),
            false => (0..self.buttons.len()).map(row).collect(),
        };
        let size = Size::new(inner + 2.0 * PADDING, buttons.last().unwrap_or(&message).y1 + share * 8.0);
        Some(Arrangement { size, message, buttons })
    }

    fn in_a_row(&self, size: Size, button_width: f64) -> Arrangement {
        let (right, top) = (size.width - RIM, (size.height - FINGER) / 2.0);
        let buttons = Rect::new(right - button_width, top, right, top + FINGER);
        let message = Rect::new(PADDING, 2.0, buttons.x0 - 2.0 * RIM, size.height - 2.0);
        Arrangement { size, message, buttons: self.sharing(buttons) }
    }

    /// The buttons' places in a row. Each is wide enough for a finger, and shares the rest as its words ask.
    fn sharing(&self, row: Rect) -> Vec<Rect> {
        let least = (FINGER + RIM) * self.buttons.len() as f64 - RIM;
        let stretch = (row.width() - least) / (self.button_width() - least).max(1.0);
        let mut left = row.x0;
        let place = |button: &Widget| {
            let rect =
                Rect { x0: left, x1: left + FINGER + stretch * (button.natural_width() - FINGER), ..row };
            left = rect.x1 + RIM;
            rect
        };
        self.buttons.iter().map(place).collect()
    }

    fn button_width(&self) -> f64 {
        (self.buttons.iter().map(|button| button.natural_width() + RIM).sum::<f64>() - RIM).max(0.0)
    }

    fn picture_width(&self) -> f64 {
        self.picture.as_ref().map_or(0.0, |picture| picture.aspect() * PICTURE_HEIGHT + 3.0 * RIM)
    }

    fn widgets(&self, Arrangement { size, message, buttons }: Arrangement) -> Vec<Widget> {
        let words = Rect { x0: message.x0 + self.picture_width(), ..message };
        let picture = self.picture.clone().map(|picture| {
            Widget::decoration("slip's picture", Look::Picture(picture))
                .at(Rect { x1: words.x0 - 3.0 * RIM, ..message })
        });
        let ground = Widget::decoration("slip", Look::Slip(self.voice)).at(size.to_rect());
        let words =
            Widget::text(&self.text, self.size, Align::Left, self.voice).named("slip's words").at(words);
        let buttons = self.buttons.iter().zip(buttons).map(|(button, rect)| button.clone().at(rect));
        [ground, words].into_iter().chain(picture).chain(buttons).collect()
    }
}

//! The slip: a message or the end of a game, with a button or two.

use kurbo::{Point, Rect, Size};

use super::placing::Floor;
use crate::game::{self, Game, Outcome};
use crate::sheet::{Advice, InkState, Remark, Sheet};
use crate::ui::command::Command;
use crate::ui::inks;
use crate::ui::settings::Edge;
use crate::ui::situation::{Coaching, Notice, Situation};
use crate::ui::widgets::{Align, FINGER, Icon, Look, Voice, Weight, Widget, lettering};
use crate::ui::words::{self, coaching, commentary};

const TEXT_SIZE: f64 = 19.0;
const ENDING_SIZE: f64 = 30.0;

/// The space beside the words, and round the button.
const PADDING: f64 = 16.0;
const RIM: f64 = 4.0;

/// The widest that a slip gets, and the least that its words are wrapped to.
const WIDEST: f64 = 680.0;
const NARROWEST_TEXT: f64 = 150.0;

pub struct Slip {
    text: String,
    size: f64,
    voice: Voice,
    buttons: Vec<Widget>,
    /// The point of the page that it is about. Without one, it goes below the board.
    about: Option<Point>,
}

/// A slip's size, and its parts' places within it.
struct Arrangement {
    size: Size,
    text: Rect,
    button: Rect,
}

impl Slip {
    /// The most pressing thing that there is to say.
    pub fn of(situation: &Situation<'_>) -> Option<Self> {
        if let Some(notice) = situation.notice {
            return Some(Self::of_notice(notice));
        }
        if let Some(coaching) = situation.coaching {
            return Some(Self::of_coach(coaching, situation.sheet));
        }
        let (sheet, is_playing) = (situation.sheet, situation.watching.is_none());
        let strong = |words, command| Widget::button(words, command).weighing(Weight::Strong);
        let play_again =
            (is_playing && sheet.game().is_over()).then(|| strong("Play again", Command::PlayAgain));
        let count =
            (is_playing && situation.can_count).then(|| strong("Count it anyway", Command::CountAnyway));
        let could_be_ultimate = sheet.game() == Game::new(game::Size::ULTIMATE);
        let ultimate =
            (is_playing && could_be_ultimate).then(|| strong("Ultimate instead", Command::UltimateInstead));
        let plain = |text: &str, voice, button: Option<Widget>| Self {
            text: text.to_owned(),
            size: TEXT_SIZE,
            voice,
            buttons: Vec::from_iter(button),
            about: None,
        };
        // What the referee did is news only until the next thing is done.
        let is_news = |remark: &&Remark| {
            !matches!(remark.advice, Advice::Done(_)) || sheet.last_change(situation.now) <= remark.record
        };
        if let Some(remark) = situation.remark().filter(is_news) {
            let play_again = play_again.filter(|_| remark.game.is_over());
            let (text, about) = (words::advice(remark), Some(remark.about.center()));
            return Some(match remark.refusal {
                None if matches!(remark.advice, Advice::Done(_)) => {
                    let undo = is_playing.then(|| Widget::button("Undo", Command::Undo).named("slip's undo"));
                    let buttons = Vec::from_iter([play_again, ultimate, undo].into_iter().flatten());
                    Self { buttons, ..plain(&text, Voice::Plain, None) }
                }
                Some(_) => Self { about, ..plain(&text, Voice::Warning, count.or(play_again)) },
                // Beside the lines of a board that is being drawn, it would be in the way of the rest.
                None if remark.ink_state() == Some(InkState::Line) => plain(&text, Voice::Plain, play_again),
                None => Self { about, ..plain(&text, Voice::Plain, count.or(play_again)) },
            });
        }
        if let Some(small) = situation.explained_small_board() {
            return Some(plain(&words::rule_of_ultimate(small), Voice::Plain, None));
        }
        if ultimate.is_some() {
            return Some(plain("Five in a row win on this board.", Voice::Plain, ultimate));
        }
        if inks::is_overfull(sheet, 1.0) {
            let fresh = is_playing.then(|| strong("Fresh sheet", Command::NewGame));
            return Some(plain(
                "This sheet has more ink than can be shown, so its oldest is hidden.",
                Voice::Warning,
                fresh,
            ));
        }
        let voice = match sheet.game().outcome() {
            Outcome::Won { mark, .. } => Voice::Of(mark),
            _ => Voice::Plain,
        };
        let mut ending = Self { size: ENDING_SIZE, ..plain(&commentary::ending(sheet)?, voice, play_again) };
        if let Some((level, text)) = coaching::promotion(sheet).filter(|_| is_playing) {
            let words = format!("Try {}", commentary::opponent_name(level, sheet.game().size()));
            ending.buttons.push(Widget::button(&words, Command::NewGameAgainst(level)));
            ending.text = text;
        }
        ending.buttons.extend(situation.can_ask_why().then(|| Widget::button("Why?", Command::Why)));
        Some(ending)
    }

    fn of_coach(coaching: Coaching<'_>, sheet: &Sheet) -> Self {
        let mut buttons = vec![Widget::icon(Icon::Close, "Dismiss", Command::DismissNotice)];
        if let Coaching::Blunder(blunder) = coaching {
            let again = Widget::button("Try from here", Command::TryFrom(blunder.moves_before));
            buttons.insert(0, again.weighing(Weight::Strong));
        }
        Self {
            text: coaching::said(coaching, sheet),
            size: TEXT_SIZE,
            voice: Voice::Plain,
            buttons,
            about: None,
        }
    }

    pub fn of_notice(notice: &Notice) -> Self {
        let button = |(index, (words, command)): (usize, &(&str, Command))| {
            let weight = if index == 0 { Weight::Strong } else { Weight::Plain };
            Widget::button(words, command.clone()).weighing(weight).named(("notice's button", index))
        };
        let mut buttons = Vec::from_iter(notice.buttons.iter().enumerate().map(button));
        if buttons.is_empty() {
            buttons.push(Widget::icon(Icon::Close, "Dismiss", Command::DismissNotice));
        }
        let voice = if notice.is_warning { Voice::Warning } else { Voice::Plain };
        Self { text: notice.text.clone(), size: TEXT_SIZE, voice, buttons, about: None }
    }

    pub fn about(&self) -> Option<Point> {
        self.about
    }

    /// Its widgets on the paper, or `None` if there is no room for them there.
    pub fn on(&self, floor: &Floor, near: Point) -> Option<Vec<Widget>> {
        let rect = floor.place(near, |width| self.arranged(width).map(|it| it.size))?;
        let Arrangement { text, button, .. } = self.arranged(rect.width())?;
        let origin = rect.origin().to_vec2();
        Some(self.widgets(rect, text + origin, button + origin))
    }

    /// Its widgets in a rectangle that it must make do with.
    pub fn squeezed_into(&self, rect: Rect, turn: Edge) -> Vec<Widget> {
        let (size, to_window) = turn.upright(rect);
        let Arrangement { text, button, .. } = self.in_a_row(size);
        let widgets = self.widgets(size.to_rect(), text, button).into_iter();
        widgets
            .map(|widget| Widget { rect: to_window.transform_rect_bbox(widget.rect), turn, ..widget })
            .collect()
    }

    /// With the button beside the words if there is width enough, and else beneath them.
    fn arranged(&self, most_width: f64) -> Option<Arrangement> {
        let (most_width, button_width) = (most_width.min(WIDEST), self.button_width());
        let beside = 2.0 * PADDING + if self.buttons.is_empty() { 0.0 } else { button_width + RIM };
        let text = lettering::extent(&self.text, self.size, most_width - beside);
        let is_one_line = text.height < 2.0 * self.size;
        if most_width - beside >= NARROWEST_TEXT || (is_one_line && most_width > beside) {
            let height = (text.height + 2.0 * RIM).max(FINGER + 2.0 * RIM);
            // It is arranged again in the width that it gets, and must come out the same.
            let words = if is_one_line { text.width } else { text.width.max(NARROWEST_TEXT) };
            return Some(self.in_a_row(Size::new((words + beside + 1.0).min(most_width), height)));
        }
        if most_width < NARROWEST_TEXT.max(button_width) + 2.0 * PADDING {
            return None;
        }
        let text = lettering::extent(&self.text, self.size, most_width - 2.0 * PADDING);
        let text_rect = Rect::from_origin_size((PADDING, 12.0), (most_width - 2.0 * PADDING, text.height));
        let button = Rect::from_origin_size((PADDING, text_rect.y1 + 8.0), (text_rect.width(), FINGER));
        Some(Arrangement { size: Size::new(most_width, button.y1 + 12.0), text: text_rect, button })
    }

    fn in_a_row(&self, size: Size) -> Arrangement {
        let (right, top) = (size.width - RIM, (size.height - FINGER) / 2.0);
        let button = Rect::new(right - self.button_width(), top, right, top + FINGER);
        Arrangement { size, text: Rect::new(PADDING, 2.0, button.x0 - 2.0 * RIM, size.height - 2.0), button }
    }

    fn button_width(&self) -> f64 {
        (self.buttons.iter().map(|button| button.natural_width() + RIM).sum::<f64>() - RIM).max(0.0)
    }

    fn widgets(&self, ground: Rect, text: Rect, button: Rect) -> Vec<Widget> {
        let words = Widget::text(&self.text, self.size, Align::Left, self.voice).named("slip's words");
        let (mut left, spare) =
            (button.x0, (button.width() - self.button_width()) / self.buttons.len() as f64);
        let buttons = self.buttons.iter().map(|widget| {
            let rect = Rect { x0: left, x1: left + widget.natural_width() + spare, ..button };
            left = rect.x1 + RIM;
            widget.clone().at(rect)
        });
        [Widget::decoration("slip", Look::Slip(self.voice)).at(ground), words.at(text)]
            .into_iter()
            .chain(buttons)
            .collect()
    }
}

//! The settings, and the choice of language.

use super::frame::{Contents, Row};
use crate::ui::command::{Action, Card, Command};
use crate::ui::language::{Language, phrase};
use crate::ui::settings::{Edge, Settings, Theme};
use crate::ui::situation::Situation;
use crate::ui::viewport::Room;
use crate::ui::widgets::{Align, Icon, Look, Role, Voice, Widget};

const THEMES: [(&str, Option<Theme>); 4] = [
    ("settings-system", None),
    ("theme-light", Some(Theme::Light)),
    ("theme-dark", Some(Theme::Dark)),
    ("theme-contrast", Some(Theme::HighContrast)),
];
const EDGES: [(&str, Edge); 5] = [
    ("edge-top", Edge::Top),
    ("edge-left", Edge::Left),
    ("edge-right", Edge::Right),
    ("edge-bottom", Edge::Bottom),
    ("edge-facing", Edge::Opposite),
];

pub fn settings(situation: &Situation<'_>, now: Settings, shows_insight: bool) -> Contents {
    let say = |key| situation.say(key);
    let choice = |key, settings: Settings| (say(key), settings == now, Action::Adopt(settings));
    let is_animated = now.is_animated_under(situation.appearance);
    let language = format!("{}: {}", say("settings-language"), say("language-name"));
    let animations = Action::Adopt(Settings { animations: Some(!is_animated), ..now });
    let animations = Widget::switch(&say("settings-animations"), is_animated, animations);
    let full_screen = Some(Widget::button(&say("settings-full-screen"), Command::FullScreen))
        .filter(|_| !situation.appearance.lacks_full_screen);
    let rows = vec![
        Row::of([Widget::button(&language, Card::Language).with_icon(Icon::Globe)]),
        Row::choices(
            &say("theme-heading"),
            THEMES.map(|(key, theme)| choice(key, Settings { theme, ..now })),
        ),
        size_row(situation, now),
        Row::choices(&say("edge-heading"), EDGES.map(|(key, edge)| choice(key, Settings { edge, ..now }))),
        Row::of([animations].into_iter().chain(full_screen)),
        Row::of([Widget::switch(&say("insight-switch"), shows_insight, Action::ToggleInsight)]),
    ];
    Contents::new(&say("settings-title"), rows)
}

/// Each language is named in itself, so that it can be found from any other.
pub fn language(situation: &Situation<'_>, now: Settings) -> Contents {
    let choice = |language: Option<Language>| {
        let words = language.map_or(situation.say("settings-system"), |it| it.say("language-name"));
        let choice = Widget::new(Role::Choice, &words, Look::Segment { is_first: true, is_last: true });
        let action = Action::Adopt(Settings { language, ..now });
        Row::of([choice.named(language).doing(action).chosen_if(language == now.language)])
    };
    let rows = [None].into_iter().chain(Language::all().map(Some)).map(choice);
    Contents::new(&situation.say("settings-language"), rows.collect())
}

/// It shows the size in force, which a small window may hold down, and offers only steps that change that.
fn size_row(situation: &Situation<'_>, now: Settings) -> Row {
    let percent = |settings: &Settings| {
        (100.0 * Room::new(situation.viewport, settings).unit / situation.viewport.scale_factor).round()
            as u32
    };
    let step = |icon, key, next: fn(Settings) -> Option<Settings>| {
        let changed =
            std::iter::successors(next(now), |it| next(*it)).find(|it| percent(it) != percent(&now));
        Widget::icon(icon, &situation.say(key), Action::Adopt(changed.unwrap_or(now)))
            .enabled_if(changed.is_some())
    };
    Row::of([
        step(Icon::Minus, "size-smaller", Settings::smaller),
        Widget::text(
            &situation.say(phrase!("in-percent", percent = percent(&now))),
            22.0,
            Align::Centre,
            Voice::Plain,
        ),
        step(Icon::Plus, "size-larger", Settings::larger),
    ])
    .under(&situation.say("size-heading"))
}

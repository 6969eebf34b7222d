//! The menu, the settings, and the question that is asked before unsaved ink is lost.

use super::frame::{Contents, Row};
use crate::game::{Game, Opponent, Rules, Size};
use crate::ui::command::{Action, Card, Command, Format};
use crate::ui::settings::{Edge, Settings, Theme};
use crate::ui::situation::Situation;
use crate::ui::widgets::{Align, Icon, Voice, Weight, Widget};
use crate::ui::words::{commentary, notices};

pub fn menu(situation: &Situation<'_>, shows_insight: bool) -> Contents {
    let has_ink = situation.sheet.ink().next().is_some();
    let ready = [3, 4, 5].into_iter().filter_map(|side| {
        let button = Widget::button(
            &format!("{side} × {side}"),
            Command::ReadyBoard(Game::new(Size::new(side, side)?)),
        );
        Some(button.labelled(format!("{side} by {side}")))
    });
    let larger = [
        ("Ultimate", Game::under(Rules::Ultimate, Size::ULTIMATE)),
        ("Squared paper", Size::new(15, 15).map(Game::new)),
    ];
    let larger = larger
        .into_iter()
        .filter_map(|(words, game)| Some(Widget::button(words, Command::ReadyBoard(game?))));
    let mut rows = Vec::from_iter(situation.keeping.why_unsaved.into_iter().flat_map(|why| {
        let words = Widget::text(&notices::unsaved(why), 17.0, Align::Left, Voice::Warning);
        [
            Row::of([words]).of_height(60.0),
            Row::of([Widget::button("Save a copy", Command::SaveUnsaved).weighing(Weight::Strong)]),
        ]
    }));
    rows.extend(opponent_rows(situation));
    rows.extend([
        Row::of([
            Widget::button("Hint", Command::Hint).enabled_if(situation.awaits_move()),
            Widget::button("Why was it lost?", Command::Why).enabled_if(situation.can_ask_why()),
        ])
        .under("Coach"),
        Row::of(ready).under("New board"),
        Row::of(larger),
        save_row(Command::Export, has_ink),
        Row::of([
            Widget::button("Watch again", Command::Watch).with_icon(Icon::Play).enabled_if(has_ink),
            Widget::button("Open a file", Command::OpenFile).with_icon(Icon::Folder),
        ]),
        Row::of([
            Widget::button("Earlier sheets", Card::Pad).with_icon(Icon::Pad),
            Widget::button("Settings", Card::Settings).with_icon(Icon::Sliders),
        ]),
        Row::of([
            Widget::switch("Check handwriting", shows_insight, Action::ToggleInsight),
            Widget::button("Help", Card::Help).with_icon(Icon::Help),
        ]),
    ]);
    let of_file = [
        situation.keeping.can_keep_file.then(|| Widget::button("Keep in the pad", Command::KeepFile)),
        situation.can_go_back.then(|| Widget::button("Back to my sheet", Command::GoBack)),
    ];
    rows.extend(of_file.iter().any(Option::is_some).then(|| Row::of(of_file.into_iter().flatten())));
    Contents::new("Menu", rows)
}

pub fn opponent(situation: &Situation<'_>) -> Contents {
    let (opponent, size) = (situation.sheet.players().opponent, situation.sheet.game().size());
    let about = match opponent {
        Opponent::Human => "Two people take turns. Choose a level to play the computer.",
        Opponent::Easy => "It never blocks, and misses half of its wins.",
        Opponent::Classic => "It wins if it can, and blocks if it must.",
        Opponent::Clever => "It looks a little way ahead, but it can be tricked.",
        Opponent::Perfect if opponent.is_unbeatable_on(size) => {
            "It never loses. A tie is the best that you can do."
        }
        Opponent::Perfect => "It looks many moves ahead.",
    };
    let mut rows = opponent_rows(situation);
    rows.insert(1, Row::of([Widget::text(about, 18.0, Align::Centre, Voice::Quiet).named("about")]));
    let play = if opponent == Opponent::Human { "Play a friend" } else { "Play" };
    rows.push(Row::of([Widget::button(play, Action::Close).named("play").weighing(Weight::Strong)]));
    Contents::new("Opponent", rows)
}

pub fn leave_game_for(opponent: Opponent, situation: &Situation<'_>) -> Contents {
    let name = commentary::opponent_in_a_sentence(opponent, situation.sheet.game().size());
    let words =
        format!("This game isn't over. Start a new one against {name}? This one stays under Earlier sheets.");
    let rows = vec![
        Row::of([Widget::text(&words, 19.0, Align::Left, Voice::Plain)]).of_height(72.0),
        Row::of([
            Widget::button("Start a new game", Command::NewGameAgainst(opponent)).weighing(Weight::Strong),
            Widget::button("Keep playing", Action::Close),
        ]),
    ];
    Contents::new("Change opponent", rows)
}

fn opponent_rows(situation: &Situation<'_>) -> Vec<Row> {
    let (players, size) = (situation.sheet.players(), situation.sheet.game().size());
    let is_mid_game = !situation.sheet.game().is_over() && !situation.sheet.latest_moves().is_empty();
    let choices = Opponent::ALL.map(|it| {
        let is_chosen = it == players.opponent;
        let action = if is_mid_game && !is_chosen {
            Card::LeaveGameFor(it).into()
        } else {
            Command::Opponent(it).into()
        };
        (commentary::opponent_name(it, size), is_chosen, action)
    });
    let starts = Widget::switch(
        "Computer starts",
        players.computer_starts,
        Command::ComputerStarts(!players.computer_starts),
    );
    vec![
        Row::choices("Play against", choices),
        Row::of([
            starts.enabled_if(players.opponent != Opponent::Human),
            Widget::button("Reset score", Command::ResetScore),
        ]),
    ]
}

pub fn save_row(export: impl Fn(Format) -> Command, is_enabled: bool) -> Row {
    let formats = [
        ("PNG", Format::Png),
        ("SVG", Format::Svg),
        ("InkML", Format::InkMl),
        ("Recording", Format::Recording),
    ];
    Row::of(formats.map(|(words, format)| Widget::button(words, export(format)).enabled_if(is_enabled)))
        .under("Save as")
}

pub fn settings(situation: &Situation<'_>, now: Settings) -> Contents {
    let themes = [
        ("System", None),
        ("Light", Some(Theme::Light)),
        ("Dark", Some(Theme::Dark)),
        ("Contrast", Some(Theme::HighContrast)),
    ];
    let edges = [
        ("Top", Edge::Top),
        ("Left", Edge::Left),
        ("Right", Edge::Right),
        ("Bottom", Edge::Bottom),
        ("Facing", Edge::Opposite),
    ];
    let step = |icon, words, settings: Option<Settings>| {
        Widget::icon(icon, words, Action::Adopt(settings.unwrap_or(now)))
            .weighing(Weight::Plain)
            .enabled_if(settings.is_some())
    };
    let is_animated = now.is_animated_under(situation.appearance);
    let rows = vec![
        Row::choices(
            "Theme",
            themes
                .map(|(words, theme)| (words, theme == now.theme, Action::Adopt(Settings { theme, ..now }))),
        ),
        Row::of([
            step(Icon::Minus, "Smaller", now.smaller()),
            Widget::text(&format!("{}%", now.scale), 22.0, Align::Centre, Voice::Plain),
            step(Icon::Plus, "Larger", now.larger()),
        ])
        .under("Size of the controls"),
        Row::choices(
            "Score and buttons",
            edges.map(|(words, edge)| (words, edge == now.edge, Action::Adopt(Settings { edge, ..now }))),
        ),
        Row::of([
            Widget::switch(
                "Animations",
                is_animated,
                Action::Adopt(Settings { animations: Some(!is_animated), ..now }),
            ),
            Widget::button("Full screen", Command::FullScreen),
        ]),
    ];
    Contents::new("Settings", rows)
}

pub fn question(why: &str) -> Contents {
    let words = format!("{} It will be lost if you exit now.", notices::unsaved(why));
    let rows = vec![
        Row::of([Widget::text(&words, 19.0, Align::Left, Voice::Warning)]).of_height(88.0),
        Row::of([
            Widget::button("Stay", Command::StayOpen).weighing(Weight::Strong),
            Widget::button("Save a copy", Command::SaveUnsaved),
            Widget::button("Exit anyway", Command::ExitAnyway),
        ]),
    ];
    Contents { close: Command::StayOpen.into(), ..Contents::new("Not saved", rows) }
}

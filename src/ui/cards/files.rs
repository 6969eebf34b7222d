//! The cards about files: saving and opening them, and ink that could not be saved.

use super::frame::{Contents, Row};
use crate::ui::command::{Command, Format};
use crate::ui::situation::Situation;
use crate::ui::widgets::{Align, Icon, Voice, Weight, Widget};
use crate::ui::words::notices::because;

pub fn files(situation: &Situation<'_>) -> Contents {
    let button = |key, command| Widget::button(&situation.say(key), command);
    let mut rows = Vec::from(save_rows(situation, Command::Export, situation.sheet.ink().next().is_some()));
    let others = [
        Some(button("files-open", Command::OpenFile).with_icon(Icon::Folder)),
        situation.keeping.can_keep_file.then(|| button("files-keep", Command::KeepFile)),
        situation.can_go_back.then(|| button("files-go-back", Command::GoBack)),
    ];
    rows.extend(others.into_iter().flatten().map(|button| Row::of([button])));
    Contents::new(&situation.say("files-title"), rows)
}

/// The pictures, and then the forms that can be opened again.
pub fn save_rows(
    situation: &Situation<'_>,
    export: impl Fn(Format) -> Command,
    is_enabled: bool,
) -> [Row; 2] {
    let (heading, recording) = (situation.say("files-save-as"), situation.say("files-recording"));
    let button = |(words, format)| Widget::button(words, export(format)).enabled_if(is_enabled);
    [
        Row::of([("PDF", Format::Pdf), ("PNG", Format::Png), ("SVG", Format::Svg)].map(button))
            .under(&heading),
        Row::of([("InkML", Format::InkMl), (&recording, Format::Recording)].map(button))
            .spoken_under(&heading),
    ]
}

/// What heads the menu while ink is unsaved.
pub fn warning_rows(situation: &Situation<'_>) -> Vec<Row> {
    let Some(why) = situation.keeping.why_unsaved else { return Vec::new() };
    let words = Widget::text(&situation.say(because("unsaved-ink", why)), 17.0, Align::Left, Voice::Warning);
    let copy = Widget::button(&situation.say("unsaved-save-copy"), Command::SaveUnsaved);
    vec![Row::of([words]).of_height(60.0), Row::of([copy.weighing(Weight::Strong)])]
}

/// It is asked before an exit would lose ink.
pub fn question(why: &str, situation: &Situation<'_>) -> Contents {
    let button = |key, command| Widget::button(&situation.say(key), command);
    let words = situation.say(because("unsaved-at-exit", why));
    let rows = vec![
        Row::of([Widget::text(&words, 19.0, Align::Left, Voice::Warning)]).of_height(88.0),
        Row::of([
            button("unsaved-stay", Command::StayOpen).weighing(Weight::Strong),
            button("unsaved-save-copy", Command::SaveUnsaved),
            button("unsaved-exit", Command::ExitAnyway),
        ]),
    ];
    Contents { close: Command::StayOpen.into(), ..Contents::new(&situation.say("unsaved-title"), rows) }
}

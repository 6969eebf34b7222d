//! The help: six pictures, four more of the larger games, and the keys.

use super::frame::{Contents, Row};
use crate::ui::command::Card;
use crate::ui::keys;
use crate::ui::situation::Situation;
use crate::ui::widgets::{Icon, Look, Picture, Role, Widget};

pub fn pictures(situation: &Situation<'_>) -> Contents {
    let lessons = [
        (Picture::DrawBoard, "help-draw-board"),
        (Picture::TakeTurns, "help-take-turns"),
        (Picture::Tap, "help-tap"),
        (Picture::PlayOn, "help-play-on"),
        (Picture::TakeBack, "help-take-back"),
        (Picture::Undo, "help-undo"),
    ];
    let mut rows = in_pairs(&lessons, situation);
    rows.push(Row::of([
        Widget::button(&situation.say("help-larger-games"), Card::LargerGames),
        Widget::button(&situation.say("keys-title"), Card::Keys),
    ]));
    Contents::new(&situation.say("help-title"), rows)
}

pub fn larger_games(situation: &Situation<'_>) -> Contents {
    let lessons = [
        (Picture::BeginUltimate, "help-begin-ultimate"),
        (Picture::SendToBoard, "help-send-to-board"),
        (Picture::WinUltimate, "help-win-ultimate"),
        (Picture::Squared, "help-five"),
    ];
    let mut rows = in_pairs(&lessons, situation);
    rows.push(way_back(situation));
    Contents::new(&situation.say("help-larger-games"), rows)
}

pub fn keys(situation: &Situation<'_>) -> Contents {
    let entry = |(key, does)| {
        let (key, does) = (situation.say(key), situation.say(does));
        let label = format!("{key}: {does}");
        Row::of([Widget::new(Role::Label, &does, Look::Key(key)).labelled(label)]).of_height(32.0)
    };
    let rows = keys::listed(situation.can_exit).into_iter().map(entry).chain([way_back(situation)]);
    Contents { columns: 2, ..Contents::new(&situation.say("keys-title"), rows.collect()) }
}

fn in_pairs(lessons: &[(Picture, &'static str)], situation: &Situation<'_>) -> Vec<Row> {
    let lesson = |(picture, key): &(Picture, &'static str)| {
        Widget::new(Role::Picture, &situation.say(*key), Look::Lesson(picture.clone()))
    };
    lessons.chunks(2).map(|pair| Row::of(pair.iter().map(lesson)).of_height(158.0)).collect()
}

fn way_back(situation: &Situation<'_>) -> Row {
    Row::of([Widget::button(&situation.say("help-title"), Card::Help).with_icon(Icon::Left)])
}

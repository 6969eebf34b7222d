//! The help: four pictures, four more of the larger games, and the keys.

use super::frame::{Contents, Row};
use crate::ui::command::Card;
use crate::ui::keys;
use crate::ui::widgets::{Icon, Lesson, Look, Role, Widget};

pub fn pictures() -> Contents {
    let rows = vec![
        pair([
            picture(Lesson::DrawBoard, "Draw a board, anywhere and any size"),
            picture(Lesson::TakeTurns, "Take turns to draw O and X"),
        ]),
        pair([
            picture(Lesson::TakeBack, "Scribble out a mark to take it back"),
            picture(Lesson::PlayOn, "Draw another board to play again"),
        ]),
        Row::of([
            Widget::button("Larger games", Card::LargerGames),
            Widget::button("Keys", Card::Keys).with_icon(Icon::Right),
        ]),
    ];
    Contents::new("How to play", rows)
}

pub fn larger_games() -> Contents {
    let rows = vec![
        pair([
            picture(Lesson::BeginUltimate, "Ultimate: draw a small # in a big one"),
            picture(Lesson::SendToBoard, "Your square picks the next board"),
        ]),
        pair([
            picture(Lesson::WinUltimate, "Win three small boards in a row"),
            picture(Lesson::FiveInARow, "From 7 by 7 up, five in a row win"),
        ]),
        Row::of([Widget::button("How to play", Card::Help).with_icon(Icon::Left)]),
    ];
    Contents::new("Larger games", rows)
}

fn picture(lesson: Lesson, words: &str) -> Widget {
    Widget::new(Role::Picture, words, Look::Lesson(lesson))
}

fn pair(pictures: [Widget; 2]) -> Row {
    Row::of(pictures).of_height(196.0)
}

pub fn keys(can_exit: bool) -> Contents {
    let entry = |(key, does): (String, &str)| {
        let label = format!("{key}: {does}");
        Row::of([Widget::new(Role::Label, does, Look::Key(key)).labelled(label)]).of_height(32.0)
    };
    let mut rows: Vec<Row> = keys::listed(can_exit).into_iter().map(entry).collect();
    rows.push(Row::of([Widget::button("How to play", Card::Help).with_icon(Icon::Left)]));
    Contents { columns: 2, ..Contents::new("Keys", rows) }
}

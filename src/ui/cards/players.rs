//! The cards about who plays: a person's, with their name, and the computer's, with its levels.

use std::rc::Rc;

use super::frame::{Contents, Row};
use crate::game::Opponent;
use crate::sheet::{Name, Player, Sheet};
use crate::ui::command::{Action, Card, Command};
use crate::ui::language::phrase;
use crate::ui::situation::Situation;
use crate::ui::widgets::lettering::can_show;
use crate::ui::widgets::{Align, Look, Picture, Role, SLATE, Voice, Weight, Widget};
use crate::ui::words::commentary;

/// `name` is as the player has it so far.
pub fn person(player: Player, name: &Rc<Name>, situation: &Situation<'_>) -> Contents {
    let (say, mark) = (|key| situation.say(key), situation.seated.seats()[player as usize].mark);
    let slate =
        Widget::new(Role::Picture, &say("naming-slate"), Look::Slate(mark, name.clone())).named("slate");
    let field = Widget::new(Role::Field, &say("naming-field"), Look::Field(name.text.clone()));
    let mut rows = vec![
        Row::of([if name.ink.is_empty() { slate } else { slate.labelled(say("naming-drawn")) }])
            .of_height(SLATE.height),
        Row::of([
            field.named("name").doing(Action::Stay),
            Widget::button(&say("naming-rub-out"), Action::RubOutName).enabled_if(**name != Name::default()),
        ]),
    ];
    rows.extend((!can_show(&name.text)).then(|| aside(&say("naming-no-letters"))));
    rows.extend(seat_rows(situation));
    rows.push(Row::of([Widget::button(&say("naming-done"), Command::KeepName).weighing(Weight::Strong)]));
    let title = phrase!("name-player", player = player.number()).then(phrase!("as-given", text = mark));
    Contents { close: Command::KeepName.into(), ..Contents::new(&situation.say(title), rows) }
}

pub fn computer(situation: &Situation<'_>) -> Contents {
    let (sheet, opponent) = (situation.seated, situation.seated.players().opponent);
    let levels = Opponent::ALL.into_iter().filter(|it| it.is_computer()).zip(1..).map(|(level, stars)| {
        let (name, about) = commentary::level(level, sheet.game().size());
        let (name, about) = (situation.say(name), situation.say(about));
        let label = format!("{name}. {about}");
        let look = Look::Tile { picture: Picture::Level(stars), note: about };
        let tile = Widget::new(Role::Button, &name, look).doing(change_to(level, sheet));
        Row::of([tile.labelled(label).chosen_if(level == opponent)]).of_height(72.0)
    });
    let seats = if opponent.is_computer() { seat_rows(situation) } else { Vec::new() };
    Contents::new(&situation.say("menu-computer"), levels.chain(seats).collect())
}

/// In mid-game, it asks first.
pub fn change_to(opponent: Opponent, sheet: &Sheet) -> Action {
    match sheet.is_mid_game() && opponent != sheet.players().opponent {
        true => Card::LeaveGameFor(opponent).into(),
        false => Command::Opponent(opponent).into(),
    }
}

pub fn leave_game_for(opponent: Opponent, situation: &Situation<'_>) -> Contents {
    let say = |key| situation.say(key);
    let rows = vec![
        Row::of([Widget::text(&say("leave-question"), 19.0, Align::Left, Voice::Plain)]).of_height(72.0),
        Row::of([
            Widget::button(&say("leave-yes"), Command::NewGameAgainst(opponent)).weighing(Weight::Strong),
            Widget::button(&say("leave-no"), Action::Close),
        ]),
    ];
    Contents::new(&say("leave-title"), rows)
}

/// Who starts, the marks and the score. A game that is under way keeps its marks, and between two people
/// it is too late to choose who starts it.
fn seat_rows(situation: &Situation<'_>) -> Vec<Row> {
    let (say, sheet) = (|key| situation.say(key), situation.seated);
    let (players, is_free) = (sheet.players(), !sheet.is_mid_game());
    let starter = match sheet.round().filter(|round| !round.moves.is_empty()) {
        _ if players.opponent.is_computer() => Player::BOTH[usize::from(players.computer_starts)],
        Some(round) if is_free => round.next_opener(),
        round => round.and_then(|round| round.opener()).unwrap_or(sheet.opener()),
    };
    let starts = sheet.seats().map(|seat| {
        let words = situation.say(phrase!("as-given", text = seat.mark).then(commentary::name(&seat, sheet)));
        (words, seat.player == starter, Command::Starts(seat.player).into())
    });
    let mut rows = vec![
        Row::choices(&say("seats-who-starts"), starts).enabled_if(is_free || players.opponent.is_computer()),
        Row::of([
            Widget::button(&say("seats-swap"), Command::SwapMarks).enabled_if(is_free),
            Widget::button(&say("seats-reset"), Command::ResetScore),
        ]),
    ];
    rows.extend((!is_free).then(|| aside(&say("seats-between-games"))));
    rows
}

fn aside(words: &str) -> Row {
    Row::of([Widget::text(words, 16.0, Align::Centre, Voice::Quiet)]).of_height(36.0)
}

//! The menu. It leads with what to play and with whom, in pictures.

use super::frame::{Contents, Row};
use super::{files, players};
use crate::game::{Game, Opponent, Rules, Size};
use crate::ui::command::{Card, Command};
use crate::ui::invitation::{CAN_INVITE, Inviting};
use crate::ui::language::phrase;
use crate::ui::situation::Situation;
use crate::ui::widgets::{Icon, Picture, Widget};

/// The height of a button with a picture.
const TILE: f64 = 96.0;

pub fn menu(situation: &Situation<'_>) -> Contents {
    let (say, sheet) = (|key| situation.say(key), situation.sheet);
    let ready =
        |words: &str, picture, game: Option<Game>| Widget::tile(words, picture, Command::FreshSheet(game));
    let grid = |side: usize| {
        ready(&format!("{side} × {side}"), Picture::Grid(side), Size::new(side, side).map(Game::new))
            .labelled(situation.say(phrase!("menu-grid", side)))
    };
    let against_computer = situation.seated.players().opponent.is_computer();
    let coach = match situation.can_ask_why() {
        true => Widget::button(&say("coach-why"), Command::Why),
        false => Widget::button(&say("coach-hint"), Command::Hint).enabled_if(situation.awaits_move()),
    };
    let invite = CAN_INVITE
        .then(|| Widget::tile(&say("invite-title"), Picture::Phone, Command::Inviting(Inviting::Begin)));
    let mut rows = files::warning_rows(situation);
    rows.extend([
        Row::of([grid(3), grid(4), grid(5)]).of_height(TILE).under(&say("menu-what")),
        Row::of([
            ready(&say("menu-ultimate"), Picture::Ultimate, Game::under(Rules::Ultimate, Size::ULTIMATE)),
            ready(&say("menu-squared"), Picture::Squared, Size::new(15, 15).map(Game::new)),
            ready(&say("menu-blank"), Picture::Blank, None),
        ])
        .of_height(TILE),
        Row::of(
            [
                Widget::tile(
                    &say("menu-friend"),
                    Picture::Friends,
                    players::change_to(Opponent::Human, situation.seated),
                )
                .chosen_if(!against_computer),
                Widget::tile(&say("menu-computer"), Picture::Computer, Card::Computer)
                    .chosen_if(against_computer),
            ]
            .into_iter()
            .chain(invite),
        )
        .of_height(TILE)
        .under(&say("menu-whom")),
        Row::of([
            coach.with_icon(Icon::Bulb),
            Widget::button(&say("menu-watch"), Command::Watch)
                .with_icon(Icon::Play)
                .enabled_if(sheet.ink().next().is_some()),
        ]),
        Row::of([
            Widget::button(&say("pad-title"), Card::Pad).with_icon(Icon::Pad),
            Widget::button(&say("files-title"), Card::Files).with_icon(Icon::Folder),
        ]),
        Row::of([
            Widget::button(&say("settings-title"), Card::Settings).with_icon(Icon::Sliders),
            Widget::button(&say("help-button"), Card::Help).with_icon(Icon::Help),
        ]),
    ]);
    Contents::new(&say("menu-title"), rows)
}

//! Chooses the most pressing thing that there is to say, for the slip.

use super::slip::Slip;
use crate::game::{Game, Outcome, Size};
use crate::sheet::{Advice, InkState, Player, Remark};
use crate::ui::command::Command;
use crate::ui::inks;
use crate::ui::language::{Phrase, phrase};
use crate::ui::situation::{Coaching, Notice, Situation};
use crate::ui::widgets::{Icon, Picture, Voice, Weight, Widget, lettering};
use crate::ui::words::{self, coaching, commentary};

const ENDING_SIZE: f64 = 30.0;

pub fn slip(situation: &Situation<'_>) -> Option<Slip> {
    let sheet = situation.sheet;
    let plain = |text: Phrase, button| Some(Slip::new(situation.say(text), Voice::Plain, [button]));
    if let Some(notice) = situation.notice {
        Some(of_notice(notice, situation))
    } else if let Some(coaching) = situation.coaching {
        Some(of_coach(coaching, situation))
    } else if let Some(remark) = situation.fresh_remark() {
        Some(of_remark(remark, situation))
    } else if let Some(small) = situation.explained_small_board() {
        plain(phrase!("advice-ultimate-rule", board = words::place(small)), None)
    } else if let Some(offer) = ultimate_instead(situation) {
        plain(phrase!("advice-five-in-a-row"), Some(offer))
    } else if inks::is_overfull(sheet, 1.0) {
        let fresh = offer("offer-fresh-sheet", Command::NewGame, situation);
        Some(Slip::new(situation.say("advice-overfull"), Voice::Warning, [fresh]))
    } else {
        ending(situation)
    }
}

pub fn of_notice(notice: &Notice, situation: &Situation<'_>) -> Slip {
    let buttons = notice.buttons.iter().enumerate().map(|(index, (key, command))| {
        let weight = if index == 0 { Weight::Strong } else { Weight::Plain };
        let button = Widget::button(&situation.say(*key), command.clone());
        Some(button.weighing(weight).named(("notice's button", index)))
    });
    let buttons = buttons.chain([notice.buttons.is_empty().then(|| dismiss(situation))]);
    let voice = if notice.is_warning { Voice::Warning } else { Voice::Plain };
    Slip::new(situation.say(notice.text.clone()), voice, buttons)
}

fn of_coach(coaching: Coaching<'_>, situation: &Situation<'_>) -> Slip {
    let again = match coaching {
        Coaching::Blunder(it) => offer("coach-try-from-here", Command::TryFrom(it.moves_before), situation),
        _ => None,
    };
    let text = situation.say(coaching::said(coaching, situation.sheet));
    Slip::new(text, Voice::Plain, [again, Some(dismiss(situation))])
}

fn of_remark(remark: &Remark, situation: &Situation<'_>) -> Slip {
    let play_again = play_again(situation).filter(|_| remark.game.is_over());
    let count = offer("offer-count", Command::CountAnyway, situation).filter(|_| situation.can_count);
    let (text, about) = (situation.say(words::advice(remark)), Some(remark.about.center()));
    match remark.refusal {
        None if matches!(remark.advice, Advice::Done(_)) => {
            let undo = offer("band-undo", Command::Undo, situation).map(|it| it.weighing(Weight::Plain));
            Slip::new(text, Voice::Plain, [play_again, ultimate_instead(situation), undo])
        }
        Some(_) => Slip { about, ..Slip::new(text, Voice::Warning, [count.or(play_again)]) },
        // Beside the lines of a board that is being drawn, it would be in the way of the rest.
        None if remark.ink_state() == Some(InkState::Line) => Slip::new(text, Voice::Plain, [play_again]),
        None => Slip { about, ..Slip::new(text, Voice::Plain, [count.or(play_again)]) },
    }
}

/// A person's win has their colour, and a cup or a crown. The computer's has neither.
fn ending(situation: &Situation<'_>) -> Option<Slip> {
    let (sheet, lineup) = (situation.sheet, situation.sheet.lineup());
    let mut text = commentary::ending(sheet, lettering::can_show)?;
    let (voice, picture) = match sheet.game().outcome() {
        Outcome::Won { mark, .. } => match lineup.player_of(mark) {
            Player::Two if lineup.opponent.is_computer() => (Voice::Plain, Picture::Computer),
            winner => (Voice::Of(mark), Picture::Winner(mark, sheet.seats()[winner as usize].drawn_name())),
        },
        _ => (Voice::Plain, Picture::Tie),
    };
    let promotion =
        coaching::promotion(sheet).filter(|_| situation.watching.is_none()).map(|(level, words)| {
            text = words;
            let words = phrase!("ending-try-level", level = commentary::level(level, sheet.game().size()).0);
            Widget::button(&situation.say(words), Command::NewGameAgainst(level))
        });
    let why = situation.can_ask_why().then(|| Widget::button(&situation.say("ending-why"), Command::Why));
    let slip = Slip::new(situation.say(text), voice, [play_again(situation), promotion, why]);
    Some(Slip { size: ENDING_SIZE, picture: Some(picture), ..slip })
}

fn play_again(situation: &Situation<'_>) -> Option<Widget> {
    let button = offer("ending-play-again", Command::PlayAgain, situation)?.with_icon(Icon::Again);
    situation.sheet.game().is_over().then_some(button)
}

fn ultimate_instead(situation: &Situation<'_>) -> Option<Widget> {
    let could_be = situation.sheet.game() == Game::new(Size::ULTIMATE);
    offer("offer-ultimate", Command::UltimateInstead, situation).filter(|_| could_be)
}

/// The thing to press. One who is watching is offered nothing.
fn offer(key: &'static str, command: Command, situation: &Situation<'_>) -> Option<Widget> {
    let button =
        || Widget::button(&situation.say(key), command).weighing(Weight::Strong).named(("offer", key));
    situation.watching.is_none().then(button)
}

fn dismiss(situation: &Situation<'_>) -> Widget {
    Widget::icon(Icon::Close, &situation.say("offer-dismiss"), Command::DismissNotice).weighing(Weight::Bare)
}

//! The band's buttons, and which of them give way where it is short.

use kurbo::Rect;

use crate::ui::command::{Action, Card, Command, Playback};
use crate::ui::invitation::{CAN_INVITE, Inviting};
use crate::ui::situation::{Situation, Watching};
use crate::ui::widgets::{FINGER, Icon, Weight, Widget};

/// The space between two buttons, and that which keeps Exit from any other.
const GAP: f64 = 4.0;
const APART: f64 = 24.0;

/// How much a button is needed. All but the essential ones are also in the menu, or have a key.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Need {
    Least,
    Less,
    /// A wide band is not used if one of these would go.
    More,
    Essential,
}

/// Those at the band's start, and those at its end.
pub struct Buttons([Vec<(Need, Widget)>; 2]);

impl Buttons {
    pub fn of(situation: &Situation<'_>) -> Self {
        let icon = |icon, key, action: Action| Widget::icon(icon, &situation.say(key), action).named(key);
        let start = match situation.watching {
            Some(watching) => transport(watching, icon),
            None => vec![
                (Need::Essential, Widget::button(&situation.say("band-new-game"), Command::NewGame)),
                (
                    Need::Essential,
                    icon(Icon::Undo, "band-undo", Command::Undo.into()).enabled_if(situation.can_undo),
                ),
                (
                    Need::More,
                    icon(Icon::Redo, "band-redo", Command::Redo.into()).enabled_if(situation.can_redo),
                ),
                (
                    Need::Less,
                    icon(Icon::Bulb, "coach-hint", Command::Hint.into()).enabled_if(situation.awaits_move()),
                ),
            ],
        };
        let mut end = vec![
            (Need::Least, icon(Icon::Pad, "pad-title", Card::Pad.into())),
            (Need::Less, icon(Icon::Help, "help-button", Card::Help.into())),
            (Need::Essential, icon(Icon::Menu, "menu-title", Card::Menu.into())),
        ];
        if let Some(invitation) = situation.hosting.invitation.as_ref().filter(|_| CAN_INVITE) {
            let sign = Widget::button(&situation.say(invitation.sign()), Command::Inviting(Inviting::Begin));
            end.insert(0, (Need::Essential, sign.named("invitation").weighing(Weight::Strong)));
        }
        let exit = Widget::button(&situation.say("band-exit"), Command::Exit);
        let need = if situation.watching.is_some() { Need::More } else { Need::Essential };
        end.extend(situation.can_exit.then_some((need, exit)));
        let mut buttons = Self([start, end]);
        buttons.0.iter_mut().flatten().for_each(|(_, it)| it.rect.x1 = it.natural_width());
        buttons
    }

    pub fn each_side_within(mut self, room: f64) -> Option<Self> {
        for side in &mut self.0 {
            while width_of(side) > room {
                side.remove(least_needed(side).filter(|&(need, _)| need < Need::More)?.1);
            }
        }
        Some(self)
    }

    /// Those with words are squeezed a little to keep one that is much needed, and as far as it takes for the
    /// essential ones.
    pub fn all_within(mut self, room: f64) -> Self {
        loop {
            let excess = self.widths().iter().sum::<f64>() - room;
            if excess <= 0.0 {
                return self;
            }
            let least = (0..2).filter_map(|side| Some((least_needed(&self.0[side])?, side)));
            match least.min_by_key(|&((need, _), _)| need) {
                Some(((need, place), side))
                    if need < Need::More || need == Need::More && excess > self.slack() / 5.0 =>
                {
                    _ = self.0[side].remove(place);
                }
                _ => return self.squeezed_by(excess),
            }
        }
    }

    pub fn widths(&self) -> [f64; 2] {
        self.0.each_ref().map(|side| width_of(side))
    }

    pub fn placed(self, start: f64, end: f64, top: f64) -> [Vec<Widget>; 2] {
        let (end_begins, [first, second]) = (end - self.widths()[1], self.0);
        [in_row(first, start, top), in_row(second, end_begins, top)]
    }

    /// How much wider the buttons are than a finger needs.
    fn slack(&self) -> f64 {
        self.0.iter().flatten().map(|(_, it)| it.rect.width() - FINGER).sum()
    }

    fn squeezed_by(mut self, excess: f64) -> Self {
        let kept = (1.0 - excess / self.slack()).max(0.0);
        for (_, button) in self.0.iter_mut().flatten() {
            button.rect.x1 = (FINGER + kept * (button.rect.width() - FINGER)).floor();
        }
        self
    }
}

fn transport(
    Watching { is_paused, game, games }: Watching,
    icon: impl Fn(Icon, &'static str, Action) -> Widget,
) -> Vec<(Need, Widget)> {
    let (picture, key) = if is_paused { (Icon::Play, "watch-play") } else { (Icon::Pause, "watch-pause") };
    let after = icon(Icon::GameAfter, "watch-game-after", Playback::ToGame(game + 1).into());
    vec![
        (
            Need::More,
            icon(Icon::GameBefore, "watch-game-before", Playback::ToGame(game.saturating_sub(1)).into()),
        ),
        (Need::Essential, icon(Icon::StepBack, "watch-step-back", Playback::StepBack.into())),
        (
            Need::Essential,
            icon(picture, key, Playback::TogglePause.into()).named("pause").weighing(Weight::Strong),
        ),
        (Need::Essential, icon(Icon::StepForward, "watch-step-forward", Playback::StepForward.into())),
        (Need::Essential, after.enabled_if(game + 1 < games)),
        (Need::Essential, icon(Icon::Stop, "watch-stop", Playback::Stop.into())),
    ]
}

/// The need and the place of the button that goes first. Of equals, that is the last.
fn least_needed(side: &[(Need, Widget)]) -> Option<(Need, usize)> {
    side.iter().enumerate().rev().map(|(place, (need, _))| (*need, place)).min_by_key(|(need, _)| *need)
}

fn gap_before(button: &Widget) -> f64 {
    if button.action == Some(Command::Exit.into()) { APART } else { GAP }
}

fn width_of(side: &[(Need, Widget)]) -> f64 {
    side.iter().map(|(_, it)| gap_before(it) + it.rect.width()).sum::<f64>() - GAP
}

fn in_row(side: Vec<(Need, Widget)>, start: f64, top: f64) -> Vec<Widget> {
    let mut right = start - GAP;
    let place = |(_, button): (Need, Widget)| {
        let rect = Rect::from_origin_size((right + gap_before(&button), top), (button.rect.width(), FINGER));
        right = rect.x1;
        button.at(rect)
    };
    side.into_iter().map(place).collect()
}

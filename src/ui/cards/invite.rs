//! The invitation: its QR code and link, the guests, and the address that it is open on.

use std::net::IpAddr;
use std::rc::Rc;

use qrcodegen::{QrCode, QrCodeEcc};

use super::frame::{Contents, Row};
use crate::sheet::Player;
use crate::ui::command::{Action, Card, Command};
use crate::ui::invitation::{Invitation, Inviting, Part, Visitor, is_private};
use crate::ui::language::{Phrase, phrase};
use crate::ui::situation::Situation;
use crate::ui::widgets::{Align, Look, Role, Voice, Weight, Widget};

const CODE_HEIGHT: f64 = 216.0;

pub fn invite(situation: &Situation<'_>) -> Contents {
    let hosting = &situation.hosting;
    let mut rows =
        Vec::from_iter(hosting.obstacle.map(|it| words(it.described(), Voice::Warning, situation)));
    rows.extend(hosting.invitation.iter().flat_map(|it| open(it, situation)));
    let in_use = hosting.invitation.as_ref().map(|it| it.address.ip());
    let others = Vec::from_iter(hosting.addresses.iter().filter(|&&it| Some(it) != in_use));
    rows.extend(others.chunks(2).enumerate().map(|(index, addresses)| {
        let row = Row::of(addresses.iter().map(|&&it| Widget::button(&it.to_string(), Card::InviteOn(it))));
        if index == 0 { row.under(&situation.say("invite-other-address")) } else { row }
    }));
    rows.push(Row::of([match in_use {
        Some(_) => button(&situation.say("invite-stop"), Inviting::Stop),
        None => button(&situation.say("invite-try-again"), Inviting::Begin),
    }]));
    Contents::new(&situation.say("invite-title"), rows)
}

/// It asks first, since that drops every guest, and the address may be one that the internet can reach.
pub fn move_to(address: IpAddr, situation: &Situation<'_>) -> Contents {
    let question = phrase!("invite-move", address = address.to_string());
    let mut rows = vec![words(question, Voice::Plain, situation)];
    rows.extend(
        (!is_private(&address)).then(|| words(phrase!("invite-not-private"), Voice::Warning, situation)),
    );
    rows.push(Row::of([
        Widget::button(&situation.say("invite-do-not-move"), Action::Close).weighing(Weight::Strong),
        button(&situation.say("invite-title"), Inviting::MoveTo(address)),
    ]));
    Contents::new(&situation.say("invite-other-address"), rows)
}

fn open(invitation: &Invitation, situation: &Situation<'_>) -> Vec<Row> {
    let (site, secret) = invitation.link.split_at(invitation.link.find('#').unwrap_or(0));
    let line = |text| Widget::text(text, 19.0, Align::Centre, Voice::Plain);
    let mut rows = vec![
        Row::of(code(&invitation.link, &situation.say("invite-code"))).of_height(CODE_HEIGHT),
        Row::of([line(site).labelled(&invitation.link).named("link")]).of_height(22.0),
        Row::of([line(secret).in_role(Role::Decoration)]).of_height(26.0),
    ];
    rows.push(match invitation.is_overdue {
        true => words(
            phrase!("invite-firewall", port = invitation.address.port().to_string()),
            Voice::Warning,
            situation,
        ),
        false => words(phrase!("invite-scan"), Voice::Quiet, situation),
    });
    let give_up = button(&situation.say("invite-give-up-seat"), Inviting::Free(Player::One));
    rows.extend(invitation.can_give_up_seat.then(|| Row::of([give_up])));
    rows.extend(invitation.guests.iter().map(|&guest| guest_row(guest, situation)));
    rows
}

fn guest_row(guest: Visitor, situation: &Situation<'_>) -> Row {
    let free = match guest.part {
        Some(Part::Seat(seat)) => Some(button(&situation.say("invite-free-seat"), Inviting::Free(seat))),
        _ => None,
    };
    let send_away = button(&situation.say("invite-send-away"), Inviting::SendAway(guest.number));
    Row::of(free.into_iter().chain([send_away])).under(&situation.say(guest.described()))
}

fn code(link: &str, label: &str) -> Option<Widget> {
    let code = QrCode::encode_text(link, QrCodeEcc::Medium).ok()?;
    let places = (0..code.size()).flat_map(|y| (0..code.size()).map(move |x| (x, y)));
    let modules = Rc::from_iter(places.map(|(x, y)| code.get_module(x, y)));
    Some(Widget::new(Role::Picture, label, Look::QrCode(modules)))
}

fn words(phrase: Phrase, voice: Voice, situation: &Situation<'_>) -> Row {
    Row::of([Widget::text(&situation.say(phrase), 17.0, Align::Centre, voice)]).of_height(60.0)
}

fn button(words: &str, asked: Inviting) -> Widget {
    Widget::button(words, Command::Inviting(asked))
}

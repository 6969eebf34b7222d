//! What is said of the game and its players: beside the status, at its end, and in the pad.

use super::advice::wanted;
use crate::game::{Game, Opponent, Outcome, Size};
use crate::ink::Tool;
use crate::sheet::{Player, Seat, Sheet};
use crate::ui::language::{Phrase, phrase};
use crate::ui::situation::Situation;
use crate::ui::widgets::lettering::can_show;

/// A level's name, and how it plays. The strongest is called perfect only where that is proved.
pub fn level(opponent: Opponent, size: Size) -> (Phrase, Phrase) {
    let (name, about) = match opponent {
        Opponent::Human => ("menu-friend", "menu-friend"),
        Opponent::Easy => ("level-easy", "about-easy"),
        Opponent::Classic => ("level-classic", "about-classic"),
        Opponent::Clever => ("level-clever", "about-clever"),
        Opponent::Perfect if opponent.is_unbeatable_on(size) => ("level-perfect", "about-perfect"),
        Opponent::Perfect => ("level-hard", "about-hard"),
    };
    (name.into(), about.into())
}

/// The name that a person typed, in any script.
pub fn typed_name(seat: &Seat) -> Option<&str> {
    let name = seat.name.as_ref().filter(|_| !seat.taken_by.is_computer())?;
    Some(name.text.trim()).filter(|text| !text.is_empty())
}

/// What a player is called on the screen.
pub fn name(seat: &Seat, sheet: &Sheet) -> Phrase {
    match typed_name(seat).filter(|text| can_show(text)) {
        Some(text) => phrase!("as-given", text),
        None if seat.taken_by.is_computer() => level(seat.taken_by, sheet.game().size()).0,
        None if sheet.players().opponent.is_computer() => phrase!("name-you"),
        None => phrase!("name-player", player = seat.player.number()),
    }
}

/// What is more worth saying than which mark to draw.
pub fn news(situation: &Situation<'_>) -> Option<Phrase> {
    if let Some(watching) = situation.watching {
        return Some(phrase!("prompt-watching", game = watching.game + 1, games = watching.games.max(1)));
    }
    let (sheet, game, round) = (situation.sheet, situation.sheet.game(), situation.sheet.round()?);
    match () {
        () if !situation.is_live() => Some(phrase!("prompt-stepped-back").with("move", round.moves.len())),
        () if game.is_over() => None,
        () if sheet.is_computers_turn() => Some(phrase!("prompt-thinking")),
        // How many in a row win may be news on a larger board, and on one that can still grow.
        () if round.may_grow() || game.emptied() != Game::default() => Some(super::rule(game.rules())),
        () => None,
    }
}

/// The few words that follow the status.
pub fn prompt(situation: &Situation<'_>) -> Option<Phrase> {
    let (sheet, game) = (situation.sheet, situation.sheet.game());
    news(situation).or_else(|| {
        let are_seats_fixed = sheet.score()[sheet.players().opponent].first_mark.is_some()
            || (!situation.seating.is_empty() && !sheet.players().opponent.is_computer());
        let due = sheet.round().filter(|_| !game.is_over() && situation.has_movers_seat())?.game().due();
        Some(phrase!("prompt-draw", wanted = wanted(due.or(are_seats_fixed.then(|| game.mover())))))
    })
}

/// The other way to begin on a blank sheet. A pen's tap is no click, so it isn't invited.
pub fn other_way_to_begin(situation: &Situation<'_>) -> Phrase {
    Phrase::from(match situation.tool {
        Tool::Pen | Tool::Eraser => "begin-by-pen",
        Tool::Mouse | Tool::App if !situation.appearance.is_touched => "begin-by-mouse",
        Tool::Finger | Tool::Mouse | Tool::App => "begin-by-finger",
    })
}

/// How the game in play ended. The computer goes unnamed, since its chip has its name. A person's name is
/// used if it is `legible` to whoever is told.
pub fn ending(sheet: &Sheet, legible: fn(&str) -> bool) -> Option<Phrase> {
    let (lineup, seats) = (sheet.lineup(), sheet.seats());
    let Outcome::Won { mark, .. } = sheet.game().outcome() else {
        return sheet.game().is_over().then(|| phrase!("ending-tie"));
    };
    let winner = lineup.player_of(mark);
    Some(match typed_name(&seats[winner as usize]).filter(|text| legible(text)) {
        _ if lineup.opponent.is_computer() && winner == Player::Two => phrase!("ending-you-lost"),
        Some(winner) => phrase!("ending-wins", winner),
        None if lineup.opponent.is_computer() => phrase!("ending-you-won"),
        None => phrase!("ending-wins", winner = mark),
    })
}

/// A sheet's score, as the pad lists it.
pub fn summary(sheet: &Sheet) -> Phrase {
    let (opponent, seats) = (sheet.players().opponent, sheet.seats());
    let ([first, second], ties) = (seats.each_ref().map(|seat| seat.wins), sheet.score()[opponent].ties);
    let [first_name, second_name] = seats.each_ref().map(|seat| name(seat, sheet));
    let score = match opponent.is_computer() || seats.iter().any(|seat| typed_name(seat).is_some()) {
        true => phrase!("sheet-score-named", first_name, first, second_name, second),
        false => phrase!("sheet-score", first, second),
    };
    match ties {
        _ if sheet.rounds().is_empty() => phrase!("sheet-no-game"),
        0 if first == 0 && second == 0 => phrase!("sheet-unfinished"),
        0 => score,
        _ => phrase!("sheet-with-ties", score, ties),
    }
}

/// A sheet's score for someone who sees only its ink, and so must be told whose each mark is.
pub fn score_with_marks(sheet: &Sheet) -> Phrase {
    let (seats, ties) = (sheet.seats(), sheet.score()[sheet.players().opponent].ties);
    let [first_name, second_name] =
        seats.each_ref().map(|seat| phrase!("as-given", text = seat.mark).then(name(seat, sheet)));
    let score =
        phrase!("sheet-score-named", first_name, first = seats[0].wins, second_name, second = seats[1].wins);
    if ties == 0 { score } else { phrase!("sheet-with-ties", score, ties) }
}

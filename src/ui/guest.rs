//! The words and buttons of a guest's page, which shows them as it is told.

use std::collections::BTreeSet;

use kurbo::{BezPath, PathEl, Rect};
use serde::{Deserialize, Serialize};

use super::inks::players_mark;
use super::invitation::Part;
use super::language::{Language, Phrase, phrase, spoken};
use super::situation::Situation;
use super::widgets::{bounds_of_name, fit};
use super::words::{self, commentary, speech};
use crate::game::Cell;
use crate::ink::bounds_of;
use crate::sheet::{Advice, Name, Player, Seat};

/// The box in which the page shows a name that was drawn.
const NAME_BOX: Rect = Rect::new(4.0, 4.0, 296.0, 96.0);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Button {
    Play,
    Both,
    Watch,
    /// Asks for those three again.
    Change,
    Undo,
    Count,
    Again,
}

/// Why the host ends a line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Farewell {
    DeadLink,
    Full,
    SentAway,
    Ended,
    /// The same guest has come on another line.
    Elsewhere,
    TooLate,
    TooLarge,
    TooFast,
    TooMuchInk,
    Unreadable,
}

/// The names of the page's own words, each with its key. The farewells come first, in their order.
const OWN_WORDS: [(&str, &str); 17] = [
    ("dead-link", "guest-dead-link"),
    ("full", "guest-full"),
    ("sent-away", "guest-sent-away"),
    ("ended", "guest-ended"),
    ("elsewhere", "guest-elsewhere"),
    ("too-late", "guest-too-late"),
    ("too-large", "guest-too-large"),
    ("too-fast", "guest-too-fast"),
    ("too-much-ink", "guest-too-much-ink"),
    ("unreadable", "guest-unreadable"),
    ("connecting", "guest-connecting"),
    ("reconnecting", "guest-reconnecting"),
    ("lost", "guest-lost"),
    ("return", "guest-return"),
    ("board", "guest-board"),
    ("eraser", "guest-eraser"),
    ("whole", "paper-whole"),
];

/// What a panel depends on besides the situation.
#[derive(Clone, Copy, Debug)]
pub struct Standing {
    /// `None` while the guest is choosing.
    pub part: Option<Part>,
    pub was_unseated: bool,
    pub can_take_a_seat: bool,
}

/// All that is round the paper. Each rectangle is its left, top, right and bottom on the page.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Panel {
    title: String,
    status: String,
    prompt: String,
    chips: Vec<Chip>,
    ties: String,
    message: String,
    is_warning: bool,
    /// For a screen reader.
    spoken: String,
    /// It differs when the same is to be said again.
    spoken_id: Option<usize>,
    /// The buttons beside the message, and those that stay.
    offers: Vec<Offer>,
    tools: Vec<Offer>,
    cells: Vec<Square>,
    columns: usize,
    board: Option<[f32; 4]>,
    /// The cell of the latest move.
    latest: Option<[f32; 4]>,
    takes_ink: bool,
    /// The mark whose colour their ink has on the board.
    due: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
struct Chip {
    mark: String,
    name: String,
    /// The name as it was drawn, in SVG path data, or nothing.
    ink: String,
    wins: u32,
    label: String,
    is_lit: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
struct Offer {
    button: Button,
    words: String,
    is_enabled: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
struct Square {
    label: String,
    rect: [f32; 4],
    is_enabled: bool,
}

impl Farewell {
    /// That of its words on the page.
    pub fn name(self) -> &'static str {
        OWN_WORDS[self as usize].0
    }
}

/// What the page can say with no host, by name.
pub fn own_words(language: Language) -> impl Iterator<Item = (&'static str, String)> {
    OWN_WORDS.into_iter().map(move |(name, key)| (name, language.say(key)))
}

impl Panel {
    pub fn paused(language: Language) -> Self {
        let (status, message) = (language.say("guest-paused"), language.say("guest-why-paused"));
        let title = language.say(phrase!("window-title", status = status.as_str()));
        Self { title, spoken: message.clone(), status, message, ..Self::default() }
    }

    /// The situation is the guest's own: with their hand, language and undo.
    pub fn of(situation: &Situation<'_>, standing: Standing) -> Self {
        let (sheet, game, board) = (situation.sheet, situation.sheet.game(), situation.sheet.board());
        let say = |phrase: Phrase| spoken(&situation.say(phrase));
        let takes_ink = matches!(standing.part, Some(Part::Seat(_) | Part::Both));
        let prompt = if takes_ink { commentary::prompt } else { commentary::news };
        let (message, is_warning) = message(situation, standing).unzip();
        let is_news = standing.part.is_none() || situation.remark().is_some();
        let (offers, tools) = buttons(situation, standing, takes_ink);
        let rect_of = |cell: Cell| sides(bounds_of(board.cell_outline(cell)).unwrap_or_default());
        let allowed = BTreeSet::from_iter(game.allowed_cells());
        let cells = (0..game.size().cells()).filter(|_| standing.part.is_some()).map(|cell| Square {
            label: spoken(&speech::cell_label(cell, game, allowed.contains(&cell), situation.language)),
            rect: rect_of(cell),
            is_enabled: takes_ink,
        });
        let due = sheet.round().filter(|round| round.is_open()).and_then(|round| players_mark(sheet, round));
        Self {
            title: say(words::title(sheet)),
            status: say(words::status(sheet)),
            prompt: prompt(situation).map(|it| situation.say(it)).unwrap_or_default(),
            chips: sheet.seats().iter().map(|seat| chip(seat, situation, standing)).collect(),
            ties: say(phrase!("ties-short", ties = sheet.score()[sheet.players().opponent].ties)),
            spoken: message
                .clone()
                .filter(|_| is_news)
                .map_or_else(|| speech::announcement(situation).text, say),
            message: message.map(|it| situation.say(it)).unwrap_or_default(),
            spoken_id: situation.remark().map(|remark| remark.record),
            is_warning: is_warning.unwrap_or_default(),
            offers,
            tools,
            cells: cells.collect(),
            columns: game.size().columns(),
            board: Some(sides(board.bounds())),
            latest: sheet.round().and_then(|round| round.moves.last()).map(|played| rect_of(played.cell)),
            takes_ink,
            due: due.map(|mark| mark.to_string()),
        }
    }
}

/// The most pressing thing to say, and whether it is a warning.
fn message(situation: &Situation<'_>, standing: Standing) -> Option<(Phrase, bool)> {
    let sheet = situation.sheet;
    if standing.part.is_none() {
        let news = [
            standing.was_unseated.then_some("guest-unseated"),
            (!standing.can_take_a_seat).then_some("guest-no-seat"),
        ];
        let sentences = news.into_iter().flatten().chain(["guest-choose"]).map(Phrase::from);
        return sentences.reduce(Phrase::then).map(|words| (words, false));
    }
    let Some(remark) = situation.fresh_remark() else {
        let named = situation.explained_small_board().map(words::place);
        let rule = named.map(|board| phrase!("advice-ultimate-rule", board));
        return rule.or(commentary::ending(sheet, |_| true)).map(|words| (words, false));
    };
    // The host's words would send a guest to buttons that they lack.
    let words = match remark.advice {
        Advice::GameOver => phrase!("guest-game-over"),
        Advice::OnlyLatestMark => phrase!("advice-others-ink"),
        _ => words::advice(remark),
    };
    Some((words, remark.refusal.is_some()))
}

/// Those beside the message, and those that stay.
fn buttons(situation: &Situation<'_>, standing: Standing, takes_ink: bool) -> (Vec<Offer>, Vec<Offer>) {
    let offer =
        |button, key: &'static str, is_enabled| Offer { button, words: situation.say(key), is_enabled };
    if standing.part.is_none() {
        let play = offer(Button::Play, "guest-play", standing.can_take_a_seat);
        return (
            vec![play, offer(Button::Both, "guest-both", true), offer(Button::Watch, "guest-watch", true)],
            Vec::new(),
        );
    }
    let offers = [
        (takes_ink && situation.can_count).then(|| offer(Button::Count, "offer-count", true)),
        (takes_ink && situation.sheet.game().is_over())
            .then(|| offer(Button::Again, "ending-play-again", true)),
    ];
    let tools = [
        Some(offer(Button::Change, "guest-change", true)),
        takes_ink.then(|| offer(Button::Undo, "band-undo", situation.can_undo)),
    ];
    (offers.into_iter().flatten().collect(), tools.into_iter().flatten().collect())
}

fn chip(seat: &Seat, situation: &Situation<'_>, standing: Standing) -> Chip {
    let (sheet, &Seat { player, mark, wins, .. }) = (situation.sheet, seat);
    let name = match commentary::typed_name(seat) {
        Some(typed) => typed.to_owned(),
        None if standing.part == Some(Part::Seat(player)) => situation.say("name-you"),
        None if player == Player::Two => situation.say(commentary::name(seat, sheet)),
        None => situation.say(phrase!("name-player", player = player.number())),
    };
    Chip {
        label: spoken(&situation.say(phrase!("chip-label", name = name.as_str(), mark, wins))),
        ink: seat.drawn_name().as_deref().map(path_data).unwrap_or_default(),
        mark: mark.to_string(),
        name,
        wins,
        is_lit: situation.lit_mark() == Some(mark),
    }
}

fn path_data(name: &Name) -> String {
    let place = fit(bounds_of_name(name), NAME_BOX);
    let strokes = name.ink.iter().flat_map(|stroke| {
        let points = stroke.iter().map(move |&point| (place * point).round());
        points.clone().take(1).map(PathEl::MoveTo).chain(points.map(PathEl::LineTo))
    });
    BezPath::from_iter(strokes).to_svg()
}

fn sides(rect: Rect) -> [f32; 4] {
    [rect.x0, rect.y0, rect.x1, rect.y1].map(|side| side.round() as f32)
}

//! The embedded font, and how much room words take in it.

use kurbo::{BezPath, Point, Size, Vec2};

use crate::game::Mark;
use crate::ui::language::SIGNS;

/// A letter of Patrick Hand, which is under the SIL Open Font License. Lengths are in the font's units.
struct Glyph {
    letter: char,
    advance: u16,
    /// Each point is given by how far it is to the right of the last and above it, which packs well.
    outline: &'static [(Step, i16, i16)],
}

#[derive(Clone, Copy)]
enum Step {
    /// Begins a contour, which filling closes.
    Move,
    /// The control point of the curve that the next step draws.
    Bend,
    Draw,
}

// `GLYPHS`, in the order of their letters, and `PER_EM`, the font's units at size 1.
include!(concat!(env!("OUT_DIR"), "/glyphs.rs"));

/// The distance between baselines, as a share of the size.
pub const LEADING: f64 = 1.1;

/// The smallest size that text is shrunk to, in units. Below it, it is cut short instead.
const SMALLEST: f64 = 13.0;

/// How far a mark moves the pen at size 1.
const MARK_ADVANCE: f64 = 0.8;

/// More characters than any box holds.
const LONGEST: usize = 400;

/// Whether the font has every letter of some text.
pub fn can_show(text: &str) -> bool {
    text.chars().all(|letter| glyph(letter).is_some() || mark(letter).is_some())
}

/// The width of one line of text.
pub fn width(text: &str, size: f64) -> f64 {
    size * text.chars().map(advance).sum::<f64>()
}

/// The room that text takes when it is wrapped to a width.
pub fn extent(text: &str, size: f64, most_width: f64) -> Size {
    let lines = wrapped(&showable(text), most_width / size);
    let widest = lines.iter().map(|line| width(line, size)).fold(0.0, f64::max);
    Size::new(widest + 1.0, size * LEADING * lines.len() as f64 + 1.0).ceil()
}

/// The lines of text in a box, and their size. They wrap, then shrink, then break within words, then are cut short. However
/// low the box, it holds one line.
pub fn fitted(text: &str, largest: f64, within: Size) -> (Vec<String>, f64) {
    let text = showable(text);
    let mut size = largest;
    loop {
        let mut lines = wrapped(&text, within.width / size);
        let room = ((within.height / (size * LEADING)) as usize).max(1);
        let splits_a_word = text.split([' ', '/', '\\']).any(|word| width(word, size) > within.width);
        if lines.len() <= room && (!splits_a_word || size <= SMALLEST) {
            return (lines, size);
        }
        if size <= SMALLEST {
            lines.truncate(room);
            let last = &mut lines[room - 1];
            while width(last, size) + width("…", size) > within.width && last.pop().is_some() {}
            last.push('…');
            return (lines, size);
        }
        size = (size - 1.0).max(SMALLEST);
    }
}

/// A word's outline at size 1, with y upward from its baseline.
pub fn outline(word: &str) -> BezPath {
    let (mut path, mut left) = (BezPath::new(), 0.0);
    for letter in word.chars() {
        let (mut at, mut bend) = (Point::new(left, 0.0), None);
        for &(step, right, up) in glyph(letter).map_or(&[][..], |glyph| glyph.outline) {
            at += Vec2::new(right.into(), up.into()) / PER_EM;
            match (step, bend.take()) {
                (Step::Move, _) => path.move_to(at),
                (Step::Bend, _) => bend = Some(at),
                (Step::Draw, Some(bend)) => path.quad_to(bend, at),
                (Step::Draw, None) => path.line_to(at),
            }
        }
        left += advance(letter);
    }
    path
}

/// The marks in a word, which have no outline, each with how far along its middle is at size 1.
pub fn marks(word: &str) -> impl Iterator<Item = (Mark, f64)> {
    word.char_indices()
        .filter_map(|(at, letter)| Some((mark(letter)?, width(&word[..at], 1.0) + MARK_ADVANCE / 2.0)))
}

fn mark(letter: char) -> Option<Mark> {
    SIGNS.iter().find(|(sign, _)| *sign == letter).map(|(_, mark)| *mark)
}

fn glyph(letter: char) -> Option<&'static Glyph> {
    GLYPHS.binary_search_by_key(&letter, |glyph| glyph.letter).ok().map(|place| &GLYPHS[place])
}

/// How far a letter moves the pen at size 1.
fn advance(letter: char) -> f64 {
    glyph(letter)
        .map_or(mark(letter).map_or(0.0, |_| MARK_ADVANCE), |glyph| f64::from(glyph.advance) / PER_EM)
}

/// The text, with one ellipsis for each run of letters that the font lacks.
fn showable(text: &str) -> String {
    let mut shown = String::new();
    for letter in
        text.chars().take(LONGEST).map(|letter| if letter.is_ascii_whitespace() { ' ' } else { letter })
    {
        if glyph(letter).is_some() || mark(letter).is_some() {
            shown.push(letter);
        } else if !shown.ends_with('…') {
            shown.push('…');
        }
    }
    shown
}

/// Breaks text into lines of at most the given width at size 1: between words, or else within one.
fn wrapped(text: &str, most: f64) -> Vec<String> {
    let mut lines = Vec::new();
    let (mut line, mut used) = (String::new(), 0.0);
    for letter in text.chars() {
        used += advance(letter);
        if used > most && letter != ' ' && !line.is_empty() {
            let carried = line.split_off(line.rfind([' ', '/', '\\']).map_or(line.len(), |gap| gap + 1));
            lines.push(std::mem::replace(&mut line, carried).trim_end().to_owned());
            used = width(&line, 1.0) + advance(letter);
        }
        line.push(letter);
    }
    lines.push(line);
    lines
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn text_wraps_between_words_then_shrinks_then_is_cut_short() {
        let fit = |text: &str, width, height| fitted(text, 20.0, Size::new(width, height));
        assert_eq!(fit("Player 1 won!", 200.0, 50.0), (vec!["Player 1 won!".to_owned()], 20.0));
        assert_eq!(fit("Player 1 won!", 80.0, 50.0), (vec!["Player 1".to_owned(), "won!".to_owned()], 20.0));
        let (lines, size) = fit("Player 1 won!", 80.0, 22.0);
        assert!(lines.len() == 1 && size < 20.0 && width(&lines[0], size) <= 80.0);
        let (lines, size) = fit(&"é".repeat(5000), 80.0, 30.0);
        assert!(lines.len() == 2 && lines[1].ends_with('…') && width(&lines[1], size) <= 80.0);
    }

    #[test]
    fn text_fits_its_own_extent_without_shrinking() {
        let text = "The loop is too open. Join the ends to make an O.";
        for most in [90.0, 200.0, 600.0] {
            assert_eq!(fitted(text, 19.0, extent(text, 19.0, most)).1, 19.0);
        }
    }

    #[test]
    fn every_letter_can_be_found_and_a_words_outline_lies_along_its_baseline() {
        assert!(GLYPHS.is_sorted_by_key(|glyph| glyph.letter));
        let bounds = outline("Player").control_box();
        assert!(
            (bounds.x1 - width("Player", 1.0)).abs() < 0.1
                && (0.6..0.9).contains(&bounds.y1)
                && bounds.y0 < -0.1
        );
    }

    #[test]
    fn letters_that_the_font_lacks_are_left_out_and_not_made_question_marks() {
        assert!(can_show("partie-été.ttt") && !can_show("三目並べ.ttt"));
        assert_eq!(showable("Opened 三目並べ-2.ttt"), "Opened …-2.ttt");
    }
}

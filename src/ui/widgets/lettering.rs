//! The embedded font, and how much room words take in it.

use std::sync::LazyLock;

use kurbo::Size;
use skrifa::charmap::Charmap;
use skrifa::instance::{self, LocationRef};
use skrifa::metrics::GlyphMetrics;
use skrifa::{FontRef, GlyphId, MetadataProvider};

/// Patrick Hand, under the SIL Open Font License.
pub static FONT: LazyLock<FontRef<'static>> = LazyLock::new(|| {
    FontRef::new(include_bytes!("../../../assets/PatrickHand-Regular.ttf"))
        .expect("the embedded font is a font")
});

/// The distance between baselines, as a share of the size.
pub const LEADING: f64 = 1.1;

/// The smallest size that text is shrunk to, in units. Below it, it is cut short instead.
const SMALLEST: f64 = 13.0;

/// More characters than any box holds.
const LONGEST: usize = 400;

/// Whether the font has every letter of some text.
pub fn can_show(text: &str) -> bool {
    text.chars().all(|letter| glyph(letter).is_some())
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

/// The lines of text in a box, and their size. They wrap, then shrink, then are cut short. However
/// low the box, it holds one line.
pub fn fitted(text: &str, largest: f64, within: Size) -> (Vec<String>, f64) {
    let text = showable(text);
    let mut size = largest;
    loop {
        let mut lines = wrapped(&text, within.width / size);
        let room = ((within.height / (size * LEADING)) as usize).max(1);
        if lines.len() <= room {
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

pub fn glyph(letter: char) -> Option<GlyphId> {
    static CHARMAP: LazyLock<Charmap<'static>> = LazyLock::new(|| FONT.charmap());
    CHARMAP.map(letter)
}

/// How far a letter moves the pen at size 1.
pub fn advance(letter: char) -> f64 {
    static METRICS: LazyLock<GlyphMetrics<'static>> =
        LazyLock::new(|| FONT.glyph_metrics(instance::Size::unscaled(), LocationRef::default()));
    glyph(letter).and_then(|glyph| METRICS.advance_width(glyph)).map_or(0.0, f64::from) / units_per_em()
}

pub fn units_per_em() -> f64 {
    static PER_EM: LazyLock<f64> = LazyLock::new(|| {
        FONT.metrics(instance::Size::unscaled(), LocationRef::default()).units_per_em.into()
    });
    *PER_EM
}

/// The text, with one ellipsis for each run of letters that the font lacks.
fn showable(text: &str) -> String {
    let mut shown = String::new();
    for letter in text.chars().take(LONGEST).map(|letter| if letter.is_whitespace() { ' ' } else { letter }) {
        if glyph(letter).is_some() {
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
    fn letters_that_the_font_lacks_are_left_out_and_not_made_question_marks() {
        assert!(can_show("partie-été.ttt") && !can_show("三目並べ.ttt"));
        assert_eq!(showable("Opened 三目並べ-2.ttt"), "Opened …-2.ttt");
    }
}

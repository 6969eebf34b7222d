//! Random games, with words, tallies and underlines written round them at random.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::*;

/// Something to write before a move, in one of the places just beyond the ends of the lines.
#[derive(Clone, Debug)]
struct Jotting {
    text: String,
    height: f64,
    /// How far it is from the board, and along it, in pixels.
    offset: (f64, f64),
    is_underlined: bool,
    pause: u64,
}

impl Jotting {
    /// Each `place` is clear of the others: three above the board, three below, and two on either side.
    fn ink(&self, place: usize) -> Vec<Line> {
        let ((away, along), (left, top), (right, bottom)) =
            (self.offset, cells_off(-1.5, -1.5), cells_off(1.5, 1.5));
        let width =
            word(&self.text, (0.0, 0.0), self.height).concat().iter().fold(0.0, |most, at| at.0.max(most));
        let (x, y) = match place {
            0..3 => (left + 220.0 * place as f64 + along, top - away - 10.0),
            3..6 => (left + 220.0 * (place - 3) as f64 + along, bottom + away + self.height),
            6..8 => (left - away - width, top + 200.0 * (place - 5) as f64 + along),
            _ => (right + away, top + 200.0 * (place - 7) as f64 + along),
        };
        let underline = through(&[(x, y + 7.0), (x + width.max(30.0), y + 8.0)]);
        word(&self.text, (x, y), self.height)
            .into_iter()
            .chain(self.is_underlined.then_some(underline))
            .collect()
    }
}

fn jottings() -> impl Strategy<Value = Vec<Option<Jotting>>> {
    let parts = ("[OXoalit]{2,3}|\\|{1,4}", 22.0..45.0, (6.0..90.0, -40.0..10.0), any::<bool>(), 0..5000_u64);
    let jotting = parts.prop_map(|(text, height, offset, is_underlined, pause)| Jotting {
        text,
        height,
        offset,
        is_underlined,
        pause,
    });
    prop::collection::vec(prop::option::weighted(0.7, jotting), 10)
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 48, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn writing_changes_no_result_and_all_of_it_stays(
        cells in Just(Vec::from_iter(0..9_usize)).prop_shuffle(),
        places in Just(Vec::from_iter(0..10_usize)).prop_shuffle(),
        x_opens: bool,
        jottings in jottings(),
    ) {
        let (mut tidy, mut untidy, mut written) = (ScriptedSheet::after(""), ScriptedSheet::after(""), 0);
        for (turn, (jotting, place)) in jottings.into_iter().zip(places).enumerate() {
            if let Some(jotting) = jotting {
                written += jotting.ink(place).len();
                untidy.draw(&jotting.ink(place)).wait(jotting.pause);
            }
            if let Some(&cell) = cells.get(turn).filter(|_| !tidy.sheet.game().is_over()) {
                let mark = if (turn % 2 == 0) == x_opens { x(cell) } else { o(cell) };
                tidy.draw(&mark);
                untidy.draw(&mark);
            }
        }
        untidy.wait(9000);
        prop_assert_eq!((untidy.games(), untidy.sheet.score(), untidy.refusals()), (tidy.games(), tidy.sheet.score(), vec![]));
        prop_assert_eq!(untidy.kept(), tidy.kept() + written);
    }
}

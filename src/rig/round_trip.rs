//! What must hold of any file at all.

use crate::export;
use crate::play::replay::{self, Rulings};
use crate::sheet::Sheet;
use crate::ui::Format;

/// Does with a file's bytes all that `replay --check` and `export` do, short of painting. It panics
/// if the recording that it writes doesn't open to the very same sheets.
pub fn open_and_export(bytes: &[u8]) {
    let Ok(opened) = replay::to_the_end("", bytes, Rulings::Checked) else { return };
    if let Ok(recording) = export::render_all(Format::Recording, &opened.pile) {
        let again = replay::replay(&recording, Rulings::Trusted).expect("what we write opens");
        assert!(again.pile.sheets().iter().map(Sheet::log).eq(opened.pile.sheets().iter().map(Sheet::log)));
        assert_eq!(again.pile.top_place(), opened.pile.top_place());
    }
    if let Ok(inkml) = export::render(Format::InkMl, opened.pile.top()) {
        replay::to_the_end("", &inkml, Rulings::Trusted).expect("what we write opens");
    }
}

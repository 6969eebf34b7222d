//! What a benchmark or a picture needs of the rig: the controls by their labels, a pen, and the pixels.

use tiny_skia::Pixmap;

use super::Rig;
use crate::app::Message;
use crate::input::{Phase, Pointer};

impl Rig {
    /// Makes what follows a pen's doing, with this pressure from 0 to 1.
    pub fn use_pen(&mut self, pressure: f64) {
        (self.pointer, self.pressure) = (Pointer::Pen, Some(pressure));
    }

    /// Presses the button that has this label, as a screen reader does. It panics if there is none.
    pub fn press_labelled(&mut self, label: &str) {
        let button = self.app.layout().exposed().find(|it| it.label == label && it.can_be_pressed());
        let id = button.unwrap_or_else(|| panic!("there is no {label:?} to press")).id;
        self.tell(Message::Press(id));
    }

    /// Opens a file, as if it were dropped on the window.
    pub fn open(&mut self, bytes: &[u8]) {
        self.tell(Message::FileChosen { name: "dropped".to_owned(), bytes: Ok(bytes.to_vec()) });
    }

    /// Moves the pointer with no time passing, and so with no thought before it.
    pub fn drag_at_once(&mut self, to: (f64, f64)) {
        self.send(self.pointer, Phase::Move, to);
    }

    /// Whether any widget's label has these words in it.
    pub fn has_label(&self, words: &str) -> bool {
        self.app.layout().exposed().any(|widget| widget.label.contains(words))
    }

    /// The window as it is now. It panics if the window is empty.
    pub fn screenshot(&mut self) -> Pixmap {
        self.paint_all();
        self.app.frame(self.now).expect("the window has a size").pixmap.clone()
    }
}

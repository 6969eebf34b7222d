//! The system's dialog for choosing a file.

use std::path::PathBuf;
use std::sync::Arc;

use winit::window::Window;

use super::mailbox::Mailbox;
use crate::ui::Language;

/// Linux dialogs match extensions by case.
const EXTENSIONS: [&str; 7] = ["ttt", "TTT", "inkml", "InkML", "INKML", "zip", "ZIP"];

/// Opens the dialog and returns at once. The file that is chosen, if any, is posted to the mailbox.
pub fn choose_file(
    window: &Arc<Window>,
    language: Language,
    folder: Option<PathBuf>,
    mailbox: &Mailbox<Option<PathBuf>>,
) {
    let mut dialog =
        rfd::AsyncFileDialog::new().set_title(language.say("files-dialog-title")).set_parent(window);
    // macOS merges all filters into one, and would take "*" for an extension. With none it offers every file.
    if !cfg!(target_os = "macos") {
        dialog = dialog
            .add_filter(language.say("files-dialog-ours"), &EXTENSIONS)
            .add_filter(language.say("files-dialog-all"), &["*"]);
    }
    // zenity is started in the folder, so it wouldn't start at all before the first game has made it.
    if let Some(folder) = folder.filter(|folder| folder.is_dir()) {
        dialog = dialog.set_directory(folder);
    }
    // macOS wants the dialog begun on the main thread. Any thread may wait for it.
    let choice = dialog.pick_file();
    let (parent, mailbox) = (Arc::clone(window), mailbox.clone());
    std::thread::spawn(move || {
        mailbox.post(pollster::block_on(choice).map(PathBuf::from));
        // The dialog holds the window's raw handles until here.
        drop(parent);
    });
}

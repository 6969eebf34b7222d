//! What the system says of the player's wishes for colour and motion.
//!
//! On Windows and macOS, winit reports whether the system is dark. On Linux, the desktop's settings
//! portal reports that, and also wishes for more contrast and less motion.

use winit::window::{Theme, Window};

use super::mailbox::Mailbox;
use crate::app::Message;
use crate::ui::Appearance;

/// Posts the system's appearance, now and whenever it changes.
#[cfg(target_os = "linux")]
pub fn watch(_: &Window, mailbox: &Mailbox<Message>) {
    let mailbox = mailbox.clone();
    // Without a bus or a portal the system says nothing, and the thread ends.
    std::thread::spawn(move || portal::follow(|appearance| post(appearance, &mailbox)));
}

/// Posts the system's appearance. Its changes come as window events, for [`theme_changed`].
#[cfg(not(target_os = "linux"))]
pub fn watch(window: &Window, mailbox: &Mailbox<Message>) {
    theme_changed(window.theme().unwrap_or(Theme::Light), mailbox);
}

pub fn theme_changed(theme: Theme, mailbox: &Mailbox<Message>) {
    post(Appearance { is_dark: theme == Theme::Dark, ..Appearance::default() }, mailbox);
}

fn post(appearance: Appearance, mailbox: &Mailbox<Message>) {
    mailbox.post(Message::Appearance(appearance));
}

#[cfg(target_os = "linux")]
mod portal {
    use std::collections::HashMap;

    use zbus::blocking::{Connection, Proxy};
    use zbus::zvariant::OwnedValue;

    use crate::ui::Appearance;

    const NAMESPACE: &str = "org.freedesktop.appearance";

    /// Runs for as long as the bus does.
    pub fn follow(report: impl Fn(Appearance)) -> zbus::Result<()> {
        let (name, path) = ("org.freedesktop.portal.Desktop", "/org/freedesktop/portal/desktop");
        let settings = Proxy::new(&Connection::session()?, name, path, "org.freedesktop.portal.Settings")?;
        let mut changes = settings.receive_signal_with_args("SettingChanged", &[(0, NAMESPACE)])?;
        loop {
            let all: HashMap<String, HashMap<String, OwnedValue>> =
                settings.call("ReadAll", &(&[NAMESPACE][..],))?;
            // For each of these, 1 is the wish and 0 is no preference.
            let is_wished =
                |key: &str| all.get(NAMESPACE).and_then(|it| it.get(key)) == Some(&OwnedValue::from(1_u32));
            report(Appearance {
                is_dark: is_wished("color-scheme"),
                wants_contrast: is_wished("contrast"),
                wants_less_motion: is_wished("reduced-motion"),
                ..Appearance::default()
            });
            if changes.next().is_none() {
                return Ok(());
            }
        }
    }
}

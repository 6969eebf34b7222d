//! All that other threads have to tell the event loop.

use std::path::PathBuf;

use winit::event_loop::EventLoopProxy;

use super::mailbox::Mailbox;
use super::{devices, screen};
use crate::app::Message;

pub enum Mail {
    /// An answer from the store, or a signal to end.
    ForApp(Message),
    /// The file dialog closed, with a file or without.
    Chosen(Option<PathBuf>),
    Screen(screen::News),
    /// An event of a pen or finger that didn't come through winit.
    Pointer(devices::Report),
    ScreenReader(accesskit_winit::WindowEvent),
}

impl From<accesskit_winit::Event> for Mail {
    fn from(event: accesskit_winit::Event) -> Self {
        Self::ScreenReader(event.window_event)
    }
}

pub struct Post(pub EventLoopProxy<Mail>);

impl Post {
    /// A mailbox for one kind of mail. Once the loop has ended, what is posted to it is dropped.
    pub fn mailbox<T: 'static>(&self, kind: fn(T) -> Mail) -> Mailbox<T> {
        let proxy = self.0.clone();
        Mailbox::new(move |news| drop(proxy.send_event(kind(news))))
    }
}

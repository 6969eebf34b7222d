//! The open window: hands events and the time to the app, then does what the app asks for.

use std::sync::Arc;

use winit::event::WindowEvent;
use winit::event_loop::{ActiveEventLoop, ControlFlow};
use winit::keyboard::ModifiersState;
use winit::window::{Fullscreen, Window};

use super::accessibility::Accessibility;
use super::cursor::Cursors;
use super::devices::Devices;
use super::host::{Host, WindowEffect};
use super::mail::{Mail, Post};
use super::screen::{News, Renderer, Screen};
use super::{appearance, dialog, display, keys};
use crate::app::{Cursor, Message};
use crate::input::{ShellTime, Wheel};

/// The app in its window.
pub struct Shell {
    host: Host,
    accessibility: Accessibility,
    devices: Devices,
    screen: Screen,
    cursors: Cursors,
    window: Arc<Window>,
    post: Post,
    modifiers: ModifiersState,
    title: String,
    /// The cursor that is showing, or `None` if it must be set afresh.
    cursor: Option<Cursor>,
    hidden: bool,
    /// Whether the screen has lost the window's picture, or never had it.
    exposed: bool,
    choosing_file: bool,
}

impl Shell {
    pub fn open(
        event_loop: &ActiveEventLoop,
        host: Host,
        renderer: Renderer,
        post: Post,
    ) -> Result<Self, String> {
        let title = host.app.title();
        let window = Arc::new(display::create_window(event_loop, &title, host.app.settings().window)?);
        let mut shell = Self {
            host,
            accessibility: Accessibility::new(event_loop, &window, post.0.clone()),
            devices: Devices::new(&window, &post.mailbox(Mail::Pointer)),
            screen: Screen::new(&window, renderer, &post.mailbox(Mail::Screen))?,
            cursors: Cursors::new(event_loop, &window),
            window,
            post,
            modifiers: ModifiersState::empty(),
            title,
            cursor: None,
            hidden: false,
            exposed: false,
            choosing_file: false,
        };
        shell.resize(shell.window.inner_size().into());
        appearance::watch(&shell.window, &shell.post.mailbox(Mail::ForApp));
        #[cfg(windows)]
        {
            let mailbox = shell.post.mailbox(Mail::ForApp);
            super::signals::on_logoff(&shell.window, move || mailbox.post(Message::Close));
        }
        display::show(&shell.window);
        Ok(shell)
    }

    pub fn window_event(&mut self, event_loop: &ActiveEventLoop, event: WindowEvent) -> Result<(), String> {
        let now = self.now();
        self.accessibility.window_event(&self.window, &event);
        for event in self.devices.window_event(&event, now) {
            self.host.tell(Message::Pen(event));
        }
        match event {
            WindowEvent::CloseRequested => self.host.tell(Message::Close),
            WindowEvent::Destroyed => event_loop.exit(),
            WindowEvent::Resized(size) => self.resize(size.into()),
            WindowEvent::ScaleFactorChanged { .. } => {
                self.resize(self.window.inner_size().into());
                self.cursors = Cursors::new(event_loop, &self.window);
                self.cursor = None;
            }
            WindowEvent::ThemeChanged(theme) => {
                appearance::theme_changed(theme, &self.post.mailbox(Mail::ForApp));
            }
            WindowEvent::Occluded(hidden) => self.hidden = hidden,
            WindowEvent::Focused(false) => self.host.tell(Message::FocusLost),
            WindowEvent::Focused(true) => self.host.tell(Message::StoreInDoubt),
            WindowEvent::DroppedFile(path) => self.host.open(&path),
            WindowEvent::ModifiersChanged(modifiers) => self.modifiers = modifiers.state(),
            // A synthetic press is a key that was already down when the window gained the focus.
            WindowEvent::KeyboardInput { event, is_synthetic: false, .. } if event.state.is_pressed() => {
                let message = keys::message(&event, self.modifiers, self.host.app.layout().typed());
                message.into_iter().for_each(|message| self.host.tell(message));
            }
            WindowEvent::MouseWheel { delta, .. } => {
                self.host.tell(Message::Wheel(keys::wheel(
                    delta,
                    self.modifiers,
                    self.window.scale_factor(),
                )));
            }
            WindowEvent::PinchGesture { delta, .. } => {
                self.host.tell(Message::Wheel(Wheel::of_pinch(1.0 + delta)));
            }
            WindowEvent::RedrawRequested => {
                self.exposed |= !display::is_composited(&self.window);
                self.draw()?;
            }
            _ => {}
        }
        Ok(())
    }

    pub fn receive(&mut self, mail: Mail) -> Result<(), String> {
        let now = self.now();
        match mail {
            Mail::ForApp(message) => self.host.tell(message),
            Mail::Chosen(file) => {
                self.choosing_file = false;
                match file {
                    Some(path) => self.host.open(&path),
                    None => self.host.tell(Message::NoFileChosen),
                }
            }
            Mail::ScreenReader(request) => {
                self.accessibility.receive(request).into_iter().for_each(|message| self.host.tell(message));
            }
            Mail::Screen(news) => {
                self.exposed |= !matches!(news, News::Presented);
                self.screen.receive(news)?;
            }
            Mail::Pointer(report) => self.host.tell(Message::Pen(self.devices.receive(report, now))),
        }
        Ok(())
    }

    /// Runs when every waiting event has been handled, so a burst of them costs one frame.
    pub fn end_batch(&mut self, event_loop: &ActiveEventLoop) -> Result<(), String> {
        let now = self.now();
        for event in self.devices.end_batch(now) {
            self.host.tell(Message::Pen(event));
        }
        self.host.tell(Message::Tick);
        for effect in self.host.carry_out_effects() {
            self.serve(event_loop, effect);
        }

        if (self.host.app.needs_frame() || self.exposed) && !self.hidden {
            if display::is_composited(&self.window) {
                self.window.request_redraw();
            } else {
                self.draw()?;
            }
        }
        self.host.serve_a_guest();
        self.show_title_and_cursor();
        self.accessibility.show(self.host.app.layout(), &self.title);
        event_loop.set_control_flow(self.host.deadline().map_or(ControlFlow::Wait, ControlFlow::WaitUntil));
        Ok(())
    }

    /// Saves the game, before anything waits for the display. An error says why something was lost.
    pub fn finish(self) -> Result<(), String> {
        self.host.finish()
    }

    fn now(&self) -> ShellTime {
        self.host.now()
    }

    fn resize(&mut self, (width, height): (u32, u32)) {
        self.host.tell(Message::Resize { width, height, scale_factor: self.window.scale_factor() });
    }

    fn draw(&mut self) -> Result<(), String> {
        let exposed = std::mem::take(&mut self.exposed);
        let now = self.now();
        let Some(mut frame) = self.host.app.frame(now) else { return Ok(()) };
        if exposed {
            frame.damage = vec![super::screen::whole(frame.pixmap)];
        }
        self.screen.present(&frame)
    }

    fn show_title_and_cursor(&mut self) {
        let title = self.host.app.title();
        if title != self.title {
            self.window.set_title(&title);
            self.title = title;
        }
        let cursor = self.host.app.cursor();
        if self.cursor.replace(cursor) != Some(cursor) {
            self.window.set_cursor(self.cursors.get(cursor));
        }
    }

    fn serve(&mut self, event_loop: &ActiveEventLoop, effect: WindowEffect) {
        match effect {
            WindowEffect::Exit => event_loop.exit(),
            WindowEffect::ToggleFullScreen => {
                let is_full = self.window.fullscreen().is_some();
                self.window.set_fullscreen((!is_full).then_some(Fullscreen::Borderless(None)));
            }
            // The dialog that is already open answers this request too.
            WindowEffect::ChooseFile { .. } if self.choosing_file => {}
            WindowEffect::ChooseFile { folder } => {
                self.choosing_file = true;
                dialog::choose_file(
                    &self.window,
                    self.host.app.language(),
                    folder,
                    &self.post.mailbox(Mail::Chosen),
                );
            }
        }
    }
}

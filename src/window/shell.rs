//! The open window: hands events and the time to the app, then does what the app asks for.

use std::sync::Arc;
use std::time::{Duration, Instant};

use winit::event::{DeviceEvent, DeviceId, WindowEvent};
use winit::event_loop::{ActiveEventLoop, ControlFlow};
use winit::keyboard::ModifiersState;
use winit::window::Window;

use super::cursor::Cursors;
use super::devices::Devices;
use super::screen::Screen;
use super::{Mailbox, Message, Renderer, dialog, display, keys};
use crate::app::{App, Cursor, Request};
use crate::ink::Ms;

/// The app in its window.
pub struct Shell {
    // Fields drop in order, so the game is saved before anything waits for the display.
    app: App,
    devices: Devices,
    screen: Screen,
    cursors: Cursors,
    window: Arc<Window>,
    mailbox: Mailbox,
    /// The instant that the app knows as 0 ms.
    origin: Instant,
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
        app: App,
        renderer: Renderer,
        mailbox: Mailbox,
    ) -> Result<Self, String> {
        let title = app.title();
        let window = Arc::new(display::create_window(event_loop, &title)?);
        let mut shell = Self {
            app,
            devices: Devices::new(&window, &mailbox),
            screen: Screen::new(&window, renderer, &mailbox)?,
            cursors: Cursors::new(event_loop, &window),
            window,
            mailbox,
            origin: Instant::now(),
            modifiers: ModifiersState::empty(),
            title,
            cursor: None,
            hidden: false,
            exposed: false,
            choosing_file: false,
        };
        shell.resize(shell.window.inner_size().into());
        Ok(shell)
    }

    pub fn window_event(&mut self, event_loop: &ActiveEventLoop, event: WindowEvent) -> Result<(), String> {
        let now = self.now();
        for event in self.devices.window_event(&event) {
            self.app.pen(event, now);
        }
        match event {
            WindowEvent::CloseRequested | WindowEvent::Destroyed => event_loop.exit(),
            WindowEvent::Resized(size) => self.resize(size.into()),
            WindowEvent::ScaleFactorChanged { .. } => {
                self.resize(self.window.inner_size().into());
                self.cursors = Cursors::new(event_loop, &self.window);
                self.cursor = None;
            }
            WindowEvent::Occluded(hidden) => self.hidden = hidden,
            WindowEvent::Focused(false) => self.app.lose_focus(now),
            WindowEvent::DroppedFile(path) => self.app.open(&path, now),
            WindowEvent::ModifiersChanged(modifiers) => self.modifiers = modifiers.state(),
            // A synthetic press is a key that was already down when the window gained the focus.
            WindowEvent::KeyboardInput { event, is_synthetic: false, .. } if event.state.is_pressed() => {
                if let Some(press) = keys::press(&event.logical_key, event.physical_key, self.modifiers)
                    && (!event.repeat || keys::repeats(press))
                {
                    self.app.key(press, now);
                }
            }
            WindowEvent::RedrawRequested => {
                self.exposed |= !display::is_composited(&self.window);
                self.draw()?;
            }
            _ => {}
        }
        Ok(())
    }

    pub fn device_event(&mut self, device: DeviceId, event: &DeviceEvent) {
        self.devices.device_event(device, event);
    }

    pub fn receive(&mut self, message: Message) -> Result<(), String> {
        let now = self.now();
        match message {
            Message::Wake => {}
            Message::Chosen(file) => {
                self.choosing_file = false;
                match file {
                    Some(path) => self.app.open(&path, now),
                    None => self.app.nothing_chosen(now),
                }
            }
            Message::GpuLost => {
                self.screen = Screen::new(&self.window, Renderer::Software, &self.mailbox)?;
                self.exposed = true;
            }
            #[cfg(target_os = "linux")]
            Message::Tablet(mut event) => {
                event.position = kurbo::Affine::scale(self.window.scale_factor()) * event.position;
                self.app.pen(event, now);
            }
        }
        Ok(())
    }

    /// Runs when every waiting event has been handled, so a burst of them costs one frame.
    pub fn end_batch(&mut self, event_loop: &ActiveEventLoop) -> Result<(), String> {
        let now = self.now();
        if let Some(event) = self.devices.end_batch() {
            self.app.pen(event, now);
        }
        self.app.tick(now);

        if (self.app.needs_frame() || self.exposed) && !self.hidden {
            if display::is_composited(&self.window) {
                self.window.request_redraw();
            } else {
                self.draw()?;
            }
        }
        self.show_title_and_cursor();
        while let Some(request) = self.app.take_request() {
            self.serve(event_loop, request);
        }

        let deadline = self.app.deadline().and_then(|ms| self.origin.checked_add(Duration::from_millis(ms)));
        event_loop.set_control_flow(deadline.map_or(ControlFlow::Wait, ControlFlow::WaitUntil));
        Ok(())
    }

    fn now(&self) -> Ms {
        self.origin.elapsed().as_millis() as Ms
    }

    fn resize(&mut self, (width, height): (u32, u32)) {
        self.app.resize(width, height, self.window.scale_factor());
    }

    fn draw(&mut self) -> Result<(), String> {
        let exposed = std::mem::take(&mut self.exposed);
        let Some(mut frame) = self.app.frame(self.now()) else { return Ok(()) };
        if exposed {
            frame.damage = vec![super::screen::whole(frame.pixmap)];
        }
        self.screen.present(&frame)
    }

    fn show_title_and_cursor(&mut self) {
        let title = self.app.title();
        if title != self.title {
            self.window.set_title(&title);
            self.title = title;
        }
        let cursor = self.app.cursor();
        if self.cursor.replace(cursor) != Some(cursor) {
            self.window.set_cursor(self.cursors.get(cursor));
        }
    }

    fn serve(&mut self, event_loop: &ActiveEventLoop, request: Request) {
        match request {
            Request::Exit => event_loop.exit(),
            // The dialog that is already open answers this request too.
            Request::ChooseFile { .. } if self.choosing_file => {}
            Request::ChooseFile { folder } => {
                self.choosing_file = true;
                dialog::choose_file(&self.window, folder, &self.mailbox);
            }
        }
    }
}

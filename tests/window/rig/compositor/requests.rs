//! The compositor's answers to the game's requests.

use std::collections::HashMap;
use std::fs::File;
use std::os::unix::fs::FileExt;
use std::sync::Arc;

use wayland_protocols::wp::fractional_scale::v1::server::{
    wp_fractional_scale_manager_v1::{self as scale_manager, WpFractionalScaleManagerV1},
    wp_fractional_scale_v1::WpFractionalScaleV1,
};
use wayland_protocols::wp::tablet::zv2::server::{
    zwp_tablet_manager_v2::{self as tablet_manager, ZwpTabletManagerV2},
    zwp_tablet_seat_v2::ZwpTabletSeatV2,
    zwp_tablet_tool_v2::{self as tool, ZwpTabletToolV2},
};
use wayland_protocols::wp::viewporter::server::wp_viewporter::{self, WpViewporter};
use wayland_protocols::xdg::shell::server::{
    xdg_surface::{self, XdgSurface},
    xdg_toplevel::{self, XdgToplevel},
    xdg_wm_base::{self, XdgWmBase},
};
use wayland_server::protocol::{
    wl_buffer::WlBuffer,
    wl_callback::WlCallback,
    wl_compositor::{self, WlCompositor},
    wl_seat::{self, WlSeat},
    wl_shm::{self, WlShm},
    wl_shm_pool::{self, WlShmPool},
    wl_surface::{self, WlSurface},
    wl_touch::WlTouch,
};
use wayland_server::{Client, DataInit, Dispatch, DisplayHandle, GlobalDispatch, New, Resource};

use crate::rig::picture::Picture;

/// All that the compositor knows.
#[derive(Default)]
pub struct State {
    pub display: Option<DisplayHandle>,
    pub page: Option<WlSurface>,
    pub toplevel: Option<XdgToplevel>,
    pub scale: Option<WpFractionalScaleV1>,
    pub touch: Option<WlTouch>,
    pub tablets: Option<ZwpTabletSeatV2>,
    pub title: String,
    pub app_id: String,
    pub hidden: bool,
    pub picture: Picture,
    pub damaged_shares: Vec<f64>,
    pub saw_stale_pixels: bool,
    /// The surface that each tool has for a cursor.
    pub cursors: HashMap<ZwpTabletToolV2, WlSurface>,
    /// What each surface but the page shows.
    pub images: HashMap<WlSurface, Picture>,
    shell_surface: Option<XdgSurface>,
    configured: bool,
    pools: HashMap<WlShmPool, Arc<File>>,
    buffers: HashMap<WlBuffer, Buffer>,
    attached: HashMap<WlSurface, WlBuffer>,
    /// The page's pending damage: left, top, width and height.
    damage: Vec<[usize; 4]>,
    frame_callbacks: Vec<WlCallback>,
}

struct Buffer {
    memory: Arc<File>,
    offset: u64,
    width: usize,
    height: usize,
}

impl State {
    pub fn new(display: DisplayHandle) -> Self {
        display.create_global::<Self, WlCompositor, _>(5, Greeting(|_| {}));
        display.create_global::<Self, WlShm, _>(
            1,
            Greeting(|shm: &WlShm| {
                shm.format(wl_shm::Format::Argb8888);
                shm.format(wl_shm::Format::Xrgb8888);
            }),
        );
        display.create_global::<Self, WlSeat, _>(
            7,
            Greeting(|seat: &WlSeat| seat.capabilities(wl_seat::Capability::Touch)),
        );
        display.create_global::<Self, XdgWmBase, _>(2, Greeting(|_| {}));
        display.create_global::<Self, WpViewporter, _>(1, Greeting(|_| {}));
        display.create_global::<Self, WpFractionalScaleManagerV1, _>(1, Greeting(|_| {}));
        display.create_global::<Self, ZwpTabletManagerV2, _>(1, Greeting(|_| {}));
        Self { display: Some(display), ..Self::default() }
    }

    /// A size of 0 leaves the choice to the game.
    pub fn configure(&mut self, width: i32, height: i32) {
        self.toplevel.as_ref().unwrap().configure(width, height, Vec::new());
        self.shell_surface.as_ref().unwrap().configure(1);
        self.configured = true;
    }

    pub fn ask_for_frames(&mut self) {
        if !self.hidden {
            self.frame_callbacks.drain(..).for_each(|callback| callback.done(0));
        }
    }

    fn commit(&mut self, surface: &WlSurface) {
        let is_page = self.page.as_ref() == Some(surface);
        if is_page && !self.configured {
            self.configure(0, 0);
        }
        let Some(attached) = self.attached.remove(surface) else { return };
        let Buffer { ref memory, offset, width, height } = self.buffers[&attached];
        let mut bytes = vec![0; width * height * 4];
        memory.read_exact_at(&mut bytes, offset).unwrap();
        attached.release();
        let picture = Picture::from_bgrx(width, &bytes);
        if is_page {
            self.show(picture);
        } else {
            self.images.insert(surface.clone(), picture);
        }
    }

    /// Takes only the damaged parts of `frame`, as a real compositor may, and notes if that loses anything.
    fn show(&mut self, frame: Picture) {
        self.picture.width = frame.width;
        self.picture.pixels.resize(frame.pixels.len(), [0; 3]);
        let mut damaged = 0;
        for [left, top, width, height] in self.damage.drain(..) {
            // A GPU's driver gives the largest size there is for the whole surface.
            let (width, height) =
                (width.min(frame.width - left), height.min(frame.pixels.len() / frame.width - top));
            for start in (top..top + height).map(|y| y * frame.width + left) {
                self.picture.pixels[start..][..width].copy_from_slice(&frame.pixels[start..][..width]);
            }
            damaged += width * height;
        }
        self.damaged_shares.push(damaged as f64 / frame.pixels.len() as f64);
        self.saw_stale_pixels |= self.picture != frame;
        self.ask_for_frames();
    }
}

/// What a global sends to a client that binds it.
struct Greeting<I>(fn(&I));

impl<I: Resource + 'static> GlobalDispatch<I, Greeting<I>> for State
where
    Self: Dispatch<I, ()>,
{
    fn bind(
        _: &mut Self,
        _: &DisplayHandle,
        _: &Client,
        new: New<I>,
        greeting: &Greeting<I>,
        init: &mut DataInit<Self>,
    ) {
        greeting.0(&init.init(new, ()));
    }
}

/// The data of an object whose requests don't matter.
pub struct Ignored;

impl<I: Resource> Dispatch<I, Ignored> for State {
    fn request(
        _: &mut Self,
        _: &Client,
        _: &I,
        _: I::Request,
        _: &Ignored,
        _: &DisplayHandle,
        _: &mut DataInit<Self>,
    ) {
    }
}

/// Answers the listed requests of each interface, and ignores the rest.
macro_rules! answer {
    (|$state:ident, $object:ident, $init:ident| $($interface:ty { $($request:pat => $answer:expr,)+ })+) => {$(
        impl Dispatch<$interface, ()> for State {
            #[allow(unused_variables)]
            fn request(
                $state: &mut Self,
                _: &Client,
                $object: &$interface,
                request: <$interface as Resource>::Request,
                _: &(),
                _: &DisplayHandle,
                $init: &mut DataInit<Self>,
            ) {
                match request {
                    $($request => { $answer; })+
                    _ => {}
                }
            }
        }
    )+};
}

answer! { |state, object, init|
    WlCompositor {
        wl_compositor::Request::CreateSurface { id } => init.init(id, ()),
        wl_compositor::Request::CreateRegion { id } => init.init(id, Ignored),
    }
    WlSurface {
        wl_surface::Request::Attach { buffer: Some(buffer), .. } => state.attached.insert(object.clone(), buffer),
        wl_surface::Request::DamageBuffer { x, y, width, height } =>
            state.damage.push([x, y, width, height].map(|number| number as usize)),
        wl_surface::Request::Damage { .. } =>
            state.damage.extend((state.page.as_ref() == Some(object)).then_some([0, 0, usize::MAX, usize::MAX])),
        wl_surface::Request::Frame { callback } => state.frame_callbacks.push(init.init(callback, Ignored)),
        wl_surface::Request::Commit => state.commit(object),
    }
    WlShm {
        wl_shm::Request::CreatePool { id, fd, .. } => state.pools.insert(init.init(id, ()), Arc::new(fd.into())),
    }
    WlShmPool {
        wl_shm_pool::Request::CreateBuffer { id, offset, width, height, .. } => {
            let memory = Arc::clone(&state.pools[object]);
            let buffer = Buffer { memory, offset: offset as u64, width: width as usize, height: height as usize };
            state.buffers.insert(init.init(id, Ignored), buffer)
        },
    }
    XdgWmBase {
        xdg_wm_base::Request::GetXdgSurface { id, surface } =>
            (state.shell_surface, state.page) = (Some(init.init(id, ())), Some(surface)),
    }
    XdgSurface {
        xdg_surface::Request::GetToplevel { id } => state.toplevel = Some(init.init(id, ())),
    }
    XdgToplevel {
        xdg_toplevel::Request::SetTitle { title } => state.title = title,
        xdg_toplevel::Request::SetAppId { app_id } => state.app_id = app_id,
    }
    WpViewporter {
        wp_viewporter::Request::GetViewport { id, .. } => init.init(id, Ignored),
    }
    WpFractionalScaleManagerV1 {
        scale_manager::Request::GetFractionalScale { id, .. } => state.scale = Some(init.init(id, Ignored)),
    }
    WlSeat {
        wl_seat::Request::GetTouch { id } => state.touch = Some(init.init(id, Ignored)),
    }
    ZwpTabletManagerV2 {
        tablet_manager::Request::GetTabletSeat { tablet_seat, .. } =>
            state.tablets = Some(init.init(tablet_seat, Ignored)),
    }
    ZwpTabletToolV2 {
        tool::Request::SetCursor { surface: Some(surface), .. } => state.cursors.insert(object.clone(), surface),
    }
}

//! Asks a Wayland compositor what the choice of a GPU depends on.

use std::fs;

use rustix::fs::{Dev, major, minor};
use wayland_client::globals::{GlobalListContents, registry_queue_init};
use wayland_client::protocol::wl_registry::{self, WlRegistry};
use wayland_client::{Connection, Dispatch, QueueHandle, delegate_noop};
use wayland_protocols::wp::linux_dmabuf::zv1::client::{
    zwp_linux_dmabuf_feedback_v1::{Event, ZwpLinuxDmabufFeedbackV1 as Feedback},
    zwp_linux_dmabuf_v1::ZwpLinuxDmabufV1 as Dmabuf,
};

/// Whether it can scale a window whose buffer has any size. Otherwise winit gives the surface a whole-number
/// scale, of which each buffer's size must be a multiple.
pub fn has_fractional_scale() -> bool {
    let globals =
        Connection::connect_to_env().ok().and_then(|it| registry_queue_init::<MainDevice>(&it).ok());
    globals.is_some_and(|(globals, _)| {
        globals
            .contents()
            .with_list(|all| all.iter().any(|it| it.interface == "wp_fractional_scale_manager_v1"))
    })
}

/// Its GPU's vendor and model, as PCI numbers them. `None` if the compositor doesn't say, or its GPU is not on PCI.
pub fn gpu() -> Option<(u32, u32)> {
    let connection = Connection::connect_to_env().ok()?;
    let (globals, mut events) = registry_queue_init(&connection).ok()?;
    // Version 4 has feedback.
    let dmabuf: Dmabuf = globals.bind(&events.handle(), 4..=4, ()).ok()?;
    dmabuf.get_default_feedback(&events.handle(), ());
    let mut answer = MainDevice(None);
    events.roundtrip(&mut answer).ok()?;

    let device = answer.0?;
    let number = |name: &str| {
        let text =
            fs::read_to_string(format!("/sys/dev/char/{}:{}/device/{name}", major(device), minor(device)))
                .ok()?;
        u32::from_str_radix(text.trim().strip_prefix("0x")?, 16).ok()
    };
    Some((number("vendor")?, number("device")?))
}

struct MainDevice(Option<Dev>);

impl Dispatch<Feedback, ()> for MainDevice {
    fn event(answer: &mut Self, _: &Feedback, event: Event, _: &(), _: &Connection, _: &QueueHandle<Self>) {
        if let Event::MainDevice { device } = event {
            answer.0 = device.try_into().ok().map(Dev::from_ne_bytes);
        }
    }
}

impl Dispatch<WlRegistry, GlobalListContents> for MainDevice {
    fn event(
        _: &mut Self,
        _: &WlRegistry,
        _: wl_registry::Event,
        _: &GlobalListContents,
        _: &Connection,
        _: &QueueHandle<Self>,
    ) {
    }
}

delegate_noop!(MainDevice: ignore Dmabuf);

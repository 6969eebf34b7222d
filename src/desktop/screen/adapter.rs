//! Chooses the GPU.

use std::path::Path;
use std::sync::Arc;

use pixels::wgpu::{self, Backends, PowerPreference};
use pixels::{Pixels, PixelsBuilder, SurfaceTexture};
use winit::window::Window;

use crate::desktop::display;

/// How frames reach the screen. They are drawn on the CPU either way.
#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum Renderer {
    /// Through the GPU if there is one
    Auto,
    /// Through the GPU, even an emulated one
    Gpu,
    /// Without a GPU
    Software,
}

/// A GPU's vendor and model, as PCI numbers them.
type GpuId = (u32, u32);

/// How to ask pixels for the GPU that was chosen. It can't be handed one.
pub struct Choice {
    backends: Backends,
    preference: PowerPreference,
    emulation: Emulation,
    /// Keeps the drivers loaded, so that asking again is quick.
    _drivers: Option<wgpu::Instance>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Emulation {
    Refused,
    Allowed,
    Wanted,
}

/// Whether [`search`] is worth a thread.
pub fn may_find_one(renderer: Renderer) -> bool {
    match renderer {
        Renderer::Software => false,
        Renderer::Gpu => true,
        // Merely listing Mesa's emulator loads LLVM, whose 50 MB stay for good.
        Renderer::Auto => !cfg!(target_os = "linux") || has_device_file(),
    }
}

/// Loads the drivers, which is slow, and finds a GPU that suits `renderer`. It needs no window.
///
/// `Auto` passes over a GPU that is emulated on the CPU, and over OpenGL, where wgpu may wait for the vertical
/// blank. wgpu's `WGPU_BACKEND` variable overrides the choice of API.
pub fn search(renderer: Renderer, is_wayland: bool) -> Option<Choice> {
    display::without_panic(|| match renderer {
        Renderer::Software => None,
        Renderer::Auto if !takes_any_size(is_wayland, has_fractional_scale) => None,
        Renderer::Auto => search_in(Backends::PRIMARY.with_env(), Emulation::Refused, is_wayland),
        // OpenGL lists no adapter for a display until it has a window on it, so it is simply tried.
        Renderer::Gpu => search_in(Backends::PRIMARY.with_env(), Emulation::Allowed, is_wayland)
            .or_else(|| Some(Choice::unseen(Backends::GL.with_env(), Emulation::Allowed))),
    })
}

/// The GPU's thread may present an older frame just as the window moves to a screen of another scale. A compositor
/// that needs a whole multiple of the scale answers that with a protocol error, which ends the process.
fn takes_any_size(is_wayland: bool, has_fractional_scale: impl FnOnce() -> bool) -> bool {
    !is_wayland || has_fractional_scale()
}

fn search_in(backends: Backends, emulation: Emulation, is_wayland: bool) -> Option<Choice> {
    let instance = wgpu::Instance::new(&wgpu::InstanceDescriptor { backends, ..Default::default() });
    // The integrated GPU comes first. Copying a picture isn't worth waking the other.
    let offers =
        [PowerPreference::LowPower, PowerPreference::HighPerformance].into_iter().filter_map(|preference| {
            let wishes = wgpu::RequestAdapterOptions { power_preference: preference, ..Default::default() };
            let info = pollster::block_on(instance.request_adapter(&wishes)).ok()?.get_info();
            emulation.accepts(&info).then_some((preference, (info.vendor, info.device)))
        });
    let preference = if is_wayland {
        preference_for_wayland(&offers.collect::<Vec<_>>(), compositors_gpu)
    } else {
        offers.map(|(preference, _)| preference).next()
    }?;
    Some(Choice { backends, preference, emulation, _drivers: Some(instance) })
}

/// Of two GPUs, only the compositor's own is safe. It may be unable to read the other's frames, and says so
/// with a protocol error, which ends the process.
fn preference_for_wayland(
    offers: &[(PowerPreference, GpuId)],
    compositors_gpu: impl FnOnce() -> Option<GpuId>,
) -> Option<PowerPreference> {
    let &(_, first) = offers.first()?;
    let wanted = if offers.iter().all(|(_, gpu)| *gpu == first) { first } else { compositors_gpu()? };
    offers.iter().find(|(_, gpu)| *gpu == wanted).map(|(preference, _)| *preference)
}

#[cfg(target_os = "linux")]
use super::compositor::{gpu as compositors_gpu, has_fractional_scale};

#[cfg(not(target_os = "linux"))]
fn compositors_gpu() -> Option<GpuId> {
    None
}

#[cfg(not(target_os = "linux"))]
fn has_fractional_scale() -> bool {
    true
}

/// Whether Linux has a driver for any GPU: a render node, NVIDIA's own, or WSL's.
fn has_device_file() -> bool {
    let mut nodes = std::fs::read_dir("/dev/dri").into_iter().flatten().flatten();
    nodes.any(|node| node.file_name().as_encoded_bytes().starts_with(b"renderD"))
        || ["/dev/nvidiactl", "/dev/dxg"].iter().any(|file| Path::new(file).exists())
}

impl Emulation {
    fn accepts(self, info: &wgpu::AdapterInfo) -> bool {
        self != Self::Refused || info.device_type != wgpu::DeviceType::Cpu
    }
}

impl Choice {
    /// Direct3D's WARP, which every Windows has.
    pub fn emulated() -> Self {
        Self::unseen(Backends::DX12, Emulation::Wanted)
    }

    fn unseen(backends: Backends, emulation: Emulation) -> Self {
        Self { backends, preference: PowerPreference::None, emulation, _drivers: None }
    }

    /// Opens the GPU for `window`, with a buffer of one pixel. `None` if it can't draw there.
    pub fn open(self, window: Arc<Window>) -> Option<Pixels<'static>> {
        let size = window.inner_size();
        // pixels panics at a size of 0.
        let surface = SurfaceTexture::new(size.width.max(1), size.height.max(1), window);
        let wishes = wgpu::RequestAdapterOptions {
            power_preference: self.preference,
            force_fallback_adapter: self.emulation == Emulation::Wanted,
            compatible_surface: None,
        };
        let builder =
            PixelsBuilder::new(1, 1, surface).wgpu_backend(self.backends).request_adapter_options(wishes);
        // The GPU that was seen may be unable to reach this display, which leaves pixels with the emulator.
        display::without_panic(|| builder.build().ok())
            .filter(|pixels| self.emulation.accepts(&pixels.adapter().get_info()))
    }
}

#[cfg(test)]
mod tests {
    use super::PowerPreference::{HighPerformance, LowPower};
    use super::*;

    const INTEGRATED: GpuId = (0x8086, 0x46A6);
    const DISCRETE: GpuId = (0x10DE, 0x25A0);

    #[test]
    fn of_two_gpus_on_wayland_only_the_compositors_is_taken() {
        let offers = [(LowPower, INTEGRATED), (HighPerformance, DISCRETE)];
        let chosen = [Some(INTEGRATED), Some(DISCRETE), Some((1, 2)), None]
            .map(|gpu| preference_for_wayland(&offers, || gpu));
        assert_eq!(chosen, [Some(LowPower), Some(HighPerformance), None, None]);
    }

    #[test]
    fn a_compositor_with_only_whole_scales_is_left_to_software() {
        assert!(!takes_any_size(true, || false) && takes_any_size(true, || true));
        assert!(takes_any_size(false, || panic!("only Wayland has a compositor to ask")));
    }

    #[test]
    fn a_lone_gpu_is_taken_without_asking_the_compositor() {
        let offers = [(LowPower, DISCRETE), (HighPerformance, DISCRETE)];
        assert_eq!(preference_for_wayland(&offers, || None), Some(LowPower));
    }
}

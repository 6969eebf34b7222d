//! Chooses the GPU.

use std::path::Path;
use std::sync::Arc;

use pixels::wgpu::{self, Backends};
use pixels::{Pixels, PixelsBuilder, SurfaceTexture};
use winit::window::Window;

use crate::window::Renderer;

/// The integrated GPU, where there are two. Copying a picture isn't worth waking the other.
const WISHES: wgpu::RequestAdapterOptions = wgpu::RequestAdapterOptions {
    power_preference: wgpu::PowerPreference::LowPower,
    force_fallback_adapter: false,
    compatible_surface: None,
};

/// Opens a GPU that suits `renderer` and can draw in `window`. Its buffer is one pixel, until it is resized.
///
/// `Auto` passes over a GPU that is emulated on the CPU, and over OpenGL, where wgpu may wait for the vertical
/// blank. wgpu's `WGPU_BACKEND` variable overrides the choice of API.
pub fn open(window: &Arc<Window>, renderer: Renderer) -> Option<Pixels<'static>> {
    let (modern, legacy) = (Backends::PRIMARY.with_env(), Backends::GL.with_env());
    match renderer {
        Renderer::Software => None,
        Renderer::Gpu => build(window, modern).or_else(|| build(window, legacy)),
        // Looking first saves setting up an emulator only to drop it. The GPU that was seen may still be unable
        // to reach this display, which leaves pixels with the emulator.
        Renderer::Auto if has_real_gpu(modern) => build(window, modern).filter(|it| is_real(it.adapter())),
        Renderer::Auto => None,
    }
}

fn has_real_gpu(backends: Backends) -> bool {
    // Merely listing Mesa's emulator loads LLVM, whose 50 MB stay for good.
    if cfg!(target_os = "linux") && !has_device_file() {
        return false;
    }
    let instance = wgpu::Instance::new(&wgpu::InstanceDescriptor { backends, ..Default::default() });
    pollster::block_on(instance.request_adapter(&WISHES)).is_ok_and(|adapter| is_real(&adapter))
}

/// Whether Linux has a driver for any GPU: a render node, NVIDIA's own, or WSL's.
fn has_device_file() -> bool {
    let mut nodes = std::fs::read_dir("/dev/dri").into_iter().flatten().flatten();
    nodes.any(|node| node.file_name().as_encoded_bytes().starts_with(b"renderD"))
        || ["/dev/nvidiactl", "/dev/dxg"].iter().any(|file| Path::new(file).exists())
}

fn is_real(adapter: &wgpu::Adapter) -> bool {
    adapter.get_info().device_type != wgpu::DeviceType::Cpu
}

fn build(window: &Arc<Window>, backends: Backends) -> Option<Pixels<'static>> {
    let size = window.inner_size();
    // pixels panics at a size of 0.
    let surface = SurfaceTexture::new(size.width.max(1), size.height.max(1), Arc::clone(window));
    let builder = PixelsBuilder::new(1, 1, surface).wgpu_backend(backends).request_adapter_options(WISHES);
    builder.blend_state(wgpu::BlendState::REPLACE).build().ok()
}

//! Measures the real binary from outside, under Xvfb: first frame, memory, wake-ups and pointer to pixel,
//! and then the GPU's uploads and presents.
//!
//! Run it with `cargo bench --bench window` on a quiet machine. `-- gpu` runs only the second part.

#[cfg(target_os = "linux")]
mod gpu;
#[cfg(target_os = "linux")]
mod measure;
#[cfg(target_os = "linux")]
#[allow(dead_code, reason = "the tests use the rest")]
#[path = "../../tests/window/rig/mod.rs"]
mod rig;

fn main() {
    #[cfg(target_os = "linux")]
    {
        if !std::env::args().any(|argument| argument == "gpu") {
            measure::report();
        }
        gpu::report();
    }
    #[cfg(not(target_os = "linux"))]
    eprintln!("This benchmark needs Linux, for Xvfb and /proc.");
}

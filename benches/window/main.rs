//! Measures the real binary from outside, under Xvfb: first frame, memory, wake-ups and pointer to pixel,
//! then the GPU's uploads and presents, and then what guests cost.
//!
//! Run it with `cargo bench --bench window` on a quiet machine. `-- gpu` or `-- guests` runs only that part.

#[cfg(target_os = "linux")]
mod gpu;
#[cfg(target_os = "linux")]
mod guests;
#[cfg(target_os = "linux")]
mod measure;
#[cfg(target_os = "linux")]
#[allow(dead_code, reason = "the tests use the rest")]
#[path = "../../tests/window/rig/mod.rs"]
mod rig;

fn main() {
    #[cfg(target_os = "linux")]
    {
        let only = std::env::args().find(|argument| ["gpu", "guests"].contains(&argument.as_str()));
        let parts: [(&str, fn()); 3] =
            [("", measure::report), ("gpu", gpu::report), ("guests", guests::report)];
        parts
            .iter()
            .filter(|(name, _)| only.as_ref().is_none_or(|it| it == name))
            .for_each(|(_, part)| part());
    }
    #[cfg(not(target_os = "linux"))]
    eprintln!("This benchmark needs Linux, for Xvfb and /proc.");
}

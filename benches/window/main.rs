//! Measures the real binary from outside, under Xvfb: first frame, memory, wake-ups, and pointer to pixel.
//!
//! Run it with `cargo bench --bench window` on a quiet machine.

#[cfg(target_os = "linux")]
mod measure;
#[cfg(target_os = "linux")]
#[allow(dead_code, reason = "the tests use the rest")]
#[path = "../../tests/window/rig/mod.rs"]
mod rig;

fn main() {
    #[cfg(target_os = "linux")]
    measure::report();
    #[cfg(not(target_os = "linux"))]
    eprintln!("This benchmark needs Linux, for Xvfb and /proc.");
}

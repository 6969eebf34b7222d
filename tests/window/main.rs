//! Drives the real binary in a real window. `docs/devices.md` says how.

#![cfg(target_os = "linux")]

mod rig;

mod desktop_services;
mod exiting;
mod guests;
mod mouse_and_keys;
mod renderers;
mod screens;
mod starting;
mod sway;
mod wayland_pen;
mod x11_pen;

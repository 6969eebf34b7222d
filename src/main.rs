//! The `ink-tac-toe` program.

// On Windows the game opens no console. `run` attaches to the caller's, so that `replay` prints.
#![windows_subsystem = "windows"]

fn main() -> std::process::ExitCode {
    ink_tac_toe::run()
}

//! The `ink-tac-toe` program.

fn main() -> std::process::ExitCode {
    ink_tac_toe::run()
}

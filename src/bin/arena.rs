//! The entry point of `arena`, a command-line program that measures and trains the opponents.

#[cfg(not(target_arch = "wasm32"))]
fn main() -> std::process::ExitCode {
    second_guess::run_arena()
}

#[cfg(target_arch = "wasm32")]
fn main() {}

//! The opponents on standard input and output, for referees to measure.

#[cfg(not(target_arch = "wasm32"))]
fn main() -> std::process::ExitCode {
    second_guess::run_arena()
}

#[cfg(target_arch = "wasm32")]
fn main() {}

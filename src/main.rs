//! The entry point of the web app.

fn main() {
    #[cfg(target_arch = "wasm32")]
    second_guess::run_page();
    #[cfg(not(target_arch = "wasm32"))]
    eprintln!("Second Guess runs in a browser. Start it with scripts/run.");
}

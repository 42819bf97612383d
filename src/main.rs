//! The page's entry point.

fn main() {
    #[cfg(not(target_arch = "wasm32"))]
    eprintln!("Second Guess runs in a browser. Start it with scripts/run.");
}

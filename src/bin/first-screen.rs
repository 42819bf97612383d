//! Prints the first screen as HTML, for `web/packer` to put into the page.

fn main() -> std::io::Result<()> {
    #[cfg(not(target_arch = "wasm32"))]
    print!("{}", second_guess::first_screen_html()?);
    Ok(())
}

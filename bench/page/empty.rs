//! The least that a Yew page can be: the reference for the app's size and first visit.

#[cfg(target_arch = "wasm32")]
#[yew::component]
fn Empty() -> yew::Html {
    yew::html! { <p>{"Hello"}</p> }
}

fn main() {
    #[cfg(target_arch = "wasm32")]
    yew::Renderer::<Empty>::new().render();
}

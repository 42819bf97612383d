//! Renders the first screen when the site is built, with the components that render it in the app.
//! `web/loader/first-screen.js` shows it while the module downloads.

use std::io;

use serde_json::json;
use yew::LocalServerRenderer;
use yew::prelude::*;

use super::frame::Frame;
use super::hooks::{AppContext, Arrangement, Contexts};
use super::{Sender, pages};
use crate::app::Route;
use crate::storage::Switches;
use crate::text::{self, LANGUAGES};

/// Gives a template of the screen for each language, and the classes of each arrangement.
pub fn first_screen_html() -> io::Result<String> {
    let by_query = Arrangement::BY_QUERY.map(|(query, arrangement)| (query, arrangement.classes()));
    let mut html = format!(
        r#"<script id="arrangements" type="application/json">{}</script>"#,
        json!(by_query)
    );
    for language in LANGUAGES {
        let language_tag = language.tag;
        text::use_catalogue(language_tag, &language.read_catalogue()?);
        let renderer = LocalServerRenderer::<FirstScreen>::with_props(Props { language_tag });
        let screen = pollster::block_on(renderer.hydratable(false).render());
        html += &format!(r#"<template data-first-screen="{language_tag}">{screen}</template>"#);
    }
    Ok(html)
}

#[derive(PartialEq, Properties)]
struct Props {
    language_tag: &'static str,
}

/// This is what `Root` renders for a visitor who is not logged in, and whose storage works.
#[component]
fn FirstScreen(&Props { language_tag }: &Props) -> Html {
    let send = Sender::new(|_| true);
    let app = AppContext {
        is_busy: false,
        is_installed_on_ios: false,
        switches: Switches::default(),
        language_tag,
        menu_slot: None,
        send: send.clone(),
    };
    let frame = Frame {
        class: Classes::new(),
        player: None,
        route: Route::Home,
        visit: 0,
        alerts: Html::default(),
        page_has_own_status: false,
    };
    let page = pages::draw_first_screen(&send);
    let (notice, refusal) = (None, None);
    html! { <Contexts {app} {notice} {refusal}>{frame.around(page, &send)}</Contexts> }
}

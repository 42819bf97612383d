//! Small pieces that many screens share. Each `html!` adds to the download, and a call does not.

use yew::prelude::*;

use super::Ui;
use crate::app::{Action, Route};

pub(super) fn text(words: &str) -> Html {
    Html::from(words.to_string())
}

pub(super) fn element(tag: &'static str, class: &'static str, children: Vec<Html>) -> Html {
    html! { <@{tag} class={(!class.is_empty()).then_some(class)}>{children}</@> }
}

pub(super) fn block(class: &'static str, children: Vec<Html>) -> Html {
    element("div", class, children)
}

pub(super) fn words(tag: &'static str, class: &'static str, words: &str) -> Html {
    element(tag, class, vec![text(words)])
}

pub(super) fn paragraph(content: &str) -> Html {
    words("p", "", content)
}

/// A paragraph that matters less than its neighbours.
pub(super) fn aside(content: &str) -> Html {
    words("p", "quiet", content)
}

pub(super) fn when(condition: bool, content: impl FnOnce() -> Html) -> Html {
    if condition { content() } else { Html::default() }
}

/// A heading that can be given the focus.
pub(super) fn heading(tag: &'static str, class: &'static str, title: &str) -> Html {
    html! { <@{tag} {class} tabindex="-1">{text(title)}</@> }
}

/// Takes the focus as soon as it appears.
pub(super) fn arrival(name: &'static str, children: Vec<Html>) -> Html {
    html! { <div class="landing stack" role="group" aria-label={name} tabindex="-1">{children}</div> }
}

pub(super) fn title(title: &str) -> Html {
    heading("h1", "title", title)
}

/// A card under its own heading.
pub(super) fn card(class: &'static str, title: &str, mut children: Vec<Html>) -> Html {
    children.insert(0, words("h2", "", title));
    element("section", class, children)
}

pub(super) fn button(class: &'static str, label: Html, onclick: Callback<MouseEvent>) -> Html {
    html! { <button type="button" {class} {onclick}>{label}</button> }
}

pub(super) fn link_around(class: &'static str, route: &Route, children: Vec<Html>) -> Html {
    html! { <a {class} href={route.to_string()}>{children}</a> }
}

pub(super) fn link(class: &'static str, route: &Route, label: &str) -> Html {
    link_around(class, route, vec![text(label)])
}

/// A drawing from `web/art.svg`. It is decoration: the words are always beside it.
pub(super) fn art(name: &str) -> Html {
    html! { <svg class="art" aria-hidden="true"><use href={format!("#{name}")} /></svg> }
}

pub(super) fn path(class: &'static str, outline: String) -> Html {
    html! { <path {class} d={outline} /> }
}

/// A screen's one live region. It speaks only what is added to it.
pub(super) fn status(class: &'static str, content: Html) -> Html {
    html! { <div role="status" aria-atomic="false" {class}>{content}</div> }
}

/// An alert that belongs to no field.
pub(super) fn warning(message: &str) -> Html {
    html! { <p role="alert" class="alert">{text(message)}</p> }
}

/// It is a tab stop, so that a keyboard can scroll it.
pub(super) fn scroller(name: &'static str, content: Html) -> Html {
    html! { <div class="scroller" role="group" aria-label={name} tabindex="0">{content}</div> }
}

pub(super) fn progress(label: &'static str, done: usize, total: usize) -> Html {
    html! {
        <label class="progress">
            {label}<progress value={done.to_string()} max={total.to_string()} />
        </label>
    }
}

/// The first cell of each row is its header. An empty `columns` makes no header row.
pub(super) fn table(class: &'static str, columns: &[&str], rows: Vec<Vec<Html>>) -> Html {
    let header = |scope: &'static str, content: Html| html! { <th {scope}>{content}</th> };
    let row = |cells: Vec<Html>| {
        let cell = |(place, content)| match place {
            0 => header("row", content),
            _ => element("td", "", vec![content]),
        };
        element("tr", "", cells.into_iter().enumerate().map(cell).collect())
    };
    let names = element("tr", "", columns.iter().map(|name| header("col", text(name))).collect());
    let head = when(!columns.is_empty(), || element("thead", "", vec![names]));
    element("table", class, vec![head, element("tbody", "", rows.into_iter().map(row).collect())])
}

pub(super) fn checkbox(label: &str, is_ticked: bool, onchange: Callback<Event>) -> Html {
    html! {
        <label class="tick"><input type="checkbox" checked={is_ticked} {onchange} />{text(label)}</label>
    }
}

pub(super) struct Choice {
    pub(super) label: Html,
    pub(super) is_chosen: bool,
    pub(super) action: Action,
}

impl Choice {
    pub(super) fn new(label: &str, is_chosen: bool, action: Action) -> Self {
        Self { label: text(label), is_chosen, action }
    }

    pub(super) fn explained(self, explanation: &str) -> Self {
        let label =
            vec![element("b", "", vec![self.label]), text(" "), words("small", "", explanation)];
        Self { label: element("span", "", label), ..self }
    }
}

pub(super) fn radios(
    ui: &Ui,
    class: &'static str,
    legend: &'static str,
    choices: Vec<Choice>,
) -> Html {
    let radio = |Choice { label, is_chosen, action }| {
        html! {
            <label>
                <input type="radio" name={legend} checked={is_chosen} onchange={ui.on(action)} />
                {label}
            </label>
        }
    };
    let choices = block("choices", choices.into_iter().map(radio).collect());
    element("fieldset", class, vec![words("legend", "", legend), choices])
}
